//! Starts the adapter for a language, and exchanges lines with it.

use crate::assignment::{Assignment, Language};
use crate::grader::GraderError;
use crate::protocol::{ErrorKind, Event};
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;
use tictactoe_arena::{RunningProgram, Sandbox};
use tictactoe_search::budget::Monitor;

/// The adapter's files are in this folder of a sandbox.
const FOLDER: &str = ".grader";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_ADAPTER: &str = include_str!("../adapters/adapter.py");
const JAVA_ADAPTER: [(&str, &str); 6] = [
    (
        "Adapter.java",
        include_str!("../adapters/grader/Adapter.java"),
    ),
    (
        "Compiler.java",
        include_str!("../adapters/grader/Compiler.java"),
    ),
    ("Hooks.java", include_str!("../adapters/grader/Hooks.java")),
    (
        "JFrame.java",
        include_str!("../adapters/grader/JFrame.java"),
    ),
    (
        "JOptionPane.java",
        include_str!("../adapters/grader/JOptionPane.java"),
    ),
    ("Json.java", include_str!("../adapters/grader/Json.java")),
];
/// These make the JVM start quickly, and keep an exception's line in its stack trace.
const JAVA_COMMAND: &str = "java -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -XX:-OmitStackTraceInFastThrow -Djava.awt.headless=true -Duser.language=en -cp .grader grader.Adapter";
const MAX_LINE_BYTES: u64 = 4 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// An adapter's files, ready to be copied into a sandbox, and the command that starts it there.
pub struct AdapterFiles {
    files: Vec<(PathBuf, Vec<u8>)>,
    command: Vec<String>,
}

impl AdapterFiles {
    /// Checks that the language is installed, and compiles the adapter if it needs that.
    pub fn build(assignment: &Assignment) -> Result<AdapterFiles, GraderError> {
        let (files, command) = match assignment.language {
            Language::Java => (compile_java()?, JAVA_COMMAND.to_owned()),
            Language::Python => {
                let check = "import sys; assert sys.version_info >= (3, 9), sys.version";
                run_tool(
                    Command::new(PYTHON).args(["-c", check]),
                    "Python 3.9 or later",
                )?;
                let files = vec![("adapter.py".into(), PYTHON_ADAPTER.into())];
                (files, format!("{PYTHON} -B {FOLDER}/adapter.py"))
            }
        };
        let words = command.split_whitespace().map(str::to_owned);
        let command = words.chain(assignment.files.iter().cloned()).collect();
        Ok(AdapterFiles { files, command })
    }

    pub fn copy_to(&self, sandbox: &Sandbox) -> io::Result<()> {
        let folder = sandbox.folder().join(FOLDER);
        (self.files.iter()).try_for_each(|(path, bytes)| write_file(&folder.join(path), bytes))
    }
}

/// Writes a file, and makes its folder if needed.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

fn compile_java() -> Result<Vec<(PathBuf, Vec<u8>)>, GraderError> {
    let sandbox = Sandbox::new(true)?;
    let folder = sandbox.folder();
    for (name, source) in JAVA_ADAPTER {
        fs::write(folder.join(name), source)?;
    }
    let mut javac = Command::new("javac");
    javac.args([
        "-J-XX:TieredStopAtLevel=1",
        "-XDstringConcat=inline",
        "-nowarn",
        "-d",
        ".",
    ]);
    javac
        .args(JAVA_ADAPTER.map(|(name, _)| name))
        .current_dir(folder);
    run_tool(&mut javac, "a JDK of version 11 or later")?;
    let classes = fs::read_dir(folder.join("grader"))?.map(|entry| {
        let entry = entry?;
        Ok((
            Path::new("grader").join(entry.file_name()),
            fs::read(entry.path())?,
        ))
    });
    classes.collect()
}

fn run_tool(command: &mut Command, needed: &'static str) -> Result<(), GraderError> {
    let cause = match command.output() {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr)
            .lines()
            .last()
            .unwrap_or_default()
            .to_owned(),
        Err(error) => error.to_string(),
    };
    Err(GraderError::MissingTool {
        needed,
        program: command.get_program().to_string_lossy().into_owned(),
        cause: tictactoe_text::printable(&cause),
    })
}

/// A running adapter, which is killed when this is dropped.
pub struct Adapter {
    program: RunningProgram,
    input: ChildStdin,
    events: Receiver<Event>,
    /// The start of what the process wrote to its standard error, once that is closed.
    errors: Receiver<String>,
}

impl Adapter {
    pub fn start(files: &AdapterFiles, sandbox: &Sandbox) -> io::Result<Adapter> {
        let (program, mut pipes) = sandbox.start(&files.command)?;
        let (event_sender, events) = mpsc::sync_channel(1);
        let (error_sender, errors) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut output, mut line) = (BufReader::new(pipes.stdout), Vec::new());
            while (&mut output)
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
            {
                if let Some(json) = line.strip_prefix(b"@") {
                    let event =
                        serde_json::from_slice(json).unwrap_or(Event::failed(ErrorKind::Crash));
                    if event_sender.send(event).is_err() {
                        return;
                    }
                }
                line.clear();
            }
        })?;
        thread::Builder::new().spawn(move || {
            let mut start = Vec::new();
            _ = (&mut pipes.stderr).take(500).read_to_end(&mut start);
            _ = io::copy(&mut pipes.stderr, &mut io::sink());
            _ = error_sender.send(String::from_utf8_lossy(&start).into_owned());
        })?;
        Ok(Adapter {
            program,
            input: pipes.stdin,
            events,
            errors,
        })
    }

    /// Sends a message, and waits for the next event.
    ///
    /// The adapter limits the processor time itself. The wait here only ends code that neither
    /// runs nor returns, so it is long enough for a busy machine.
    pub fn exchange(
        &mut self,
        message: &impl serde::Serialize,
        seconds: f64,
        monitor: &Monitor,
    ) -> Event {
        let line = serde_json::to_string(message).expect("a message has only plain fields") + "\n";
        // If the adapter has ended, waiting for its event finds that out.
        _ = self.input.write_all(line.as_bytes());
        let polls = (120.0 + 20.0 * seconds) / POLL_INTERVAL.as_secs_f64();
        for _ in (0..polls as u64).take_while(|_| !monitor.is_stopped()) {
            match self.events.recv_timeout(POLL_INTERVAL) {
                Ok(event) => return event,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let mut event = Event::failed(ErrorKind::Crash);
                    event.printed = self.errors.recv_timeout(POLL_INTERVAL).unwrap_or_default();
                    if let (Some(error), Some(limit)) =
                        (&mut event.error, self.program.exceeded_limit())
                    {
                        error.message = limit.to_string();
                    }
                    return event;
                }
            }
        }
        Event::failed(ErrorKind::Timeout)
    }
}
