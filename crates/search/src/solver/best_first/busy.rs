//! The replies that threads are working on now, so that the others can take different ones.
//! Nothing but speed depends on it.

use crate::eval::patterns::{Grid, Point};
use parking_lot::Mutex;
use std::sync::Arc;
use tictactoe_rules::Mark;

/// The hash of a position with the defender to move, and the reply. `None` is a pass.
pub(super) type ReplyKey = (u64, Option<Point>);

pub(super) fn reply_key(grid: &Grid, attacker: Mark, reply: Option<Point>) -> ReplyKey {
    (grid.hash(attacker.other()), reply)
}

/// Clones share one list.
#[derive(Clone, Default)]
pub(super) struct BusyReplies(Arc<Mutex<Vec<ReplyKey>>>);

impl BusyReplies {
    pub fn contains(&self, key: ReplyKey) -> bool {
        self.0.lock().contains(&key)
    }

    pub fn enter(&self, key: ReplyKey) {
        self.0.lock().push(key);
    }

    pub fn leave(&self, key: ReplyKey) {
        let mut keys = self.0.lock();
        if let Some(place) = keys.iter().rposition(|&other| other == key) {
            keys.swap_remove(place);
        }
    }

    /// Those of `replies` that a thread is working on.
    pub fn among(&self, grid: &Grid, attacker: Mark, replies: &[Point]) -> Vec<Point> {
        let keys = self.0.lock();
        let is_busy = |&point: &Point| keys.contains(&reply_key(grid, attacker, Some(point)));
        replies.iter().copied().filter(is_busy).collect()
    }
}
