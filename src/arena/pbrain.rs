//! The manager's side of the Gomocup protocol, in which a cell is `column,row`.

use super::process::Process;
use crate::budget::Monitor;
use crate::game::{Forfeit, Player};
use crate::rules::{Cell, Position, Shape};
use crate::text::quote;
use std::time::Duration;

/// An engine may load its weights on `START`.
const STARTING_TIME: Duration = Duration::from_secs(5);
/// Some engines (Rapfi) drop a command that arrives just after they have printed a move.
const BREATH: Duration = Duration::from_millis(5);
/// Gomocup's own limit.
const MEMORY: u64 = 350 << 20;

/// The protocol has no way to name a line length. It means five, or a whole side where five do not fit.
pub(super) fn check(shape: Shape) -> Result<(), String> {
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

pub(super) struct Pbrain {
    words: Vec<String>,
    time: Duration,
    /// The engine, with the position that it has on its board.
    running: Option<(Process, Position)>,
}

fn is_chatter(line: &str) -> bool {
    ["MESSAGE", "DEBUG"].iter().any(|word| {
        line.trim_start()
            .get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word))
    })
}

fn command(process: &mut Process, command: &str, monitor: &Monitor) -> Result<(), Forfeit> {
    process.ask(command.to_owned(), STARTING_TIME)?;
    let answer = process.answer(monitor, is_chatter)?;
    let accepted = answer
        .split_whitespace()
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case("OK"));
    if accepted {
        Ok(())
    } else {
        Err(Forfeit::new(&format!(
            "it answered {} to {command}",
            quote(&answer)
        )))
    }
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
        let mut restarted = None;
        if let Some((mut process, known)) = self
            .running
            .take()
            .filter(|(_, known)| known.shape() == shape)
        {
            let new = position
                .board()
                .marks()
                .map(|(cell, _)| cell)
                .find(|&cell| known.board().get(cell).is_none());
            if let Some(cell) = new.filter(|&cell| known.after(cell).as_ref() == Ok(position)) {
                return Ok((process, format!("TURN {},{}", cell.col, cell.row)));
            }
            // An engine need not know RESTART, and is then run again.
            restarted = command(&mut process, "RESTART", monitor)
                .ok()
                .map(|()| process);
        }
        let process = restarted.map_or_else(|| self.start(shape, monitor), Ok)?;
        let limits = format!(
            "INFO timeout_turn {}\nINFO timeout_match 0\nINFO max_memory {MEMORY}\nINFO rule 0",
            self.time.as_millis()
        );
        Ok((process, format!("{limits}\n{}", listing(position))))
    }

    fn start(&self, shape: Shape, monitor: &Monitor) -> Result<Process, Forfeit> {
        let mut process = Process::start(&self.words)?;
        let (width, height) = (shape.cols(), shape.rows());
        let start = if width == height {
            format!("START {width}")
        } else {
            format!("RECTSTART {width},{height}")
        };
        command(&mut process, &start, monitor).map(|()| process)
    }
}

/// Some engines take the order for the moves' order, so the sides alternate and the opponent comes last.
fn listing(position: &Position) -> String {
    if position.board().is_empty() {
        return "BEGIN".to_owned();
    }
    let mut counts = [0, 0];
    let number = |(cell, mark)| {
        let who = usize::from(mark != position.turn());
        counts[who] += 1;
        (std::cmp::Reverse(counts[who]), who, cell)
    };
    let mut stones: Vec<(_, usize, Cell)> = position.board().marks().map(number).collect();
    stones.sort_unstable();
    format!(
        "BOARD\n{}DONE",
        String::from_iter(stones.iter().map(|(_, who, cell)| format!(
            "{},{},{}\n",
            cell.col,
            cell.row,
            who + 1
        )))
    )
}

impl Player for Pbrain {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        let (mut process, request) = self.prepare(position, monitor)?;
        process.ask(format!("INFO time_left {}\n{request}", i32::MAX), self.time)?;
        let [col, row] = process.next_move("x,y", monitor, is_chatter)?;
        let cell = Cell::new(row, col);
        if position.shape().line() == 5 {
            std::thread::sleep(BREATH);
        }
        self.running = position.after(cell).ok().map(|known| (process, known));
        Ok(cell)
    }
}

impl Drop for Pbrain {
    fn drop(&mut self) {
        self.running
            .take()
            .into_iter()
            .for_each(|(process, _)| process.dismiss(Some("END")));
    }
}
