//! Proven values. It never guesses: what the budget does not settle is [`Value::Unknown`].

mod exact;
mod general;
mod portfolio;
mod potential;
mod query;
mod race;
mod threats;
mod verdict;

pub(crate) use portfolio::Portfolio;
pub(crate) use query::{Query, exact};
pub(crate) use race::{Defence, Race};
pub(crate) use threats::{Vcf, run_of_fours};
pub use verdict::{Value, Verdict};

use crate::budget::{Budget, Meter};
use crate::rules::{Cell, Position};

/// In an analysis, the position gets this share of the budget before its moves get any.
const ROOT_SHARE: f64 = 0.4;

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the side to move.
    pub value: Value,
    /// A move that achieves the value; `None` if that is unknown or the game is over.
    pub cell: Option<Cell>,
    /// The positions searched.
    pub nodes: u64,
}

/// What [`analyze`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// For the side to move.
    pub verdict: Verdict,
    /// Every legal move in reading order, with its worth to the side that makes it. Distances
    /// include the move.
    pub moves: Vec<(Cell, Verdict)>,
}

/// The value of a position under perfect play, and a move that achieves it.
///
/// ```
/// use tictactoe::{Budget, Mark, Position, Shape, Value, solve};
/// let position = Position::start(Shape::new(5, 6)?.with_line(4)?, Mark::X);
/// assert_eq!(solve(&position, &Budget::unlimited()).value, Value::Win);
/// assert_eq!(solve(&position, &Budget::unlimited().with_nodes(10)).value, Value::Unknown);
/// # Ok::<(), tictactoe::ShapeError>(())
/// ```
pub fn solve(position: &Position, budget: &Budget) -> Solution {
    if let Some(verdict) = Verdict::of_finished(position) {
        return Solution {
            value: verdict.value,
            cell: None,
            nodes: 0,
        };
    }
    let mut meter = Meter::start(budget);
    let mut portfolio = Portfolio::new(position, budget);
    let value = portfolio.solve_value(&mut meter).value;
    Solution {
        value,
        cell: portfolio.best_move(),
        nodes: meter.nodes(),
    }
}

/// The value and distance of a position and of each of its moves.
///
/// ```
/// use tictactoe::{Budget, Cell, Value, analyze};
/// let analysis = analyze(&".../.../o.x".parse()?, &Budget::unlimited());
/// assert_eq!((analysis.verdict.value, analysis.verdict.plies), (Value::Win, Some(5)));
/// let (cell, verdict) = analysis.moves[6];
/// assert_eq!((cell, verdict.value, verdict.plies), (Cell::new(2, 1), Value::Loss, Some(6)));
/// # Ok::<(), tictactoe::NotationError>(())
/// ```
pub fn analyze(position: &Position, budget: &Budget) -> Analysis {
    if let Some(verdict) = Verdict::of_finished(position) {
        return Analysis {
            verdict,
            moves: Vec::new(),
        };
    }
    let mut meter = Meter::start(budget);
    let mut portfolio = Portfolio::new(position, budget);
    meter.share(ROOT_SHARE, |meter| portfolio.solve_value(meter));
    let cells: Vec<Cell> = position.legal_moves().collect();
    let verdicts = portfolio.solve_moves(&cells, true, &mut meter);
    let verdict = portfolio.back_up(&verdicts, &mut meter);
    Analysis {
        verdict,
        moves: cells.into_iter().zip(verdicts).collect(),
    }
}
