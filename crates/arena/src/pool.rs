//! Runs numbered tasks on several threads. The results do not depend on the number of threads.

use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use tictactoe_game::{Forfeit, ForfeitKind};
use tictactoe_search::budget::Monitor;
use tictactoe_search::memory;

/// After a shortage, the threads of killed programs get this long to close their pipes.
const RETRY_DELAY: Duration = Duration::from_millis(200);

/// There are too few file handles, processes or bytes of memory to run even one task at a time.
#[derive(Debug, thiserror::Error)]
pub enum ResourceError {
    #[error("a thread could not be started: {0}")]
    Thread(std::io::Error),
    #[error("{0}")]
    Program(Forfeit),
}

impl ResourceError {
    /// Turns a failure that is our fault into an error. Any other answer is the player's own.
    pub(super) fn extract<T>(
        answer: Result<T, Forfeit>,
    ) -> Result<Result<T, Forfeit>, ResourceError> {
        match answer {
            Err(forfeit) if forfeit.kind == ForfeitKind::Internal => {
                Err(ResourceError::Program(forfeit))
            }
            answer => Ok(answer),
        }
    }
}

struct TaskQueue {
    unstarted: Range<u64>,
    /// The tasks that failed for lack of resources.
    to_retry: BTreeSet<u64>,
    shortage: Option<ResourceError>,
}

/// Runs the tasks, up to `jobs` at once. Each thread makes one worker. `take` is called on this
/// thread with the results in order. If `monitor` is stopped, it gets those that are finished.
///
/// A thread that runs out of resources puts its task back and ends, so that fewer run at once.
pub fn run_in_order<T: Send, W: FnMut(u64) -> Result<T, ResourceError>>(
    tasks: Range<u64>,
    jobs: usize,
    monitor: &Monitor,
    new_worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(T),
) -> Result<(), ResourceError> {
    let mut jobs = (jobs as u64).min(tasks.end - tasks.start).max(1);
    let mut next_result = tasks.start;
    let mut waiting = BTreeMap::new();
    let queue = Mutex::new(TaskQueue {
        unstarted: tasks.clone(),
        to_retry: BTreeSet::new(),
        shortage: None,
    });
    while next_result < tasks.end && jobs > 0 && !monitor.is_stopped() {
        if queue.lock().shortage.is_some() {
            thread::sleep(RETRY_DELAY);
        }
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(jobs as usize);
            for _ in (0..jobs).take_while(|&job| job == 0 || memory::has_room(0)) {
                let (sender, queue, new_worker) = (sender.clone(), &queue, &new_worker);
                let work = move || work(queue, new_worker(), monitor, &sender);
                if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                    queue.lock().shortage = Some(ResourceError::Thread(error));
                }
            }
            drop(sender);
            for (number, result) in results {
                waiting.insert(number, result);
                while let Some(result) = waiting.remove(&next_result) {
                    take(result);
                    next_result += 1;
                }
            }
        });
        jobs /= 2;
    }
    waiting.into_values().for_each(take);
    match queue.into_inner().shortage {
        Some(shortage) if next_result < tasks.end && !monitor.is_stopped() => Err(shortage),
        _ => Ok(()),
    }
}

fn work<T>(
    queue: &Mutex<TaskQueue>,
    mut worker: impl FnMut(u64) -> Result<T, ResourceError>,
    monitor: &Monitor,
    results: &mpsc::SyncSender<(u64, T)>,
) {
    while !monitor.is_stopped()
        && let Some(number) = next_task(queue)
    {
        match worker(number) {
            Ok(result) => _ = results.send((number, result)),
            Err(shortage) => {
                let mut queue = queue.lock();
                queue.to_retry.insert(number);
                queue.shortage = Some(shortage);
                return;
            }
        }
    }
}

fn next_task(queue: &Mutex<TaskQueue>) -> Option<u64> {
    let mut queue = queue.lock();
    queue
        .to_retry
        .pop_first()
        .or_else(|| queue.unstarted.next())
}
