//! Keeps slow work off the server's thread, and within bounds.

use super::guard::Refusal;
use crate::budget::Monitor;
use axum::http::StatusCode;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;

/// Jobs that run at once in one lane, and that may wait for their turn.
const RUNNING: usize = 2;
const WAITING: usize = 512;
/// Whatever its budget, a job is told to stop after this long.
const LONGEST: Duration = Duration::from_secs(20);

/// Each kind of work has a lane of its own, so that a click never waits for a review.
pub(super) struct Lane {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

/// The request's future is dropped when the page gives up on it, and the search should stop with it.
struct StopOnDrop(Monitor);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Lane {
    pub fn new() -> Lane {
        Lane {
            running: Arc::new(Semaphore::new(RUNNING)),
            admitted: Semaphore::new(RUNNING + WAITING),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Monitor) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let busy = |_| {
            Refusal(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is busy: try again".to_owned(),
            )
        };
        let _admission = self.admitted.try_acquire().map_err(busy)?;
        let turn = Arc::clone(&self.running).acquire_owned().await?;
        let stopper = StopOnDrop(Monitor::default());
        let monitor = stopper.0.clone();
        let mut task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            job(&monitor)
        });
        let joined = match tokio::time::timeout(LONGEST, &mut task).await {
            Ok(joined) => joined,
            Err(_) => {
                drop(stopper);
                task.await
            }
        };
        joined.map_err(|error| Refusal(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?
    }
}
