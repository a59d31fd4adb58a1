//! The lock that allows one save at a time, among all threads and processes.

use fs4::{FileExt, TryLockError};
use parking_lot::{Mutex, MutexGuard};
use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// A save takes milliseconds. A process that holds the lock for this long has been suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_DELAY: Duration = Duration::from_millis(1);

static SAVING: Mutex<()> = Mutex::new(());

/// Waits for a running save to end, and blocks all later ones. A process calls this before it
/// exits, because exiting ends its outside programs, and that must not be saved as their forfeit.
pub fn stop_saving() {
    std::mem::forget(SAVING.lock());
}

/// The operating system releases the lock when the process ends, even if it is killed.
pub(super) struct Lock {
    _file: File,
    _guard: MutexGuard<'static, ()>,
}

impl Lock {
    pub fn take(path: &Path) -> io::Result<Lock> {
        let _guard = SAVING.lock();
        let mut options = File::options();
        let _file = options.create(true).append(true).read(true).open(path)?;
        wait_for_lock(|| FileExt::try_lock(&_file), LOCK_TIMEOUT)?;
        Ok(Lock { _file, _guard })
    }
}

/// Calls `try_lock` again for as long as another process holds the lock, up to `timeout`.
fn wait_for_lock(
    mut try_lock: impl FnMut() -> Result<(), TryLockError>,
    timeout: Duration,
) -> io::Result<()> {
    let began = Instant::now();
    let reason = loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => break format!("it cannot be locked: {error}"),
            Err(TryLockError::WouldBlock) if began.elapsed() > timeout => {
                break "another tictactoe holds this lock, and may be suspended".to_owned();
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(RETRY_DELAY),
        }
    };
    Err(io::Error::other(reason))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_to_lock_is_reported_and_only_a_held_lock_is_waited_for() {
        let failure = || Err(TryLockError::Error(io::Error::other("no locks here")));
        let error = wait_for_lock(failure, Duration::MAX).unwrap_err();
        assert!(error.to_string().contains("no locks here"));

        let mut results = [Err(TryLockError::WouldBlock), Ok(())].into_iter();
        assert!(wait_for_lock(|| results.next().unwrap(), Duration::MAX).is_ok());
        assert!(wait_for_lock(|| Err(TryLockError::WouldBlock), Duration::ZERO).is_err());
    }
}
