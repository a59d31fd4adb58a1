//! Keeps searches off the server's thread and within bounds, without making a quick one wait for
//! a slow one.

use super::error::{ApiError, ApiResult};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tictactoe_search::budget::Monitor;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// The number of searches that run at once. They share the cores, and each has its own time limit.
const MAX_RUNNING: usize = 8;
const MAX_WAITING: usize = 512;
/// Every search may run at least this long. When another has waited this long for a slot, the
/// oldest search is stopped and returns what it has found.
const MIN_SEARCH_TIME: Duration = Duration::from_millis(200);
/// Whatever its budget, a search of each kind is told to stop after this long.
const QUICK_TIMEOUT: Duration = Duration::from_secs(20);
const DEEP_TIMEOUT: Duration = Duration::from_secs(20 * 60);
/// The server is idle once no search has begun for this long.
const IDLE_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SearchKind {
    Quick,
    /// A review or an analysis that the person has let go deeper.
    Deep,
    /// An outside program's move. It takes no slot, because stopping it would forfeit the game.
    Outside,
}

pub(super) struct SearchPool {
    slots: Arc<Semaphore>,
    admissions: Semaphore,
    running: Mutex<Running>,
}

#[derive(Default)]
struct Running {
    started: u64,
    /// The start time and the monitor of each search, by the order in which they began.
    searches: BTreeMap<u64, (Instant, Monitor)>,
}

/// Stops a search and removes it from the running ones when its future is dropped.
struct StopOnDrop<'a> {
    pool: &'a SearchPool,
    number: u64,
}

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        if let Some((_, monitor)) = self.pool.running.lock().searches.remove(&self.number) {
            monitor.stop();
        }
    }
}

impl SearchPool {
    pub fn new() -> SearchPool {
        SearchPool {
            slots: Arc::new(Semaphore::new(MAX_RUNNING)),
            admissions: Semaphore::new(MAX_RUNNING + MAX_WAITING),
            running: Mutex::default(),
        }
    }

    /// Calls `release` whenever the server is idle, and never returns.
    pub fn when_idle(&self, release: impl Fn()) {
        loop {
            let started = self.running.lock().started;
            std::thread::sleep(IDLE_TIME);
            if self.running.lock().started == started {
                release();
            }
        }
    }

    /// Runs `search`, which has to end soon after `monitor` is stopped.
    pub async fn run<T: Send + 'static>(
        &self,
        monitor: &Monitor,
        kind: SearchKind,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> ApiResult<T> {
        let admission = self.admissions.try_acquire();
        let _admission = admission.map_err(|_| ApiError::busy("the server is busy: try again"))?;
        if kind == SearchKind::Outside {
            return super::blocking(move || Ok(search())).await;
        }
        let slot = self.wait_for_slot().await?;
        let _stop_on_drop = self.register(monitor);
        let mut task = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            search()
        });
        let limit = if kind == SearchKind::Deep {
            DEEP_TIMEOUT
        } else {
            QUICK_TIMEOUT
        };
        let joined = match timeout(limit, &mut task).await {
            Ok(joined) => joined,
            Err(_) => {
                monitor.stop();
                task.await
            }
        };
        joined.map_err(ApiError::internal)
    }

    async fn wait_for_slot(&self) -> ApiResult<OwnedSemaphorePermit> {
        let mut slot = std::pin::pin!(Arc::clone(&self.slots).acquire_owned());
        loop {
            if let Ok(slot) = timeout(MIN_SEARCH_TIME, &mut slot).await {
                return Ok(slot?);
            }
            if let Some(oldest) = self.running.lock().searches.first_entry()
                && oldest.get().0.elapsed() >= MIN_SEARCH_TIME
            {
                oldest.remove().1.stop();
            }
        }
    }

    fn register(&self, monitor: &Monitor) -> StopOnDrop<'_> {
        let mut running = self.running.lock();
        running.started += 1;
        let number = running.started;
        running
            .searches
            .insert(number, (Instant::now(), monitor.clone()));
        StopOnDrop { pool: self, number }
    }
}
