//! Lets the solver ask the engine which moves to try first.

use super::search::{ProofNumberSearch, Scope, TranspositionTable};
use super::sub_board::SubBoard;
use super::{Engine, Estimate, Level};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::eval::patterns::Grid;
use crate::solver::{FORCED_SCORE, Guide, Hint, SURE_SCORE};
use tictactoe_rules::{Cell, Mark, Position};

/// The score of a forced win falls by this much for each ply that the win takes.
const SCORE_PER_PLY: i32 = 10;
/// On a board larger than a sub-board, a score counts by this percentage. The same score means a larger
/// proof there, so a move is worth a longer search.
const LARGE_BOARD_PERCENT: i32 = 75;
/// The best-first search gets one thread for this much of the budget's memory.
const BYTES_PER_THREAD: usize = 16 << 20;

/// A guide for each thread of the best-first search.
pub(crate) struct EngineGuides(Vec<EngineGuide>);

impl EngineGuides {
    /// Of 32 parts of the budget's memory, the transposition tables take up to 2, and the
    /// proof-number searches up to 3.
    pub fn within(budget: &Budget) -> EngineGuides {
        let threads = (budget.memory() / BYTES_PER_THREAD).clamp(1, budget.threads);
        let part = budget.memory() / 32 / threads;
        // An engine's table takes half of its memory.
        let mut own = Budget::unlimited().with_memory(4 * part);
        own.stops_at_first_mate = true;
        let guide = |_| EngineGuide {
            engine: Engine::new(Level::Best, 0).with_budget(own.clone()),
            proof_numbers: None,
            all_threats: None,
            proof_number_bytes: 3 * part,
        };
        EngineGuides((0..threads).map(guide).collect())
    }

    pub fn lend(&mut self) -> Vec<&mut dyn Guide> {
        self.0.iter_mut().map(|guide| guide as _).collect()
    }

    /// Exchanges `table` with that of the first guide.
    pub(super) fn swap_table(&mut self, table: &mut TranspositionTable) {
        std::mem::swap(&mut self.0[0].engine.table, table);
    }
}

struct EngineGuide {
    engine: Engine,
    /// It is created on first use, since most positions never need it.
    proof_numbers: Option<ProofNumberSearch>,
    proof_number_bytes: usize,
    /// The search of the root by every threat, while it runs and once it has found a win.
    all_threats: Option<ProofNumberSearch>,
}

impl EngineGuide {
    fn estimate_on_sub_board(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<Estimate> {
        let sub_board = SubBoard::of(position)?;
        let moves: Vec<Cell> = moves
            .iter()
            .filter_map(|&cell| sub_board.inside(cell))
            .collect();
        let mut estimate = self
            .engine
            .estimate_among(&sub_board.position, &moves, meter)?;
        for cell in &mut estimate.line {
            *cell = sub_board.on_board(*cell);
        }
        Some(estimate)
    }
}

impl Guide for EngineGuide {
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)> {
        let estimate = (self.estimate_on_sub_board(position, moves, meter))
            .or_else(|| self.engine.estimate_among(position, moves, meter))?;
        let percent = if SubBoard::fits(position.shape()) {
            LARGE_BOARD_PERCENT
        } else {
            100
        };
        let score = match estimate.mate() {
            Some(plies) => {
                plies.signum() * (FORCED_SCORE - SCORE_PER_PLY * plies.abs()).max(SURE_SCORE + 1)
            }
            None => (estimate.score * percent / 100).clamp(-SURE_SCORE, SURE_SCORE),
        };
        Some((estimate.line, score))
    }

    fn find_hints(&mut self, root: &Position, grid: &Grid, attacker: Mark, meter: &mut Meter) {
        let search = self.proof_numbers.get_or_insert_with(|| {
            let conv = self.engine.conv_network(root.shape());
            ProofNumberSearch::new(root, &Scope::LIKELY_MOVES, conv, self.proof_number_bytes)
        });
        search.find_win(grid, attacker, meter);
    }

    fn try_all_threats(
        &mut self,
        root: &Position,
        max_bytes: usize,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let search = self.all_threats.get_or_insert_with(|| {
            let conv = self.engine.conv_network(root.shape());
            ProofNumberSearch::new(root, &Scope::ALL_THREATS, conv, max_bytes)
        });
        let wins = search.solve_root(meter)?;
        self.all_threats.take_if(|_| !wins);
        Ok(wins)
    }

    fn known_hint(&self, grid: &Grid, attacker: Mark) -> Option<Hint> {
        let mut searches = self.all_threats.iter().chain(&self.proof_numbers);
        searches.find_map(|search| search.known_win(grid, attacker))
    }
}
