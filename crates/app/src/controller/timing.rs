//! The game's clock. The controller reads no time itself: the host says how much has passed.

use super::jobs::ComputerMove;
use super::{Change, Controller, Effects, Event};
use std::time::Duration;
use tictactoe_game::Terms;
use tictactoe_rules::Mark;

impl Controller {
    /// Runs the clock for `elapsed`, the time since the last call. A host calls it before anything
    /// else that it asks of the controller, and once [`time_to_act`](Self::time_to_act) is up.
    pub fn advance(&mut self, elapsed: Duration) -> Effects {
        let Some(actor) = self.running_clock().filter(|_| !elapsed.is_zero()) else {
            return Effects::default();
        };
        self.open.game.spend(elapsed);
        self.open.tree.set_terms(self.open.game.terms());
        if self.open.game.outcome().is_some() {
            self.end_analysis();
            self.record_step(actor);
            self.report(Event::TimedOut);
        }
        self.effects.change = self.open.is_kept.then_some(Change::Clock);
        self.finish_call()
    }

    /// While a clock runs, what is left on it.
    pub fn time_to_act(&self) -> Option<Duration> {
        self.time_left(self.running_clock()?)
    }

    /// `None` without a clock.
    pub fn time_left(&self, mark: Mark) -> Option<Duration> {
        Some(self.open.tree.terms().clock?.left(mark))
    }

    pub fn has_clock(&self) -> bool {
        self.open.tree.terms().clock.is_some()
    }

    /// Whether the game has a clock and is unfinished. The variations of a finished game are not
    /// timed.
    pub fn is_timed(&self) -> bool {
        self.has_clock() && self.open.tree.outcome().is_none()
    }

    /// Whether the game is being played here, and not only viewed. A timed game goes on while it is
    /// analysed, so that the analysis costs the player's own time.
    pub fn is_playing(&self) -> bool {
        !self.mode.is_viewing() || self.mode.is_seated() && self.is_timed()
    }

    /// Takes the times of the same game from the place where its clock runs.
    pub fn set_terms(&mut self, terms: Terms) {
        self.open.tree.set_terms(terms);
        self.open.game = self.open.game.clone().with_terms(terms);
    }

    /// No clock runs while the game is off the board, or for a computer that failed to start.
    pub(super) fn running_clock(&self) -> Option<Mark> {
        let runs = self.is_timed()
            && self.is_playing()
            && self.mode.shows_game()
            && self.open.game.outcome().is_none()
            && !matches!(self.open.reply, ComputerMove::Stalled(_));
        runs.then(|| self.open.game.actor())
    }
}
