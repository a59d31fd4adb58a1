//! A part of a large board, on which the guide chooses its early moves. With plenty of room the engine
//! is content with slow wins, whose proofs are huge. With edges nearby it prefers quick ones.

use tictactoe_rules::{Board, Cell, Position, Shape};

const SIDE: usize = 15;
/// With more marks of the mover's than this, the play may be about to reach the sub-board's edge.
const MAX_OWN_MARKS: usize = 6;
/// A single mark outside the sub-board makes no threat.
const MAX_MARKS_OUTSIDE: usize = 1;

pub(super) struct SubBoard {
    /// The cell of the whole board that is the sub-board's top left corner.
    corner: Cell,
    /// The position inside the sub-board.
    pub position: Position,
}

impl SubBoard {
    /// Whether the board is for five in a row, and larger than a sub-board both ways.
    pub fn fits(shape: Shape) -> bool {
        shape.line() == 5 && shape.rows().min(shape.cols()) > SIDE
    }

    /// The sub-board around the mover's marks, if the board is larger and the game has hardly begun.
    pub fn of(whole: &Position) -> Option<SubBoard> {
        let (shape, mover) = (whole.shape(), whole.turn());
        if !SubBoard::fits(shape) {
            return None;
        }
        let marks: Vec<_> = whole.board().marks().collect();
        let own = || marks.iter().filter(|(_, mark)| *mark == mover);
        let start = |of: fn(&Cell) -> usize, length: usize| {
            let places = || own().map(|(cell, _)| of(cell));
            let middle = (places().min()? + places().max()?) / 2;
            Some(middle.saturating_sub(SIDE / 2).min(length - SIDE))
        };
        let corner = Cell::new(
            start(|cell| cell.row, shape.rows())?,
            start(|cell| cell.col, shape.cols())?,
        );
        let small = Shape::new(SIDE, SIDE).ok()?.with_line(5).ok()?;
        let mut board = Board::empty(small.with_rule(shape.rule()).ok()?);
        let mut outside = 0;
        for &(cell, mark) in &marks {
            match inside(corner, cell) {
                Some(cell) => board.place(cell, mark).ok()?,
                None => outside += 1,
            }
        }
        (own().count() <= MAX_OWN_MARKS && outside <= MAX_MARKS_OUTSIDE).then(|| SubBoard {
            corner,
            position: Position::new(board, mover),
        })
    }

    /// The sub-board's cell for a cell of the whole board.
    pub fn inside(&self, cell: Cell) -> Option<Cell> {
        inside(self.corner, cell)
    }

    /// The whole board's cell for a cell of the sub-board.
    pub fn on_board(&self, cell: Cell) -> Cell {
        Cell::new(self.corner.row + cell.row, self.corner.col + cell.col)
    }
}

fn inside(corner: Cell, cell: Cell) -> Option<Cell> {
    let row = cell.row.checked_sub(corner.row)?;
    let col = cell.col.checked_sub(corner.col)?;
    (row < SIDE && col < SIDE).then(|| Cell::new(row, col))
}
