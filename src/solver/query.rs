//! The question that a complete search answers, and which search a position gets.

use super::exact::{self, Play};
use super::general;
use crate::budget::{Budget, Meter, Spent};
use crate::rules::{Cell, Mark, Position};

/// "Can `attacker` force a win?"
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub attacker: Mark,
    /// A move to play first. It must not end the game.
    pub after: Option<Cell>,
    /// The attacker's own moves, not counting `after`, in which the win has to come.
    pub within: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct QueryResult {
    pub attacker_wins: bool,
    /// If the answer favours the side to move, a move that achieves it; `None` if any does.
    pub cell: Option<Cell>,
}

/// Answers questions about one unfinished position, and remembers its proofs from one to the next.
pub(crate) trait ExactSolver {
    fn ask(&self, query: Query, meter: &mut Meter) -> Result<QueryResult, Spent>;

    /// The number of empty cells that still matter.
    fn live_cells(&self) -> usize;

    /// The most moves of its own that a side can need for a win.
    fn longest_win(&self) -> u8;

    /// Whether it can be expected to finish in a second or so.
    fn is_quick(&self) -> bool;
}

/// `None` if too many cells are live.
pub(crate) fn exact(position: &Position, budget: &Budget) -> Option<Box<dyn ExactSolver>> {
    if position.shape().plays_as_freestyle() {
        exact::solver(position, Play::Real, budget)
    } else {
        general::solver(position, budget)
    }
}
