//! A file in which the searches record their results as they go. Its *steps* make up a proof, and
//! its *notes* let a search resume, so the same file also serves as a checkpoint.

mod export;
mod frames;
mod record;
mod stamp;

pub(crate) use record::{Kind, StepId, Token};

use super::exact::entries_fit;
use super::unbounded::unbounded_start;
use crate::budget::{Monitor, Stopwatch};
use frames::Frames;
use parking_lot::Mutex;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::time::Duration;
use tictactoe_rules::{FreestylePosition, Position};

const NAME: &str = "tictactoe-checkpoint";
/// Raise this whenever the meaning of a record changes, for example the numbering of cells.
const VERSION: u32 = 1;
/// The first two lines of any checkpoint fit in this many bytes.
const MAX_HEADER_BYTES: u64 = 16 << 10;
const FRAME_BYTES: usize = 1 << 20;
/// A checkpoint is brought up to date this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

pub(crate) struct Journal {
    /// Whether a proof will be written from the journal.
    pub is_for_proof: bool,
    /// Whether the file is kept after this search.
    pub is_checkpoint: bool,
    /// The search is stopped through this monitor if the file cannot be written.
    monitor: Monitor,
    writer: Mutex<Writer>,
}

struct Writer {
    frames: Frames,
    /// The records that are not yet in a frame.
    pending: Vec<u8>,
    steps: usize,
    stopwatch: Stopwatch,
    unsaved: Duration,
    failure: Option<io::Error>,
}

impl Journal {
    /// Starts a journal in an empty temporary file.
    pub fn for_proof(file: File, monitor: &Monitor) -> io::Result<Journal> {
        Ok(Journal::new(Frames::open(file, 0)?.0, true, false, monitor))
    }

    /// Resumes from `file`. A file that is not a checkpoint of `position` is left alone, with an
    /// error of the kind `AlreadyExists`. Also returns the number of bytes that are newly found
    /// torn or damaged.
    pub fn checkpoint(
        mut file: File,
        position: FreestylePosition,
        is_for_proof: bool,
        monitor: &Monitor,
    ) -> io::Result<(Journal, u64)> {
        let header = format!("{NAME} {VERSION}\n{}\n", *position);
        let mut start = Vec::new();
        (&file).take(MAX_HEADER_BYTES).read_to_end(&mut start)?;
        if header.as_bytes().starts_with(&start) {
            file.rewind()?;
            file.write_all(header.as_bytes())?;
        } else if !start.starts_with(header.as_bytes()) {
            return Err(refusal(describe_header(&start)));
        }
        let (frames, report) = Frames::open(file, header.len() as u64)?;
        // A separate monitor keeps an interrupt from cutting the test of the entries short.
        let mut journal = Journal::new(frames, is_for_proof, true, &Monitor::default());
        let is_of_position = match &report.stamped_for {
            Some(stamped) => *stamped == position.to_string(),
            None => entries_fit(position, &journal),
        };
        if !is_of_position {
            return Err(refusal(
                "the checkpoint's header was changed: its work is about another position",
            ));
        }
        journal.attempt(&mut journal.writer.lock(), |writer| {
            writer.frames.cut_torn_end()?;
            if report.stamped_for.is_none() || !report.is_numbered {
                writer.frames.stamp(position.to_string())?;
            }
            Ok(())
        });
        journal.finish()?;
        journal.monitor = monitor.clone();
        Ok((journal, report.lost_bytes))
    }

    fn new(frames: Frames, is_for_proof: bool, is_checkpoint: bool, monitor: &Monitor) -> Journal {
        let writer = Writer {
            steps: frames.steps(),
            frames,
            pending: Vec::new(),
            stopwatch: Stopwatch::start(),
            unsaved: Duration::ZERO,
            failure: None,
        };
        Journal {
            is_for_proof,
            is_checkpoint,
            monitor: monitor.clone(),
            writer: Mutex::new(writer),
        }
    }

