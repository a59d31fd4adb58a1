//! The complete search under the rules in which an extra mark can hurt its owner, or a line can be
//! stopped from outside. It prunes only by what is sound for all of them: see `docs/solver.md`.

mod layout;
mod search;

use super::exact;
use super::query::{ExactSolver, Query, QueryResult};
use crate::budget::{Budget, Meter, OutOfBudget};
use layout::Layout;
use search::{GeneralSearch, Table};
use std::cell::RefCell;
use tictactoe_rules::{Mark, Position};

/// With up to this many live cells the search takes about a second at most.
const MAX_QUICK_CELLS: usize = 20;
/// The Maker-Breaker search runs first, and gets this share of the budget.
const BLOCKING_SHARE: f64 = 0.5;

/// `None` if too many cells are live.
pub(super) fn solver(position: &Position, budget: &Budget) -> Option<Box<dyn ExactSolver>> {
    let layout = Layout::new(position)?;
    let half = budget.clone().with_memory(budget.memory() / 2);
    Some(Box::new(GeneralSolver {
        blocking: exact::blocking_solver(position, &half)?,
        table: RefCell::new(Table::new(half.memory())),
        layout,
    }))
}

struct GeneralSolver {
    layout: Layout,
    table: RefCell<Table>,
    /// A defender who holds by blocking alone holds under every rule that lets them block.
    blocking: Box<dyn ExactSolver>,
}

impl ExactSolver for GeneralSolver {
    fn ask(&self, query: Query, meter: &mut Meter) -> Result<QueryResult, OutOfBudget> {
        if !self.layout.shape.rule().restricts(query.attacker.other()) {
            let blocked = meter.share(BLOCKING_SHARE, |meter| self.blocking.ask(query, meter));
            if blocked.is_ok_and(|result| !result.attacker_wins) {
                return blocked;
            }
        }
        let mut search = GeneralSearch {
            layout: &self.layout,
            table: &mut self.table.borrow_mut(),
            attacker: query.attacker,
            meter,
        };
        search.answer(query)
    }

    fn live_cells(&self) -> usize {
        self.layout.cells.len()
    }

    /// Cells that are not live count too, since a side may have to wait until the other has used
    /// them up.
    fn longest_win(&self) -> u8 {
        let empty = self.layout.cells.len() + self.layout.spare.len();
        // While x passes, a move of each side fills only one cell.
        if self.layout.shape.rule().restricts(Mark::X) {
            return u8::try_from(empty).unwrap_or(u8::MAX);
        }
        empty.div_ceil(2) as u8
    }

    fn is_quick(&self) -> bool {
        self.live_cells() <= MAX_QUICK_CELLS
    }
}
