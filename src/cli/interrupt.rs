//! Ctrl-C, and the signals that ask a program to end.

use crate::budget::Monitor;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// The usual status of a program ended by Ctrl-C.
pub const STATUS: u8 = 130;

static LISTENING: AtomicBool = AtomicBool::new(false);

static MONITOR: LazyLock<Monitor> = LazyLock::new(|| {
    // Without a handler a signal still ends the program, so a failure here loses only the courtesy.
    _ = ctrlc::set_handler(on_signal);
    #[cfg(unix)]
    watch_termination();
    Monitor::default()
});

fn on_signal() {
    if !LISTENING.load(SeqCst) || MONITOR.is_stopped() {
        crate::arena::end_all_programs();
        std::process::exit(STATUS.into());
    }
    MONITOR.stop();
}

/// A hang-up counts only on a terminal, so that a long search under `nohup` goes on.
#[cfg(unix)]
fn watch_termination() {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    use std::io::{IsTerminal, stderr, stdout};
    let hang_up = (stdout().is_terminal() || stderr().is_terminal()).then_some(SIGHUP);
    if let Ok(mut signals) =
        signal_hook::iterator::Signals::new(hang_up.into_iter().chain([SIGTERM]))
    {
        std::thread::spawn(move || signals.forever().for_each(|_| on_signal()));
    }
}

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
