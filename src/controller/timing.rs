//! The game's clock. The controller reads no time itself: the host says how much has passed.

use super::jobs::ComputerMove;
use super::{Controller, Effects, Event};
use crate::rules::Mark;
use std::time::Duration;

impl Controller {
    /// Runs the clock for `elapsed`, the time since the last call. A host calls it before anything
    /// else that it asks of the controller, and once [`time_to_act`](Self::time_to_act) is up.
    pub fn advance(&mut self, elapsed: Duration) -> Effects {
        let Some(left) = self.time_to_act() else {
            return Effects::default();
        };
        self.thinking += elapsed;
        if elapsed >= left {
            let loser = self.game.actor();
            self.game.spend(self.thinking.max(Duration::from_millis(1)));
            self.thinking = Duration::ZERO;
            self.record_step(loser);
            self.report(Event::TimedOut);
        }
        self.settle()
    }

    /// While a clock runs, what is left on it.
    pub fn time_to_act(&self) -> Option<Duration> {
        self.time_left(self.running_clock()?)
    }

    /// `None` without a clock.
    pub fn time_left(&self, mark: Mark) -> Option<Duration> {
        let left = self.tree.terms().clock?.left(mark);
        let thinking = if mark == self.game.actor() {
            self.thinking
        } else {
            Duration::ZERO
        };
        Some(left.saturating_sub(thinking))
    }

    /// The variations of a finished game are not timed, and nor is a computer that failed to start.
    pub(super) fn running_clock(&self) -> Option<Mark> {
        let runs = self.game.terms().clock.is_some()
            && !self.is_viewing
            && self.aside.is_none()
            && self.game.outcome().is_none()
            && self.tree.outcome().is_none()
            && !matches!(self.reply, ComputerMove::Stalled(_));
        runs.then(|| self.game.actor())
    }

    /// Books the time of the turn so far. It must come before whatever changes whose turn it is.
    pub(super) fn press_clock(&mut self) {
        // Whole milliseconds, so that rounding cannot take the last of the time.
        let time = Duration::from_millis(std::mem::take(&mut self.thinking).as_millis() as u64);
        if !time.is_zero() {
            self.game.spend(time);
            self.tree.set_terms(self.game.terms());
            self.effects.keep |= self.is_kept;
        }
    }
}
