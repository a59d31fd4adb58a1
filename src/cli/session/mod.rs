//! A desk with the kept games on disk and the players: all that the terminal board and the
//! server's tables have in common. What is left to them is to draw the view and to run the
//! [`Work`].

mod players;
mod work;

pub use players::{Players, Seeding};
pub use work::Work;

use crate::budget::{Budget, Monitor};
use crate::cli::args::Usage;
use crate::cli::setup::Setup;
use crate::controller::{Answer, Command, Controller, JobId};
use crate::game::person_in;
use crate::store::{Desk, GameId, Saved, Store, StoreError};
use std::sync::{Mutex, PoisonError};

/// Makes looking at a game's file and adding the computer's move to it one step.
static REPLYING: Mutex<()> = Mutex::new(());

pub struct Session {
    desk: Desk,
    store: Store,
    players: Players,
    budget: Budget,
    running: Vec<(JobId, Monitor)>,
}

impl Session {
    /// With no game on the board yet.
    pub fn new(setup: &Setup, players: Players) -> Session {
        Session {
            desk: Desk::new(setup.preferences()),
            store: setup.store.clone(),
            players,
            budget: setup.budget.clone(),
            running: Vec::new(),
        }
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    pub fn controller(&self) -> &Controller {
        self.desk.controller()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Changes the desk, saves what is due, and stops the jobs that are no longer wanted.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Desk) -> T) -> T {
        self.desk.tick();
        let result = change(&mut self.desk);
        for save in self.desk.take_saves() {
            self.desk.saved(save.game_number, self.store.save(&save));
        }
        let controller = self.desk.controller();
        for (_, monitor) in self
            .running
            .extract_if(.., |(job, _)| !controller.wants(*job))
        {
            monitor.stop();
        }
        result
    }

    /// The jobs to start. Each one's answer goes to [`finish`](Session::finish).
    pub fn take_work(&mut self) -> Vec<Work> {
        let jobs = self.desk.take_jobs().into_iter();
        let work: Vec<Work> = jobs
            .map(|job| Work::new(job, &self.budget, &mut self.players))
            .collect();
        self.running
            .extend(work.iter().map(|work| (work.id(), work.monitor.clone())));
        work
    }

    pub fn handle(&mut self, command: Command) {
        if self.controller().needs_past_games(&command) {
            self.desk.set_past_games(self.store.past_games());
        }
        self.change(|desk| desk.handle(command));
    }

    pub fn finish(&mut self, job: JobId, answer: Answer) {
        let _replying = REPLYING.lock().unwrap_or_else(PoisonError::into_inner);
        // If another tab's computer has moved in the same game, that makes no second game.
        if matches!(answer, Answer::Move(_)) && self.controller().wants(job) {
            self.catch_up();
        }
        self.change(|desk| desk.finish(job, answer));
    }

    /// Puts on the board what the command line asks for: `saved`, or else a new game.
    pub fn start(&mut self, setup: &Setup, saved: Option<Saved>) -> Result<(), Usage> {
        match saved {
            None => {
                let (shape, seats) = setup.new_game()?;
                self.desk
                    .set_past_games(setup.past_games().unwrap_or_default());
                self.change(|desk| desk.start(shape, seats));
            }
            // A record of other people's game is for looking at.
            Some(saved) if person_in(saved.tree.seats()).is_none() => {
                self.change(|desk| desk.open(saved))
            }
            Some(saved) => {
                let seats = setup.seats_for(&saved.tree);
                self.change(|desk| desk.resume(saved, seats));
            }
        }
        Ok(())
    }

    /// Opens a kept game for viewing, or to go on with.
    pub fn open_kept(&mut self, id: &GameId, resume: bool) -> Result<(), StoreError> {
        let kept = self.store.load(id)?;
        self.change(|desk| desk.open(kept.into()));
        if resume {
            self.handle(Command::PlayOn);
        }
        Ok(())
    }

    /// With the game's file, if another tab or process has played on in it.
    pub fn catch_up(&mut self) {
        if let Some(Ok(kept)) = self.desk.ledger().id().map(|id| self.store.load(id)) {
            self.change(|desk| desk.catch_up(kept));
        }
    }

    pub fn delete(&mut self, id: &GameId) -> Result<(), StoreError> {
        self.store.delete(id)?;
        self.change(|desk| desk.deleted(id));
        Ok(())
    }

    /// Tries once more what could not be saved, and says what still cannot.
    pub fn flush(&mut self) -> Option<String> {
        self.change(Desk::retry_saving);
        self.desk.ledger().problem()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.flush();
        for (_, monitor) in &self.running {
            monitor.stop();
        }
    }
}
