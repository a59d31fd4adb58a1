//! The values of a range of empty boards.

use crate::budget::{Budget, Stopwatch};
use crate::solver::{UnsolvedReason, Value, is_drawn_by_blocking};
use std::time::Duration;
use tictactoe_rules::{Mark, Position, Shape, ShapeError};

/// The test whether a square board is drawn by blocking gets at most this many nodes, and at most
/// this share of one board's budget.
const MAX_BLOCKING_NODES: f64 = 20_000.0;
const BLOCKING_SHARE: f64 = 0.25;

pub struct SolvedBoard {
    pub shape: Shape,
    /// The value for the first player.
    pub value: Value,
    pub reason: Option<UnsolvedReason>,
    /// A larger board whose draw implies this one's. If there is one, this board was not searched.
    pub within: Option<Shape>,
    pub nodes: u64,
    pub time: Duration,
}

/// Lazily solves each board from `line`×`line` to `up_to`×`up_to` that has no more rows than
/// columns. Each board gets the whole `budget`.
pub fn solve_empty_boards(
    line: usize,
    up_to: usize,
    budget: Budget,
) -> Result<impl Iterator<Item = SolvedBoard>, ShapeError> {
    Shape::new(up_to, up_to)?.with_line(line)?;
    let board = move |rows, cols| Shape::new(rows, cols).ok()?.with_line(line).ok();
    let test_budget = budget.share(BLOCKING_SHARE);
    let test_budget = test_budget
        .clone()
        .with_nodes(test_budget.node_limit().min(MAX_BLOCKING_NODES) as u64);
    // If blocking alone draws a board, it draws every smaller one. A win need not carry over to a
    // larger board in the same way, since the new cells could help the loser.
    let mut squares = (line..=up_to).rev().filter_map(|side| board(side, side));
    let blocked = squares.find(|&square| is_drawn_by_blocking(square, &test_budget));

    let sizes = (line..=up_to).flat_map(move |rows| (rows..=up_to).map(move |cols| (rows, cols)));
    Ok(sizes
        .filter_map(move |(rows, cols)| board(rows, cols))
        .map(move |shape| {
            let mut stopwatch = Stopwatch::start();
            let within = blocked.filter(|&square| shape.cols() <= square.cols() && shape != square);
            let solve = || super::solve(&Position::start(shape, Mark::X), &budget);
            let solution = within.is_none().then(solve);
            SolvedBoard {
                shape,
                value: solution.map_or(Value::Draw, |solution| solution.value),
                reason: solution.and_then(|solution| solution.reason),
                within,
                nodes: solution.map_or(0, |solution| solution.nodes),
                time: stopwatch.lap(),
            }
        }))
}
