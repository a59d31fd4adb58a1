//! Games as text: our `.ttt`, Piskvork's `.psq`, SGF, playok's text and lists of moves, and
//! Gomocup's opening lists.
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
mod moves;
mod openings;
mod playok;
mod psq;
mod sgf;
mod ttt;

pub use file::{load, load_tree, read_file, save, save_new, save_over, save_tree};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use openings::is_lettered_list;
pub use openings::read_openings;

use crate::game::{BuildError, Ending, Game, GameTree, MAX_MOVES, Terms};
use crate::rules::{
    Cell, FIVE, Given, MoveError, Outcome, Rule, Shape, ShapeError, starts_move_list,
};
use std::fmt::Display;
use std::path::Path;

/// The largest game file that is read, in bytes.
pub const MAX_FILE: usize = 64 << 20;

/// How a RenLib library starts.
const RENLIB: &[u8] = b"\xffRenLib\xff";
const READ_INSTEAD: &str = "save the game as SGF or psq, or as a list of moves such as h8i9";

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
    /// The text of playok.com. It is only read.
    Playok,
    /// A list such as `h8i9j10`, which names no board, rule, player or result.
    Moves,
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
        } else if playok::is_tag(&first) {
            Ok(Format::Playok)
        } else if first.starts_with('(') || text.contains("(;") {
            Ok(Format::Sgf)
        } else if starts_move_list(&first) {
            Ok(Format::Moves)
        } else {
            let problem = "not a game: a game file starts with `tictactoe 1`, `Piskvorky`, `(;`, \
                a tag of playok's or a move such as h8. RenLib, .rec and .sav files are not read";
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
    /// What was left out or had to be assumed, as a clause that is safe to show.
    pub warning: Option<String>,
}

impl TreeRecord {
    fn single(tree: GameTree, format: Format) -> TreeRecord {
        TreeRecord {
            tree,
            format,
            games: 1,
            warning: None,
        }
    }

    fn with_warnings(self, warnings: Vec<String>) -> TreeRecord {
        let warning = (!warnings.is_empty()).then(|| warnings.join("; "));
        TreeRecord { warning, ..self }
    }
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

/// [`read`], under `rule` if the file names none. A file that names another is an error.
///
/// ```
/// use tictactoe::{Rule, record};
/// let game = record::read_under(b"h8 i9", 1, Rule::Renju)?.game;
/// assert_eq!(game.start().shape().rule(), Rule::Renju);
/// assert!(record::read_under(b"(;GM[4]RU[caro])", 1, Rule::Renju).is_err());
/// # Ok::<(), record::RecordError>(())
/// ```
pub fn read_under(bytes: &[u8], number: usize, rule: Rule) -> Result<Record, RecordError> {
    let given = Given {
        rule: Some(rule),
        ..Given::default()
    };
    read_given(bytes, number, given).map(Record::from)
}

/// [`read`], with variations and comments.
#[doc(hidden)]
pub fn read_tree(bytes: &[u8], number: usize) -> Result<TreeRecord, RecordError> {
    read_given(bytes, number, Given::default())
}

/// The same, with `given` for what the file leaves out.
#[doc(hidden)]
pub fn read_given(bytes: &[u8], number: usize, given: Given) -> Result<TreeRecord, RecordError> {
    if bytes.starts_with(RENLIB) {
        return Err(RecordError::new(format_args!(
            "RenLib libraries are not read: {READ_INSTEAD}"
        )));
    }
    let text = decode::decode(bytes)?;
    let record = match Format::of_text(&text)? {
        Format::Ttt => TreeRecord::single(ttt::read(&text, given)?, Format::Ttt),
        Format::Psq => psq::read(&text, given)?,
        Format::Moves => moves::read(&text, given)?,
        Format::Sgf => return sgf::read(&text, number, given),
        Format::Playok => return playok::read(&text, number, given),
    };
    if number != 1 {
        return Err(RecordError::no_such_game(number, 1));
    }
    Ok(record)
}

/// Reads what we have written ourselves. A program that calls only this needs none of the tables
/// of character sets.
#[doc(hidden)]
pub fn read_ttt(text: &str) -> Result<GameTree, RecordError> {
    check_size(text.len())?;
    ttt::read(text, Given::default())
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
        Format::Moves => moves::write(&tree.main_line())?,
        Format::Playok => return Err(RecordError::new("playok's text is only read")),
    };
    check_size(text.len())?;
    Ok(text)
}

/// What [`write_tree`] leaves out, as a clause.
#[doc(hidden)]
pub fn omission(tree: &GameTree, format: Format) -> Option<&'static str> {
    let has_tree = format == Format::Psq && (tree.has_variations() || tree.has_comments());
    let has_terms = format != Format::Ttt && tree.terms() != Terms::default();
    match (has_tree, has_terms) {
        (true, true) => Some(
            "psq holds the main line only, without variations, comments, swap2's choices or the clock",
        ),
        (true, false) => Some("psq holds the main line only, without variations or comments"),
        (false, true) => Some("only .ttt holds swap2's choices and the clock"),
        (false, false) => None,
    }
}

/// What to tell a person who asked to save `tree` as `file`.
pub(crate) fn report_on_saving(
    file: &str,
    tree: &GameTree,
    saved: Result<(), impl std::fmt::Display>,
) -> String {
    let omission = Format::of_path(file.as_ref()).and_then(|format| omission(tree, format));
    let file = crate::text::printable(file);
    match (saved, omission) {
        (Ok(()), None) => format!("Saved to {file}."),
        (Ok(()), Some(omission)) => format!("Saved to {file}: {omission}."),
        (Err(error), _) => format!("Could not save {error}."),
    }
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
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Plays a move from a file, which spells it `written`.
fn replay(game: &mut Game, cell: Cell, written: &str, line: usize) -> Result<(), RecordError> {
    game.replay(cell)
        .map_err(|error| RecordError::at(line, refused_step(written, error.into())))
}

/// The board of a format that means five in a row, from what the file states on `line`.
fn five_in_a_row(given: Given, stated: Given, line: usize) -> Result<Shape, RecordError> {
    let known = given
        .complete(stated)
        .map_err(|error| RecordError::at(line, error))?;
    known.five_in_a_row().map_err(|error| match error {
        ShapeError::Line { .. } if given.line.is_none() => RecordError::at(
            line,
            format_args!("{error}; say how many in a row win, as in --line 3"),
        ),
        _ => RecordError::at(line, error),
    })
}

/// Gives `game` the ending that its record names, if the board leaves the result open. Otherwise
/// the board decides, and the warning says if the two differ.
fn settle(game: &mut Game, named: Ending) -> Option<String> {
    game.end(named);
    disagreement(game.outcome()?, named)
}

fn disagreement(on_board: Outcome, named: Ending) -> Option<String> {
    let words = |outcome| match outcome {
        Outcome::Win(mark) => format!("a win for {mark}"),
        Outcome::Draw => "a draw".to_owned(),
    };
    (on_board != named.outcome()).then(|| {
        format!(
            "the file names {}, but the board shows {}, which counts: \
             if it was played by another rule, give that with --rule",
            words(named.outcome()),
            words(on_board)
        )
    })
}

fn refused_step(written: &str, error: BuildError) -> String {
    match error {
        BuildError::Illegal(MoveError::GameOver) => format!(
            "illegal move {}: {error}; if it was played by another rule, give that with --rule",
            crate::text::quote(written)
        ),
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
