//! A program that reads a position a line and answers `ROW COL`.

use super::process::{LineProtocol, Process};
use super::{DEFAULT_MOVE_TIME, time_limit};
use std::time::Duration;
use tictactoe_game::{Action, Choice, Forfeit, ForfeitKind, Game, Player, Stage};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::Monitor;
use tictactoe_text::quote;

pub(super) const LINES: LineProtocol = LineProtocol {
    line_end: "\n",
    log_prefixes: &[],
    exit_command: None,
};

pub struct LineBot {
    words: Vec<String>,
    time: Option<Duration>,
    /// Dropped after any failure, since its next line could be the answer to an old question.
    process: Option<Process>,
}

impl LineBot {
    pub fn new(words: Vec<String>, time: Option<Duration>) -> LineBot {
        LineBot {
            words,
            time,
            process: None,
        }
    }

    fn ask(
        &mut self,
        position: &Position,
        time: Duration,
        monitor: &Monitor,
    ) -> Result<Cell, Forfeit> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.words, LINES)?,
        };
        if let Some(line) = process.unasked_line() {
            return Err(Forfeit::of_kind(
                ForfeitKind::Chatter,
                &format!(
                    "it flooded its output with lines it was not asked for, such as {}",
                    quote(&line)
                ),
            ));
        }
        process.ask(&[position.to_string()], time)?;
        let answer = process.read_answer(monitor)?;
        let [row, col] = process.parse_move(&answer, "ROW COL")?;
        self.process = Some(process);
        Ok(Cell::new(row, col))
    }
}

impl Player for LineBot {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        self.ask(position, self.time.unwrap_or(DEFAULT_MOVE_TIME), monitor)
    }

    /// The protocol has no words for a clock or a choice, so the bot keeps its seat's colour.
    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        if let Stage::Choose { .. } = game.stage() {
            return Ok(Choice::take(game.actor()).into());
        }
        let time = time_limit(self.time, game);
        self.ask(game.position(), time, monitor).map(Action::from)
    }
}

impl Drop for LineBot {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.shut_down();
        }
    }
}
