//! Measures what each confined process group uses, and ends one that exceeds a limit.
//!
//! The kernel's own limits will not do. That on memory is for one process. That on processes counts
//! all of a user's, so it depends on what else is running, and it does not apply to root.

use crate::programs::limit::*;
use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process_group};
use std::collections::{BTreeMap, HashMap};
use std::os::unix::fs::{DirEntryExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fs, io, thread};
use walkdir::WalkDir;

const INTERVAL: Duration = Duration::from_millis(20);
/// The folders are measured once in this many rounds.
const FOLDER_ROUNDS: u64 = 25;

struct Watched {
    folder: PathBuf,
    exceeded: Arc<OnceLock<ExceededLimit>>,
}

/// The key is the process group. This is `None` while no thread is watching.
static GROUPS: Mutex<Option<BTreeMap<u32, Arc<Watched>>>> = Mutex::new(None);

/// The group is watched until this is dropped, which must be before its leader is reaped.
pub struct Watch(u32);

impl Watch {
    pub(super) fn start(
        group: u32,
        folder: PathBuf,
        exceeded: Arc<OnceLock<ExceededLimit>>,
    ) -> io::Result<Watch> {
        let mut groups = GROUPS.lock();
        if groups.is_none() {
            thread::Builder::new().spawn(watch_all)?;
        }
        let watched = Arc::new(Watched { folder, exceeded });
        groups.get_or_insert_default().insert(group, watched);
        Ok(Watch(group))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        GROUPS.lock().as_mut().map(|groups| groups.remove(&self.0));
    }
}

fn watch_all() {
    // This goes on counting from thread to thread, so that short runs have their folders measured.
    static ROUND: AtomicU64 = AtomicU64::new(1);
    let mut known_groups = HashMap::new();
    loop {
        thread::sleep(INTERVAL);
        let Some(groups) = current_groups() else {
            return;
        };
        check_processes(&groups, &mut known_groups);
        if ROUND
            .fetch_add(1, Ordering::Relaxed)
            .is_multiple_of(FOLDER_ROUNDS)
        {
            known_groups.clear();
            for (&group, watched) in &groups {
                if is_overfull(&watched.folder) {
                    end(group, watched, ExceededLimit::Folder);
                }
            }
        }
    }
}

/// Returns `None` if there are none, and the thread must then end.
fn current_groups() -> Option<BTreeMap<u32, Arc<Watched>>> {
    let mut groups = GROUPS.lock();
    groups.take_if(|groups| groups.is_empty());
    groups.clone()
}

/// A group is ended as soon as its sum is too high, since it may be growing fast. `known_groups`
/// saves reading the other processes again. Its key is their inode, which a reused id does not share.
fn check_processes(groups: &BTreeMap<u32, Arc<Watched>>, known_groups: &mut HashMap<u64, u32>) {
    let mut totals: BTreeMap<u32, Usage> = BTreeMap::new();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let id = entry
            .file_name()
            .to_str()
            .and_then(|name| name.parse::<u32>().ok());
        let known_group = known_groups.get(&entry.ino());
        if id.is_none() || known_group.is_some_and(|group| !groups.contains_key(group)) {
            continue;
        }
        let Some(process) = Process::read(&entry.path()) else {
            continue;
        };
        // A child of ours may not have joined its group yet.
        if process.parent != std::process::id() {
            known_groups.insert(entry.ino(), process.group);
        }
        // The leader is our watchdog.
        if let Some(watched) = groups.get(&process.group)
            && id != Some(process.group)
        {
            let total = totals.entry(process.group).or_default();
            total.add(&process, written_bytes(&entry.path()).unwrap_or(0));
            if let Some(limit) = total.exceeded() {
                end(process.group, watched, limit);
            }
        }
    }
}

fn end(group: u32, watched: &Arc<Watched>, limit: ExceededLimit) {
    // While the group is in the locked map, its id cannot pass to another.
    let groups = GROUPS.lock();
    let current = groups.as_ref().and_then(|groups| groups.get(&group));
    if current.is_some_and(|current| Arc::ptr_eq(current, watched))
        && watched.exceeded.set(limit).is_ok()
        && let Some(group) = Pid::from_raw(group as i32)
    {
        _ = kill_process_group(group, Signal::KILL);
    }
}

struct Process {
    parent: u32,
    group: u32,
    threads: u64,
    resident_bytes: u64,
}

impl Process {
    fn read(folder: &Path) -> Option<Process> {
        let stat = fs::read(folder.join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The fields are numbered as in proc_pid_stat(5). The second is a name in brackets.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Process {
            parent: field(4)? as u32,
            group: field(5)? as u32,
            threads: field(20)?,
            resident_bytes: field(24)? * rustix::param::page_size() as u64,
        })
    }
}

/// What a process has written to files and pipes.
fn written_bytes(folder: &Path) -> Option<u64> {
    let counts = fs::read_to_string(folder.join("io")).ok()?;
    counts
        .lines()
        .find_map(|line| line.strip_prefix("wchar: "))?
        .parse()
        .ok()
}

#[derive(Default)]
struct Usage {
    processes: u64,
    threads: u64,
    resident_bytes: u64,
    written_bytes: u64,
}

impl Usage {
    fn add(&mut self, process: &Process, written_bytes: u64) {
        self.processes += 1;
        self.threads += process.threads;
        self.resident_bytes += process.resident_bytes;
        self.written_bytes += written_bytes;
    }

    fn exceeded(&self) -> Option<ExceededLimit> {
        if self.processes > MAX_PROCESSES || self.threads > MAX_THREADS {
            Some(ExceededLimit::Processes)
        } else if self.resident_bytes > MAX_MEMORY_GIB << 30 {
            Some(ExceededLimit::Memory)
        } else if self.written_bytes > MAX_WRITTEN_GIB << 30 {
            Some(ExceededLimit::Output)
        } else {
            None
        }
    }
}

fn is_overfull(folder: &Path) -> bool {
    let mut bytes = 0;
    (0..)
        .zip(WalkDir::new(folder).into_iter().flatten())
        .any(|(count, entry)| {
            bytes += entry.metadata().map_or(0, |metadata| metadata.size());
            count > MAX_FOLDER_FILES || bytes > MAX_FOLDER_GIB << 30
        })
}
