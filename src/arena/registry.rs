//! Every outside program that is running, so that none outlives us.

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// By process id; `None` once we are leaving, after which nothing may start.
static RUNNING: Mutex<Option<BTreeMap<u32, Child>>> = Mutex::new(Some(BTreeMap::new()));

static BEFORE_START: OnceLock<fn()> = OnceLock::new();

/// Has `hook` called before each program starts, so that the host can arrange to end them on a signal.
pub fn before_starting_a_program(hook: fn()) {
    _ = BEFORE_START.set(hook);
}

fn running() -> MutexGuard<'static, Option<BTreeMap<u32, Child>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn start(words: &[String]) -> io::Result<(u32, ChildStdin, ChildStdout, ChildStderr)> {
    if let Some(hook) = BEFORE_START.get() {
        hook();
    }
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    // In a group of its own, it can be ended together with whatever it starts.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut running = running();
    let running = running
        .as_mut()
        .ok_or_else(|| io::Error::other("tictactoe is ending"))?;
    let mut child = command.spawn()?;
    let (id, pipes) = (
        child.id(),
        child
            .stdin
            .take()
            .zip(child.stdout.take())
            .zip(child.stderr.take()),
    );
    running.insert(id, child);
    pipes
        .map(|((stdin, stdout), stderr)| (id, stdin, stdout, stderr))
        .ok_or_else(|| io::Error::other("it has no pipes"))
}

/// How the program ended, which is by our hand if it was still running.
pub(super) fn end(id: u32) -> Option<ExitStatus> {
    running().as_mut()?.remove(&id).and_then(kill)
}

pub fn end_all_programs() {
    running()
        .take()
        .into_iter()
        .flat_map(BTreeMap::into_values)
        .for_each(|child| _ = kill(child));
}

/// The child is not reaped until here, so its id cannot have passed to another process.
fn kill(mut child: Child) -> Option<ExitStatus> {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::KILL,
    );
    _ = child.kill();
    child.wait().ok()
}
