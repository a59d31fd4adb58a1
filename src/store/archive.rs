//! All of a person's games as one file.

use super::GameId;
use std::io::{self, Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A zip file with `ID.ttt` for each game. The bytes go in as they are, damaged or not.
pub fn archive(games: impl Iterator<Item = io::Result<(GameId, Vec<u8>)>>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for game in games {
        let (id, bytes) = game?;
        zip.start_file(format!("{id}.ttt"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
