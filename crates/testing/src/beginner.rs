//! A stand-in for someone who has just learnt five in a row: it takes a five, blocks a four and an
//! unbroken open three, and otherwise makes its own longest run longer.

use crate::DIRECTIONS;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tictactoe::{Board, Cell, Mark, Position};

/// The number of unbroken marks next to `cell` in one direction, and whether the cell beyond them
/// is free.
fn run(board: &Board, cell: Cell, (down, right): (isize, isize), mark: Mark) -> (usize, bool) {
    let at = |steps: usize| {
        let steps = steps as isize;
        Cell::new(
            cell.row.wrapping_add_signed(steps * down),
            cell.col.wrapping_add_signed(steps * right),
        )
    };
    let length = (1..)
        .take_while(|&steps| board.get(at(steps)) == Some(mark))
        .count();
    let beyond = at(length + 1);
    (
        length,
        board.shape().contains(beyond) && board.get(beyond).is_none(),
    )
}

fn move_score(board: &Board, cell: Cell, mark: Mark) -> usize {
    let along = |(down, right): (isize, isize)| {
        let ways = [(down, right), (-down, -right)];
        let [ahead, behind] = ways.map(|way| run(board, cell, way, mark));
        let (own, open_ends) = (
            ahead.0 + behind.0,
            usize::from(ahead.1) + usize::from(behind.1),
        );
        let blocks_a_three = ways
            .iter()
            .any(|&way| run(board, cell, way, mark.other()) == (3, true));
        match (own, open_ends) {
            (3, 2) => 100,
            _ if blocks_a_three => 50,
            (0, _) | (_, 0) => 0,
            _ => 2 * own + 3 * open_ends,
        }
    };
    DIRECTIONS.into_iter().map(along).max().unwrap()
}

pub fn choose(position: &Position, rng: &mut ChaCha8Rng) -> Cell {
    let (board, mark) = (position.board(), position.turn());
    if let Some(cell) = board.obvious_move(mark) {
        return cell;
    }
    let centre = board.shape().centre();
    let is_central = |cell: Cell| {
        cell.row
            .abs_diff(centre.row)
            .max(cell.col.abs_diff(centre.col))
            <= 2
    };
    let worth = |cell| match move_score(board, cell, mark) {
        0 => usize::from(is_central(cell)),
        move_score => move_score,
    };
    let max_score = position.legal_moves().map(worth).max().unwrap();
    let best: Vec<Cell> = position
        .legal_moves()
        .filter(|&cell| worth(cell) == max_score)
        .collect();
    *best.choose(rng).unwrap()
}
