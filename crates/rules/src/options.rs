//! A board's size, line and rule when they come from two places: an input and the person.

use super::shape::{FIVE, USUAL_SIDE};
use super::{Rule, Shape, ShapeError};
use std::fmt::Display;
use std::str::FromStr;

/// From this default line length up, a person has probably forgotten to ask for five.
const SURPRISING_LINE: usize = 7;

/// What an input, or the person with their flags, says of the board. Each part may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardOptions {
    /// Only its rows and columns count.
    pub size: Option<Shape>,
    /// Marks in a row.
    pub line: Option<usize>,
    /// What wins.
    pub rule: Option<Rule>,
}

/// The person and the input disagree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("--{flag} is {asked}, but the input has {found}")]
pub struct Contradiction {
    flag: &'static str,
    asked: String,
    found: String,
}

impl BoardOptions {
    /// What `input` says, and for what it leaves out, what the person does.
    pub fn complete(self, input: BoardOptions) -> Result<BoardOptions, Contradiction> {
        let bare = |size: Option<Shape>| size.map(Shape::size_only);
        Ok(BoardOptions {
            size: agree("size", bare(self.size), bare(input.size))?,
            line: agree("line", self.line, input.line)?,
            rule: agree("rule", self.rule, input.rule)?,
        })
    }

    /// By default 3×3 with a whole side, and under another rule than freestyle 15×15 with five.
    pub fn shape(self) -> Result<Shape, ShapeError> {
        if !self.rule.unwrap_or_default().is_freestyle() {
            return self.five_in_a_row();
        }
        let size = self.size.unwrap_or(Shape::CLASSIC).size_only();
        size.with_line(self.line.unwrap_or(size.line()))
    }

    /// By default 15×15 with five.
    pub fn five_in_a_row(self) -> Result<Shape, ShapeError> {
        let usual = || Shape::new(USUAL_SIDE, USUAL_SIDE);
        let size = self.size.map_or_else(usual, Ok)?.size_only();
        size.with_line(self.line.unwrap_or(FIVE))?
            .with_rule(self.rule.unwrap_or_default())
    }

    /// For a list of moves: the same, but a freestyle board too small for five has its usual line.
    pub fn for_moves(self) -> Result<Shape, ShapeError> {
        match self.size {
            Some(size) if size.rows().max(size.cols()) < FIVE => self.shape(),
            _ => self.five_in_a_row(),
        }
    }

    /// A clause, if `shape` got a long line only because nobody named one.
    pub fn note_on_line(self, shape: Shape) -> Option<String> {
        (self.line.is_none() && shape.line() >= SURPRISING_LINE).then(|| {
            format!(
                "no line length was given, so {} in a row is assumed: \
                 for five in a row, add --line 5",
                shape.line()
            )
        })
    }
}

/// Any of a size such as `15x15`, a line length and a rule, with commas between.
impl FromStr for BoardOptions {
    type Err = String;

    fn from_str(text: &str) -> Result<BoardOptions, String> {
        let mut given = BoardOptions::default();
        for part in text.split(',').filter(|part| !part.is_empty()) {
            if let Ok(line) = part.parse() {
                given.line = Some(line);
            } else if part.starts_with(|letter: char| letter.is_ascii_digit()) {
                given.size = Some(part.parse::<Shape>().map_err(|error| error.to_string())?);
            } else {
                given.rule = Some(part.parse::<Rule>().map_err(|error| error.to_string())?);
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
