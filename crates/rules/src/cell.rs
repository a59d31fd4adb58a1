use std::fmt;

/// A row and a column, counted from 0 at the top left. Cells sort in reading order.
///
/// It displays as `1 2`, and parses from that, `1,2` or `(1, 2)`.
///
/// ```
/// use tictactoe::Cell;
/// assert_eq!("(1, 2)".parse(), Ok(Cell::new(1, 2)));
/// assert_eq!(Cell::new(1, 2).to_string(), "1 2");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    /// Rows above this one.
    pub row: usize,
    /// Columns left of this one.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Cell {
        Cell { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.row, self.col))
    }
}
