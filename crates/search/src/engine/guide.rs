//! Lets the solver ask the engine which moves to try first.

use super::search::{ProofNumberSearch, SearchState, TranspositionTable};
use super::{Engine, Level};
use crate::budget::{Budget, Meter};
use crate::eval::weights::BUILT_IN;
use crate::solver::{FORCED_SCORE, Guide, SURE_SCORE, ThreatMoves};
use tictactoe_rules::{Cell, Position};

/// The score of a forced win falls by this much for each ply that the win takes.
const SCORE_PER_PLY: i32 = 10;
/// The minimum number of nodes that is worth a thread.
const MIN_NODES_PER_THREAD: u64 = 20_000;

pub(crate) struct EngineGuide {
    engine: Engine,
    threads: usize,
    /// It is created on first use, since most positions never need it.
    threats: Option<ProofNumberSearch>,
}

impl EngineGuide {
    /// The transposition table takes up to an eighth of the budget's memory, and the proof-number
    /// search a quarter as much.
    pub fn within(budget: &Budget) -> EngineGuide {
        let mut own = Budget::unlimited().with_memory(budget.memory() / 4);
        own.stops_at_first_mate = true;
        EngineGuide {
            engine: Engine::new(Level::Best, 0).with_budget(own),
            threads: budget.threads,
            threats: None,
        }
    }

    pub(super) fn swap_table(&mut self, table: &mut TranspositionTable) {
        std::mem::swap(&mut self.engine.table, table);
    }
}

impl Guide for EngineGuide {
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)> {
        let useful_threads =
            (meter.nodes_left() / MIN_NODES_PER_THREAD).clamp(1, self.threads as u64);
        self.engine.budget.threads = useful_threads as usize;
        let estimate = self.engine.estimate_among(position, moves, meter)?;
        let score = match estimate.mate() {
            Some(plies) => {
                plies.signum() * (FORCED_SCORE - SCORE_PER_PLY * plies.abs()).max(SURE_SCORE + 1)
            }
            None => estimate.score.clamp(-SURE_SCORE, SURE_SCORE),
        };
        Some((estimate.line, score))
    }

    fn find_threats(&mut self, position: &Position, meter: &mut Meter) -> Option<ThreatMoves> {
        let bytes = self.engine.budget().memory() / 8;
        let search = self
            .threats
            .get_or_insert_with(|| ProofNumberSearch::new(bytes));
        search.find_win(&mut SearchState::new(position, &BUILT_IN), meter)
    }
}
