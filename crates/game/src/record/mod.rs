//! Games as files and links, in each [`Format`], and Gomocup's opening lists.

mod c5;
mod collection;
mod common;
mod decode;
mod error;
mod export;
mod file;
mod index;
pub mod link;
mod list_reader;
mod loss;
mod moves;
mod notes;
mod omissions;
mod openings;
mod playok;
mod pos;
mod psq;
mod renlib;
mod review;
mod rif;
mod sgf;
mod sites;
mod ttt;
mod typed;

pub use collection::{ReadGame, for_each_game, read_given};
pub use decode::decode_text;
pub use error::RecordError;
pub use export::{Export, export, report_on_saving};
pub use file::{
    PendingSave, load, load_tree, read_file, save, save_new, save_over, save_tree, save_tree_over,
};
pub use index::{Heading, headings};
pub use omissions::omission;
pub use openings::{is_lettered_list, read_openings};
pub(crate) use psq::MOVE_TIME;
pub(crate) use sgf::{read_point, write_point};
pub use typed::{TypedPosition, read_position};

use crate::{BuildError, Game, GameTree, MAX_MOVES};
use common::{
    NumberedLine, apply_result, content_lines, disagreement, five_in_a_row, replay, step_error,
    warning_on_pass,
};
use std::path::Path;
use tictactoe_rules::{BoardOptions, FIVE, Rule, Shape, starts_move_list};

/// The largest game file that is read, in bytes.
pub const MAX_FILE: usize = 64 << 20;

/// The most bytes that a gzipped file may unpack to.
const MAX_UNPACKED: usize = 128 << 20;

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
    /// A list such as `h8i9j10`, which names no board, rule, player or result. Whoever started is x
    /// when it is read back.
    Moves,
    /// One of our links to a game or a position. It is only read.
    Link,
    /// A link to a game on gomocalc, renjuportal or playok. It is only read.
    SiteLink,
    /// RenjuNet's database. It is only read.
    Rif,
    /// A library of RenLib. It is only read.
    RenLib,
    /// A `.pos` file of RenLib or Yixin-Board. It is only read.
    Pos,
    /// The record of China's university contest. It is only read.
    C5,
}

/// These are for this project's other crates, and may change.
impl Format {
    /// Whether a file of this format never says by which rule its game was played.
    pub fn names_no_rule(self) -> bool {
        match self {
            Format::Playok
            | Format::Moves
            | Format::SiteLink
            | Format::RenLib
            | Format::Pos
            | Format::C5 => true,
            Format::Ttt | Format::Psq | Format::Sgf | Format::Link | Format::Rif => false,
        }
    }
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
        let (number, first) = content_lines(text).next().unwrap_or_default();
        let starts_with = |header: &str| {
            let start = first.get(..header.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(header))
        };
        // The address of a link can start with our name, as in `tictactoe.example/#game=`.
        if starts_with(ttt::HEADER) && link::fragments(first).next().is_none() {
            Ok(Format::Ttt)
        } else if starts_with(psq::HEADER) {
            Ok(Format::Psq)
        } else if rif::is_database(text.as_bytes()) {
            Ok(Format::Rif)
        } else if c5::starts_record(first.as_bytes()) {
            Ok(Format::C5)
        } else if playok::is_tag(first) {
            Ok(Format::Playok)
        } else if sgf::starts_game(first) || text.contains("(;") {
            Ok(Format::Sgf)
        } else if link::fragments(text).next().is_some() {
            Ok(Format::Link)
        } else if sites::has_link(text) {
            Ok(Format::SiteLink)
        } else if starts_move_list(first) {
            Ok(Format::Moves)
        } else if first.starts_with('(') {
            Ok(Format::Sgf)
        } else if first.is_empty() {
            Err(RecordError::malformed("the file is empty"))
        } else {
            let problem = "not a game: a game file starts with `tictactoe 1`, `Piskvorky`, `(;`, `{[C5]`, \
                a tag of playok's or a move such as h8, or holds a link, or is from RenLib or RenjuNet";
            Err(RecordError::at(number, problem))
        }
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeRecord {
    pub tree: GameTree,
    pub format: Format,
    pub games: usize,
    /// What was left out or had to be assumed, as a clause that is safe to show.
    pub warning: Option<String>,
}

impl TreeRecord {
    /// Whether a person should be asked for the rule, since neither the file nor `given` names one. A bare list of
    /// moves is too often just typed in for that.
    pub fn needs_rule(&self, given: BoardOptions) -> bool {
        given.rule.is_none() && self.format.names_no_rule() && self.format != Format::Moves
    }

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
        let mut terms = record.tree.terms();
        // The documented API cannot choose a colour, so an unfinished swap2 opening is dropped.
        if terms.awaits_colours() {
            terms.swap2 = None;
        }
        Record {
            game: record.tree.main_line().with_terms(terms),
            format: record.format,
            games: record.games,
        }
    }
}

