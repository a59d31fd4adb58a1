//! Exchanges lines with a program, in bounded time and memory whatever the program does.

use super::registry::RunningProgram;
use super::stderr::StderrReader;
use super::{Launcher, find_denial};
use crate::stopwatch::{POLL_INTERVAL, Stopwatch};
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};
use tictactoe_game::{Forfeit, ForfeitKind};
use tictactoe_search::budget::Monitor;
use tictactoe_text::{BadLine, Lines, quote, quote_at_most};

/// A program may write this much for one move, on either stream.
const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// This is added to each line's length, so that empty lines reach the limit too.
const LINE_OVERHEAD_BYTES: usize = 64;
/// At most this many characters of a crashed program's last line are quoted.
const MAX_QUOTED_CHARS: usize = 160;
/// How many requests, or lines of output, may wait in a channel.
const QUEUE_LENGTH: usize = 8;
/// A program may exceed its time for a move by this much.
const TIME_MARGIN: Duration = Duration::from_secs(1);
/// A program gets this much more until it has made its first move.
const STARTUP_MARGIN: Duration = Duration::from_secs(2);
/// How long a program is given to exit by itself before it is killed.
const EXIT_TIMEOUT: Duration = Duration::from_millis(200);
/// The Gomocup protocol gives a program this long to exit after the exit command.
const EXIT_COMMAND_TIMEOUT: Duration = Duration::from_secs(1);

/// The conventions of a protocol that is made of lines.
#[derive(Clone, Copy)]
pub(super) struct LineProtocol {
    pub line_end: &'static str,
    /// A line that starts with one of these, in either case, is not an answer.
    pub log_prefixes: &'static [&'static str],
    /// The command that tells a program to exit. If there is none, its input is closed instead.
    pub exit_command: Option<&'static str>,
}

/// A running program, which is killed when this is dropped. Each of its pipes has a thread, because
/// any of them can block for ever.
pub(super) struct Process {
    program: RunningProgram,
    /// The private folder of a program that has one.
    folder: Option<String>,
    /// This is `None` once the program's input is closed.
    input: Option<SyncSender<String>>,
    output: Receiver<Result<String, BadLine>>,
    stderr: StderrReader,
    protocol: LineProtocol,
    has_moved: bool,
    since_asked: Stopwatch,
    timeout: Duration,
}

impl Process {
    pub fn start(launcher: &mut Launcher, protocol: LineProtocol) -> Result<Process, Forfeit> {
        Process::try_start(launcher, protocol).map_err(|error| {
            let name = quote(launcher.program());
            let cause = format!("{name} could not be started: {error}");
            if is_shortage(&error) {
                let cause = format!("{cause}, which is no fault of its own");
                Forfeit::of_kind(ForfeitKind::Internal, &cause)
            } else {
                Forfeit::new(&cause)
            }
        })
    }

    fn try_start(launcher: &mut Launcher, protocol: LineProtocol) -> io::Result<Process> {
        let (program, pipes) = launcher.start()?;
        Ok(Process {
            program,
            folder: launcher.folder().map(|folder| folder.display().to_string()),
            input: Some(start_writer(pipes.stdin)?),
            output: start_reader(pipes.stdout)?,
            stderr: StderrReader::start(pipes.stderr)?,
            protocol,
            has_moved: false,
            since_asked: Stopwatch::start(),
            timeout: Duration::ZERO,
        })
    }

