//! How threads share one search: simplified ABDADA. Each walks the whole tree over the same table,
//! and defers the moves that another is inside. Nothing here affects an answer, only who finds it.

use crate::budget::Spent;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 4096;
/// After a proof of this many nodes the other threads restart, as their work may now be pointless.
const RESTART_NODES: u64 = 20_000;

/// What the threads share besides the table.
pub(super) struct Abdada {
    /// The hashes of the moves that some thread is inside.
    claims: Vec<AtomicU64>,
    /// How many restarts have been asked for.
    restarts: AtomicU64,
}

impl Abdada {
    pub fn new() -> Abdada {
        Abdada {
            claims: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(),
            restarts: AtomicU64::new(0),
        }
    }

    /// For one walk from the root.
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
    /// `None` if another thread is inside the move. It fails if another has asked for a restart,
    /// which unwinds this thread to the root. The table makes the way back cheap.
    pub fn claim(self, move_hash: u64) -> Result<Option<Claim<'a>>, Spent> {
        if self.shared.restarts.load(Relaxed) != self.restarts_seen {
            return Err(Spent);
        }
        let slot = &self.shared.claims[move_hash as usize % SLOTS];
        if slot.swap(move_hash, Relaxed) == move_hash {
            return Ok(None);
        }
        Ok(Some(Claim { slot, move_hash }))
    }

    /// `nodes` is what the proof took.
    pub fn report_proof(&mut self, nodes: u64) {
        if nodes >= RESTART_NODES {
            self.shared.restarts.fetch_add(1, Relaxed);
            self.restarts_seen += 1;
        }
    }
}

/// Marks a move as being searched until it is dropped.
pub(super) struct Claim<'a> {
    slot: &'a AtomicU64,
    move_hash: u64,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        // Another move may have taken the slot since.
        _ = self
            .slot
            .compare_exchange(self.move_hash, 0, Relaxed, Relaxed);
    }
}
