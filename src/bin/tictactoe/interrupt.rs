//! Ctrl-C, and the signals that ask a program to end.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use tictactoe::Monitor;

/// The usual status of a program ended by Ctrl-C.
pub const STATUS: u8 = 130;

static LISTENING: AtomicBool = AtomicBool::new(false);

static MONITOR: LazyLock<Monitor> = LazyLock::new(|| {
    let monitor = Monitor::default();
    let stop = monitor.clone();
    // Without a handler Ctrl-C still ends the program, so a failure here loses only the courtesy.
    _ = ctrlc::set_handler(move || {
        if !LISTENING.load(SeqCst) || stop.is_stopped() {
            crate::arena::end_all_programs();
            std::process::exit(STATUS.into());
        }
        stop.stop();
    });
    monitor
});

/// From now on, Ctrl-C ends the outside programs before it ends this one.
pub fn guard() {
    LazyLock::force(&MONITOR);
}

/// During `work`, a first Ctrl-C only stops the monitor, so that the work can report what it has.
pub fn gently<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    LISTENING.store(true, SeqCst);
    let result = work(&MONITOR);
    LISTENING.store(false, SeqCst);
    result
}