    /// Sends lines and starts the clock for their answer.
    pub fn ask(&mut self, lines: &[String], time: Duration) -> Result<(), Forfeit> {
        self.since_asked = Stopwatch::start();
        self.timeout = time + TIME_MARGIN;
        if !self.has_moved {
            self.timeout += STARTUP_MARGIN;
        }
        self.stderr.reset_count();
        let request = lines.join(self.protocol.line_end) + self.protocol.line_end;
        match self.input.as_ref().map(|input| input.try_send(request)) {
            Some(Err(TrySendError::Full(_))) => Err(Forfeit::new("it does not read its input")),
            // If the pipe is closed, the wait for an answer finds out why.
            _ => Ok(()),
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits briefly for the program to exit, and returns a line if it prints one meanwhile.
    pub fn line_before_exit(&mut self, monitor: &Monitor) -> Option<String> {
        self.timeout = self.since_asked.elapsed() + EXIT_TIMEOUT;
        self.read_answer(monitor).ok()
    }

    /// Returns a line that the program has printed without being asked, if there is one.
    pub fn unasked_line(&mut self) -> Option<String> {
        self.output
            .try_iter()
            .take(MAX_OUTPUT_BYTES / LINE_OVERHEAD_BYTES)
            .flatten()
            .find(|line| !line.trim().is_empty())
    }

    /// Parses two whole numbers, with spaces or a comma between. `form` names them in the error.
    pub fn parse_move(&mut self, answer: &str, form: &str) -> Result<[usize; 2], Forfeit> {
        self.has_moved = true;
        numbers(answer)
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or_else(|| {
                let cause = format!("it answered {}, which is not {form}", quote(answer));
                self.forfeit(ForfeitKind::InvalidOutput, cause, answer)
            })
    }

    /// Reads the next line that is neither blank nor a log message.
    pub fn read_answer(&mut self, monitor: &Monitor) -> Result<String, Forfeit> {
        let mut skipped_bytes = 0;
        let cause = loop {
            let time_left = self.timeout.saturating_sub(self.since_asked.elapsed());
            let timed_out = time_left.is_zero();
            let received = self.output.recv_timeout(time_left.min(POLL_INTERVAL));
            if self.stderr.byte_count() > MAX_OUTPUT_BYTES {
                break "it flooded its standard error".to_owned();
            }
            match received {
                Ok(Ok(line)) if self.is_answer(&line) => return Ok(line.trim().to_owned()),
                _ if monitor.is_stopped() => break "it was interrupted".to_owned(),
                Ok(Ok(line)) if skipped_bytes > MAX_OUTPUT_BYTES || timed_out => {
                    let line = quote(&line);
                    break format!(
                        "it flooded its output with lines such as {line} and gave no move"
                    );
                }
                Ok(Ok(line)) => skipped_bytes += line.len() + LINE_OVERHEAD_BYTES,
                // Skip the line: engines write logs in their own code page, and a move is always
                // ASCII.
                Ok(Err(BadLine::NotUtf8))
                    if !self.protocol.log_prefixes.is_empty() && !timed_out => {}
                Ok(Err(bad @ BadLine::TooLong)) => break format!("it flooded its output: {bad}"),
                Ok(Err(bad)) => break format!("its answer is unreadable: {bad}"),
                Err(RecvTimeoutError::Disconnected) => return Err(self.end_and_describe_exit()),
                Err(RecvTimeoutError::Timeout) if timed_out => {
                    let cause = format!(
                        "it timed out, with no answer in {:.1} s: \
                         it stalled, or did not flush its output",
                        self.timeout.as_secs_f64()
                    );
                    return Err(self.forfeit(ForfeitKind::Timeout, cause, ""));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        Err(Forfeit::new(&cause))
    }

    /// Tells the program to exit, and waits briefly. With an exit command, its input stays open.
    pub fn shut_down(mut self) {
        let Some(exit_command) = self.protocol.exit_command else {
            self.close_input();
            return self.stderr.wait_until_closed(EXIT_TIMEOUT);
        };
        _ = self.ask(&[exit_command.to_owned()], Duration::ZERO);
        let began = Instant::now();
        // Keep reading the output, so that the program cannot block while it writes.
        while began.elapsed() < EXIT_COMMAND_TIMEOUT {
            if self.output.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        self.stderr
            .wait_until_closed(EXIT_COMMAND_TIMEOUT.saturating_sub(began.elapsed()));
    }

    fn is_answer(&self, line: &str) -> bool {
        let line = line.trim();
        let is_log = self.protocol.log_prefixes.iter().any(|prefix| {
            line.get(..prefix.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        });
        !line.is_empty() && !is_log
    }

    /// Kills a program that has closed its output, and describes how it ended.
    fn end_and_describe_exit(&mut self) -> Forfeit {
        self.stderr.wait_until_closed(EXIT_TIMEOUT);
        let status = self.program.end();
        if let Some(limit) = self.program.exceeded_limit() {
            return Forfeit::new(&format!(
                "{limit}, which is over the limit that --trust lifts"
            ));
        }
        let (kind, mut cause) = match status {
            Some(status) if status.success() => {
                (ForfeitKind::Exit, "it exited without an answer".to_owned())
            }
            Some(status) => (ForfeitKind::Other, format!("it crashed ({status})")),
            None => (ForfeitKind::Other, "it was ended".to_owned()),
        };
        let said = self.error_output();
        if let Some(line) = said.lines().map(str::trim).rfind(|line| !line.is_empty()) {
            cause += &format!(", saying {}", quote_at_most(line, MAX_QUOTED_CHARS));
        }
        let status = status.map(|status| status.to_string()).unwrap_or_default();
        self.forfeit(kind, cause, &status)
    }

    /// The last of the program's standard error. Its private folder has another name in every run,
    /// so that is left out.
    fn error_output(&self) -> String {
        let said = self.stderr.tail();
        match &self.folder {
            Some(folder) => said
                .replace(&format!("{folder}/./"), "")
                .replace(folder, "."),
            None => said,
        }
    }

    /// Adds a hint to `cause` if the program's standard error, or the `sign` that `cause` quotes,
    /// suggests that its sandbox denied it something.
    fn forfeit(&self, kind: ForfeitKind, mut cause: String, sign: &str) -> Forfeit {
        let said = format!("{sign}\n{}", self.error_output());
        if let (Some(_), Some((line, hint))) = (&self.folder, find_denial(&said)) {
            let quoted = quote_at_most(line, MAX_QUOTED_CHARS);
            if line != sign && !cause.contains(&quoted) {
                cause += &format!(", after {quoted}");
            }
            cause += &format!("; {hint}");
        }
        Forfeit::of_kind(kind, &cause)
    }
}

/// Whether we have run out of memory, disk space, processes or file handles.
fn is_shortage(error: &io::Error) -> bool {
    // These are ENFILE and EMFILE, which have no `ErrorKind`.
    let is_out_of_handles = cfg!(unix) && matches!(error.raw_os_error(), Some(23 | 24));
    is_out_of_handles
        || matches!(
            error.kind(),
            ErrorKind::OutOfMemory | ErrorKind::StorageFull | ErrorKind::WouldBlock
        )
}

/// Dropping the sender closes the pipe, once what was sent has been written.
fn start_writer(mut pipe: ChildStdin) -> io::Result<SyncSender<String>> {
    let (sender, requests) = mpsc::sync_channel::<String>(QUEUE_LENGTH);
    thread::Builder::new().spawn(move || {
        _ = requests
            .iter()
            .try_for_each(|request| pipe.write_all(request.as_bytes()));
    })?;
    Ok(sender)
}

fn start_reader(pipe: ChildStdout) -> io::Result<Receiver<Result<String, BadLine>>> {
    let (sender, lines) = mpsc::sync_channel(QUEUE_LENGTH);
    thread::Builder::new().spawn(move || {
        let mut lines = Lines::new(BufReader::new(pipe)).map_while(Result::ok);
        _ = lines.try_for_each(|line| sender.send(line));
    })?;
    Ok(lines)
}

/// Parses whole numbers with spaces or commas between them.
pub fn numbers(answer: &str) -> Option<Vec<usize>> {
    answer
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn time_for_which_we_are_suspended_does_not_count_towards_a_timeout() {
        let words = ["sh", "-c", "read line; sleep 0.2; echo 1 1"].map(str::to_owned);
        let mut launcher = Launcher::new(words.into(), None);
        let mut process = Process::start(&mut launcher, crate::programs::line::LINES).unwrap();
        process
            .ask(&[String::new()], Duration::from_secs(20))
            .unwrap();
        process
            .since_asked
            .simulate_suspension(Duration::from_secs(30));
        assert_eq!(process.read_answer(&Monitor::default()).unwrap(), "1 1");
    }
}
