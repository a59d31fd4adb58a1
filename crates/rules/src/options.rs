//! Combines what an input and the user each say about a board's size, line length and rule.

use super::shape::{DEFAULT_SIDE, FIVE};
use super::{Rule, Shape, ShapeError};
use std::fmt::Display;
use std::str::FromStr;

/// If the default line is at least this long, the user has probably forgotten to ask for five.
const MIN_SURPRISING_LINE: usize = 7;

/// What an input or the user's flags say about the board. Each part may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardOptions {
    /// Only its rows and columns count.
    pub size: Option<Shape>,
    /// How many marks in a row win.
    pub line: Option<usize>,
    pub rule: Option<Rule>,
}

/// The user's flags and the input disagree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("--{flag} is {asked}, but the input has {found}")]
pub struct Contradiction {
    flag: &'static str,
    asked: String,
    found: String,
}

impl BoardOptions {
    /// Merges the user's options with those of `input`. Fails if they disagree.
    pub fn complete(self, input: BoardOptions) -> Result<BoardOptions, Contradiction> {
        let bare = |size: Option<Shape>| size.map(Shape::size_only);
        Ok(BoardOptions {
            size: agree("size", bare(self.size), bare(input.size))?,
            line: agree("line", self.line, input.line)?,
            rule: agree("rule", self.rule, input.rule)?,
        })
    }

    /// The board. The default is 3×3 with a line of a whole side in freestyle, and otherwise 15×15
    /// with a line of five.
    pub fn shape(self) -> Result<Shape, ShapeError> {
        if !self.rule.unwrap_or_default().is_freestyle() {
            return self.five_in_a_row();
        }
        let size = self.size.unwrap_or(Shape::CLASSIC).size_only();
        size.with_line(self.line.unwrap_or(size.line()))
    }

    /// The board, with 15×15 and a line of five as the defaults.
    pub fn five_in_a_row(self) -> Result<Shape, ShapeError> {
        let usual = || Shape::new(DEFAULT_SIDE, DEFAULT_SIDE);
        let size = self.size.map_or_else(usual, Ok)?.size_only();
        size.with_line(self.line.unwrap_or(FIVE))?
            .with_rule(self.rule.unwrap_or_default())
    }

    /// The board for a list of moves. It is five in a row, unless the board is too small for that.
    pub fn for_moves(self) -> Result<Shape, ShapeError> {
        match self.size {
            Some(size) if size.rows().max(size.cols()) < FIVE => self.shape(),
            _ => self.five_in_a_row(),
        }
    }

    /// A warning, as a clause, if `shape` has a long line only because no length was given.
    pub fn note_on_line(self, shape: Shape) -> Option<String> {
        (self.line.is_none() && shape.line() >= MIN_SURPRISING_LINE).then(|| {
            format!(
                "no line length was given, so {} in a row is assumed: \
                 for five in a row, add --line 5",
                shape.line()
            )
        })
    }
}

/// Parses any of a size such as `15x15`, a line length and a rule, separated by commas.
impl FromStr for BoardOptions {
    type Err = Box<dyn std::error::Error>;

    fn from_str(text: &str) -> Result<BoardOptions, Self::Err> {
        let mut given = BoardOptions::default();
        for part in text.split(',').filter(|part| !part.is_empty()) {
            if let Ok(line) = part.parse() {
                given.line = Some(line);
            } else if part.starts_with(|letter: char| letter.is_ascii_digit()) {
                given.size = Some(part.parse()?);
            } else {
                given.rule = Some(part.parse()?);
            }
        }
        Ok(given)
    }
}

impl From<Shape> for BoardOptions {
    fn from(shape: Shape) -> BoardOptions {
        BoardOptions {
            size: Some(shape),
            line: Some(shape.line()),
            rule: Some(shape.rule()),
        }
    }
}

fn agree<T: PartialEq + Display>(
    flag: &'static str,
    asked: Option<T>,
    found: Option<T>,
) -> Result<Option<T>, Contradiction> {
    match (asked, found) {
        (Some(asked), Some(found)) if asked != found => Err(Contradiction {
            flag,
            asked: asked.to_string(),
            found: found.to_string(),
        }),
        (asked, found) => Ok(found.or(asked)),
    }
}
