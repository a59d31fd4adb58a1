//! Keeps searches off the server's thread and within bounds, without making a quick one wait for
//! a slow one.

use super::refusal::{Refusal, Served};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tictactoe_search::budget::Monitor;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// Searches that run at once. They share the cores, and each ends by its own clock.
const RUNNING: usize = 8;
const WAITING: usize = 512;
/// After waiting this long, a search has the oldest one stopped, which then gives what it knows.
/// Every search gets at least this long.
const PATIENCE: Duration = Duration::from_millis(200);
/// Whatever its budget, a search is told to stop after this long, by its kind.
const LONGEST_QUICK: Duration = Duration::from_secs(20);
const LONGEST_DEEP: Duration = Duration::from_secs(20 * 60);
/// The server is idle once no search has begun for this long.
const IDLE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Quick,
    /// A review or an analysis that the person has let go deeper.
    Deep,
    /// It takes no place, since being stopped would forfeit the program's game.
    Outside,
}

pub(super) struct Searches {
    places: Arc<Semaphore>,
    admissions: Semaphore,
    running: Mutex<Running>,
}

#[derive(Default)]
struct Running {
    started: u64,
    /// In the order in which they began.
    searches: BTreeMap<u64, (Instant, Monitor)>,
}

/// A request's future is dropped when its client gives up, and the search should stop with it.
struct Ticket<'a> {
    searches: &'a Searches,
    number: u64,
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        if let Some((_, monitor)) = self.searches.running().searches.remove(&self.number) {
            monitor.stop();
        }
    }
}

impl Searches {
    pub fn new() -> Searches {
        Searches {
            places: Arc::new(Semaphore::new(RUNNING)),
            admissions: Semaphore::new(RUNNING + WAITING),
            running: Mutex::default(),
        }
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `release` whenever the server is idle, and never returns.
    pub fn when_idle(&self, release: impl Fn()) {
        loop {
            let started = self.running().started;
            std::thread::sleep(IDLE);
            if self.running().started == started {
                release();
            }
        }
    }

    /// Runs `search`, which has to heed `monitor`.
    pub async fn run<T: Send + 'static>(
        &self,
        monitor: &Monitor,
        kind: Kind,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Served<T> {
        let admission = self.admissions.try_acquire();
        let _admission = admission.map_err(|_| Refusal::busy("the server is busy: try again"))?;
        if kind == Kind::Outside {
            return super::blocking(move || Ok(search())).await;
        }
        let place = self.wait_for_a_place().await?;
        let _ticket = self.ticket(monitor);
        let mut task = tokio::task::spawn_blocking(move || {
            let _place = place;
            search()
        });
        let longest = if kind == Kind::Deep {
            LONGEST_DEEP
        } else {
            LONGEST_QUICK
        };
        let joined = match timeout(longest, &mut task).await {
            Ok(joined) => joined,
            Err(_) => {
                monitor.stop();
                task.await
            }
        };
        joined.map_err(Refusal::internal)
    }

    async fn wait_for_a_place(&self) -> Served<OwnedSemaphorePermit> {
        let mut place = std::pin::pin!(Arc::clone(&self.places).acquire_owned());
        loop {
            if let Ok(place) = timeout(PATIENCE, &mut place).await {
                return Ok(place?);
            }
            if let Some(oldest) = self.running().searches.first_entry()
                && oldest.get().0.elapsed() >= PATIENCE
            {
                oldest.remove().1.stop();
            }
        }
    }

    fn ticket(&self, monitor: &Monitor) -> Ticket<'_> {
        let mut running = self.running();
        running.started += 1;
        let number = running.started;
        running
            .searches
            .insert(number, (Instant::now(), monitor.clone()));
        Ticket {
            searches: self,
            number,
        }
    }
}
