//! Time as a player is charged for it, which stands still while we are suspended by Ctrl-Z.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How often an [`AwakeClock`] has to be read.
pub(super) const TICK: Duration = Duration::from_millis(50);
/// A longer gap between two readings means that this process was not running.
const LONGEST_GAP: Duration = Duration::from_millis(300);

pub(super) struct AwakeClock {
    last_read: Instant,
    elapsed: Duration,
}

impl AwakeClock {
    pub fn start() -> AwakeClock {
        AwakeClock {
            last_read: Instant::now(),
            elapsed: Duration::ZERO,
        }
    }

    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut self.last_read, now);
        if gap <= LONGEST_GAP {
            self.elapsed += gap;
        }
        self.elapsed
    }
}

/// What `work` returns, and the time that it took. Another thread reads the clock meanwhile.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let mut clock = AwakeClock::start();
    let (working, done) = mpsc::channel::<()>();
    let watch = move || {
        while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            clock.elapsed();
        }
        clock.elapsed()
    };
    let watcher = thread::Builder::new().spawn(watch);
    let result = work();
    let whole = began.elapsed();
    drop(working);
    let awake = watcher.ok().and_then(|watcher| watcher.join().ok());
    (result, awake.map_or(whole, |awake| awake.min(whole)))
}
