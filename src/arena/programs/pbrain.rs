//! The manager's side of the Gomocup protocol, in which a cell is `column,row`.

use super::process::Process;
use crate::budget::Monitor;
use crate::game::{Forfeit, Player};
use crate::rules::{Cell, Position, Shape};
use crate::text::quote;
use std::cmp::Reverse;
use std::time::Duration;

/// For the answer to `START` or `RESTART`, on which an engine may load its weights.
const START_TIMEOUT: Duration = Duration::from_secs(5);
/// Some engines (Rapfi) drop a command that arrives just after they have printed a move.
const DELAY_AFTER_MOVE: Duration = Duration::from_millis(5);
/// Gomocup's own limit.
const MAX_MEMORY_BYTES: u64 = 350 << 20;
/// An engine may print such lines at any time.
const LOG_PREFIXES: &[&str] = &["MESSAGE", "DEBUG"];

/// The protocol has no way to name a line length. It means five, or a whole side where five do not
/// fit.
pub fn check(shape: Shape) -> Result<(), String> {
    let implied = if shape.rows().max(shape.cols()) >= 5 {
        5
    } else {
        shape.rows().min(shape.cols())
    };
    if shape.line() == implied {
        Ok(())
    } else {
        Err(format!(
            "a Gomocup engine plays {implied} in a row on {shape}: add --line {implied}"
        ))
    }
}

pub struct Pbrain {
    words: Vec<String>,
    time: Duration,
    /// The engine, with the position that it has on its board.
    running: Option<(Process, Position)>,
}

impl Pbrain {
    pub fn new(words: Vec<String>, time: Duration) -> Pbrain {
        Pbrain {
            words,
            time,
            running: None,
        }
    }

    /// An engine that is ready, and the request that makes it move in `position`.
    fn prepare(
        &mut self,
        position: &Position,
        monitor: &Monitor,
    ) -> Result<(Process, String), Forfeit> {
        let shape = position.shape();
        check(shape).map_err(|problem| Forfeit::new(&problem))?;
        if let Some((mut process, known)) = self.running.take()
            && known.shape() == shape
        {
            if let Some(cell) = move_between(&known, position) {
                return Ok((process, format!("TURN {},{}", cell.col, cell.row)));
            }
            // An engine need not know RESTART, and is then run again.
            if expect_ok(&mut process, "RESTART", monitor).is_ok() {
                return Ok((process, self.first_request(position)));
            }
        }
        let process = self.start(shape, monitor)?;
        Ok((process, self.first_request(position)))
    }

    fn start(&self, shape: Shape, monitor: &Monitor) -> Result<Process, Forfeit> {
        let mut process = Process::start(&self.words, LOG_PREFIXES)?;
        let command = if shape.cols() == shape.rows() {
            format!("START {}", shape.cols())
        } else {
            format!("RECTSTART {},{}", shape.cols(), shape.rows())
        };
        expect_ok(&mut process, &command, monitor)?;
        Ok(process)
    }

    /// The limits and the whole position, for an engine whose board is empty.
    fn first_request(&self, position: &Position) -> String {
        format!(
            "INFO timeout_turn {}\n\
             INFO timeout_match 0\n\
             INFO max_memory {MAX_MEMORY_BYTES}\n\
             INFO rule 0\n\
             {}",
            self.time.as_millis(),
            board_command(position)
        )
    }
}

impl Player for Pbrain {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        let (mut process, request) = self.prepare(position, monitor)?;
        process.ask(format!("INFO time_left {}\n{request}", i32::MAX), self.time)?;
        let [col, row] = process.read_move("x,y", monitor)?;
        let cell = Cell::new(row, col);
        if position.shape().line() == 5 {
            std::thread::sleep(DELAY_AFTER_MOVE);
        }
        self.running = position.after(cell).ok().map(|known| (process, known));
        Ok(cell)
    }
}

impl Drop for Pbrain {
    fn drop(&mut self) {
        if let Some((process, _)) = self.running.take() {
            process.shut_down(Some("END"));
        }
    }
}

/// Sends a command to which the answer must be `OK`.
fn expect_ok(process: &mut Process, command: &str, monitor: &Monitor) -> Result<(), Forfeit> {
    process.ask(command.to_owned(), START_TIMEOUT)?;
    let answer = process.read_answer(monitor)?;
    let first_word = answer.split_whitespace().next().unwrap_or_default();
    if first_word.eq_ignore_ascii_case("OK") {
        Ok(())
    } else {
        let answer = quote(&answer);
        Err(Forfeit::new(&format!("it answered {answer} to {command}")))
    }
}

/// The one move that turns `before` into `after`, if there is one.
fn move_between(before: &Position, after: &Position) -> Option<Cell> {
    let (cell, _) = after
        .board()
        .marks()
        .find(|&(cell, _)| before.board().get(cell).is_none())?;
    (before.after(cell).as_ref() == Ok(after)).then_some(cell)
}

/// `BEGIN`, or `BOARD` with every stone. Some engines take the stones' order for the moves' order,
/// so the sides alternate and the opponent comes last.
fn board_command(position: &Position) -> String {
    const OWN: u8 = 1;
    const OPPONENT: u8 = 2;
    if position.board().is_empty() {
        return "BEGIN".to_owned();
    }
    let mut stones = Vec::new();
    for (owner, mark) in [(OWN, position.turn()), (OPPONENT, position.turn().other())] {
        let owned = position
            .board()
            .marks()
            .filter(|&(_, on_cell)| on_cell == mark);
        for (turns_ago, (cell, _)) in owned.enumerate() {
            stones.push((turns_ago, owner, cell));
        }
    }
    stones.sort_unstable_by_key(|&(turns_ago, owner, _)| (Reverse(turns_ago), owner));

    let mut command = "BOARD\n".to_owned();
    for (_, owner, cell) in stones {
        command += &format!("{},{},{owner}\n", cell.col, cell.row);
    }
    command + "DONE"
}
