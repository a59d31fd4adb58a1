//! Talking to a program in lines, in bounded time and memory whatever it does.

use super::registry::{self, Registered};
use super::stderr::StderrReader;
use crate::budget::Monitor;
use crate::game::Forfeit;
use crate::text::{BadLine, Lines, quote};
use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

/// What a program may write for one move, on either stream.
const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// What a line counts for beyond its length, so that empty lines reach the limit too.
const LINE_OVERHEAD_BYTES: usize = 64;
/// How many requests, or lines of output, may wait in a channel.
const QUEUE_LENGTH: usize = 8;
/// What a program gets beyond its time for a move.
const TIME_MARGIN: Duration = Duration::from_secs(1);
/// What it gets beyond that, until it has made a move.
const STARTUP_MARGIN: Duration = Duration::from_secs(2);
/// How often a wait for an answer checks the monitor and the standard error.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a program is given to exit by itself before it is killed.
const EXIT_TIMEOUT: Duration = Duration::from_millis(200);
/// The same after a farewell, as the Gomocup protocol asks.
const FAREWELL_TIMEOUT: Duration = Duration::from_secs(1);

/// How a protocol's lines go.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub line_end: &'static str,
    /// A line that starts with one of these, in either case, is not an answer.
    pub log_prefixes: &'static [&'static str],
    /// The command to exit. Without one, the end of its input tells a program to.
    pub farewell: Option<&'static str>,
}

/// A running program, which is killed when this is dropped. Each of its pipes has a thread, because
/// any of them can block for ever.
pub(super) struct Process {
    program: Registered,
    input: SyncSender<String>,
    output: Receiver<Result<String, BadLine>>,
    stderr: StderrReader,
    dialect: Dialect,
    has_moved: bool,
    asked_at: Instant,
    timeout: Duration,
}

impl Process {
    pub fn start(words: &[String], dialect: Dialect) -> Result<Process, Forfeit> {
        Process::try_start(words, dialect).map_err(|error| {
            let name = quote(&words[0]);
            Forfeit::new(&format!("{name} could not be started: {error}"))
        })
    }

    fn try_start(words: &[String], dialect: Dialect) -> io::Result<Process> {
        let (program, pipes) = registry::start(words)?;
        Ok(Process {
            program,
            input: start_writer(pipes.stdin)?,
            output: start_reader(pipes.stdout)?,
            stderr: StderrReader::start(pipes.stderr)?,
            dialect,
            has_moved: false,
            asked_at: Instant::now(),
            timeout: Duration::ZERO,
        })
    }

