//! Handles Ctrl-C and the other signals that ask a program to end.

use parking_lot::Mutex;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use tictactoe_search::budget::Monitor;

/// The usual status of a program ended by Ctrl-C.
pub const EXIT_STATUS: u8 = 130;

/// How long the exit message may wait for an output that nobody reads.
const EXIT_MESSAGE_TIMEOUT: Duration = Duration::from_secs(1);

static IS_STOPPABLE: AtomicBool = AtomicBool::new(false);
static BEFORE_EXIT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
static EXIT_MESSAGE: Mutex<Option<&str>> = Mutex::new(None);

static MONITOR: LazyLock<Monitor> = LazyLock::new(|| {
    // If the handler cannot be installed, a signal still ends the program, only without cleaning up.
    _ = install_handler();
    Monitor::default()
});

fn on_signal() {
    if IS_STOPPABLE.load(SeqCst) && !MONITOR.is_stopped() {
        return MONITOR.stop();
    }
    if let Some(hook) = BEFORE_EXIT.get() {
        hook();
    }
    crate::disk::stop_saving();
    if let Some(line) = *EXIT_MESSAGE.lock() {
        std::thread::spawn(|| {
            std::thread::sleep(EXIT_MESSAGE_TIMEOUT);
            exit();
        });
        // Standard output stays locked, so that no other thread writes after this line.
        let mut output = io::stdout().lock();
        _ = writeln!(output, "{line}");
        exit();
    }
    exit();
}

fn exit() -> ! {
    tictactoe_arena::end_all_programs();
    std::process::exit(EXIT_STATUS.into());
}

/// A hang-up counts only on a terminal, so that a long search under `nohup` goes on.
#[cfg(unix)]
fn install_handler() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::io::IsTerminal;
    let hang_up = (io::stdout().is_terminal() || io::stderr().is_terminal()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || signals.forever().for_each(|_| on_signal()));
    Ok(())
}

#[cfg(not(unix))]
fn install_handler() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(on_signal)
}

/// Installs the signal handler. Before Ctrl-C ends this program, it then lets a running save finish
/// and ends the outside programs.
pub fn guard() {
    LazyLock::force(&MONITOR);
}

/// Installs the signal handler, and makes it call `hook` first. Only the first hook counts.
pub fn before_exit(hook: impl Fn() + Send + Sync + 'static) {
    _ = BEFORE_EXIT.set(Box::new(hook));
    guard();
}

/// Runs `work`. Meanwhile the first Ctrl-C only stops the monitor, so that the work can report what
/// it has found.
pub fn stop_on_interrupt<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    IS_STOPPABLE.store(true, SeqCst);
    let result = work(&MONITOR);
    IS_STOPPABLE.store(false, SeqCst);
    result
}

/// Runs `work`. If Ctrl-C ends the program meanwhile, `line` is the last thing that it prints.
pub fn with_exit_message<T>(line: &'static str, work: impl FnOnce() -> T) -> T {
    *EXIT_MESSAGE.lock() = Some(line);
    guard();
    let result = work();
    *EXIT_MESSAGE.lock() = None;
    result
}
