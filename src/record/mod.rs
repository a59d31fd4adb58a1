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
mod openings;
mod psq;
mod sgf;
mod sgf_syntax;
mod ttt;

pub use file::{load, read_file, save, save_over};
pub use openings::read_openings;

use crate::game::Game;
use crate::rules::{Cell, Shape};
use std::fmt::Display;
use std::path::Path;

/// The largest game file that is read, in bytes.
pub const MAX_FILE: usize = 1 << 20;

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
        match () {
            () if first.starts_with(ttt::HEADER) => Ok(Format::Ttt),
            () if first.starts_with(psq::HEADER) => Ok(Format::Psq),
            () if first.starts_with('(') || text.contains("(;") => Ok(Format::Sgf),
            () => Err(RecordError::at(
                number,
                "not a game: a game file starts with `tictactoe 1`, `Piskvorky` or `(;`",
            )),
        }
    }
}

/// Why a game cannot be read or written. The message is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(String);

impl RecordError {
    fn new(message: impl Display) -> RecordError {
        RecordError(crate::text::printable(&message.to_string()))
    }

    fn at(line: usize, message: impl Display) -> RecordError {
        RecordError::new(format_args!("line {line}: {message}"))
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

/// Reads the game with this number, counting from 1. The format and the encoding are told from the contents.
pub fn read(bytes: &[u8], number: usize) -> Result<Record, RecordError> {
    let text = decode::decode(bytes)?;
    let format = Format::of_text(&text)?;
    let (game, games) = match format {
        Format::Ttt => (Some(ttt::read(&text)?).filter(|_| number == 1), 1),
        Format::Psq => (Some(psq::read(&text)?).filter(|_| number == 1), 1),
        Format::Sgf => sgf::read(&text, number)?,
    };
    let game = game.ok_or_else(|| {
        RecordError::new(format_args!(
            "there is no game {number}: the file holds {games}"
        ))
    })?;
    Ok(Record {
        game,
        format,
        games,
    })
}

/// Writes a game, or says what the format would lose. [`Format::Ttt`] never fails.
pub fn write(game: &Game, format: Format) -> Result<String, RecordError> {
    match format {
        Format::Ttt => Ok(ttt::write(game)),
        Format::Psq => psq::write(game),
        Format::Sgf => sgf::write(game),
    }
}

/// The trimmed lines that are neither blank nor a `#` comment, with their numbers.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Plays a move from a file, which spells it `written`.
fn replay(game: &mut Game, cell: Cell, written: &str, line: usize) -> Result<(), RecordError> {
    game.play(cell).map_err(|error| {
        RecordError::at(
            line,
            format_args!("illegal move {}: {error}", crate::text::quote(written)),
        )
    })
}

fn require_five(shape: Shape, format: &str) -> Result<(), RecordError> {
    match shape.line() {
        FIVE => Ok(()),
        line => Err(RecordError::new(format!(
            "{format} holds only five in a row, and this game's line length is {line}"
        ))),
    }
}
