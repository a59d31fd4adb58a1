//! Programs that read a position on one line and answer `ROW COL`: the `line:` and `once:` bots.

use super::process::{LineProtocol, Process};
use super::{DEFAULT_MOVE_TIME, Launcher, time_limit};
use std::time::Duration;
use tictactoe_game::{Action, Choice, Forfeit, ForfeitKind, Game, Player, Stage};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::Monitor;
use tictactoe_text::quote;

/// A transcript has at most this many lines, which is enough for a picture of the largest board.
const MAX_TRANSCRIPT_LINES: usize = 256;

pub(super) const LINES: LineProtocol = LineProtocol {
    line_end: "\n",
    log_prefixes: &[],
    exit_command: None,
};

pub struct LineBot {
    launcher: Launcher,
    time: Option<Duration>,
    /// A `once:` bot is started for each position, and its input is closed after the position.
    is_once: bool,
    /// The process is dropped after any failure, since its next line could answer an old question.
    process: Option<Process>,
}

impl LineBot {
    pub fn new(launcher: Launcher, time: Option<Duration>, is_once: bool) -> LineBot {
        LineBot {
            launcher,
            time,
            is_once,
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
            None => Process::start(&mut self.launcher, LINES)?,
        };
        if !self.is_once
            && let Some(line) = process.unasked_line()
        {
            let line = quote(&line);
            let cause =
                format!("it flooded its output with lines it was not asked for, such as {line}");
            return Err(Forfeit::of_kind(ForfeitKind::InvalidOutput, &cause));
        }
        process.ask(&[position.to_string()], time)?;
        if self.is_once {
            process.close_input();
        }
        let answer = process.read_answer(monitor)?;
        let [row, col] = process.parse_move(&answer, "ROW COL")?;
        if !self.is_once {
            self.process = Some(process);
        } else if let Some(line) = process.line_before_exit(monitor) {
            let cause = format!("it printed {} after its answer", quote(&line));
            return Err(Forfeit::of_kind(ForfeitKind::InvalidOutput, &cause));
        }
        Ok(Cell::new(row, col))
    }
}

/// Starts the program, gives it one position and closes its input. Returns whatever lines it prints
/// until it exits or times out.
pub fn transcript(
    mut launcher: Launcher,
    position: &Position,
    time: Option<Duration>,
    monitor: &Monitor,
) -> Result<Vec<String>, Forfeit> {
    let mut process = Process::start(&mut launcher, LINES)?;
    process.ask(&[position.to_string()], time.unwrap_or(DEFAULT_MOVE_TIME))?;
    process.close_input();
    let lines = std::iter::from_fn(|| process.read_answer(monitor).ok());
    Ok(lines.take(MAX_TRANSCRIPT_LINES).collect())
}

impl Player for LineBot {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        self.ask(position, self.time.unwrap_or(DEFAULT_MOVE_TIME), monitor)
    }

    /// The protocol cannot express a clock or a swap2 choice, so the bot keeps its seat's colour.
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
