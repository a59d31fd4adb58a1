//! When to stop asking a player that fails to answer.

use std::time::Duration;

/// A player is asked no further after failing to answer this many times in a row.
const MAX_FAILURES: u32 = 50;
/// Nor after this many in a row, if together they took longer than `MAX_FAILURE_TIME`.
const MAX_SLOW_FAILURES: u32 = 3;
const MAX_FAILURE_TIME: Duration = Duration::from_secs(10);
/// In a class, the most that one player's failures and restarts may take in all.
const MAX_WASTED_TIME: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct FailureTracker {
    /// The failures since the last answer, and their time.
    streak: u32,
    streak_time: Duration,
    wasted_time: Duration,
}

impl FailureTracker {
    pub fn add(&mut self, has_failed: bool, time: Duration) {
        // The answer after a failure has waited for a restart.
        if has_failed || self.streak > 0 {
            self.wasted_time += time;
        }
        if has_failed {
            self.streak += 1;
            self.streak_time += time;
        } else {
            self.streak = 0;
            self.streak_time = Duration::ZERO;
        }
    }

    pub fn is_answering(&self) -> bool {
        self.streak == 0
    }

    /// Whether no more answers can be expected.
    pub fn has_stopped_answering(&self) -> bool {
        self.streak >= MAX_FAILURES
            || (self.streak >= MAX_SLOW_FAILURES && self.streak_time > MAX_FAILURE_TIME)
    }

    pub fn has_wasted_too_much_time(&self) -> bool {
        self.wasted_time > MAX_WASTED_TIME
    }
}
