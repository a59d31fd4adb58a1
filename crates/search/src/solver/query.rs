//! The question that a complete search answers, and which search a position gets.
//! `mod.rs` defines the terms.

use super::claim::{Lemma, Placement};
use super::general;
use super::journal::Journal;
use crate::budget::{Budget, Meter, OutOfBudget};
use tictactoe_rules::{Cell, FreestylePosition, Mark, Position};

/// The question whether `attacker` can force a win.
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub attacker: Mark,
    /// A move to play first. It must not end the game.
    pub after: Option<Cell>,
    /// The number of its own moves within which the attacker has to win. `after` is not counted.
    pub within: Option<u8>,
}

impl Query {
    /// The question without a limit on moves.
    pub fn win_of(attacker: Mark, after: Option<Cell>) -> Query {
        Query {
            attacker,
            after,
            within: None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct QueryResult {
    pub attacker_wins: bool,
    /// If the answer favours the side to move, a move that achieves it; `None` if any does.
    pub cell: Option<Cell>,
    /// If a proof is being written, the lemma for the position after `cell`.
    pub lemma: Option<Lemma>,
}

/// Answers questions about one unfinished position, and remembers its proofs from one to the next.
pub(crate) trait ExactSolver {
    fn ask(&self, query: Query, meter: &mut Meter) -> Result<QueryResult, OutOfBudget>;

    /// Places a lemma on the board. A solver that writes no lemmas returns `None`.
    fn placement(&self, _prover: Mark, _lemma: Lemma) -> Option<Placement> {
        None
    }

    /// The number of empty cells that still matter.
    fn live_cells(&self) -> usize;

    /// The maximum number of its own moves that a side can need for a win.
    fn longest_win(&self) -> u8;

    /// Whether the search can be expected to finish in a second or so.
    fn is_quick(&self) -> bool;
}

/// The complete search that suits `position`, or `None` if too many cells are live.
pub(crate) fn exact(position: &Position, budget: &Budget) -> Option<Box<dyn ExactSolver>> {
    exact_with(position, budget, None)
}

/// Like [`exact`], but in freestyle the search resumes from `journal`, and adds to it.
pub(super) fn exact_with<'a>(
    position: &Position,
    budget: &Budget,
    journal: Option<&'a Journal>,
) -> Option<Box<dyn ExactSolver + 'a>> {
    match FreestylePosition::new(position) {
        Some(position) => super::exact::solver(position, budget, journal),
        None => general::solver(position, budget),
    }
}
