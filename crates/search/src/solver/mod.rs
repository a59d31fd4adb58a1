//! Proves the values of positions. It never guesses: what the budget does not settle is
//! [`Value::Unknown`].
//!
//! Each search answers one *question*: can the *attacker* force a win? If not, the defender *holds*.
//! - A *line* is a run of cells that wins if one side fills it. It is *open* for a side while the
//!   other has no mark on it, and its *gaps* are its empty cells. A *live cell* is an empty cell
//!   that can still affect the result. In freestyle those are the gaps of the open lines.
//! - An open line's *weight* is 2^-gaps, a cell's weight is the sum over the lines through it, and
//!   a side's *potential* is the sum over all its lines. The Erdős–Selfridge *bound* says that the
//!   attacker cannot win if its potential is under 1 with the defender to move.
//! - A *threat* is a move after which a pass would lose to a VCF, and any other move is *quiet*.
//!   A *VCF* (victory by continuous fours) is a win in which each move before the last threatens to
//!   complete a line.
//! - A win's or a defence's *zone* (relevance zone) is the set of empty cells that it relies on. It
//!   still works after any move of the other side's outside the zone.
//! - In the *Maker-Breaker* game the defender only blocks, and cannot win by a line of its own.
//! - *Strategy stealing* shows that the second player cannot win an empty freestyle board.
//! - A *step* is one record of a written proof. A *lemma* is a step which says that a side wins or
//!   holds a game that is given only as sets of cells, so it applies wherever those sets occur.
//!
//! `eval/patterns/mod.rs` defines five, four, three, fork, parry, point and code.

mod best_first;
mod claim;
mod exact;
mod general;
mod journal;
mod portfolio;
mod potential;
mod query;
#[cfg(test)]
mod random_positions;
mod reason;
mod short_wins;
mod threats;
mod tiling;
mod verdict;

pub(crate) use best_first::{FORCED_SCORE, Guide, Hint, SURE_SCORE, unbounded};
pub(crate) use claim::{Argument, Claim};
pub(crate) use exact::MAX_CELLS as MAX_EXACT_CELLS;
pub(crate) use journal::Journal;
pub use portfolio::Portfolio;
pub(crate) use portfolio::{SolveOptions, solve_with, solve_within};
pub(crate) use query::{Query, exact};
pub use reason::UnsolvedReason;
pub use short_wins::{BestDefence, ShortWinSearch};
pub(crate) use threats::Vcf;
pub use threats::{run_of_fours, run_of_threats};
pub use verdict::{Value, Verdict};

use crate::budget::{Budget, Meter};
use potential::Potential;
use tictactoe_rules::{Cell, Mark, Position, Shape};

/// In an analysis, the position gets this share of the budget before its moves get any.
const ROOT_SHARE: f64 = 0.4;

/// What [`solve`](crate::proof::solve) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the side to move.
    pub value: Value,
    /// A move that achieves the value; `None` if that is unknown, the game is over or x has to pass.
    pub cell: Option<Cell>,
    /// The positions searched.
    pub nodes: u64,
    /// Why the value is unknown, if it is.
    pub reason: Option<UnsolvedReason>,
}

/// What [`analyze`] found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// For the side to move.
    pub verdict: Verdict,
    /// Every legal move in reading order, with its worth to the side that makes it. Distances
    /// include the move.
    pub moves: Vec<(Cell, Verdict)>,
}

/// These are for this project's other crates, and may change.
impl Analysis {
    /// An analysis that has not looked at any move.
    pub fn unknown() -> Analysis {
        Analysis {
            verdict: Verdict::UNKNOWN,
            moves: Vec::new(),
        }
    }
}

/// The value by the solver alone, with no engine to guide a search for quiet wins.
pub fn solve_unguided(position: &Position, budget: &Budget) -> Solution {
    solve_with(position, budget, SolveOptions::default()).0
}

/// Whether a short search shows that the second player holds the empty board by blocking alone. The
/// second player then holds every smaller board too.
pub(crate) fn is_drawn_by_blocking(shape: Shape, budget: &Budget) -> bool {
    let position = Position::start(shape, Mark::X);
    let meter = &mut Meter::start(budget);
    let query = Query::win_of(Mark::X, None);
    Potential::of(position.board(), Mark::X).holds_for_attacker_to_move()
        || tiling::find(&position, Mark::X, None, meter).is_ok_and(|tiling| tiling.is_some())
        || exact::blocking_solver(&position, budget)
            .and_then(|solver| solver.ask(query, meter).ok())
            .is_some_and(|answer| !answer.attacker_wins)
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
