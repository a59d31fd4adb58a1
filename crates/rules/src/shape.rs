use super::{Cell, ErrorKind, Rule, SameAsFreestyle};
use std::{fmt, str::FromStr};
use tictactoe_text::{quote, whole_number};

/// The line length of five in a row, and the side of its usual board.
pub const FIVE: usize = 5;
pub(super) const DEFAULT_SIDE: usize = 15;

/// A board's rows and columns, how many marks in a row win, and by which [`Rule`].
///
/// It parses from `5` or `6x5` (rows by columns), and displays as `6x5`.
///
/// ```
/// use tictactoe::Shape;
/// let shape = "6x5".parse::<Shape>()?.with_line(4)?;
/// assert_eq!((shape.rows(), shape.cols(), shape.line()), (6, 5, 4));
/// # Ok::<(), tictactoe::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: usize,
    cols: usize,
    line: usize,
    rule: Rule,
}

/// Why there is no such board. Each message states the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is under 1 or over [`Shape::MAX_SIDE`].
    #[error(
        "a side of {0} is out of range: rows and columns run from 1 to {max}",
        max = Shape::MAX_SIDE
    )]
    Side(String),
    /// The line is under 1 or longer than the longer side.
    #[error("a line of {line} does not fit: on this board it runs from 1 to {longest}")]
    Line {
        /// The length asked for.
        line: usize,
        /// The board's longer side.
        longest: usize,
    },
    /// The text is not a size.
    #[error(
        "{0} is not a size: give a whole number from 1 to {max}, or rows and columns as in 6x5",
        max = Shape::MAX_SIDE
    )]
    NotASize(String),
    /// The rule is only for five in a row.
    #[error("{rule} is played with a line of 5, not {line}")]
    #[non_exhaustive]
    Rule {
        /// The rule asked for.
        rule: Rule,
        /// The line's length.
        line: usize,
    },
}

impl ShapeError {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            ShapeError::NotASize(_) => ErrorKind::Malformed,
            ShapeError::Side(_) | ShapeError::Line { .. } | ShapeError::Rule { .. } => {
                ErrorKind::NoSuchBoard
            }
        }
    }
}

impl Shape {
    /// The maximum number of rows or columns.
    pub const MAX_SIDE: usize = 100;

    /// 3×3, three in a row.
    pub const CLASSIC: Shape = Shape {
        rows: 3,
        cols: 3,
        line: 3,
        rule: Rule::Freestyle,
    };

    /// A board on which the line is as long as the shorter side.
    pub fn new(rows: usize, cols: usize) -> Result<Shape, ShapeError> {
        for side in [rows, cols] {
            if !(1..=Shape::MAX_SIDE).contains(&side) {
                return Err(ShapeError::Side(side.to_string()));
            }
        }
        Ok(Shape {
            rows,
            cols,
            line: rows.min(cols),
            rule: Rule::Freestyle,
        })
    }

    /// The same board with another line length.
    pub fn with_line(self, line: usize) -> Result<Shape, ShapeError> {
        let longest = self.rows.max(self.cols);
        if (1..=longest).contains(&line) {
            Shape { line, ..self }.with_rule(self.rule)
        } else {
            Err(ShapeError::Line { line, longest })
        }
    }

    /// The same board under another rule. Renju and the two caros need a line of 5 first.
    ///
    /// ```
    /// use tictactoe::{Rule, Shape};
    /// assert!(Shape::new(15, 15)?.with_line(5)?.with_rule(Rule::Renju).is_ok());
    /// assert!(Shape::new(15, 15)?.with_rule(Rule::Renju).is_err());
    /// # Ok::<(), tictactoe::ShapeError>(())
    /// ```
    pub fn with_rule(self, rule: Rule) -> Result<Shape, ShapeError> {
        let line = self.line;
        if rule.needs_five() && line != FIVE {
            return Err(ShapeError::Rule { rule, line });
        }
        Ok(Shape { rule, ..self })
    }

    /// What counts as a win, and which moves are legal.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The same rows and columns, as [`new`](Shape::new) gives them.
    pub(crate) fn size_only(self) -> Shape {
        Shape {
            line: self.rows.min(self.cols),
            rule: Rule::Freestyle,
            ..self
        }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// How many marks in a row win.
    #[inline]
    pub fn line(self) -> usize {
        self.line
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The middle cell, or the one below and right of the middle.
    pub fn centre(self) -> Cell {
        Cell::new(self.rows / 2, self.cols / 2)
    }
}

/// These are for this project's other crates, and may change.
impl Shape {
    /// Whether the game on this board is exactly freestyle, where an extra mark never hurts.
    pub fn plays_as_freestyle(self) -> bool {
        match self.rule.same_as_freestyle() {
            SameAsFreestyle::Always => true,
            SameAsFreestyle::WithoutFlanks => self.line == self.rows.max(self.cols),
            SameAsFreestyle::Never => false,
        }
    }

    /// The number of `cell` in reading order, from 0.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The cell with this number in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Shape, ShapeError> {
        let text = text.trim();
        let side = |part: &str| match whole_number(part.trim()) {
            Some(number) => number.ok_or_else(|| ShapeError::Side(quote(part.trim()))),
            None => Err(ShapeError::NotASize(quote(text))),
        };
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Shape::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
