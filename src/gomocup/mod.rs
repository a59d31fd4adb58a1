//! Our engine under the Gomocup protocol, in which a cell is `column,row`.

mod limits;

use crate::budget::Budget;
use crate::engine::Engine;
use crate::rules::{Board, Cell, Mark, Position, Shape};
use crate::text::{Lines, quote, whole_number};
use limits::InfoLimits;
use std::io::{self, BufRead, Write};
use std::time::Instant;

const LINE: usize = 5;
const OWN: Mark = Mark::X;
const NO_GAME: &str = "no game has been started: send START first";

/// Answers a manager's commands until `END` or the end of the input. The engine's own budget holds
/// until `INFO` sets another.
///
/// ```
/// use tictactoe::{Engine, Level, gomocup};
/// let mut replies = Vec::new();
/// gomocup::serve(&b"START 15\nBEGIN\nEND\n"[..], &mut replies, Engine::new(Level::Best, 1))?;
/// assert_eq!(replies, b"OK\n7,7\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(input: impl BufRead, mut output: impl Write, engine: Engine) -> io::Result<()> {
    let mut brain = Brain {
        budget: engine.budget().clone(),
        engine,
        limits: InfoLimits::default(),
        board: None,
        listing: None,
    };
    for line in Lines::new(input) {
        let reply = match line?.as_deref().map(str::trim) {
            Ok("") => None,
            Ok(line) if line.eq_ignore_ascii_case("END") => break,
            Ok(line) => brain.obey(line),
            Err(bad) => brain.refuse(bad.to_string()),
        };
        if let Some(reply) = reply {
            match reply {
                Ok(text) => writeln!(output, "{text}")?,
                Err(problem) => writeln!(output, "ERROR {problem}")?,
            }
            output.flush()?;
        }
    }
    Ok(())
}

/// Nothing, a line to send, or the text of an `ERROR`. A command that fails changes nothing.
type Reply = Option<Result<String, String>>;

struct Brain {
    engine: Engine,
    budget: Budget,
    limits: InfoLimits,
    board: Option<Board>,
    /// Between `BOARD` and `DONE`.
    listing: Option<BoardListing>,
}

/// A `BOARD` command whose stones are still coming in.
struct BoardListing {
    began: Instant,
    /// The new board, or what is wrong with it.
    board: Result<Board, String>,
}

impl Brain {
    fn obey(&mut self, line: &str) -> Reply {
        let now = Instant::now();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = command.to_ascii_uppercase();
        if let Some(BoardListing { began, board }) = self.listing.take() {
            if command == "DONE" {
                return Some(board.and_then(|board| self.make_move(board, began)));
            }
            let board = board.and_then(|board| add_stone(board, line));
            self.listing = Some(BoardListing { began, board });
            return None;
        }
        match command.as_str() {
            "BOARD" => {
                let board = self.board().map(|board| Board::empty(board.shape()));
                self.listing = Some(BoardListing { began: now, board });
                None
            }
            "INFO" => {
                self.limits.note(rest);
                None
            }
            _ => Some(self.answer(&command, rest, now)),
        }
    }

    /// Carries out a command that is answered at once. `command` must be in upper case.
    fn answer(&mut self, command: &str, rest: &str, began: Instant) -> Result<String, String> {
        match command {
            "START" => {
                let [side] = numbers(rest, "a size")?;
                self.start(side, side)
            }
            "RECTSTART" => {
                let [cols, rows] = numbers(rest, "width,height")?;
                self.start(rows, cols)
            }
            "RESTART" => {
                let shape = self.board()?.shape();
                self.start(shape.rows(), shape.cols())
            }
            "BEGIN" => self.make_move(self.board()?.clone(), began),
            "TURN" => {
                let board = self.board()?.clone();
                let [col, row] = numbers(rest, "x,y")?;
                let board = with_stone(board, Cell::new(row, col), OWN.other())?;
                self.make_move(board, began)
            }
            "TAKEBACK" => {
                let [col, row] = numbers(rest, "x,y")?;
                let board = self.board.as_mut().ok_or(NO_GAME)?;
                match board.remove(Cell::new(row, col)) {
                    Some(_) => Ok("OK".to_owned()),
                    None => Err(format!("there is no stone on {col},{row}")),
                }
            }
            "ABOUT" => {
                let version = env!("CARGO_PKG_VERSION");
                Ok(format!("name=\"tictactoe\", version=\"{version}\""))
            }
            _ => Ok(format!("UNKNOWN command {}", quote(command))),
        }
    }

    /// Reports a line that could not be read: at once, or at the end of a listing.
    fn refuse(&mut self, problem: String) -> Reply {
        let Some(listing) = &mut self.listing else {
            return Some(Err(problem));
        };
        listing.board = Err(problem);
        None
    }

    fn board(&self) -> Result<&Board, String> {
        self.board.as_ref().ok_or_else(|| NO_GAME.to_owned())
    }

    fn start(&mut self, rows: usize, cols: usize) -> Result<String, String> {
        let shape = Shape::new(rows, cols)
            .and_then(|shape| shape.with_line(LINE))
            .map_err(|error| error.to_string())?;
        self.board = Some(Board::empty(shape));
        self.limits.new_game();
        Ok("OK".to_owned())
    }

    fn make_move(&mut self, board: Board, began: Instant) -> Result<String, String> {
        let budget = self.limits.budget(&self.budget, &board, began.elapsed())?;
        self.engine.set_budget(budget);
        let position = Position::new(board, OWN);
        let cell = self.engine.choose(&position).ok_or("the game is over")?;
        self.board = Some(with_stone(position.board().clone(), cell, OWN)?);
        self.limits.spend(began.elapsed());
        Ok(format!("{},{}", cell.col, cell.row))
    }
}

fn numbers<const N: usize>(text: &str, wanted: &str) -> Result<[usize; N], String> {
    let numbers: Option<Vec<usize>> = text
        .split(',')
        .map(|word| whole_number(word.trim()).flatten())
        .collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("expected {wanted}, found {}", quote(text)))
}

fn with_stone(mut board: Board, cell: Cell, mark: Mark) -> Result<Board, String> {
    match board.place(cell, mark) {
        Ok(()) => Ok(board),
        Err(error) => Err(format!("{},{}: {error}", cell.col, cell.row)),
    }
}

fn add_stone(board: Board, line: &str) -> Result<Board, String> {
    match numbers(line, "x,y,who or DONE")? {
        [col, row, 1] => with_stone(board, Cell::new(row, col), OWN),
        [col, row, 2] => with_stone(board, Cell::new(row, col), OWN.other()),
        [.., who] => Err(format!(
            "a stone is 1 or 2, not {who}: the continuous game is not supported"
        )),
    }
}
