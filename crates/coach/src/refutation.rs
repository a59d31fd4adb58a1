//! The line of play that punishes a move.

use crate::idea::{Idea, unstoppable};
use tictactoe_rules::{Cell, Outcome, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::Engine;

/// The nodes for each move of a line.
const NODES_PER_MOVE: u64 = 6_000;
/// A win is played out if it takes at most this many plies. Of any other line only the start is shown.
const MAX_WIN_PLIES: usize = 21;
const START_PLIES: usize = 3;
/// After the start, a line goes on only while the chance of the side that began it is at least this.
const MIN_WINNING_CHANCE: f64 = 0.85;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Refutation {
    /// The moves of both sides in turn, the opponent's first. There is at least one.
    pub moves: Vec<Cell>,
    pub idea: Idea,
}

/// The refutation that starts with the legal move `first`, in the position after the move that it punishes.
/// Only the monitor of `budget` is used, since the search has its own limit.
pub fn refute(position: &Position, first: Cell, budget: &Budget) -> Refutation {
    let budget = budget.only_nodes(2 * NODES_PER_MOVE * MAX_WIN_PLIES as u64);
    let mut meter = Meter::start(&budget);
    Refutation::new(
        position,
        first,
        &mut Engine::for_estimates().with_budget(budget),
        &mut meter,
    )
}

impl Refutation {
    pub(crate) fn new(
        position: &Position,
        first: Cell,
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Refutation {
        let (mut idea, _) = Idea::of(position, first, meter);
        let (attacker, mut now) = (position.turn(), position.clone());
        let (mut moves, mut next, mut has_trap) = (Vec::new(), Some(first), false);
        while let Some(cell) = next.take() {
            let mover = now.turn();
            now.play(cell).expect("the engine's moves are legal");
            moves.push(cell);
            if now.outcome().is_some()
                || now.turn() == mover
                || moves.len() == MAX_WIN_PLIES
                || meter.check().is_err()
            {
                break;
            }
            let cannot_stop = mover == attacker
                && now
                    .board()
                    .parries(now.turn())
                    .is_some_and(|parries| parries.is_empty());
            has_trap |= cannot_stop && unstoppable(now.board(), attacker) == Idea::FoulTrap;
            let guess = meter.capped(NODES_PER_MOVE, |meter| {
                engine.estimate_excluding(&now, &[], meter)
            });
            let is_winning = |chance: f64| if mover == attacker { 1.0 - chance } else { chance } >= MIN_WINNING_CHANCE;
            next = guess
                .filter(|guess| moves.len() < START_PLIES || is_winning(guess.chance))
                .map(|guess| guess.line[0]);
        }
        if now.outcome() != Some(Outcome::Win(attacker)) {
            moves.truncate(START_PLIES);
        } else if has_trap && idea == Idea::Vcf {
            idea = Idea::FoulTrap;
        }
        Refutation { moves, idea }
    }
}
