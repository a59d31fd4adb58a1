//! Tracks every outside program that is running and every private folder, so that none outlives us.

use super::confinement::{Confinement, Watch};
use super::group::{Group, Pipes};
use super::limit::ExceededLimit;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fs, io, thread};

/// How often we try to delete a folder, in which a process that was just killed may still write.
const DELETE_ATTEMPTS: usize = 5;
const DELETE_DELAY: Duration = Duration::from_millis(10);

struct Registry {
    /// The key counts the programs in the order started.
    programs: BTreeMap<u64, Entry>,
    started: u64,
    folders: Vec<PathBuf>,
}

struct Entry {
    group: Group,
    watch: Option<Watch>,
    folder: Option<PathBuf>,
}

impl Entry {
    fn kill(mut self) -> Option<ExitStatus> {
        self.watch.take();
        self.group.kill()
    }
}

/// This becomes `None` when we exit, and then no program may start. The lock is held while a
/// program is started or killed, so that [`end_all_programs`] cannot return in the middle of
/// either.
static REGISTRY: Mutex<Option<Registry>> = Mutex::new(Some(Registry {
    programs: BTreeMap::new(),
    started: 0,
    folders: Vec::new(),
}));

static BEFORE_START: OnceLock<fn()> = OnceLock::new();

/// Sets a hook that is called before each program starts, so that the caller can install a signal
/// handler that ends the programs.
pub fn before_starting_a_program(hook: fn()) {
    _ = BEFORE_START.set(hook);
}

/// Ends every program, deletes every private folder, and refuses to start any more.
pub fn end_all_programs() {
    let mut locked = REGISTRY.lock();
    if let Some(registry) = locked.take() {
        for entry in registry.programs.into_values() {
            entry.kill();
        }
        registry.folders.iter().for_each(|folder| delete(folder));
    }
}

/// A program in the registry. Dropping this ends it.
pub struct RunningProgram {
    key: u64,
    exceeded: Arc<OnceLock<ExceededLimit>>,
}

impl RunningProgram {
    /// Kills the program if it is still running, and returns its exit status. Returns `None` if it
    /// was already ended, here, with its sandbox or by [`end_all_programs`].
    pub fn end(&mut self) -> Option<ExitStatus> {
        REGISTRY.lock().as_mut()?.programs.remove(&self.key)?.kill()
    }

    /// The limit for which a confined program was killed, if it was.
    pub fn exceeded_limit(&self) -> Option<ExceededLimit> {
        self.exceeded.get().copied()
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        self.end();
    }
}

/// Adds something to the registry, unless we are exiting.
fn register<T>(add: impl FnOnce(&mut Registry) -> io::Result<T>) -> io::Result<T> {
    if let Some(hook) = BEFORE_START.get() {
        hook();
    }
    match REGISTRY.lock().as_mut() {
        Some(registry) => add(registry),
        None => Err(io::Error::other("tictactoe is ending")),
    }
}

/// Starts a program. If it has a private folder, it ends when that is removed.
pub(super) fn start(
    command: Command,
    folder: Option<&Path>,
    confinement: Option<Confinement>,
) -> io::Result<(RunningProgram, Pipes)> {
    register(|registry| {
        let (group, pipes) = Group::start(command, confinement.as_ref())?;
        let exceeded = Arc::default();
        let watch = confinement.map(|confined| confined.watch(group.id(), Arc::clone(&exceeded)));
        let watch = match watch.transpose() {
            Ok(watch) => watch,
            Err(error) => {
                group.kill();
                return Err(error);
            }
        };
        registry.started += 1;
        let key = registry.started;
        let folder = folder.map(Path::to_owned);
        registry.programs.insert(
            key,
            Entry {
                group,
                watch,
                folder,
            },
        );
        Ok((RunningProgram { key, exceeded }, pipes))
    })
}

/// Creates a temporary folder that only this user can enter.
pub(super) fn create_folder() -> io::Result<PathBuf> {
    register(|registry| {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("tictactoe-").tempdir()?.keep();
        registry.folders.push(folder.clone());
        Ok(folder)
    })
}

/// Ends the programs that run in the folder, and deletes it.
pub(super) fn remove_folder(folder: &Path) {
    if let Some(registry) = REGISTRY.lock().as_mut() {
        let is_inside = |entry: &Entry| entry.folder.as_deref() == Some(folder);
        let (inside, others) = std::mem::take(&mut registry.programs)
            .into_iter()
            .partition(|(_, entry)| is_inside(entry));
        registry.programs = others;
        for entry in BTreeMap::into_values(inside) {
            entry.kill();
        }
    }
    delete(folder);
    if let Some(registry) = REGISTRY.lock().as_mut() {
        registry.folders.retain(|other| other != folder);
    }
}

fn delete(folder: &Path) {
    for _ in 0..DELETE_ATTEMPTS {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(DELETE_DELAY);
    }
}
