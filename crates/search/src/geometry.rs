//! Questions about a board that both the solver and the engine ask.

use tictactoe_rules::{Board, Cell, Line, Mark, Shape};

/// A measure of the distance from the middle of the board, which is equal for mirrored cells.
pub(crate) fn off_centre(shape: Shape, cell: Cell) -> usize {
    (2 * cell.row + 1).abs_diff(shape.rows()).pow(2)
        + (2 * cell.col + 1).abs_diff(shape.cols()).pow(2)
}

/// The first of the most central of `cells`.
pub(crate) fn nearest_centre(shape: Shape, cells: &[Cell]) -> Cell {
    cells
        .iter()
        .copied()
        .min_by_key(|&cell| off_centre(shape, cell))
        .unwrap_or(shape.centre())
}

/// The lines that `mark` can still complete, each with the marks that it lacks.
pub(crate) fn open_lines(board: &Board, mark: Mark) -> impl Iterator<Item = (Line, usize)> {
    board
        .shape()
        .lines()
        .filter_map(move |line| Some((line, board.missing(line, mark)?)))
}
