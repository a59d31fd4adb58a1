//! A controller with its ledger: all that the hosts of the graphical boards have in common.

use super::{GameId, KeptGame, Ledger, Revision, Save, Saved};
use crate::budget::Stopwatch;
use crate::controller::{
    Answer, Bookmark, Command, Controller, Effects, Job, JobId, Origin, PastGame, Preferences,
};
use crate::game::{GameTree, Seat};
use crate::rules::Shape;

/// After each call its host writes the [saves](Desk::take_saves) and starts the
/// [jobs](Desk::take_jobs).
pub struct Desk {
    controller: Controller,
    pub(super) ledger: Ledger,
    jobs: Vec<Job>,
    stopwatch: Stopwatch,
}

impl Desk {
    /// With no game on the board yet.
    pub fn new(preferences: Preferences) -> Desk {
        Desk {
            controller: Controller::new(preferences),
            ledger: Ledger::default(),
            jobs: Vec::new(),
            stopwatch: Stopwatch::start(),
        }
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Those that are still wanted.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.jobs
            .drain(..)
            .filter(|job| self.controller.wants(job.id))
            .collect()
    }

    pub fn take_saves(&mut self) -> Vec<Save> {
        self.ledger.take_due()
    }

    /// Makes what could not be saved due again.
    pub fn retry_saving(&mut self) {
        self.ledger.retry();
    }

    pub fn saved(&mut self, game_number: u64, result: Result<Revision, String>) {
        if let Some(news) = self.ledger.saved(game_number, result) {
            self.controller.notify(&news);
        }
        self.controller.set_save_problem(self.ledger.problem());
    }

    pub fn handle(&mut self, command: Command) {
        if matches!(command, Command::Retry) {
            self.retry_saving();
        }
        self.apply(|controller| controller.handle(command));
    }

    pub fn finish(&mut self, job: JobId, answer: Answer) {
        self.apply(|controller| controller.finish(job, answer));
    }

    pub fn set_past_games(&mut self, games: Vec<PastGame>) {
        self.controller.set_past_games(games);
    }

    pub fn notify(&mut self, text: &str) {
        self.controller.notify(text);
    }

    pub fn start(&mut self, shape: Shape, seats: [Seat; 2]) {
        self.apply(|controller| controller.start(shape, seats));
    }

    /// For viewing.
    pub fn open(&mut self, saved: Saved) {
        let origin = saved.origin();
        self.ledger.expect(saved.revision);
        self.apply(|controller| controller.open(saved.tree, origin));
    }

    /// `warning` is a clause about what could not be read.
    pub fn open_file(&mut self, tree: GameTree, warning: Option<String>) {
        self.open(tree.into());
        if let Some(warning) = warning {
            self.notify(&crate::text::sentence(warning));
        }
    }

    pub fn resume(&mut self, saved: Saved, seats: [Seat; 2]) {
        let origin = saved.origin();
        self.ledger.expect(saved.revision);
        self.apply(|controller| controller.resume(saved.tree, origin, seats));
    }

    /// Puts a game back as it was left. If it has changes that were never saved, they are due.
    pub(super) fn restore(&mut self, saved: Saved, is_unsaved: bool, bookmark: &Bookmark) {
        let origin = if is_unsaved {
            Origin::Kept
        } else {
            saved.origin()
        };
        self.ledger.expect(saved.revision);
        self.apply(|controller| Effects {
            keep: is_unsaved,
            ..controller.restore(saved.tree, origin, bookmark)
        });
    }

    /// Takes the game on the board as it is in the store, if another tab or process has played on
    /// in it and nothing here is unsaved.
    pub fn catch_up(&mut self, kept: KeptGame) {
        let known = self.ledger.revision().filter(|_| !self.ledger.is_behind());
        if known.is_some_and(|known| known.id == kept.revision.id && *known != kept.revision) {
            self.restore(
                kept.into(),
                false,
                &self.controller.bookmark().without_places(),
            );
        }
    }

    /// If it is the game on the board, or the one behind an exercise, a new one takes its place.
    pub fn deleted(&mut self, id: &GameId) {
        if self.ledger.is_in_play(id) {
            self.ledger.forget(id);
            self.apply(Controller::clear);
        }
    }

    /// Brings the game's clock up to now, as every other call does.
    pub fn tick(&mut self) {
        let effects = self.controller.advance(self.stopwatch.lap());
        self.follow(effects);
    }

    pub(super) fn apply(&mut self, call: impl FnOnce(&mut Controller) -> Effects) {
        self.tick();
        let effects = call(&mut self.controller);
        self.follow(effects);
    }

    fn follow(&mut self, effects: Effects) {
        self.ledger.follow(&self.controller, effects.keep);
        self.controller.set_save_problem(self.ledger.problem());
        self.jobs.extend(effects.jobs);
    }
}
