//! The best proof and the best estimate of a position that a budget allows.

use super::{Engine, EngineGuides, Estimate};
use crate::budget::Meter;
use crate::solver::{Portfolio, SolveOptions, Value, solve_within};
use tictactoe_rules::{Cell, Position};

/// The solver's share at the start: where the exact search should finish, where it may, and where only
/// a short win by threats can be found.
const FIRST_SHARES: [f64; 3] = [0.8, 0.25, 0.08];
/// The share of the rest for the engine's first search.
const FIRST_ESTIMATE_SHARE: f64 = 0.4;
/// A proof is tried if the loser's chance is at most this.
const MAX_LOSING_CHANCE: f64 = 0.1;

/// What [`Engine::examine`] found, for the side to move.
pub struct Examination {
    pub value: Value,
    /// A move that achieves the value, if that is known.
    pub cell: Option<Cell>,
    /// The engine's guess, unless the value was proven before one was needed.
    pub estimate: Option<Estimate>,
}

/// These are for this project's other crates, and may change.
impl Engine {
    /// Examines an unfinished position. A quick proof is tried first, and then the engine searches. If one
    /// side seems to win, the rest of the budget goes to proving that, and otherwise to a deeper estimate.
    /// The estimate leaves out the moves in `excluded`.
    pub fn examine(
        &mut self,
        position: &Position,
        excluded: &[Cell],
        meter: &mut Meter,
    ) -> Examination {
        let mut portfolio = Portfolio::new(position, &self.budget);
        let share = FIRST_SHARES
            [usize::from(!portfolio.is_quick()) + usize::from(portfolio.live_cells().is_none())];
        let mut found = Examination {
            value: meter
                .share(share, |meter| portfolio.solve_value(meter))
                .value,
            cell: portfolio.best_move(),
            estimate: None,
        };
        drop(portfolio);
        if found.value != Value::Unknown || self.budget.is_stopped() {
            return found;
        }
        let max_nodes = self.budget.max_estimate_nodes();
        let estimate = |engine: &mut Engine, share, meter: &mut Meter| {
            meter.portion(share, max_nodes, |meter| {
                engine.estimate_excluding(position, excluded, meter)
            })
        };
        found.estimate = estimate(self, FIRST_ESTIMATE_SHARE, meter);
        let chance = found.estimate.as_ref().map_or(0.5, |guess| guess.chance);
        if chance.min(1.0 - chance) <= MAX_LOSING_CHANCE {
            (found.value, found.cell) = self.prove(position, meter);
        } else {
            let deeper = estimate(self, 1.0, meter);
            found.estimate = [found.estimate, deeper]
                .into_iter()
                .flatten()
                .max_by_key(|guess| guess.depth);
        }
        found
    }

    /// Runs the solver with a guide that has this engine's table, and so knows what it has just seen.
    fn prove(&mut self, position: &Position, meter: &mut Meter) -> (Value, Option<Cell>) {
        let mut guides = EngineGuides::within(&self.budget);
        guides.swap_table(&mut self.table);
        let options = SolveOptions {
            guides: guides.lend(),
            ..SolveOptions::default()
        };
        // The table may take half of the memory.
        let budget = self.budget.clone().with_memory(self.budget.memory() / 2);
        let (solution, _) = solve_within(position, &budget, options, meter);
        guides.swap_table(&mut self.table);
        (solution.value, solution.cell)
    }
}
