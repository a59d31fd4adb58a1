//! Where a game's clock runs.
//!
//! A clock runs only where the game was last played, and only while it is open there. That place
//! saves the time once a second, so closing or killing it gives no time back. Before it runs the
//! clock, it looks at the kept game. If someone else has written that, the game has moved: the
//! clock stops here, and the board shows the game for viewing. The storage refuses a change of the
//! clock from any other place than the last that wrote, so no other can write a loss on time.

use super::Host;
use crate::controller::{Bookmark, Event};
use crate::store::{KeptGame, Saved, Storage};
use std::time::Duration;
use tictactoe_game::GameTree;
use tictactoe_messages::News;

const SECOND: Duration = Duration::from_secs(1);
/// The smallest time that a kept game records.
const MILLISECOND: Duration = Duration::from_millis(1);

impl<S: Storage + ?Sized> Host<S> {
    /// Brings the clock up to now and saves it. A front end calls this once a second while a clock
    /// runs, or sends [`Command::Tick`](crate::controller::Command::Tick).
    pub async fn tick(&mut self) -> Option<Event> {
        self.apply(|_| Default::default()).await
    }

    /// While a clock runs, how long it is until its face shows another second.
    pub fn time_to_tick(&self) -> Option<Duration> {
        let left = self.controller.time_to_act()?;
        let fraction = Duration::from_nanos(left.subsec_nanos().into());
        let interval = if fraction.is_zero() { SECOND } else { fraction };
        Some(interval.saturating_sub(self.timer.elapsed()))
    }

    /// Stops the clock when the person closes the board or leaves the page. The time used so far
    /// counts, but closing never loses the game. [`flush`](Host::flush) then saves it.
    pub fn close(&mut self) {
        let elapsed = self.timer.lap();
        if let Some(left) = self.controller.time_to_act().filter(|_| !self.is_closed) {
            self.lower_clock_to(left.saturating_sub(elapsed));
        }
        self.is_closed = true;
    }

    /// Counts the time from now on, and from `time_left` if the running clock has more than that.
    pub(super) fn resume_clock(&mut self, time_left: Option<Duration>) {
        self.timer.lap();
        if let Some(time_left) = time_left {
            self.lower_clock_to(time_left);
        }
    }

    /// The clock keeps a millisecond, so this never loses the game.
    fn lower_clock_to(&mut self, time_left: Duration) {
        if let Some(left) = self.controller.time_to_act() {
            let used = left.saturating_sub(time_left.max(MILLISECOND));
            self.call(|controller| controller.advance(used));
        }
    }

    /// Starts the clock again when the person comes back. The time that they were away does not
    /// count, even if nobody called [`close`](Host::close).
    pub async fn reopen(&mut self) {
        self.is_closed = false;
        self.catch_up().await;
        self.timer.lap();
    }

    pub(super) fn run_clock(&mut self) -> Option<Event> {
        let elapsed = self.timer.lap();
        if self.is_closed {
            return None;
        }
        self.call(|controller| controller.advance(elapsed))
    }

    /// Saves what is due after a call that may have started the clock. Taking a millisecond off
    /// changes the kept game, which tells any other place that the clock now runs here.
    pub(super) async fn claim_clock(&mut self) {
        if self.kept_id().is_some() && !self.is_closed {
            self.call(|controller| controller.advance(MILLISECOND));
        }
        self.save().await;
    }

    /// Finds out whether a timed game has moved to another place.
    pub(super) async fn check_clock(&mut self) {
        if self.controller.time_to_act().is_some() {
            self.catch_up().await;
        } else if self.controller.is_timed()
            && !self.controller.is_playing()
            && let Some(Some(kept)) = self.load_if_changed().await
        {
            self.take_times(&kept);
        }
    }

    /// Takes the game on the board as it is in the storage, if it has changed there and nothing here
    /// is unsaved.
    pub(super) async fn catch_up(&mut self) {
        let Some(kept) = self.load_if_changed().await else {
            return;
        };
        let was_timed_here = self.controller.is_playing() && self.controller.has_clock();
        let mut bookmark = self.controller.bookmark();
        let saved = match kept {
            Some(kept) if !was_timed_here && self.take_times(&kept) => return,
            Some(kept) => Saved::from(kept),
            None if self.controller.is_timed() => self.controller.tree().clone().into(),
            None => return,
        };
        if !is_same_but_for_time(&saved.tree, self.controller.tree()) {
            bookmark = bookmark.without_places();
        }
        if was_timed_here {
            self.give_up_clock(saved, bookmark);
        } else {
            self.restore_game(saved, &bookmark);
        }
    }

    /// Shows a timed game for viewing, and says why.
    pub(super) fn give_up_clock(&mut self, saved: Saved, bookmark: Bookmark) {
        let news = if saved.revision.is_some() {
            News::ClockMoved
        } else {
            News::ClockDeleted
        };
        self.restore_game(saved, &bookmark.for_viewing());
        self.tell(news);
    }

    /// If only the time has changed in `kept`, the board takes that time and stays as it is.
    fn take_times(&mut self, kept: &KeptGame) -> bool {
        let is_same = is_same_but_for_time(&kept.tree, self.controller.tree());
        if is_same {
            self.controller.set_terms(kept.tree.terms());
            self.tracker.set_revision(kept.revision.clone());
        }
        is_same
    }

    /// The kept game, if someone else has changed it. The inner `None` means that it was deleted.
    async fn load_if_changed(&self) -> Option<Option<KeptGame>> {
        let known = self
            .tracker
            .revision()
            .filter(|_| !self.tracker.has_unsaved_changes())?;
        let kept = self.load(&known.id).await.ok()?;
        (kept.as_ref().map(|kept| &kept.revision) != Some(known)).then_some(kept)
    }
}

/// Whether two states of a game differ in nothing but the time left on their clocks.
pub(super) fn is_same_but_for_time(one: &GameTree, other: &GameTree) -> bool {
    let mut terms = one.terms();
    terms.clock = other.terms().clock;
    one.clone().with_terms(terms) == *other
}
