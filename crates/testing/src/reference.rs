//! Plain, slow versions of the rules and the solver, which share no code with the real ones.

use crate::{DIRECTIONS, WON};
use std::collections::HashMap;
use tictactoe::{Board, Cell, Mark, Position, Shape, Value};

pub fn lines(shape: Shape) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for start in shape.cells() {
        for (down, right) in DIRECTIONS {
            let step = |i| {
                Cell::new(
                    start.row.wrapping_add_signed(i * down),
                    start.col.wrapping_add_signed(i * right),
                )
            };
            if shape.contains(step(shape.line() as isize - 1)) {
                lines.push((0..shape.line() as isize).map(step).collect());
            }
        }
    }
    lines
}

pub fn has_line(board: &Board, lines: &[Vec<Cell>], mark: Mark) -> bool {
    lines
        .iter()
        .any(|line| line.iter().all(|&cell| board.get(cell) == Some(mark)))
}

pub fn winning_moves(board: &Board, lines: &[Vec<Cell>], mark: Mark) -> Vec<Cell> {
    let last_gap = |line: &Vec<Cell>| {
        let mut others = line
            .iter()
            .copied()
            .filter(|&cell| board.get(cell) != Some(mark));
        others
            .next()
            .filter(|&cell| board.get(cell).is_none() && others.next().is_none())
    };
    lines
        .iter()
        .filter_map(last_gap)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}

pub fn obvious_moves(position: &Position, lines: &[Vec<Cell>]) -> Vec<Cell> {
    let wins = winning_moves(position.board(), lines, position.turn());
    if wins.is_empty() {
        winning_moves(position.board(), lines, position.turn().other())
    } else {
        wins
    }
}

/// Minimax over every move, on boards of up to 128 cells.
pub struct Minimax {
    shape: Shape,
    lines: Vec<u128>,
    known: HashMap<(u128, u128), i32>,
}

impl Minimax {
    pub fn new(shape: Shape) -> Minimax {
        let lines = lines(shape)
            .iter()
            .map(|line| line.iter().map(|&cell| bit(shape, cell)).sum())
            .collect();
        Minimax {
            shape,
            lines,
            known: HashMap::new(),
        }
    }

    /// The mover's score for playing `cell`. It is 0 for a draw, and otherwise `WON` less the
    /// plies, negative for a loss.
    pub fn score(&mut self, position: &Position, cell: Cell) -> i32 {
        let marks = |side| {
            position
                .board()
                .marks()
                .filter(|&(_, mark)| mark == side)
                .map(|(cell, _)| bit(self.shape, cell))
                .sum()
        };
        let (own, other): (u128, u128) = (marks(position.turn()), marks(position.turn().other()));
        self.after(own | bit(self.shape, cell), other)
    }

    pub fn best(&mut self, position: &Position) -> i32 {
        position
            .board()
            .empty_cells()
            .map(|cell| self.score(position, cell))
            .max()
            .unwrap()
    }

    fn after(&mut self, moved: u128, next: u128) -> i32 {
        if let Some(&score) = self.known.get(&(moved, next)) {
            return score;
        }
        let score = if self.lines.iter().any(|&line| line & !moved == 0) {
            WON - 1
        } else {
            let free = (0..self.shape.area())
                .map(|index| 1 << index)
                .filter(|bit| (moved | next) & bit == 0);
            let reply = free
                .map(|bit| self.after(next | bit, moved))
                .max()
                .unwrap_or(0);
            reply.signum() - reply
        };
        self.known.insert((moved, next), score);
        score
    }
}

fn bit(shape: Shape, cell: Cell) -> u128 {
    1 << (cell.row * shape.cols() + cell.col)
}

pub fn verdict(score: i32) -> (Value, Option<usize>) {
    let plies = Some((WON - score.abs()) as usize);
    [
        (Value::Loss, plies),
        (Value::Draw, None),
        (Value::Win, plies),
    ][(score.signum() + 1) as usize]
}
