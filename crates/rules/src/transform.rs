use super::{Cell, Shape};

/// A symmetry of the empty board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Transform {
    flip_rows: bool,
    flip_cols: bool,
    transpose: bool,
}

impl Transform {
    pub fn all_but_identity(shape: Shape) -> impl Iterator<Item = Transform> {
        let count = if shape.rows() == shape.cols() { 8 } else { 4 };
        (1..count).map(|bits| Transform {
            flip_rows: bits & 1 != 0,
            flip_cols: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// The symmetry's number in a proof, from 1 to 7.
    pub fn number(self) -> u16 {
        u16::from(self.flip_rows) + 2 * u16::from(self.flip_cols) + 4 * u16::from(self.transpose)
    }

    pub fn apply(self, shape: Shape, mut cell: Cell) -> Cell {
        if self.flip_rows {
            cell.row = shape.rows() - 1 - cell.row;
        }
        if self.flip_cols {
            cell.col = shape.cols() - 1 - cell.col;
        }
        if self.transpose {
            cell = Cell::new(cell.col, cell.row);
        }
        cell
    }
}
