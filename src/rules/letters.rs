//! Cells as five-in-a-row players write them: in `h8` the letter is the column, and row 1 is at the
//! bottom.

use super::{Cell, MoveError, Shape};
use serde::{Deserialize, Serialize};

const ALPHABET: usize = 26;

/// A cell as it was written, which may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lettered<'a> {
    pub text: &'a str,
    col: usize,
    /// Counted from 1 at the bottom.
    rank: usize,
}

impl<'a> Lettered<'a> {
    /// The cell at the start of `text`, in either case, and what follows it.
    fn split(text: &'a str) -> Option<(Lettered<'a>, &'a str)> {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let digits = text[letters..].bytes().take_while(u8::is_ascii_digit);
        let (text, rest) = text.split_at(letters + digits.count());
        if !(1..=2).contains(&letters) || text.len() == letters {
            return None;
        }
        let value = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a') + 1;
        let column = text[..letters].bytes().map(value);
        let cell = Lettered {
            text,
            col: column.fold(0, |sum, value| sum * ALPHABET + value) - 1,
            rank: text[letters..].parse().unwrap_or(usize::MAX),
        };
        Some((cell, rest))
    }

    /// `None` unless all of `text` is one cell.
    pub fn parse(text: &'a str) -> Option<Lettered<'a>> {
        let (cell, rest) = Lettered::split(text)?;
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

/// The cells of a list such as `h8i9`, `H8 I9, J10` or `1. h8 i9 2. j10`. At anything else it ends,
/// with the text from there on.
pub(crate) fn move_list(mut text: &str) -> impl Iterator<Item = Result<Lettered<'_>, &str>> {
    std::iter::from_fn(move || {
        let start = skip_separators(std::mem::take(&mut text));
        if start.is_empty() {
            return None;
        }
        let Some((cell, rest)) = Lettered::split(start) else {
            return Some(Err(start));
        };
        text = rest;
        Some(Ok(cell))
    })
}

pub(crate) fn starts_move_list(text: &str) -> bool {
    matches!(move_list(text).next(), Some(Ok(_)))
}

fn skip_separators(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || ",;-".contains(c));
        let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
        match after_number.strip_prefix('.') {
            Some(rest) if after_number.len() < text.len() => text = rest,
            _ => return text,
        }
    }
}

/// How cells are shown to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// The row and then the column, from the top left
    Numbers,
    /// As in h8: the letter is the column, and row 1 is at the bottom
    Letters,
}

/// The names of one board's rows, columns and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Labels {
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

    /// As it is typed: `7 7` or `h8`. The cell must be on the board.
    pub fn cell(self, cell: Cell) -> String {
        let (row, col) = (self.row(cell.row), self.col(cell.col));
        match self {
            Labels::Numbers { .. } => format!("{row} {col}"),
            Labels::Letters { .. } => format!("{col}{row}"),
        }
    }

    /// As it is said: `row 7, column 7` or `h8`.
    pub fn spoken(self, cell: Cell) -> String {
        match self {
            Labels::Numbers { .. } => {
                format!("row {}, column {}", self.row(cell.row), self.col(cell.col))
            }
            Labels::Letters { .. } => self.cell(cell),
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
