//! A close look at one move.

use crate::survey::score_of;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::{Engine, Estimate, Examination};
use tictactoe_search::solver::{Value, Verdict};

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Assessment {
    pub cell: Cell,
    pub value: Value,
    /// The expected score, which is exact if the value is known.
    pub chance: f64,
    /// The opponent's best answer, unless that is a pass.
    pub reply: Option<Cell>,
    /// Whether the engine has seen it lose by force, which is no proof.
    pub(crate) seems_lost: bool,
}

/// Searches the position after a legal move.
pub fn assess(position: &Position, cell: Cell, budget: &Budget) -> Assessment {
    let mut engine = Engine::for_estimates().with_budget(budget.clone());
    Assessment::new(position, cell, &mut engine, &mut Meter::start(budget))
}

impl Assessment {
    pub(super) fn new(
        position: &Position,
        cell: Cell,
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Assessment {
        let after = position.after(cell).expect("the move is legal");
        let Examination {
            value,
            cell: reply,
            estimate: guess,
        } = match Verdict::of_finished(&after) {
            Some(verdict) => Examination {
                value: verdict.value,
                cell: None,
                estimate: None,
            },
            None => engine.examine(&after, &[], meter),
        };
        let value = value.seen_by(position.turn(), &after);
        let is_answered = after.turn() != position.turn();
        if let Some(chance) = score_of(value) {
            return Assessment {
                cell,
                value,
                chance,
                reply: reply.filter(|_| is_answered),
                seems_lost: false,
            };
        }
        let mate = guess.as_ref().and_then(Estimate::mate);
        let chance = guess.as_ref().map_or(0.5, |guess| guess.chance);
        Assessment {
            cell,
            value,
            chance: if is_answered { 1.0 - chance } else { chance },
            reply: guess.filter(|_| is_answered).map(|guess| guess.line[0]),
            seems_lost: mate.is_some_and(|plies| (plies > 0) == is_answered),
        }
    }
}