/// Reads the main line of the game with this number, counting from 1. The format and the encoding
/// are detected from the contents.
pub fn read(bytes: &[u8], number: usize) -> Result<Record, RecordError> {
    read_tree(bytes, number).map(Record::from)
}

/// Like [`read`], but uses `rule` if the file names none. A file that names another rule is an
/// error.
///
/// ```
/// use tictactoe::{Rule, record};
/// let game = record::read_under(b"h8 i9", 1, Rule::Renju)?.game;
/// assert_eq!(game.start().shape().rule(), Rule::Renju);
/// assert!(record::read_under(b"(;GM[4]RU[caro])", 1, Rule::Renju).is_err());
/// # Ok::<(), record::RecordError>(())
/// ```
pub fn read_under(bytes: &[u8], number: usize, rule: Rule) -> Result<Record, RecordError> {
    let given = BoardOptions {
        rule: Some(rule),
        ..BoardOptions::default()
    };
    read_given(bytes, number, given).map(Record::from)
}

/// Like [`read`], but keeps variations and comments.
pub fn read_tree(bytes: &[u8], number: usize) -> Result<TreeRecord, RecordError> {
    read_given(bytes, number, BoardOptions::default())
}

/// Reads a `.ttt` text that needs no decoding. A program that calls only this reader links no
/// tables of character sets.
pub fn read_ttt(text: &str) -> Result<GameTree, RecordError> {
    check_size(text.len())?;
    ttt::read(&decode::with_lf(text), BoardOptions::default())
}

/// Writes a game, or says why the format cannot hold it. Only [`Format::Ttt`] holds every game, and
/// the others leave out its clock and its choices in swap2.
pub fn write(game: &Game, format: Format) -> Result<String, RecordError> {
    write_tree(&GameTree::from(game), format)
}

/// Like [`write()`], but keeps the variations, comments and details that the format can hold. A game
/// that would be too large to read back is refused.
pub fn write_tree(tree: &GameTree, format: Format) -> Result<String, RecordError> {
    if tree.size() > MAX_MOVES + 1 {
        return Err(RecordError::too_large(BuildError::TooLarge));
    }
    let text = match format {
        Format::Ttt => ttt::write(tree)?,
        Format::Psq => psq::write(tree)?,
        Format::Sgf => sgf::write(tree)?,
        Format::Moves => moves::write(&tree.main_line())?,
        Format::Playok => return Err(RecordError::unsupported("playok's text is only read")),
        Format::Link | Format::SiteLink => {
            return Err(RecordError::unsupported("a link is not written as a file"));
        }
        Format::Rif | Format::RenLib | Format::Pos | Format::C5 => {
            return Err(RecordError::unsupported("this format is only read"));
        }
    };
    check_size(text.len())?;
    Ok(text)
}

fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > MAX_FILE {
        let limit = MAX_FILE >> 20;
        return Err(RecordError::too_large(format_args!(
            "the file is too large: the limit is {limit} MiB"
        )));
    }
    Ok(())
}

fn require_five(shape: Shape, format: &str) -> Result<(), RecordError> {
    match shape.line() {
        FIVE => Ok(()),
        line => Err(RecordError::unsupported(format!(
            "{format} holds only five in a row, and this game's line length is {line}"
        ))),
    }
}
