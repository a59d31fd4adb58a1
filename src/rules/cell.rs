/// A row and a column, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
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
