//! Every outside program that is running, so that none outlives us.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::BTreeMap;
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// Each program with its process group or job object, by process id.
type ProcessGroups = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// `None` once we are leaving, after which nothing may start. The lock is held while a program is
/// started or killed, so that [`end_all_programs`] cannot return in the middle of either.
static RUNNING: Mutex<Option<ProcessGroups>> = Mutex::new(Some(BTreeMap::new()));

static BEFORE_START: OnceLock<fn()> = OnceLock::new();

/// Has `hook` called before each program starts, so that the host can arrange to end them on a
/// signal.
pub fn before_starting_a_program(hook: fn()) {
    _ = BEFORE_START.set(hook);
}

/// Ends every program, and refuses to start any more.
pub fn end_all_programs() {
    let mut running = running();
    for group in running.take().unwrap_or_default().into_values() {
        kill(group);
    }
}

/// A program in the registry. Dropping this ends it.
pub(super) struct Registered {
    /// `None` once it is ended, since the id may then pass to another program.
    id: Option<u32>,
}

impl Registered {
    /// Kills the program if it is still running, and gives its status. `None` if it was ended
    /// before, here or by [`end_all_programs`].
    pub fn end(&mut self) -> Option<ExitStatus> {
        let id = self.id.take()?;
        let mut running = running();
        kill(running.as_mut()?.remove(&id)?)
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        self.end();
    }
}

pub(super) struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// Starts `words[0]` with the other words as its arguments.
pub(super) fn start(words: &[String]) -> io::Result<(Registered, Pipes)> {
    if let Some(hook) = BEFORE_START.get() {
        hook();
    }
    let mut command = CommandWrap::with_new(&words[0], |command| {
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    // In a group of its own, it can be ended together with whatever it starts.
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let mut running = running();
    let Some(groups) = running.as_mut() else {
        return Err(io::Error::other("tictactoe is ending"));
    };
    let mut group = command.spawn()?;
    let pipes = Pipes {
        stdin: group.stdin().take().expect("it was piped"),
        stdout: group.stdout().take().expect("it was piped"),
        stderr: group.stderr().take().expect("it was piped"),
    };
    let id = group.id();
    groups.insert(id, group);
    Ok((Registered { id: Some(id) }, pipes))
}

fn running() -> MutexGuard<'static, Option<ProcessGroups>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The program is not reaped until here, so its id cannot have passed to another process.
fn kill(mut group: Box<dyn ChildWrapper>) -> Option<ExitStatus> {
    _ = group.start_kill();
    // The program may have left its group, so it is killed by its own id too. Only it is waited
    // for: the group's `wait` also waits for other members, and one that we may not kill would
    // block it for ever.
    let program = group.inner_mut();
    _ = program.start_kill();
    program.wait().ok()
}
