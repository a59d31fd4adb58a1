//! Talking to a program in lines, in bounded time and memory whatever it does.

use super::registry::{self, Pipes, Registered};
use crate::budget::Monitor;
use crate::game::Forfeit;
use crate::text::{BadLine, Lines, quote};
use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// What a program may write for one move, on either stream.
const FLOOD_BYTES: usize = 16 << 20;
/// How much of the end of its standard error is kept, to explain a crash.
const TAIL_BYTES: usize = 512;
/// Beyond its time for a move, a program gets this, and `START_UP` too until it has made a move.
const GRACE: Duration = Duration::from_secs(1);
const START_UP: Duration = Duration::from_secs(2);
/// How long a program is given to finish ending, and how often a wait looks up.
const MOMENT: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Stderr {
    bytes: usize,
    tail: Vec<u8>,
}

pub(super) struct Process {
    program: Registered,
    input: Option<SyncSender<String>>,
    output: Receiver<Result<String, BadLine>>,
    stderr: Arc<Mutex<Stderr>>,
    stderr_reader: JoinHandle<()>,
    asked: Instant,
    allowed: Duration,
    has_moved: bool,
    output_bytes: usize,
}

impl Process {
    pub fn start(words: &[String]) -> Result<Process, Forfeit> {
        Process::try_start(words).map_err(|error| {
            Forfeit::new(&format!(
                "{} could not be started: {error}",
                quote(&words[0])
            ))
        })
    }

    fn try_start(words: &[String]) -> io::Result<Process> {
        let (program, pipes) = registry::start(words)?;
        let Pipes {
            mut stdin,
            stdout,
            stderr: stderr_pipe,
        } = pipes;
        // Each pipe has a thread, because any of them can block for ever.
        let (input, to_write) = mpsc::sync_channel::<String>(8);
        let (read, output) = mpsc::sync_channel(8);
        let stderr = Arc::new(Mutex::default());
        let shared = Arc::clone(&stderr);
        thread::Builder::new().spawn(move || {
            to_write
                .iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            Lines::new(BufReader::new(stdout))
                .map_while(Result::ok)
                .try_for_each(|line| read.send(line))
        })?;
        let stderr_reader = thread::Builder::new().spawn(move || drain(stderr_pipe, &shared))?;
        let (asked, allowed) = (Instant::now(), Duration::ZERO);
        Ok(Process {
            program,
            input: Some(input),
            output,
            stderr,
            stderr_reader,
            asked,
            allowed,
            has_moved: false,
            output_bytes: 0,
        })
    }

    /// Sends lines and starts the clock for their answer.
    pub fn ask(&mut self, lines: String, time: Duration) -> Result<(), Forfeit> {
        (self.asked, self.output_bytes) = (Instant::now(), 0);
        self.allowed = time
            + GRACE
            + if self.has_moved {
                Duration::ZERO
            } else {
                START_UP
            };
        self.stderr().bytes = 0;
        match self
            .input
            .as_ref()
            .map(|input| input.try_send(lines + "\n"))
        {
            Some(Err(mpsc::TrySendError::Full(_))) => {
                Err(Forfeit::new("it does not read its input"))
            }
            // If the pipe is closed, the wait for an answer finds out why.
            _ => Ok(()),
        }
    }

    /// A line that has arrived without being asked for.
    pub fn unasked(&mut self) -> Option<String> {
        self.output
            .try_iter()
            .take(FLOOD_BYTES)
            .flatten()
            .find(|line| !line.trim().is_empty())
    }

    /// An answer of two whole numbers, with spaces or a comma between. `form` names them.
    pub fn next_move(
        &mut self,
        form: &str,
        monitor: &Monitor,
        chatter: fn(&str) -> bool,
    ) -> Result<[usize; 2], Forfeit> {
        let answer = self.answer(monitor, chatter)?;
        self.has_moved = true;
        let words = answer
            .split([' ', '\t', ','])
            .filter(|word| !word.is_empty());
        let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
        let nonsense = || {
            Forfeit::new(&format!(
                "it answered {}, which is not {form}",
                quote(&answer)
            ))
        };
        numbers
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or_else(nonsense)
    }

