//! Cells as five-in-a-row players write them: in `h8` the letter is the column, and row 1 is at the
//! bottom.

use super::{Cell, MoveError, Shape};
use serde::{Deserialize, Serialize};

const ALPHABET: usize = 26;

/// A cell as it was written, which may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetteredCell<'a> {
    pub text: &'a str,
    col: usize,
    /// The row, counted from 1 at the bottom.
    rank: usize,
}

impl<'a> LetteredCell<'a> {
    /// Splits `text` into the cell at its start, in upper or lower case, and the rest.
    pub(super) fn split(text: &'a str) -> Option<(LetteredCell<'a>, &'a str)> {
        let (letters, rest) = split_run(text, char::is_ascii_alphabetic);
        let (digits, rest) = split_run(rest, char::is_ascii_digit);
        if !(1..=2).contains(&letters.chars().count()) || digits.is_empty() {
            return None;
        }
        let value = |letter| half_width(letter).to_ascii_lowercase() as usize - 'a' as usize + 1;
        let column = letters.chars().map(value);
        let cell = LetteredCell {
            text: &text[..letters.len() + digits.len()],
            col: column.fold(0, |sum, value| sum * ALPHABET + value) - 1,
            rank: value_of(digits),
        };
        Some((cell, rest))
    }

    /// The column and the rank, which are the same however the cell is spelt.
    pub fn coordinates(self) -> (usize, usize) {
        (self.col, self.rank)
    }

    /// Returns `None` unless all of `text` is one cell.
    pub fn parse(text: &'a str) -> Option<LetteredCell<'a>> {
        let (cell, rest) = LetteredCell::split(text)?;
        rest.is_empty().then_some(cell)
    }

    pub fn on(self, shape: Shape) -> Cell {
        let row = shape.rows().checked_sub(self.rank).unwrap_or(usize::MAX);
        Cell::new(row, self.col)
    }

    /// Why a cell that was written this way cannot be played.
    pub fn refusal(error: MoveError, shape: Shape) -> String {
        Labels::Letters { rows: shape.rows() }.refusal(error, shape)
    }
}

/// Turns a full-width character, as East Asian keyboards type it, into its ASCII equivalent.
pub(super) fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

/// Splits `text` after its leading characters of one kind, which may be full-width.
pub(super) fn split_run(text: &str, is_of_kind: fn(&char) -> bool) -> (&str, &str) {
    let rest = text.trim_start_matches(|letter| is_of_kind(&half_width(letter)));
    text.split_at(text.len() - rest.len())
}

/// The value of `digits`, which may be full-width. It saturates at `usize::MAX`.
pub(super) fn value_of(digits: &str) -> usize {
    let digits = digits
        .chars()
        .filter_map(|digit| half_width(digit).to_digit(10));
    digits.fold(0, |sum: usize, digit| {
        sum.saturating_mul(10).saturating_add(digit as usize)
    })
}

/// How cells are shown to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// The row and then the column, from the top left
    Numbers,
    /// As in h8: the letter is the column, and row 1 is at the bottom
    Letters,
}

/// The names of one board's rows, columns and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Numbers { base: usize },
    Letters { rows: usize },
}

impl Labels {
    /// `base` is the first row's and column's number, if they have numbers.
    pub fn new(notation: Notation, base: usize, shape: Shape) -> Labels {
        match notation {
            Notation::Numbers => Labels::Numbers { base },
            Notation::Letters => Labels::Letters { rows: shape.rows() },
        }
    }

    pub fn row(self, row: usize) -> String {
        match self {
            Labels::Numbers { base } => (row + base).to_string(),
            Labels::Letters { rows } => (rows - row).to_string(),
        }
    }

    pub fn col(self, col: usize) -> String {
        let letter = |number: usize| char::from(b'a' + (number % ALPHABET) as u8);
        match self {
            Labels::Numbers { base } => (col + base).to_string(),
            Labels::Letters { .. } if col < ALPHABET => letter(col).to_string(),
            Labels::Letters { .. } => format!("{}{}", letter(col / ALPHABET - 1), letter(col)),
        }
    }

    /// The cell as it is typed: `7 7` or `h8`. It must be on the board.
    pub fn cell(self, cell: Cell) -> String {
        let (row, col) = (self.row(cell.row), self.col(cell.col));
        match self {
            Labels::Numbers { .. } => format!("{row} {col}"),
            Labels::Letters { .. } => format!("{col}{row}"),
        }
    }

    /// `error` as a clause, with the board's range if the cell is outside it.
    pub fn refusal(self, error: MoveError, shape: Shape) -> String {
        if error != MoveError::OffBoard {
            return error.to_string();
        }
        let (last_row, last_col) = (shape.rows() - 1, shape.cols() - 1);
        let [low, high] = match self {
            Labels::Numbers { .. } => [0, last_row],
            Labels::Letters { .. } => [last_row, 0],
        };
        format!(
            "{error}: rows run from {} to {} and columns from {} to {}",
            self.row(low),
            self.row(high),
            self.col(0),
            self.col(last_col)
        )
    }
}
