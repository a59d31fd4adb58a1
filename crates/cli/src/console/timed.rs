//! Standard input that stops waiting when a person's time is up.

use crate::input::stdin;
use std::cell::Cell;
use std::io::{self, BufRead, ErrorKind, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

/// The time after which reading fails with `TimedOut`, if there is one.
pub(super) type SharedDeadline = Rc<Cell<Option<Instant>>>;

pub(super) struct TimedInput {
    chunks: Receiver<io::Result<Vec<u8>>>,
    buffer: io::Cursor<Vec<u8>>,
    deadline: SharedDeadline,
}

impl TimedInput {
    pub fn new(deadline: SharedDeadline) -> io::Result<TimedInput> {
        let (sender, chunks) = mpsc::sync_channel(0);
        std::thread::Builder::new().spawn(move || {
            let mut input = stdin();
            loop {
                let chunk = input.fill_buf().map(<[u8]>::to_vec);
                let length = chunk.as_ref().map_or(0, Vec::len);
                input.consume(length);
                if sender.send(chunk).is_err() || length == 0 {
                    break;
                }
            }
        })?;
        Ok(TimedInput {
            chunks,
            buffer: io::Cursor::default(),
            deadline,
        })
    }
}

impl BufRead for TimedInput {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.buffer.fill_buf()?.is_empty() {
            let received = match self.deadline.get() {
                Some(deadline) => self
                    .chunks
                    .recv_timeout(deadline.saturating_duration_since(Instant::now())),
                None => self.chunks.recv().map_err(RecvTimeoutError::from),
            };
            match received {
                Ok(chunk) => self.buffer = io::Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => {}
            }
        }
        self.buffer.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.buffer.consume(amount);
    }
}

impl Read for TimedInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.buffer.read(buffer)
    }
}
