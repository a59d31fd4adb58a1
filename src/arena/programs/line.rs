//! A program that reads a position a line and answers `ROW COL`.

use super::process::Process;
use crate::budget::Monitor;
use crate::game::{Forfeit, Player};
use crate::rules::{Cell, Position};
use crate::text::quote;
use std::time::Duration;

pub struct LineBot {
    words: Vec<String>,
    time: Duration,
    /// Dropped after any failure, since its next line could be the answer to an old question.
    process: Option<Process>,
}

impl LineBot {
    pub fn new(words: Vec<String>, time: Duration) -> LineBot {
        LineBot {
            words,
            time,
            process: None,
        }
    }
}

impl Player for LineBot {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.words, &[])?,
        };
        if let Some(line) = process.unasked_line() {
            return Err(Forfeit::new(&format!(
                "it flooded its output with lines it was not asked for, such as {}",
                quote(&line)
            )));
        }
        process.ask(position.to_string(), self.time)?;
        let [row, col] = process.read_move("ROW COL", monitor)?;
        self.process = Some(process);
        Ok(Cell::new(row, col))
    }
}

impl Drop for LineBot {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.shut_down(None);
        }
    }
}
