//! A best-first proof search for wins with quiet moves, on boards of any size. A guide chooses the
//! attacker's moves. Every move of the defender's is answered, whatever the guide thinks of it.
//!
//! `solver/mod.rs` defines attacker, threat, quiet move, VCF and step. This module adds:
//! - The *guide* is a heuristic search, and its *advice* is a move with a score.
//!   Its *hint* is the first move of a win by threats and a few quiet moves, from a deeper and narrower search.
//! - A *reply* is a move of the defender's. A *win* is a move of the attacker's with the *strategy*
//!   that follows it, and a strategy *answers* every reply with another win.
//! - The *usual* win is the answer to a pass, and to each reply that is not *named* with its own.
//! - An *item* is a cell or a line, and has a value that is higher the better it is for the
//!   attacker (see `resources.rs`). A strategy's *needs* are the least value of each item with
//!   which it works. A reply *refutes* a win if its needs are then no longer met.
//! - A *template* is a win from another position, whose moves are tried again in this one.
//! - A *quick win* is one that a small search finds, without adding a node to the tree.
//!
//! Each thread is a *worker* with its own guide and its own tree. Workers share their strategies, wins
//! and advice, so they follow the same moves of the attacker's, and take different replies.

mod advice;
mod busy;
mod checkpoint;
mod forcing;
mod leaves;
mod needs;
mod plans;
mod quick;
mod replies;
mod resources;
mod search;
mod strategies;
mod templates;
#[cfg(test)]
mod tests;
mod tree;
pub(crate) mod unbounded;
mod wins;
mod without_zones;
mod worker;

pub(crate) use advice::{FORCED_SCORE, Guide, Hint, SURE_SCORE};

use super::UnsolvedReason;
use super::journal::{Journal, StepId};
use super::threats::{MAX_DEPTH, ThreatSearch};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::eval::patterns::MoveKind;
use busy::BusyReplies;
use forcing::AttackOptions;
use leaves::LeafSearch;
use parking_lot::Mutex;
use plans::StrategyId;
use search::TreeSearch;
use tictactoe_rules::{Cell, FreestylePosition, Mark, Position};
use worker::Worker;

/// While the proof of a win by threats is written, each VCF search that tries every four gets this
/// many nodes.
const ALL_FOURS_NODES: u64 = 200;
/// A win counts as likely if its priority is at least this.
const MIN_PROMISING_PRIORITY: i32 = 300;

pub(super) struct ProvenWin {
    pub winner: Mark,
    /// The winner's move, if the winner is to move.
    pub first: Option<Cell>,
    /// The strategy after that move, if there is a journal.
    pub step: Option<StepId>,
    strategy: StrategyId,
}

/// Why a search stopped without a win. If the workers' reasons differ, the last of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum StopReason {
    /// More nodes could still help.
    Paused,
    OutOfMemory,
    Exhausted,
}

impl StopReason {
    /// The reason to give if the search goes no further.
    pub fn reason(self, budget: &Budget, meter: &Meter) -> UnsolvedReason {
        match self {
            StopReason::Paused => UnsolvedReason::limit_reached(budget, meter),
            StopReason::OutOfMemory => UnsolvedReason::OutOfMemory,
            StopReason::Exhausted => UnsolvedReason::NoWinFound,
        }
    }
}

pub(super) struct BestFirst<'a> {
    /// There is at least one, and each is used by one thread at a time.
    workers: Vec<Mutex<Worker<'a>>>,
}

impl<'a> BestFirst<'a> {
    /// A search with a thread for each of `guides`, which must not be empty. It resumes from `journal`,
    /// and adds to it. The mover must have no immediate win.
    pub fn new(
        position: &'a Position,
        guides: Vec<&'a mut dyn Guide>,
        journal: Option<&'a Journal>,
        bytes: usize,
    ) -> BestFirst<'a> {
        BestFirst::on_board(position, guides, journal, bytes, false)
    }

    fn on_board(
        position: &'a Position,
        guides: Vec<&'a mut dyn Guide>,
        journal: Option<&'a Journal>,
        bytes: usize,
        is_unbounded: bool,
    ) -> BestFirst<'a> {
        let threats = ThreatSearch::new(position.board());
        let shared = LeafSearch::new(position, threats, journal, bytes / 4, is_unbounded);
        if let Some(journal) = journal {
            checkpoint::restore(&shared, journal, bytes);
        }
        let (busy, count) = (BusyReplies::default(), guides.len());
        let worker = |guide| {
            let search = TreeSearch {
                leaves: shared.with_guide(position, guide),
                busy: busy.clone(),
            };
            Mutex::new(Worker::new(
                search,
                position.turn(),
                bytes - bytes / 4,
                count,
            ))
        };
        let mut workers: Vec<_> = guides.into_iter().map(worker).collect();
        workers[0].get_mut().take_on_all_threats();
        BestFirst { workers }
    }

    /// Stops looking for a win by `mark`.
    pub fn give_up(&mut self, mark: Mark) {
        for worker in &mut self.workers {
            worker.get_mut().give_up(mark);
        }
    }

    pub fn is_promising(&self) -> bool {
        let priorities = self.workers[0].lock().priorities();
        priorities.into_iter().max() >= Some(Some(MIN_PROMISING_PRIORITY))
    }

    /// Searches for about `nodes` nodes on each thread.
    pub fn work(&mut self, nodes: u64, meter: &mut Meter) -> Result<ProvenWin, StopReason> {
        let work =
            |number: usize, meter: &mut Meter| self.workers[number].lock().work(nodes, meter);
        let mut reason = StopReason::Paused;
        for result in meter.in_parallel(self.workers.len(), |meter| work(0, meter), work) {
            match result {
                Ok(won) => return Ok(won),
                Err(other) => reason = reason.max(other),
            }
        }
        Err(reason)
    }
}

/// Writes the whole strategy of a win that `threats` has found for `winner`, who starts with
/// `first` if it is to move. `is_by_fours` says that the win is a plain VCF.
pub(super) fn write_threats(
    position: FreestylePosition,
    threats: ThreatSearch,
    (winner, first): (Mark, Option<Cell>),
    is_by_fours: bool,
    journal: &Journal,
    bytes: usize,
    meter: &mut Meter,
) -> Result<Option<ProvenWin>, OutOfBudget> {
    let mut leaves = LeafSearch::new(&position, threats, Some(journal), bytes / 4, false);
    // A cached win can make a line longer than the depth at which the search found it.
    let options = AttackOptions {
        threats: 2 * MAX_DEPTH,
        all_fours_nodes: if is_by_fours {
            u64::MAX
        } else {
            ALL_FOURS_NODES
        },
        ..AttackOptions::default()
    };
    let first = first.map(|cell| leaves.grid().point(cell));
    let win = match first {
        Some(point) if leaves.grid().is(point, winner, MoveKind::Five) => {
            leaves.attack(winner, options, meter)?
        }
        Some(point) => leaves.try_move(winner, point, &[], options, meter)?,
        None => {
            let strategy = leaves.defend(winner, &[], options, meter)?;
            return Ok(strategy.map(|strategy| leaves.won(winner, None, strategy)));
        }
    };
    Ok(win.map(|win| leaves.won(winner, Some(win.point), win.strategy)))
}