    /// The next line that is neither blank nor `chatter`.
    pub fn answer(
        &mut self,
        monitor: &Monitor,
        chatter: fn(&str) -> bool,
    ) -> Result<String, Forfeit> {
        loop {
            let left = self.allowed.saturating_sub(self.asked.elapsed());
            let problem = match self.output.recv_timeout(left.min(MOMENT)) {
                _ if self.stderr().bytes > FLOOD_BYTES => {
                    "it flooded its standard error".to_owned()
                }
                Ok(Ok(line)) if !line.trim().is_empty() && !chatter(&line) => {
                    return Ok(line.trim().to_owned());
                }
                Ok(Ok(line)) if self.output_bytes > FLOOD_BYTES || left.is_zero() => {
                    format!(
                        "it flooded its output with lines such as {} and gave no move",
                        quote(&line)
                    )
                }
                Ok(Ok(line)) => {
                    // A line costs something even if it is empty.
                    self.output_bytes += line.len() + 64;
                    continue;
                }
                // Engines chat in their own code page, and a move is never outside ASCII.
                Ok(Err(BadLine::NotUtf8)) if chatter("MESSAGE") && !left.is_zero() => continue,
                Ok(Err(bad @ BadLine::TooLong)) => format!("it flooded its output: {bad}"),
                Ok(Err(bad)) => format!("its answer is unreadable: {bad}"),
                Err(RecvTimeoutError::Disconnected) => self.post_mortem(),
                Err(RecvTimeoutError::Timeout) if monitor.is_stopped() => {
                    "it was interrupted".to_owned()
                }
                Err(RecvTimeoutError::Timeout) if left.is_zero() => format!(
                    "it timed out, with no answer in {:.1} s: it stalled, or did not flush its output",
                    self.allowed.as_secs_f64()
                ),
                Err(RecvTimeoutError::Timeout) => continue,
            };
            return Err(Forfeit::new(&problem));
        }
    }

    fn stderr(&self) -> std::sync::MutexGuard<'_, Stderr> {
        self.stderr.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Its standard error closes when it ends.
    fn wait_for_end(&self, most: Duration) {
        let began = Instant::now();
        while !self.stderr_reader.is_finished() && began.elapsed() < most {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn post_mortem(&mut self) -> String {
        self.wait_for_end(4 * MOMENT);
        let ending = match self.program.end() {
            Some(status) if status.success() => "it exited without an answer".to_owned(),
            Some(status) => format!("it crashed ({status})"),
            None => "it was ended".to_owned(),
        };
        let tail = String::from_utf8_lossy(&self.stderr().tail).into_owned();
        match tail.lines().rfind(|line| !line.trim().is_empty()) {
            Some(last_words) => format!("{ending}, saying {}", quote(last_words.trim())),
            None => ending,
        }
    }

    /// Closes its input, after `farewell` if there is one, and gives it a moment to end by itself.
    pub fn dismiss(mut self, farewell: Option<&str>) {
        if let Some((input, farewell)) = self.input.take().zip(farewell) {
            _ = input.try_send(format!("{farewell}\n"));
        }
        self.wait_for_end(4 * MOMENT);
    }
}

fn drain(mut pipe: impl Read, stderr: &Mutex<Stderr>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        let mut stderr = stderr.lock().unwrap_or_else(PoisonError::into_inner);
        stderr.bytes += count;
        stderr
            .tail
            .extend_from_slice(&buffer[count.saturating_sub(TAIL_BYTES)..count]);
        let excess = stderr.tail.len().saturating_sub(TAIL_BYTES);
        stderr.tail.drain(..excess);
    }
}
