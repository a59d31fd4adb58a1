//! The rules of freestyle. Cells are numbered from 0 in reading order.

use super::words::{Checked, Words, require};
use std::fmt;
use std::iter::StepBy;
use std::ops::Range;

pub const EMPTY: u8 = b'.';

/// The cells of a row, column or diagonal of the winning length.
pub type Line = StepBy<Range<usize>>;

pub fn read_mark(words: &mut Words) -> Checked<u8> {
    match words.word()?.as_bytes() {
        &[mark @ (b'x' | b'o')] => Ok(mark),
        _ => Err("x or o is needed".into()),
    }
}

pub fn other(mark: u8) -> u8 {
    if mark == b'x' { b'o' } else { b'x' }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub cells: Vec<u8>,
    pub turn: u8,
    pub cols: usize,
    pub line: usize,
}

impl Position {
    pub fn read(words: &mut Words) -> Checked<Position> {
        let rows: Vec<&str> = words.word()?.split('/').collect();
        let cols = rows[0].len();
        let is_row = |row: &&str| row.len() == cols && row.chars().all(|c| "xo.".contains(c));
        require(rows.iter().all(is_row), "that is not a board")?;
        require(rows.len().max(cols) <= 100, "a side is over 100")?;
        let position = Position {
            cells: rows.concat().into_bytes(),
            turn: read_mark(words)?,
            cols,
            line: words.number_below(rows.len().max(cols) + 1)?,
        };
        require(cols > 0 && position.line > 0, "the board has no line")?;
        let both_won = position.has_line(b'x') && position.has_line(b'o');
        require(!both_won, "both marks have a line")?;
        Ok(position)
    }

    pub fn lines(&self) -> Vec<Line> {
        let (rows, cols) = (self.cells.len() / self.cols, self.cols);
        let mut lines = Vec::new();
        for start in 0..self.cells.len() {
            let fits_down = start / cols + self.line <= rows;
            let fits_right = start % cols + self.line <= cols;
            let fits_left = start % cols + 1 >= self.line && cols > 1;
            for (fits, step) in [
                (fits_right, 1),
                (fits_down, cols),
                (fits_down && fits_right, cols + 1),
                (fits_down && fits_left, cols - 1),
            ] {
                if fits {
                    lines.push((start..start + self.line * step).step_by(step));
                }
            }
        }
        lines
    }

    /// The empty cells of `line`, unless the other mark is on it.
    pub fn gaps(&self, line: &Line, mark: u8) -> Option<Vec<usize>> {
        let is_open = line.clone().all(|cell| self.cells[cell] != other(mark));
        let mut gaps: Vec<usize> = line.clone().collect();
        gaps.retain(|&cell| self.cells[cell] == EMPTY);
        is_open.then_some(gaps)
    }

    pub fn has_line(&self, mark: u8) -> bool {
        let is_complete = |mut line: Line| line.all(|cell| self.cells[cell] == mark);
        self.cells.contains(&mark) && self.lines().into_iter().any(is_complete)
    }

    pub fn is_over(&self) -> bool {
        !self.cells.contains(&EMPTY) || self.has_line(b'x') || self.has_line(b'o')
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == EMPTY)
    }

    pub fn after(&self, cell: usize) -> Position {
        let mut next = self.clone();
        next.cells[cell] = self.turn;
        next.turn = other(self.turn);
        next
    }

    /// The number of the board's reflections and rotations, the identity included.
    pub fn symmetries(&self) -> usize {
        if self.cells.len() == self.cols * self.cols {
            8
        } else {
            4
        }
    }

    /// Bit 0 of `symmetry` flips the rows, bit 1 the columns, and bit 2 then swaps the two.
    pub fn image(&self, cell: usize, symmetry: usize) -> usize {
        let (rows, cols) = (self.cells.len() / self.cols, self.cols);
        let (row, col) = (cell / cols, cell % cols);
        let row = [row, rows - 1 - row][symmetry % 2];
        let col = [col, cols - 1 - col][symmetry / 2 % 2];
        [row * cols + col, col * cols + row][symmetry / 4]
    }

    /// The least of the position's reflections and rotations, which all have the same value.
    pub fn canonical(&self) -> Position {
        let mut least = self.clone();
        for symmetry in 1..self.symmetries() {
            let mut image = self.clone();
            for (cell, &mark) in self.cells.iter().enumerate() {
                image.cells[self.image(cell, symmetry)] = mark;
            }
            least = least.min(image);
        }
        least
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.cells.chunks(self.cols).map(String::from_utf8_lossy);
        let rows = rows.collect::<Vec<_>>().join("/");
        write!(f, "{rows} {} {}", char::from(self.turn), self.line)
    }
}
