//! Reads and writes the trainer's files: networks and lists of games.

use super::games::SelfPlayGame;
use super::{Error, small};
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use std::fs;
use std::path::{Path, PathBuf};
use tictactoe_search::engine::Networks;
use tictactoe_search::eval::file::{VERSION, WeightsError, WeightsFile};
use tictactoe_search::eval::weights::Weights;
use tictactoe_text::files;

pub fn load_network(name: &str) -> Result<Networks, Error> {
    match name {
        "current" => Ok(Networks::BuiltIn),
        "small" => Ok(Networks::SmallOnly),
        "plain" => Ok(Networks::Small(Box::leak(Box::new(small::plain_weights())))),
        path => load_file(Path::new(path)),
    }
}

pub fn load_file(path: &Path) -> Result<Networks, Error> {
    let bytes = fs::read(path).map_err(|error| in_file(path, error))?;
    let networks = if bytes.starts_with(Weights::NAME.as_bytes()) {
        leak(&bytes).map(Networks::Small)
    } else {
        leak(&bytes).map(Networks::Conv)
    };
    networks.map_err(|error| in_file(path, error))
}

/// The weights are leaked, because an engine borrows them for as long as the program runs.
fn leak<W: WeightsFile>(bytes: &[u8]) -> Result<&'static W, WeightsError> {
    Ok(Box::leak(Box::new(W::from_bytes(bytes)?)))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    files::replace(path, bytes).map_err(|error| in_file(path, error))
}

/// Reads the games of several files. There must be at least one game.
pub fn read_all_games(files: &[PathBuf]) -> Result<Vec<SelfPlayGame>, Error> {
    let mut games: Vec<SelfPlayGame> = Vec::new();
    for file in files {
        games.extend(read_games(file)?);
    }
    if games.is_empty() {
        return Err("there are no games to learn from".into());
    }
    Ok(games)
}

/// A last line without its end is still being written, and is left out.
pub fn read_games(path: &Path) -> Result<Vec<SelfPlayGame>, Error> {
    let text = fs::read_to_string(path).map_err(|error| in_file(path, error))?;
    let lines = text
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'));
    let game = |(number, line): (usize, &str)| {
        line.parse()
            .map_err(|error| in_file(path, format!("line {}: {error}", number + 1)))
    };
    lines.enumerate().map(game).collect()
}

pub fn in_file(path: &Path, error: impl std::fmt::Display) -> Error {
    format!("{}: {error}", path.display()).into()
}

/// The file that [`WeightsFile::from_bytes`] reads.
pub fn weights_to_bytes<W: WeightsFile>(mut weights: W) -> Vec<u8> {
    let numbers = weights.parts().into_iter().flatten();
    let (low, high): (Vec<u8>, Vec<u8>) = numbers.map(|number| number.to_le_bytes().into()).unzip();
    let rest = [low, high].concat();
    let checksum = mz_adler32_oxide(MZ_ADLER32_INIT, &rest);
    [
        W::NAME.as_bytes(),
        VERSION.as_bytes(),
        &checksum.to_le_bytes(),
        &rest,
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_written_as_they_were_read() {
        let file = include_bytes!("../../search/src/eval/weights.bin");
        assert_eq!(weights_to_bytes(Weights::from_bytes(file).unwrap()), file);
    }
}
