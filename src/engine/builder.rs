//! Ranks cells by the lines through them, without search.

use super::Dice;
use crate::{Board, Cell, Mark, Position};

/// A mark on a line makes it this many times more interesting.
const GROWTH: f64 = 5.0;
/// Building is worth more than blocking the same amount, since the builder is to move.
const INITIATIVE: f64 = 1.4;

/// The empty cells, the most promising first, and equals in random order.
pub(super) fn ranked_cells(position: &Position, dice: &mut Dice) -> Vec<Cell> {
    let (board, shape) = (position.board(), position.shape());
    // Repeated division rounds alike on every platform, which `powi` does not promise.
    let by_gaps: Vec<f64> =
        std::iter::successors(Some(1.0), |worth| Some(worth / GROWTH)).take(shape.line() + 1).collect();
    let mut worth = vec![0.0f64; shape.area()];
    for (mark, bias) in [(position.turn(), INITIATIVE), (position.turn().other(), 1.0)] {
        for (line, missing) in board.open_lines(mark) {
            board.gaps(line).for_each(|index| worth[index] += bias * by_gaps[missing]);
        }
    }
    let mut cells: Vec<Cell> = board.empty_cells().collect();
    dice.shuffle(&mut cells);
    // Dropping the low bits makes sums equal that differ only in the order of adding.
    cells.sort_by_key(|&cell| std::cmp::Reverse((worth[shape.index(cell)].to_bits() + (1 << 15)) >> 16));
    cells
}

/// The cells on which `mark` would threaten to win in two places.
pub(super) fn forks(board: &Board, mark: Mark) -> Vec<Cell> {
    let mut threats: Vec<(usize, usize)> = Vec::new();
    for (line, _) in board.open_lines(mark).filter(|&(_, missing)| missing == 2) {
        if let [a, b] = board.gaps(line).collect::<Vec<_>>()[..] {
            threats.extend([(a, b), (b, a)]);
        }
    }
    threats.sort_unstable();
    threats.dedup();
    let several = threats.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);
    several.map(|group| board.shape().cell(group[0].0)).collect()
}
