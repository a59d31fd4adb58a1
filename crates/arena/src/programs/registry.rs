//! Tracks every outside program that is running, so that none outlives us.

use super::group::{Group, Pipes};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::io;
use std::process::ExitStatus;
use std::sync::OnceLock;

/// The key is the program's process id.
type ProcessGroups = BTreeMap<u32, Group>;

/// This becomes `None` when we exit, and then no program may start. The lock is held while a
/// program is started or killed, so that [`end_all_programs`] cannot return in the middle of
/// either.
static RUNNING: Mutex<Option<ProcessGroups>> = Mutex::new(Some(BTreeMap::new()));

static BEFORE_START: OnceLock<fn()> = OnceLock::new();

/// Sets a hook that is called before each program starts, so that the caller can install a signal
/// handler that ends the programs.
pub fn before_starting_a_program(hook: fn()) {
    _ = BEFORE_START.set(hook);
}

/// Ends every program, and refuses to start any more.
pub fn end_all_programs() {
    let mut running = RUNNING.lock();
    for group in running.take().unwrap_or_default().into_values() {
        group.kill();
    }
}

/// A program in the registry. Dropping this ends it.
pub struct RunningProgram {
    /// This is `None` once the program has ended, since its id may then pass to another program.
    id: Option<u32>,
}

impl RunningProgram {
    /// Kills the program if it is still running, and returns its exit status. Returns `None` if it
    /// was already ended, here or by [`end_all_programs`].
    pub fn end(&mut self) -> Option<ExitStatus> {
        let id = self.id.take()?;
        RUNNING.lock().as_mut()?.remove(&id)?.kill()
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        self.end();
    }
}

/// Starts `words[0]` with the other words as its arguments.
pub(super) fn start(words: &[String]) -> io::Result<(RunningProgram, Pipes)> {
    if let Some(hook) = BEFORE_START.get() {
        hook();
    }
    let mut running = RUNNING.lock();
    let Some(groups) = running.as_mut() else {
        return Err(io::Error::other("tictactoe is ending"));
    };
    let (group, pipes) = Group::start(words)?;
    let id = group.id();
    groups.insert(id, group);
    Ok((RunningProgram { id: Some(id) }, pipes))
}
