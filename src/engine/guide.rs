//! The engine as the solver's guide.

use super::{Engine, Level};
use crate::budget::{Budget, Meter};
use crate::rules::{Cell, Position};
use crate::solver::{FORCED, Guide, SURE};

/// What each move to the end takes off the score of a forced win.
const SCORE_A_PLY: i32 = 10;

impl Engine {
    /// One whose searches are too short to share, and whose table takes at most an eighth of the
    /// budget's memory.
    pub(crate) fn as_guide_within(budget: &Budget) -> Engine {
        let mut own = Budget::unlimited().with_memory(budget.memory() / 4);
        own.takes_any_mate = true;
        Engine::new(Level::Best, 0).with_budget(own)
    }
}

impl Guide for Engine {
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)> {
        let estimate = self.guess_among(position, moves, meter)?;
        let score = match estimate.mate() {
            Some(plies) => plies.signum() * (FORCED - SCORE_A_PLY * plies.abs()).max(SURE + 1),
            None => estimate.score.clamp(-SURE, SURE),
        };
        Some((estimate.line, score))
    }
}
