//! Reads a program's standard error, counting the bytes and keeping the last of them.

use parking_lot::Mutex;
use std::io::{self, Read};
use std::process::ChildStderr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// This many bytes are kept, to explain a crash.
const TAIL_BYTES: usize = 4096;

/// Reads the pipe on a thread, so that the program never blocks on it.
pub(super) struct StderrReader {
    log: Arc<Mutex<StderrLog>>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
struct StderrLog {
    byte_count: usize,
    tail: Vec<u8>,
}

impl StderrReader {
    pub fn start(pipe: ChildStderr) -> io::Result<StderrReader> {
        let log = Arc::new(Mutex::default());
        let shared = Arc::clone(&log);
        let thread = thread::Builder::new().spawn(move || drain(pipe, &shared))?;
        Ok(StderrReader { log, thread })
    }

    /// The bytes written since [`reset_count`](Self::reset_count).
    pub fn byte_count(&self) -> usize {
        self.log.lock().byte_count
    }

    pub fn reset_count(&self) {
        self.log.lock().byte_count = 0;
    }

    /// The last of what was written.
    pub fn tail(&self) -> String {
        String::from_utf8_lossy(&self.log.lock().tail).into_owned()
    }

    /// The pipe closes when the program exits, unless something that it started holds it open.
    pub fn wait_until_closed(&self, timeout: Duration) {
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < timeout {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn drain(mut pipe: ChildStderr, log: &Mutex<StderrLog>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        let newest = &buffer[count.saturating_sub(TAIL_BYTES)..count];
        let mut log = log.lock();
        log.byte_count += count;
        log.tail.extend_from_slice(newest);
        let excess = log.tail.len().saturating_sub(TAIL_BYTES);
        log.tail.drain(..excess);
    }
}