    /// Adds a step, unless the journal is full. Errors are reported by [`finish`](Journal::finish).
    pub fn step(&self, kind: Kind, tokens: impl IntoIterator<Item = Token>) -> Option<StepId> {
        let mut writer = self.writer.lock();
        let Some(step) = frames::step_at(writer.steps) else {
            let full = io::Error::other("the proof has over 4,294,967,295 steps");
            self.attempt(&mut writer, |_| Err(full));
            return None;
        };
        record::encode(kind, tokens, &mut writer.pending);
        writer.steps += 1;
        if writer.pending.len() >= FRAME_BYTES {
            self.attempt(&mut writer, Writer::flush);
        }
        Some(step)
    }

    /// Adds a note if the journal is a checkpoint.
    pub fn note(&self, kind: Kind, tokens: impl IntoIterator<Item = Token>) {
        if !self.is_checkpoint {
            return;
        }
        let writer = &mut *self.writer.lock();
        record::encode(kind, tokens, &mut writer.pending);
        writer.unsaved += writer.stopwatch.lap();
        if writer.unsaved >= SAVE_INTERVAL || writer.pending.len() >= FRAME_BYTES {
            self.attempt(writer, Writer::save);
        }
    }

    /// Calls `visit` with each record of a checkpoint, and with its number if it is a step. `visit`
    /// must not write to the journal. Once the monitor is stopped, the rest is left out.
    pub fn replay(&self, mut visit: impl FnMut(Kind, Option<StepId>, &[Token])) {
        if self.is_checkpoint {
            self.attempt(&mut self.writer.lock(), |writer| {
                (0..writer.frames.len())
                    .take_while(|_| !self.monitor.is_stopped())
                    .try_for_each(|frame| writer.frames.visit(frame, &mut visit))
            });
        }
    }

    /// Writes what is pending, and reports the first failure since the journal was opened.
    pub fn finish(&self) -> io::Result<()> {
        let mut writer = self.writer.lock();
        match writer.failure.take() {
            Some(failure) => Err(failure),
            None if self.is_checkpoint => writer.save(),
            None => writer.flush(),
        }
    }

    /// Writes `roots` and every step that they rest on as text, and gives their numbers there. The
    /// journal must be finished.
    pub fn export(&self, roots: &[StepId], out: &mut dyn Write) -> io::Result<Vec<u32>> {
        export::write(&mut self.writer.lock().frames, roots, out)
    }

    fn attempt(&self, writer: &mut Writer, work: impl FnOnce(&mut Writer) -> io::Result<()>) {
        if writer.failure.is_none() {
            writer.failure = work(writer).err();
        }
        if writer.failure.is_some() {
            writer.pending.clear();
            self.monitor.stop();
        }
    }
}

impl Writer {
    fn flush(&mut self) -> io::Result<()> {
        if !self.pending.is_empty() {
            self.frames.append(&self.pending, self.steps)?;
            self.pending.clear();
        }
        Ok(())
    }

    fn save(&mut self) -> io::Result<()> {
        self.unsaved = Duration::ZERO;
        self.flush()?;
        self.frames.sync()
    }
}

fn refusal(why: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::AlreadyExists, why.into())
}

/// Says why a file with these first bytes is not the checkpoint that was wanted.
fn describe_header(start: &[u8]) -> String {
    let start = String::from_utf8_lossy(start);
    let mut lines = start.lines();
    let version = lines.next().and_then(|line| line.strip_prefix(NAME));
    match (version, lines.next().map(str::parse::<Position>)) {
        (Some(version), _) if version.trim() != VERSION.to_string() => {
            "it is a checkpoint from another version of this program".to_owned()
        }
        (Some(_), Some(Ok(other))) => {
            let line = other.shape().line();
            match unbounded_start(line) {
                Some(start) if start == other => {
                    format!("it is the checkpoint of the unbounded board with a line of {line}")
                }
                _ => format!("it is the checkpoint of another position, {other}"),
            }
        }
        _ => "it is not a checkpoint".to_owned(),
    }
}
