//! A program that is started for each position, reads it up to the end of input, and answers.

use super::line::LINES;
use super::process::Process;
use super::{DEFAULT_MOVE_TIME, time_limit};
use std::time::Duration;
use tictactoe_game::{Action, Choice, Forfeit, ForfeitKind, Game, Player, Stage};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::Monitor;
use tictactoe_text::quote;

/// Of a transcript: enough for a picture of the largest board.
const MAX_LINES: usize = 256;

pub struct OnceBot {
    words: Vec<String>,
    time: Option<Duration>,
}

impl OnceBot {
    pub fn new(words: Vec<String>, time: Option<Duration>) -> OnceBot {
        OnceBot { words, time }
    }

    /// The lines that it prints until it ends or its time is up, whatever they are.
    pub fn transcript(&self, position: &Position, monitor: &Monitor) -> Vec<String> {
        let Ok(mut process) = self.start(position, self.time.unwrap_or(DEFAULT_MOVE_TIME)) else {
            return Vec::new();
        };
        let lines = std::iter::from_fn(|| process.read_answer(monitor).ok());
        lines.take(MAX_LINES).collect()
    }

    fn start(&self, position: &Position, time: Duration) -> Result<Process, Forfeit> {
        let mut process = Process::start(&self.words, LINES)?;
        process.ask(&[position.to_string()], time)?;
        process.close_input();
        Ok(process)
    }

    fn ask(&self, position: &Position, time: Duration, monitor: &Monitor) -> Result<Cell, Forfeit> {
        let mut process = self.start(position, time)?;
        let answer = process.read_answer(monitor)?;
        let [row, col] = process.parse_move(&answer, "ROW COL")?;
        match process.line_before_exit(monitor) {
            None => Ok(Cell::new(row, col)),
            Some(line) => {
                let cause = format!("it printed {} after its answer", quote(&line));
                Err(Forfeit::of_kind(ForfeitKind::Chatter, &cause))
            }
        }
    }
}

impl Player for OnceBot {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        self.ask(position, self.time.unwrap_or(DEFAULT_MOVE_TIME), monitor)
    }

    /// In swap2 it keeps its seat's colour, as a `line:` bot does.
    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        if let Stage::Choose { .. } = game.stage() {
            return Ok(Choice::take(game.actor()).into());
        }
        let time = time_limit(self.time, game);
        self.ask(game.position(), time, monitor).map(Action::from)
    }
}
