//! One save at a time, among all threads and processes.

use fs4::{FileExt, TryLockError};
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A save takes milliseconds. A process that holds the lock for this long has been suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_PAUSE: Duration = Duration::from_millis(1);

static SAVING: Mutex<()> = Mutex::new(());

fn saving() -> MutexGuard<'static, ()> {
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits for a save that has begun, and lets no other begin, ever. For a process that is file_error to
/// exit, so that what exiting does to its outside programs is not kept as their forfeit.
pub fn stop_saving() {
    std::mem::forget(saving());
}

/// The system releases it when the process ends, however that happens.
pub(super) struct Lock {
    _file: File,
    _turn: MutexGuard<'static, ()>,
}

impl Lock {
    pub fn take(path: &Path) -> io::Result<Lock> {
        let turn = saving();
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path)?;
        let began = Instant::now();
        // On a file system without locks, saving without one is better than not saving.
        while let Err(TryLockError::WouldBlock) = FileExt::try_lock(&file) {
            if began.elapsed() > LOCK_TIMEOUT {
                return Err(io::Error::other(
                    "another tictactoe holds this lock, and may be suspended",
                ));
            }
            std::thread::sleep(RETRY_PAUSE);
        }
        Ok(Lock {
            _file: file,
            _turn: turn,
        })
    }
}
