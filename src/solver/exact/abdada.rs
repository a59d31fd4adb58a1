//! How threads share one search. Each walks the whole tree over the same table, and steps round the moves that
//! another is inside. Nothing here affects an answer, only who finds it.

use crate::budget::Spent;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 4096;
/// A proof of this many nodes is news: it may have made the others' work pointless.
const RESTART_NODES: u64 = 20_000;

pub(super) struct Abdada {
    /// The names of the moves that some thread is inside.
    claims: Vec<AtomicU64>,
    restarts: AtomicU64,
}

impl Abdada {
    pub fn new() -> Abdada {
        Abdada {
            claims: (0..SLOTS).map(|_| 0.into()).collect(),
            restarts: 0.into(),
        }
    }

    pub fn join(&self) -> Worker<'_> {
        Worker {
            team: self,
            restarts_seen: self.restarts.load(Relaxed),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Worker<'a> {
    team: &'a Abdada,
    restarts_seen: u64,
}

impl<'a> Worker<'a> {
    /// `None` if another thread is inside the move. After another's news it fails, to start again from the root,
    /// which the table makes cheap.
    pub fn claim(self, name: u64) -> Result<Option<Claim<'a>>, Spent> {
        if self.team.restarts.load(Relaxed) != self.restarts_seen {
            return Err(Spent);
        }
        let slot = &self.team.claims[name as usize % SLOTS];
        Ok((slot.swap(name, Relaxed) != name).then(|| Claim { slot, name }))
    }

    pub fn finished(&mut self, nodes: u64) {
        if nodes >= RESTART_NODES {
            self.team.restarts.fetch_add(1, Relaxed);
            self.restarts_seen += 1;
        }
    }
}

pub(super) struct Claim<'a> {
    slot: &'a AtomicU64,
    name: u64,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        _ = self.slot.compare_exchange(self.name, 0, Relaxed, Relaxed);
    }
}
