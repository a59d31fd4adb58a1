//! Decides when to stop asking a player that fails to answer.

use std::time::Duration;

/// A player is asked no further after failing to answer this many times in a row.
const MAX_FAILURES: u32 = 50;
/// The limit is this low if the failures together took longer than `MAX_FAILURE_TIME`.
const MAX_SLOW_FAILURES: u32 = 3;
const MAX_FAILURE_TIME: Duration = Duration::from_secs(10);
/// When several players are audited, one player's failures and restarts may take this long in all.
const MAX_WASTED_TIME: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct FailureTracker {
    /// The number of failures since the last answer.
    streak: u32,
    streak_time: Duration,
    wasted_time: Duration,
}

impl FailureTracker {
    pub fn add(&mut self, has_failed: bool, time: Duration) {
        // The first answer after a failure includes the time to restart the program.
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

    pub fn has_stopped_answering(&self) -> bool {
        self.streak >= MAX_FAILURES
            || (self.streak >= MAX_SLOW_FAILURES && self.streak_time > MAX_FAILURE_TIME)
    }

    pub fn has_wasted_too_much_time(&self) -> bool {
        self.wasted_time > MAX_WASTED_TIME
    }
}
