//! How threads share one search. Each walks the whole tree over the same table, and steps round the moves that
//! another is inside. Nothing here affects an answer, only who finds it.

use crate::budget::Spent;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 4096;
/// A proof of this many nodes is news: it may have made the others' work pointless.
const NEWS_NODES: u64 = 20_000;

pub(super) struct Team {
    /// The names of the moves that some thread is inside.
    claims: Vec<AtomicU64>,
    news: AtomicU64,
}

impl Team {
    pub fn new() -> Team {
        Team {
            claims: (0..SLOTS).map(|_| 0.into()).collect(),
            news: 0.into(),
        }
    }

    pub fn join(&self) -> Member<'_> {
        Member {
            team: self,
            news_seen: self.news.load(Relaxed),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    team: &'a Team,
    news_seen: u64,
}

impl<'a> Member<'a> {
    /// `None` if another thread is inside the move. After another's news it fails, to start again from the root,
    /// which the table makes cheap.
    pub fn claim(self, name: u64) -> Result<Option<Claim<'a>>, Spent> {
        if self.team.news.load(Relaxed) != self.news_seen {
            return Err(Spent);
        }
        let slot = &self.team.claims[name as usize % SLOTS];
        Ok((slot.swap(name, Relaxed) != name).then(|| Claim { slot, name }))
    }

    pub fn finished(&mut self, nodes: u64) {
        if nodes >= NEWS_NODES {
            self.team.news.fetch_add(1, Relaxed);
            self.news_seen += 1;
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
