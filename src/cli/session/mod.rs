//! A controller with its kept games and its players: all that the terminal board and a browser's
//! tab have in common. What is left to them is to draw the view and to run the [`Work`].

mod players;
mod work;

pub use players::{Players, Seeding};
pub use work::Work;

use crate::budget::{Budget, Monitor};
use crate::cli::args::Usage;
use crate::cli::setup::{Saved, Setup};
use crate::controller::{Answer, Bookmark, Command, Controller, Effects, JobId, Origin, person_in};
use crate::store::{GameId, Keeper, Store, StoreError};

pub struct Session {
    controller: Controller,
    keeper: Keeper,
    players: Players,
    budget: Budget,
    running: Vec<(JobId, Monitor)>,
    /// Not yet taken by the front end.
    work: Vec<Work>,
}

impl Session {
    /// With no game on the board yet.
    pub fn new(setup: &Setup, players: Players) -> Session {
        Session {
            controller: Controller::new(setup.preferences()),
            keeper: Keeper::new(setup.store.clone()),
            players,
            budget: setup.budget.clone(),
            running: Vec::new(),
            work: Vec::new(),
        }
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    pub fn store(&self) -> &Store {
        self.keeper.store()
    }

    /// The jobs to start. Each one's answer goes to [`finish`](Session::finish).
    pub fn take_work(&mut self) -> Vec<Work> {
        std::mem::take(&mut self.work)
    }

    pub fn handle(&mut self, command: Command) {
        if matches!(command, Command::Retry) {
            self.keeper.flush();
        }
        let effects = self.controller.handle(command);
        self.apply(effects);
    }

    pub fn finish(&mut self, job: JobId, answer: Answer) {
        // If another tab's computer has moved in the same game, that makes no second game.
        if matches!(answer, Answer::Move(_)) && self.controller.wants(job) {
            self.refresh();
        }
        let effects = self.controller.finish(job, answer);
        self.apply(effects);
    }

    pub fn notify(&mut self, text: &str) {
        self.controller.notify(text);
    }

    /// Puts on the board what the command line asks for: `saved`, or else a new game.
    pub fn start(&mut self, setup: &Setup, saved: Option<Saved>) -> Result<(), Usage> {
        let effects = match saved {
            None => {
                let (shape, seats) = setup.new_game()?;
                self.controller.start(shape, seats)
            }
            // A record of other people's game is for looking at.
            Some(saved) if person_in(saved.tree.seats()).is_none() => {
                self.open(saved);
                return Ok(());
            }
            Some(saved) => {
                let (origin, seats) = (saved.origin(), setup.seats_for(&saved.tree));
                self.keeper.expect(saved.revision);
                self.controller.resume(saved.tree, origin, seats)
            }
        };
        self.apply(effects);
        Ok(())
    }

    /// For viewing.
    pub fn open(&mut self, saved: Saved) {
        let origin = saved.origin();
        self.keeper.expect(saved.revision);
        let effects = self.controller.open(saved.tree, origin);
        self.apply(effects);
    }

    /// Opens a kept game for viewing, or to go on with.
    pub fn open_kept(&mut self, id: &GameId, resume: bool) -> Result<(), StoreError> {
        self.open(self.store().load(id)?.into());
        if resume {
            self.handle(Command::PlayOn);
        }
        Ok(())
    }

    /// Puts a game back as it was left. If it has changes that were never saved, they are now.
    pub fn restore(&mut self, saved: Saved, is_unsaved: bool, bookmark: &Bookmark) {
        let origin = if is_unsaved {
            Origin::Kept
        } else {
            saved.origin()
        };
        self.keeper.expect(saved.revision);
        let mut effects = self.controller.restore(saved.tree, origin, bookmark);
        effects.keep = is_unsaved;
        self.apply(effects);
    }

    /// Catches up with the game's file, if another tab or process has played on in it.
    pub fn refresh(&mut self) {
        let revision = self.keeper.revision().filter(|_| !self.keeper.is_behind());
        let stale = revision.filter(|revision| !self.store().is_current(revision));
        if let Some(Ok(kept)) = stale.map(|revision| self.store().load(&revision.id)) {
            self.restore(
                kept.into(),
                false,
                &self.controller.bookmark().without_places(),
            );
        }
    }

    /// If it is the game on the board, a new one takes its place.
    pub fn delete(&mut self, id: &GameId) -> Result<(), StoreError> {
        self.store().delete(id)?;
        if self.keeper.id() == Some(id) {
            self.keeper.forget();
            let effects = self.controller.clear();
            self.apply(effects);
        }
        Ok(())
    }

    fn apply(&mut self, effects: Effects) {
        if let Some(news) = self.keeper.follow(&self.controller, effects.keep) {
            self.controller.notify(&news);
        }
        self.controller.set_save_problem(self.keeper.problem());

        for (_, monitor) in self
            .running
            .extract_if(.., |(job, _)| !self.controller.wants(*job))
        {
            monitor.stop();
        }
        for job in effects.jobs {
            let work = Work::new(job, &self.budget, &mut self.players);
            self.running.push((work.id(), work.monitor.clone()));
            self.work.push(work);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        for (_, monitor) in &self.running {
            monitor.stop();
        }
    }
}
