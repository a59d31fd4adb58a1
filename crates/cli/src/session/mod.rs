//! A session is a host with the kept games on disk and the computer's players. The terminal board
//! has one, and the server has one for each tab. They only draw its view and run its jobs.

mod job;
mod players;

pub use job::PreparedJob;
pub use players::Players;

use crate::args::UsageError;
use crate::disk::Store;
use crate::setup::Setup;
use parking_lot::Mutex;
use pollster::FutureExt;
use tictactoe_app::controller::{Answer, Command, Controller, JobId};
use tictactoe_app::store::{GameId, Host, Saved};
use tictactoe_game::person_in;
use tictactoe_messages::{Alert, Failure};
use tictactoe_search::budget::{Budget, Monitor};

/// Held while a session checks a game's file and adds the computer's move to it. Two tabs that wait
/// for the same move would otherwise both save one, and make a second game.
static COMPUTER_MOVE_LOCK: Mutex<()> = Mutex::new(());

pub struct Session {
    host: Host,
    store: Store,
    players: Players,
    budget: Budget,
    running: Vec<(JobId, Monitor)>,
}

impl Session {
    /// Makes a session with no game on the board yet.
    pub fn new(setup: &Setup, players: Players) -> Session {
        Session {
            host: Host::new(setup.preferences(), Some(Box::new(setup.store.clone()))),
            store: setup.store.clone(),
            players,
            budget: setup.budget.clone(),
            running: Vec::new(),
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn controller(&self) -> &Controller {
        self.host.controller()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Makes a call to the host, and stops the jobs that are no longer wanted.
    pub fn change<T>(&mut self, change: impl AsyncFnOnce(&mut Host) -> T) -> T {
        let result = change(&mut self.host).block_on();
        let controller = self.host.controller();
        for (_, monitor) in self
            .running
            .extract_if(.., |(job, _)| !controller.wants(*job))
        {
            monitor.stop();
        }
        result
    }

    /// Returns the jobs to start. Each job's answer goes to [`finish`](Session::finish).
    pub fn take_jobs(&mut self) -> Vec<PreparedJob> {
        let jobs = self.host.take_jobs().into_iter();
        let job: Vec<PreparedJob> = jobs
            .map(|job| PreparedJob::new(job, &self.budget, &mut self.players))
            .collect();
        self.running
            .extend(job.iter().map(|job| (job.id(), job.monitor.clone())));
        job
    }

    pub fn handle(&mut self, command: Command) {
        self.change(async |host| host.handle(command).await);
    }

    pub fn finish(&mut self, job: JobId, answer: Answer) {
        let _lock = COMPUTER_MOVE_LOCK.lock();
        self.change(async |host| host.finish(job, answer).await);
    }

    /// Puts on the board what the command line asks for: `saved`, or else a new game.
    pub fn start(&mut self, setup: &Setup, saved: Option<Saved>) -> Result<(), UsageError> {
        match saved {
            None => {
                let (shape, seats) = setup.new_game()?;
                self.change(async |host| host.start(shape, seats).await);
            }
            // A record of other people's game opens for viewing.
            Some(saved) if person_in(saved.tree.seats()).is_none() => {
                self.change(async |host| host.open(saved).await)
            }
            Some(saved) => {
                let seats = setup.seats_for(&saved.tree);
                self.change(async |host| host.resume(saved, seats).await);
            }
        }
        Ok(())
    }

    /// Opens a kept game for viewing, or to go on with.
    pub fn open_kept(&mut self, id: &GameId, resume: bool) -> Result<(), Failure> {
        self.change(async |host| host.open_kept(id, resume).await)
    }

    pub fn delete(&mut self, id: &GameId) -> Result<(), Failure> {
        self.change(async |host| host.delete(id).await)
    }

    pub fn notify(&mut self, text: &str) {
        self.host.notify(text);
    }

    /// Stops the clock because the person has left, and says what cannot be saved.
    pub fn close(&mut self) -> Option<Alert> {
        self.host.close();
        self.flush()
    }

    /// Tries once more what could not be saved, and says what still cannot.
    pub fn flush(&mut self) -> Option<Alert> {
        self.host.flush().block_on()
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
