//! A person's move in a puzzle, and the defence to it.

use crate::{Refutation, assess, refute};
use tictactoe_rules::{Cell, Outcome, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::solver::{BestDefence, ShortWinSearch, Value};

/// The node limit for judging a move. It is far more than the proof of the puzzle may take.
const MAX_NODES: u64 = 50_000_000;
/// The node limit for finding the value of a wrong move.
const ASSESSING_NODES: u64 = 100_000;

/// How a person's move in a puzzle is judged.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Attempt {
    /// The move completes a line, or wins in time by a line of play in which x has to pass.
    Wins,
    /// The move wins in time, even against this reply, which holds out longest. `next` then wins in
    /// so many `moves`.
    Right {
        reply: Cell,
        next: Cell,
        moves: usize,
    },
    /// After the reply that starts this line, if there is one, no win comes in time. The value is the move's own.
    Wrong(Option<Refutation>, Value),
}

/// Judges a legal move by someone who has `moves` to win in. `None` if the search is stopped.
pub fn attempt(position: &Position, cell: Cell, moves: usize, budget: &Budget) -> Option<Attempt> {
    match position.after(cell).ok()?.outcome() {
        Some(Outcome::Win(_)) => return Some(Attempt::Wins),
        Some(Outcome::Draw) => return Some(Attempt::Wrong(None, Value::Draw)),
        None => {}
    }
    let mut meter = Meter::start(&budget.only_nodes(MAX_NODES));
    let holding = match ShortWinSearch::new(position, &mut meter)
        .best_defence(cell, moves)
        .ok()?
    {
        BestDefence::Loses(reply) => {
            let Some(reply) = reply else {
                return Some(Attempt::Wins);
            };
            let after = position.after(cell).ok()?.after(reply).ok()?;
            if after.turn() != position.turn() {
                return Some(Attempt::Wins);
            }
            let (moves, next) = ShortWinSearch::new(&after, &mut meter)
                .fastest_win(moves - 1)
                .ok()??;
            return Some(Attempt::Right { reply, next, moves });
        }
        BestDefence::Holds(reply) => reply,
    };
    let assessed = assess(
        position,
        cell,
        &budget
            .only_nodes(ASSESSING_NODES)
            .with_memory(budget.memory()),
    );
    // The first reply that holds may be a weak one, so the strongest is taken if it holds too.
    let mut holds = |reply: &Cell| {
        let after = position.after(cell).and_then(|after| after.after(*reply));
        after.is_ok_and(|after| {
            after.outcome().is_some()
                || after.turn() == position.turn()
                    && ShortWinSearch::new(&after, &mut meter).fastest_win(moves - 1) == Ok(None)
        })
    };
    let (reply, after) = (
        assessed.reply.filter(&mut holds).or(holding),
        position.after(cell).ok()?,
    );
    let reply = reply.filter(|_| after.turn() != position.turn());
    Some(Attempt::Wrong(
        reply.map(|reply| refute(&after, reply, budget)),
        assessed.value,
    ))
}
