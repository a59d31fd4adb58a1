//! Games as text: our `.ttt`, Piskvork's `.psq` and SGF, and Gomocup's opening lists.
//!
//! ```
//! use tictactoe::record::{self, Format};
//! let game = record::read(b"(;GM[4]SZ[15];B[hh];W[ih])", 1)?.game;
//! assert_eq!(game.moves()[1], tictactoe::Cell::new(7, 8));
//! assert!(record::write(&game, Format::Psq)?.starts_with("Piskvorky 15x15"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod decode;
mod file;
#[doc(hidden)]
pub mod link;
mod openings;
mod psq;
mod sgf;
mod ttt;

#[cfg(feature = "cli")]
pub(crate) use file::replace;
pub use file::{load, load_tree, read_file, save, save_new, save_over, save_tree};
pub use openings::read_openings;

use crate::game::{BuildError, Game, GameTree, MAX_MOVES};
use crate::rules::{Cell, Shape};
use std::fmt::Display;
use std::path::Path;

/// The largest game file that is read, in bytes.
pub const MAX_FILE: usize = 64 << 20;

/// The only line length that psq and SGF can express.
const FIVE: usize = 5;

/// A way of writing a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Ours, which holds any game.
    Ttt,
    /// Piskvork's and Gomocup's.
    Psq,
    /// Smart Game Format.
    Sgf,
}

impl Format {
    /// By the file's extension, in either case.
    pub fn of_path(path: &Path) -> Option<Format> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "ttt" => Some(Format::Ttt),
            "psq" => Some(Format::Psq),
            "sgf" => Some(Format::Sgf),
            _ => None,
        }
    }

    fn of_text(text: &str) -> Result<Format, RecordError> {
        let (number, first) = content_lines(text)
            .next()
            .ok_or_else(|| RecordError::new("the file is empty"))?;
        let first = first.to_ascii_lowercase();
        if first.starts_with(ttt::HEADER) {
            Ok(Format::Ttt)
        } else if first.starts_with(psq::HEADER) {
            Ok(Format::Psq)
        } else if first.starts_with('(') || text.contains("(;") {
            Ok(Format::Sgf)
        } else {
            let problem = "not a game: a game file starts with `tictactoe 1`, `Piskvorky` or `(;`";
            Err(RecordError::at(number, problem))
        }
    }
}

/// Why a game cannot be read or written. The message is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    message: String,
    games: Option<usize>,
}

impl RecordError {
    fn new(message: impl Display) -> RecordError {
        RecordError {
            message: crate::text::printable(&message.to_string()),
            games: None,
        }
    }

    fn at(line: usize, message: impl Display) -> RecordError {
        RecordError::new(format_args!("line {line}: {message}"))
    }

    fn no_such_game(number: usize, games: usize) -> RecordError {
        RecordError::new(format_args!(
            "there is no game {number}: the file holds {games}"
        ))
        .among(games)
    }

    fn among(self, games: usize) -> RecordError {
        RecordError {
            games: Some(games),
            ..self
        }
    }

    /// How many games the file holds, if only the one asked for is at fault.
    #[doc(hidden)]
    pub fn games(&self) -> Option<usize> {
        self.games
    }
}

/// One game out of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game asked for.
    pub game: Game,
    /// The format that the file turned out to have.
    pub format: Format,
    /// How many games the file holds.
    pub games: usize,
}

/// A [`Record`] with its variations and comments.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeRecord {
    pub tree: GameTree,
    pub format: Format,
    pub games: usize,
    /// What could not be read, as a clause that is safe to show.
    pub warning: Option<String>,
}

impl From<TreeRecord> for Record {
    fn from(record: TreeRecord) -> Record {
        Record {
            game: record.tree.main_line(),
            format: record.format,
            games: record.games,
        }
    }
}

/// Reads the main line of the game with this number, counting from 1. The format and the encoding
/// are told from the contents.
pub fn read(bytes: &[u8], number: usize) -> Result<Record, RecordError> {
    read_tree(bytes, number).map(Record::from)
}

/// [`read`], with variations and comments.
#[doc(hidden)]
pub fn read_tree(bytes: &[u8], number: usize) -> Result<TreeRecord, RecordError> {
    let text = decode::decode(bytes)?;
    let format = Format::of_text(&text)?;
    let tree = match format {
        Format::Ttt => ttt::read(&text)?,
        Format::Psq => GameTree::from(&psq::read(&text)?),
        Format::Sgf => return sgf::read(&text, number),
    };
    if number != 1 {
        return Err(RecordError::no_such_game(number, 1));
    }
    Ok(TreeRecord {
        tree,
        format,
        games: 1,
        warning: None,
    })
}

/// Reads what we have written ourselves. A program that calls only this needs none of the tables
/// of character sets.
#[doc(hidden)]
pub fn read_ttt(text: &str) -> Result<GameTree, RecordError> {
    check_size(text.len())?;
    ttt::read(text)
}

/// Writes a game, or says what the format would lose. [`Format::Ttt`] never fails.
pub fn write(game: &Game, format: Format) -> Result<String, RecordError> {
    write_tree(&GameTree::from(game), format)
}

/// [`write`], with variations and comments, of which psq takes neither. A game that could not be
/// read back for its size is refused.
#[doc(hidden)]
pub fn write_tree(tree: &GameTree, format: Format) -> Result<String, RecordError> {
    if tree.size() > MAX_MOVES + 1 {
        return Err(RecordError::new(BuildError::TooLarge));
    }
    let text = match format {
        Format::Ttt => ttt::write(tree),
        Format::Psq => psq::write(&tree.main_line())?,
        Format::Sgf => sgf::write(tree)?,
    };
    check_size(text.len())?;
    Ok(text)
}

/// What [`write_tree`] leaves out, as a clause.
#[doc(hidden)]
pub fn omission(tree: &GameTree, format: Format) -> Option<&'static str> {
    let loses = format == Format::Psq && (tree.has_variations() || tree.has_comments());
    loses.then_some("psq holds the main line only, without variations or comments")
}

/// A game for a person to download.
#[doc(hidden)]
#[derive(serde::Serialize)]
pub struct Export {
    text: String,
    omission: Option<&'static str>,
}

#[doc(hidden)]
pub fn export(tree: &GameTree, extension: &str) -> Result<Export, RecordError> {
    let format = Format::of_path(format!("game.{extension}").as_ref());
    let format = format.ok_or_else(|| RecordError::new("there is no such format"))?;
    Ok(Export {
        text: write_tree(tree, format)?,
        omission: omission(tree, format),
    })
}

fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > MAX_FILE {
        let limit = MAX_FILE >> 20;
        return Err(RecordError::new(format_args!(
            "the file is too large: the limit is {limit} MiB"
        )));
    }
    Ok(())
}

/// The trimmed lines that are neither blank nor start with `#`, with their numbers.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Plays a move from a file, which spells it `written`.
fn replay(game: &mut Game, cell: Cell, written: &str, line: usize) -> Result<(), RecordError> {
    game.play(cell)
        .map_err(|error| RecordError::at(line, refused_step(written, error.into())))
}

fn refused_step(written: &str, error: BuildError) -> String {
    match error {
        BuildError::Illegal(_) => format!("illegal move {}: {error}", crate::text::quote(written)),
        BuildError::TooLarge => error.to_string(),
    }
}

fn require_five(shape: Shape, format: &str) -> Result<(), RecordError> {
    match shape.line() {
        FIVE => Ok(()),
        line => Err(RecordError::new(format!(
            "{format} holds only five in a row, and this game's line length is {line}"
        ))),
    }
}