    /// Sends lines and starts the clock for their answer.
    pub fn ask(&mut self, lines: &[String], time: Duration) -> Result<(), Forfeit> {
        self.asked_at = Instant::now();
        self.timeout = time + TIME_MARGIN;
        if !self.has_moved {
            self.timeout += STARTUP_MARGIN;
        }
        self.stderr.reset_count();
        match self
            .input
            .try_send(lines.join(self.dialect.line_end) + self.dialect.line_end)
        {
            Err(TrySendError::Full(_)) => Err(Forfeit::new("it does not read its input")),
            // If the pipe is closed, the wait for an answer finds out why.
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// A line that has arrived without being asked for.
    pub fn unasked_line(&mut self) -> Option<String> {
        self.output
            .try_iter()
            .take(MAX_OUTPUT_BYTES)
            .flatten()
            .find(|line| !line.trim().is_empty())
    }

    /// An answer of two whole numbers, with spaces or a comma between. `form` names them.
    pub fn parse_move(&mut self, answer: &str, form: &str) -> Result<[usize; 2], Forfeit> {
        self.has_moved = true;
        numbers(answer)
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or_else(|| {
                let answer = quote(answer);
                Forfeit::new(&format!("it answered {answer}, which is not {form}"))
            })
    }

    /// The next line that is neither blank nor a log message.
    pub fn read_answer(&mut self, monitor: &Monitor) -> Result<String, Forfeit> {
        let mut skipped_bytes = 0;
        let cause = loop {
            let time_left = self.timeout.saturating_sub(self.asked_at.elapsed());
            let timed_out = time_left.is_zero();
            let received = self.output.recv_timeout(time_left.min(POLL_INTERVAL));
            if self.stderr.byte_count() > MAX_OUTPUT_BYTES {
                break "it flooded its standard error".to_owned();
            }
            match received {
                Ok(Ok(line)) if self.is_answer(&line) => return Ok(line.trim().to_owned()),
                Ok(Ok(line)) if skipped_bytes > MAX_OUTPUT_BYTES || timed_out => {
                    let line = quote(&line);
                    break format!(
                        "it flooded its output with lines such as {line} and gave no move"
                    );
                }
                Ok(Ok(line)) => skipped_bytes += line.len() + LINE_OVERHEAD_BYTES,
                // Engines log in their own code page, and a move is never outside ASCII.
                Ok(Err(BadLine::NotUtf8))
                    if !self.dialect.log_prefixes.is_empty() && !timed_out => {}
                Ok(Err(bad @ BadLine::TooLong)) => break format!("it flooded its output: {bad}"),
                Ok(Err(bad)) => break format!("its answer is unreadable: {bad}"),
                Err(RecvTimeoutError::Disconnected) => break self.end_and_describe_exit(),
                Err(RecvTimeoutError::Timeout) if monitor.is_stopped() => {
                    break "it was interrupted".to_owned();
                }
                Err(RecvTimeoutError::Timeout) if timed_out => {
                    break format!(
                        "it timed out, with no answer in {:.1} s: \
                         it stalled, or did not flush its output",
                        self.timeout.as_secs_f64()
                    );
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        Err(Forfeit::new(&cause))
    }

    /// Tells it to exit, and gives it time to. After a farewell its input stays open until it has.
    pub fn shut_down(mut self) {
        let Some(farewell) = self.dialect.farewell else {
            drop(self.input);
            return self.stderr.wait_until_closed(EXIT_TIMEOUT);
        };
        _ = self.ask(&[farewell.to_owned()], Duration::ZERO);
        let began = Instant::now();
        // Its last words are read, so that it cannot block on them.
        while began.elapsed() < FAREWELL_TIMEOUT {
            if self.output.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        self.stderr
            .wait_until_closed(FAREWELL_TIMEOUT.saturating_sub(began.elapsed()));
    }

    fn is_answer(&self, line: &str) -> bool {
        let line = line.trim();
        let is_log = self.dialect.log_prefixes.iter().any(|prefix| {
            line.get(..prefix.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        });
        !line.is_empty() && !is_log
    }

    /// For a program that has closed its output.
    fn end_and_describe_exit(&mut self) -> String {
        self.stderr.wait_until_closed(EXIT_TIMEOUT);
        let exit = match self.program.end() {
            Some(status) if status.success() => "it exited without an answer".to_owned(),
            Some(status) => format!("it crashed ({status})"),
            None => "it was ended".to_owned(),
        };
        match self.stderr.last_line() {
            Some(line) => format!("{exit}, saying {}", quote(&line)),
            None => exit,
        }
    }
}

/// Dropping the sender closes the pipe, once what was sent has been written.
fn start_writer(mut pipe: ChildStdin) -> io::Result<SyncSender<String>> {
    let (sender, requests) = mpsc::sync_channel::<String>(QUEUE_LENGTH);
    thread::Builder::new().spawn(move || {
        for request in requests {
            if pipe.write_all(request.as_bytes()).is_err() {
                break;
            }
        }
    })?;
    Ok(sender)
}

fn start_reader(pipe: ChildStdout) -> io::Result<Receiver<Result<String, BadLine>>> {
    let (sender, lines) = mpsc::sync_channel(QUEUE_LENGTH);
    thread::Builder::new().spawn(move || {
        for line in Lines::new(BufReader::new(pipe)).map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    })?;
    Ok(lines)
}

/// Whole numbers, with spaces or commas between.
pub(super) fn numbers(answer: &str) -> Option<Vec<usize>> {
    answer
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}
