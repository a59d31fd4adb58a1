//! Games on disk.

use super::loss::loss;
use super::{
    Format, MAX_FILE, Record, RecordError, TreeRecord, check_size, read_given, read_tree,
    write_tree,
};
use crate::{Game, GameTree};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tictactoe_rules::{BoardOptions, ErrorKind};
use tictactoe_text::files;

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
    load_tree(path, number, BoardOptions::default()).map(Record::from)
}

/// Like [`load`], but keeps variations and comments. `given` supplies what the file leaves out.
pub fn load_tree(
    path: &Path,
    number: usize,
    given: BoardOptions,
) -> Result<TreeRecord, RecordError> {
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
            ("rec" | "sav", ErrorKind::Malformed) => RecordError::unsupported(
                ".rec and .sav files are not read: save the game as SGF or psq, or as a list of moves such as h8i9",
            ),
            ("pos", ErrorKind::Malformed) => RecordError::malformed(
                "the .pos file is damaged: it has to hold the number of moves, and then that many different cells",
            ),
            _ => error,
        };
        error.in_file(path)
    })
}

/// Like [`save_over`], but replaces a file only if it is empty or holds an earlier state of the
/// same game. Otherwise the error is [`ErrorKind::WouldOverwrite`].
pub fn save(path: &Path, game: &Game) -> Result<(), RecordError> {
    save_tree(path, &GameTree::from(game))
}

/// Like [`save`], but keeps variations and comments.
pub fn save_tree(path: &Path, tree: &GameTree) -> Result<(), RecordError> {
    let pending = PendingSave::new(path, tree)?;
    if let Some(loss) = pending.loss()? {
        let refusal = format_args!("{loss}, so it is left alone");
        return Err(RecordError::new(ErrorKind::WouldOverwrite, refusal).in_file(path));
    }
    pending.write()
}

/// A game that is ready to be written, so that a caller can ask about a loss first. The file that it
/// would replace is read only once.
pub struct PendingSave<'a> {
    path: &'a Path,
    tree: &'a GameTree,
    format: Format,
    text: String,
    old: OldFile,
}

enum OldFile {
    /// The file is missing or empty, or already has the new text.
    NothingElse,
    Ours(Box<TreeRecord>),
    Foreign,
}

impl<'a> PendingSave<'a> {
    /// Prepares to write `tree` to `path`. Nothing is written yet.
    pub fn new(path: &'a Path, tree: &'a GameTree) -> Result<PendingSave<'a>, RecordError> {
        PendingSave::over(contents(path)?, path, tree)
    }

    fn over(
        bytes: Option<Vec<u8>>,
        path: &'a Path,
        tree: &'a GameTree,
    ) -> Result<PendingSave<'a>, RecordError> {
        let (format, text) = text_for(path, tree)?;
        let old = match bytes.filter(|bytes| bytes != text.as_bytes()) {
            None => OldFile::NothingElse,
            Some(bytes) => {
                our_game(&bytes).map_or(OldFile::Foreign, |old| OldFile::Ours(old.into()))
            }
        };
        Ok(PendingSave {
            path,
            tree,
            format,
            text,
            old,
        })
    }

    /// What writing would lose of the file, as a clause.
    pub fn loss(&self) -> Result<Option<&'static str>, RecordError> {
        match &self.old {
            OldFile::NothingElse => Ok(None),
            OldFile::Ours(old) if old.format == self.format => {
                // Only what the format can hold takes the place of the old game.
                let new =
                    read_tree(self.text.as_bytes(), 1).map_err(|error| error.in_file(self.path))?;
                Ok(loss(&old.tree, &new.tree))
            }
            _ => Ok(Some("the file exists and is not a game as we write it")),
        }
    }

    /// Writes the game as [`save_over`] does, whatever is lost.
    pub fn write(mut self) -> Result<(), RecordError> {
        if let OldFile::Ours(old) = &self.old {
            let mut tree = self.tree.clone();
            tree.adopt_notes(&old.tree);
            (_, self.text) = text_for(self.path, &tree)?;
        }
        files::replace(self.path, &self.text).map_err(|error| RecordError::io(self.path, error))
    }
}

/// Writes a game in the format of the path's extension, or else as `.ttt`, which keeps the `#`
/// lines of the file that it replaces. The write is atomic: if it fails or is killed, an earlier
/// file stays whole.
pub fn save_over(path: &Path, game: &Game) -> Result<(), RecordError> {
    save_tree_over(path, &GameTree::from(game))
}

/// Like [`save_over`], but keeps variations and comments.
pub fn save_tree_over(path: &Path, tree: &GameTree) -> Result<(), RecordError> {
    PendingSave::over(contents(path).ok().flatten(), path, tree)?.write()
}

/// Writes a game to the first of `paths` that does not exist, even if another process is doing the
/// same.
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

/// The bytes of the file at `path`, or `None` if it is missing or empty.
fn contents(path: &Path) -> Result<Option<Vec<u8>>, RecordError> {
    files::has_contents(path)
        .then(|| read_file(path))
        .transpose()
}

/// Reads the game if this program could have written the file. Another program's psq or SGF does
/// not count, since it can hold things that saving would drop.
fn our_game(bytes: &[u8]) -> Option<TreeRecord> {
    read_tree(bytes, 1).ok().filter(|old| {
        old.format == Format::Ttt
            || write_tree(&old.tree, old.format).is_ok_and(|text| text.as_bytes() == bytes)
    })
}

fn text_for(path: &Path, tree: &GameTree) -> Result<(Format, String), RecordError> {
    let format = Format::of_path(path).unwrap_or(Format::Ttt);
    let text = write_tree(tree, format).map_err(|error| error.in_file(path))?;
    Ok((format, text))
}
