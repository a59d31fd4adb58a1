//! Measures a player's time, leaving out any time for which this process is suspended by Ctrl-Z.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A [`Stopwatch`] has to be read this often.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A longer gap between two readings means that this process was not running.
const MAX_GAP: Duration = Duration::from_millis(300);

pub(super) struct Stopwatch {
    last_read: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch {
            last_read: Instant::now(),
            elapsed: Duration::ZERO,
        }
    }

    /// Makes the next reading see a gap, as if this process had been suspended for `time`.
    #[cfg(all(test, unix))]
    pub fn simulate_suspension(&mut self, time: Duration) {
        self.last_read -= time;
    }

    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut self.last_read, now);
        if gap <= MAX_GAP {
            self.elapsed += gap;
        }
        self.elapsed
    }
}

/// Returns the result of `work` and the time that it took. Another thread polls the stopwatch.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let mut clock = Stopwatch::start();
    let (working, done) = mpsc::channel::<()>();
    let watch = move || {
        while done.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            clock.elapsed();
        }
        clock.elapsed()
    };
    let watcher = thread::Builder::new().spawn(watch);
    let result = work();
    let wall_time = began.elapsed();
    drop(working);
    let running_time = watcher.ok().and_then(|watcher| watcher.join().ok());
    (
        result,
        running_time.map_or(wall_time, |running_time| running_time.min(wall_time)),
    )
}
