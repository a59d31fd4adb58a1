//! Shares one search between threads, by simplified ABDADA. Each thread walks the whole tree with
//! the same table, and defers the moves that another is searching. No answer depends on this.

use crate::budget::OutOfBudget;
use crate::busy::{BusyMoves, Reservation};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// After a proof of this many nodes the other threads restart, as their work may now be pointless.
const MIN_RESTART_NODES: u64 = 20_000;

/// What the threads share besides the table.
pub(super) struct Abdada {
    busy: BusyMoves,
    /// How many restarts have been asked for.
    restarts: AtomicU64,
}

impl Abdada {
    pub fn new() -> Abdada {
        Abdada {
            busy: BusyMoves::new(),
            restarts: AtomicU64::new(0),
        }
    }

    /// Creates a thread's handle for one search from the root.
    pub fn worker(&self) -> Worker<'_> {
        Worker {
            shared: self,
            restarts_seen: self.restarts.load(Relaxed),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Worker<'a> {
    shared: &'a Abdada,
    restarts_seen: u64,
}

impl<'a> Worker<'a> {
    /// Returns `None` if another thread is searching the move. Fails if another thread has asked
    /// for a restart, which unwinds this one to the root. The table makes the way back down cheap.
    pub fn reserve(self, move_hash: u64) -> Result<Option<Reservation<'a>>, OutOfBudget> {
        if self.shared.restarts.load(Relaxed) != self.restarts_seen {
            return Err(OutOfBudget);
        }
        Ok(self.shared.busy.reserve(move_hash))
    }

    /// Asks the other threads to restart if a proof took many `nodes`.
    pub fn report_proof(&mut self, nodes: u64) {
        if nodes >= MIN_RESTART_NODES {
            self.shared.restarts.fetch_add(1, Relaxed);
            self.restarts_seen += 1;
        }
    }
}
