//! Games on disk.

use super::{
    Format, MAX_FILE, READ_INSTEAD, Record, RecordError, TreeRecord, check_size, read_given,
    read_tree, write_tree,
};
use crate::error::ErrorKind;
use crate::files;
use crate::game::{Game, GameTree};
use crate::rules::Given;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

fn left_alone(path: &Path, why: &str) -> RecordError {
    RecordError::new(
        ErrorKind::WouldOverwrite,
        format_args!("{why}, so it is left alone"),
    )
    .in_file(path)
}

/// A file's bytes, up to one past [`MAX_FILE`] so that the readers can refuse it.
pub fn read_file(path: &Path) -> Result<Vec<u8>, RecordError> {
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(|error| RecordError::io(path, error))?;
    let result = file.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes);
    result.map_err(|error| RecordError::io(path, error))?;
    Ok(bytes)
}

/// Reads the game with this number, counting from 1, from a file in any [`Format`].
pub fn load(path: &Path, number: usize) -> Result<Record, RecordError> {
    load_tree(path, number, Given::default()).map(Record::from)
}

/// [`load`], with variations and comments, and with `given` for what the file leaves out.
#[doc(hidden)]
pub fn load_tree(path: &Path, number: usize, given: Given) -> Result<TreeRecord, RecordError> {
    let size = fs::metadata(path).map_or(0, |file| file.len());
    check_size(size.try_into().unwrap_or(usize::MAX)).map_err(|error| error.in_file(path))?;
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let bytes = read_file(path)?;
    read_given(&bytes, number, given).map_err(|error| {
        let error = match (extension.as_str(), error.kind()) {
            ("lib" | "rec" | "sav", ErrorKind::Malformed) => RecordError::unsupported(
                format_args!("RenLib, .rec and .sav files are not read: {READ_INSTEAD}"),
            ),
            _ => error,
        };
        error.in_file(path)
    })
}

/// Like [`save_over`], but refuses to replace a file that is not one of our games, or that holds
/// variations or comments that would be lost.
pub fn save(path: &Path, game: &Game) -> Result<(), RecordError> {
    save_tree(path, &GameTree::from(game))
}

/// [`save`], with variations and comments.
#[doc(hidden)]
pub fn save_tree(path: &Path, tree: &GameTree) -> Result<(), RecordError> {
    let old = our_game_at(path)?;
    if old.as_ref().is_some_and(|old| tree.would_impoverish(old)) {
        let problem = "the file has variations or comments that would be lost";
        return Err(left_alone(path, problem));
    }
    replace_game(path, tree, old)
}

/// Writes a game in the format of the path's extension, or else as `.ttt`, which keeps the `#`
/// lines of the file that it replaces. The write is atomic: if it fails or is killed, an earlier
/// file stays whole.
pub fn save_over(path: &Path, game: &Game) -> Result<(), RecordError> {
    let old = our_game_at(path).ok().flatten();
    replace_game(path, &GameTree::from(game), old)
}

/// Writes a game to the first of `paths` that nothing else has, even if another process is doing
/// the same.
#[doc(hidden)]
pub fn save_new(paths: impl Iterator<Item = PathBuf>, game: &Game) -> Result<(), RecordError> {
    let text = super::write(game, Format::Ttt)?;
    for path in paths {
        let mut file = match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            file => file.map_err(|error| RecordError::io(&path, error))?,
        };
        return file.write_all(text.as_bytes()).map_err(|error| {
            _ = fs::remove_file(&path);
            RecordError::io(&path, error)
        });
    }
    Err(RecordError::new(
        ErrorKind::WouldOverwrite,
        "the game: every name is taken",
    ))
}

/// `None` if there is nothing to lose at `path`, and an error if what is there is not ours.
fn our_game_at(path: &Path) -> Result<Option<GameTree>, RecordError> {
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Ok(None);
    }
    let bytes = read_file(path)?;
    // Another program's psq or SGF can hold things that ours would not, such as times.
    let is_ours = |old: &TreeRecord| {
        old.format == Format::Ttt
            || (old.format != Format::Moves
                && write_tree(&old.tree, old.format).is_ok_and(|text| text.as_bytes() == bytes))
    };
    match read_tree(&bytes, 1).ok().filter(is_ours) {
        Some(old) => Ok(Some(old.tree)),
        None => Err(left_alone(
            path,
            "the file exists and is not one of our games",
        )),
    }
}

fn replace_game(path: &Path, tree: &GameTree, old: Option<GameTree>) -> Result<(), RecordError> {
    let mut tree = tree.clone();
    if let Some(old) = old {
        tree.adopt_notes(&old);
    }
    let format = Format::of_path(path).unwrap_or(Format::Ttt);
    let text = write_tree(&tree, format).map_err(|error| error.in_file(path))?;
    files::replace(path, &text).map_err(|error| RecordError::io(path, error))
}
