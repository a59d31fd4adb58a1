//! Ranks cells by the lines through them, without search.
//! `eval/patterns/mod.rs` defines gap and fork.

use super::SeededRng;
use crate::geometry::open_lines;
use std::cmp::Reverse;
use tictactoe_rules::{Board, Cell, Mark, Position, Shape};

/// A mark on a line makes it this many times more interesting.
const GROWTH: f64 = 5.0;
/// In `prefer_forks`, a mark on a line multiplies its weight by this.
const FORK_GROWTH: f64 = 2.0;
/// Building is worth more than blocking the same amount, since the builder is to move.
const INITIATIVE: f64 = 1.4;

/// The weight `ratio`^-gaps for each number of gaps. Repeated division rounds alike on every
/// platform, which `powi` does not promise.
fn weights_by_gaps(ratio: f64, line: usize) -> Vec<f64> {
    std::iter::successors(Some(1.0), |weight| Some(weight / ratio))
        .take(line + 1)
        .collect()
}

/// Sorts stably, the greatest worth first. `worth` is indexed by cell.
fn sort_by_worth(cells: &mut [Cell], shape: Shape, worth: &[f64]) {
    cells.sort_by_key(|&cell| Reverse(rounded(worth[shape.index(cell)])));
}

/// An integer that sorts as `worth` does, ignoring the lowest 16 bits. Sums that differ only in the
/// order of addition then compare equal.
fn rounded(worth: f64) -> i64 {
    // The bits of a positive float sort as the float does.
    let magnitude = (worth.abs().to_bits() + (1 << 15)) >> 16;
    magnitude as i64 * worth.signum() as i64
}

/// The legal moves, the most promising first, and equals in random order.
pub(super) fn ranked_cells(position: &Position, rng: &mut SeededRng) -> Vec<Cell> {
    let board = position.board();
    let shape = position.shape();
    let mover = position.turn();
    let mut cells = board.legal_move_list(mover);
    rng.shuffle(&mut cells);
    if board.is_dead() {
        return cells;
    }
    let by_gaps = weights_by_gaps(GROWTH, shape.line());
    let mut worth = vec![0.0; shape.area()];
    for (mark, bias) in [(mover, INITIATIVE), (mover.other(), 1.0)] {
        open_lines(board, mark).for_each(|(line, missing)| {
            // Taken cells get a worth too, which is never read. That saves a branch.
            for index in line.indices(shape) {
                worth[index] += bias * by_gaps[missing];
            }
        });
    }
    sort_by_worth(&mut cells, shape, &worth);
    cells
}

/// Like [`ranked_cells`], but breaks ties the same way every time.
pub(crate) fn ranked_for_proof(position: &Position) -> Vec<Cell> {
    ranked_cells(position, &mut SeededRng::new(0, 0))
}

/// Puts first the cells that do most for a fork: two lines that cross on an empty cell, each a mark
/// short of a threat.
pub(super) fn prefer_forks(position: &Position, cells: &mut [Cell]) {
    let board = position.board();
    let shape = position.shape();
    let by_gaps = weights_by_gaps(FORK_GROWTH, shape.line());
    // For each cell, the total weight of the mover's lines through it.
    let mut through = vec![0.0; shape.area()];
    for (line, missing) in open_lines(board, position.turn()) {
        for index in board.gaps(line) {
            through[index] += by_gaps[missing];
        }
    }
    // For each cell, what a mark there adds to the weight of all the crossings.
    let mut gain = vec![0.0; shape.area()];
    for (line, missing) in open_lines(board, position.turn()) {
        let weight = by_gaps[missing];
        let crossings: f64 = board.gaps(line).map(|index| through[index] - weight).sum();
        // A move on a line with two gaps or fewer makes a threat. The opponent blocks it, so the
        // line's crossings are lost.
        let growth = if missing > 2 { FORK_GROWTH - 1.0 } else { -1.0 };
        for index in board.gaps(line) {
            let here = through[index] - weight;
            gain[index] += weight * (growth * (crossings - here) - here / 2.0);
        }
    }
    if gain.iter().any(|&gain| gain > 0.0) {
        sort_by_worth(cells, shape, &gain);
    }
}

/// The cells on which `mark` would threaten to win in two places, in reading order.
pub(super) fn forks(board: &Board, mark: Mark) -> Vec<Cell> {
    // Each move, with a cell that it threatens.
    let mut threats: Vec<(usize, usize)> = Vec::new();
    for line in board.lines_lacking(mark, 2) {
        if let [a, b] = board.gaps(line).collect::<Vec<_>>()[..] {
            threats.extend([(a, b), (b, a)]);
        }
    }
    threats.sort_unstable();
    threats.dedup();
    threats
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|group| group.len() > 1)
        .map(|group| board.shape().cell(group[0].0))
        .collect()
}
