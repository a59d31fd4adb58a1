//! Games on disk.

use super::{Format, MAX_FILE, Record, RecordError, read, write};
use crate::game::Game;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

fn about(path: &Path, problem: impl Display) -> RecordError {
    RecordError::new(format_args!("{}: {problem}", path.display()))
}

/// A file's bytes, up to one past [`MAX_FILE`] so that the readers can refuse it.
pub fn read_file(path: &Path) -> Result<Vec<u8>, RecordError> {
    let mut bytes = Vec::new();
    let result =
        File::open(path).and_then(|file| file.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes));
    result.map(|_| bytes).map_err(|error| about(path, error))
}

/// Reads the game with this number, counting from 1, from a file in any [`Format`].
pub fn load(path: &Path, number: usize) -> Result<Record, RecordError> {
    read(&read_file(path)?, number).map_err(|error| about(path, error))
}

/// Like [`save_over`], but refuses to replace a file that is not one of our games.
pub fn save(path: &Path, game: &Game) -> Result<(), RecordError> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        let old = read_file(path)?;
        // Another program's psq or SGF can hold things that ours would not, such as comments.
        let rewrites = |record: &Record| {
            write(&record.game, record.format).is_ok_and(|text| text.as_bytes() == old)
        };
        if !read(&old, 1).is_ok_and(|record| record.format == Format::Ttt || rewrites(&record)) {
            return Err(about(
                path,
                "the file exists and is not one of our games, so it is left alone",
            ));
        }
    }
    save_over(path, game)
}

/// Writes a game in the format of the path's extension, or else as `.ttt`. The write is atomic: if it fails or
/// is killed, an earlier file stays whole.
pub fn save_over(path: &Path, game: &Game) -> Result<(), RecordError> {
    let text = write(game, Format::of_path(path).unwrap_or(Format::Ttt))
        .map_err(|error| about(path, error))?;
    replace(path, &text).map_err(|error| about(path, error))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Following a link keeps it a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path
        .parent()
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| io::Error::other("its folder does not exist"))?;
    let old = fs::metadata(&path).ok();
    if old
        .as_ref()
        .is_some_and(|old| !old.is_file() || old.permissions().readonly())
    {
        return Err(io::Error::other("it is not a file that can be written"));
    }
    // Opened by hand, since a temporary file is otherwise private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(".tictactoe")
        .make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}
