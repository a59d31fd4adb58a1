//! Searches that run behind the screen.

use crate::budget::Monitor;
use std::sync::mpsc::{self, Receiver};

/// A search on a thread of its own. Dropping it stops the search and discards its result, so a result can never
/// land on a position other than the one that it was started for.
pub(super) struct Job<T> {
    monitor: Monitor,
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    fn start(work: impl FnOnce(&Monitor) -> T + Send + 'static) -> Job<T> {
        let (monitor, (sender, result)) = (Monitor::default(), mpsc::channel());
        let shared = monitor.clone();
        std::thread::spawn(move || sender.send(work(&shared)).is_ok());
        Job { monitor, result }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}

/// Something that may have been asked for, and may have arrived.
#[derive(Default)]
pub(super) enum Slot<T> {
    #[default]
    Empty,
    Waiting(Job<T>),
    Ready(T),
}

impl<T: Send + 'static> Slot<T> {
    pub fn start(work: impl FnOnce(&Monitor) -> T + Send + 'static) -> Slot<T> {
        Slot::Waiting(Job::start(work))
    }

    /// Whether the result has just arrived.
    pub fn poll(&mut self) -> bool {
        let Slot::Waiting(job) = self else {
            return false;
        };
        match job.result.try_recv() {
            Ok(result) => *self = Slot::Ready(result),
            Err(mpsc::TryRecvError::Empty) => return false,
            Err(mpsc::TryRecvError::Disconnected) => panic!("a search has panicked"),
        }
        true
    }

    pub fn get(&self) -> Option<&T> {
        if let Slot::Ready(result) = self {
            Some(result)
        } else {
            None
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Slot::Waiting(_))
    }
}
