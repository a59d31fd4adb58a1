//! The values of a range of empty boards.

use crate::budget::{Budget, Stopwatch};
use crate::solver::{UnsolvedReason, Value, is_plainly_blocked};
use std::time::Duration;
use tictactoe_rules::{Mark, Position, Shape, ShapeError};

/// The most nodes, and the share of one board's budget, for a look at whether a square is blocked.
const BLOCKING_NODES: f64 = 20_000.0;
const BLOCKING_SHARE: f64 = 0.25;

pub struct TableRow {
    pub shape: Shape,
    /// For the first player.
    pub value: Value,
    pub reason: Option<UnsolvedReason>,
    /// The board whose draw carries down to this one, which was then not searched.
    pub within: Option<Shape>,
    pub nodes: u64,
    pub time: Duration,
}

/// Each board from `line`×`line` to `up_to`×`up_to` with no more rows than columns, solved as it is
/// asked for, within `budget` each.
pub fn table(
    line: usize,
    up_to: usize,
    budget: Budget,
) -> Result<impl Iterator<Item = TableRow>, ShapeError> {
    Shape::new(up_to, up_to)?.with_line(line)?;
    let board = move |rows, cols| Shape::new(rows, cols).ok()?.with_line(line).ok();
    let look = budget.share(BLOCKING_SHARE);
    let look = look
        .clone()
        .with_nodes(look.node_limit().min(BLOCKING_NODES) as u64);
    // A defender who only blocks can ignore the cells outside a smaller board. Nothing like that is
    // known of a win, where the new cells could serve the loser.
    let mut squares = (line..=up_to).rev().filter_map(|side| board(side, side));
    let blocked = squares.find(|&square| is_plainly_blocked(square, &look));

    let sizes = (line..=up_to).flat_map(move |rows| (rows..=up_to).map(move |cols| (rows, cols)));
    Ok(sizes
        .filter_map(move |(rows, cols)| board(rows, cols))
        .map(move |shape| {
            let mut stopwatch = Stopwatch::start();
            let within = blocked.filter(|&square| shape.cols() <= square.cols() && shape != square);
            let solve = || super::solve(&Position::start(shape, Mark::X), &budget);
            let solution = within.is_none().then(solve);
            TableRow {
                shape,
                value: solution.map_or(Value::Draw, |solution| solution.value),
                reason: solution.and_then(|solution| solution.reason),
                within,
                nodes: solution.map_or(0, |solution| solution.nodes),
                time: stopwatch.lap(),
            }
        }))
}
