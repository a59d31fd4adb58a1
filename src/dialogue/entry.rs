//! What a person types on their turn.

use super::console::Console;
use super::{DialogueError, Plain};
use crate::rules::{Board, Cell, MoveError};
use crate::text::{number_words, quote, sentence, whole_number};
use std::io::{BufRead, Write};

pub(super) enum Entry {
    Move(Cell),
    Request(Request),
}

pub(super) enum Request {
    Help,
    Hint,
    Undo,
    Redo,
    Save(String),
    Resign,
    Quit,
}

impl Request {
    pub fn parse(line: &str) -> Option<Request> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (word.to_ascii_lowercase().as_str(), rest.trim()) {
            ("help" | "?", "") => Request::Help,
            ("hint", "") => Request::Hint,
            ("undo", "") => Request::Undo,
            ("redo", "") => Request::Redo,
            ("save", file) => Request::Save(file.trim_matches(['"', '\'']).to_owned()),
            ("resign", "") => Request::Resign,
            ("quit" | "exit", "") => Request::Quit,
            _ => return None,
        })
    }
}

/// A typed row or column, counted from 0. One that is below `base` or enormous comes out off every
/// board.
pub(super) fn coordinate(word: &str, base: usize) -> Result<usize, String> {
    let number =
        whole_number(word).ok_or_else(|| format!("{} is not a whole number", quote(word)))?;
    Ok(number
        .and_then(|number| number.checked_sub(base))
        .unwrap_or(usize::MAX))
}

/// Why `cell` cannot be played, with the board's range if it is outside.
pub(super) fn refusal(board: &Board, cell: Cell, base: usize) -> Option<String> {
    let (last_row, last_col) = (
        board.shape().rows() - 1 + base,
        board.shape().cols() - 1 + base,
    );
    board.check_free(cell).err().map(|error| match error {
        MoveError::OffBoard => {
            format!(
                "{error}: rows run from {base} to {last_row} and columns from {base} to {last_col}"
            )
        }
        _ => error.to_string(),
    })
}

impl<R: BufRead, W: Write> Console<'_, R, W> {
    /// Asks until the answer is a legal move or, if they are allowed, a command.
    pub fn entry(
        &mut self,
        prompt: &str,
        board: &Board,
        base: usize,
        commands: bool,
    ) -> Result<Entry, DialogueError> {
        let mut numbers = Vec::new();
        loop {
            let line = self.ask(if numbers.is_empty() {
                prompt
            } else {
                "Column:"
            })?;
            if let Some(command) = line
                .as_deref()
                .ok()
                .filter(|_| commands)
                .and_then(Request::parse)
            {
                return Ok(Entry::Request(command));
            }
            let typed = line.map_err(|bad| bad.to_string()).and_then(|line| {
                let typed = number_words(&line)
                    .map(|word| coordinate(word, base))
                    .collect::<Result<Vec<_>, _>>()?;
                if typed.is_empty() {
                    Err("no number was given".to_owned())
                } else {
                    Ok(typed)
                }
            });
            let needs_two = |problem: &str| {
                sentence(format_args!(
                    "{problem}: two numbers are needed, the row and then the column, as in {base} {base}"
                ))
            };
            let problem = match typed
                .map(|typed| numbers.extend(typed))
                .map(|()| &numbers[..])
            {
                Ok([_]) => continue,
                Ok(&[row, col]) => match refusal(board, Cell::new(row, col), base) {
                    Some(problem) => sentence(problem),
                    None => return Ok(Entry::Move(Cell::new(row, col))),
                },
                Ok(many) => needs_two(&format!("that makes {} numbers", many.len())),
                Err(problem) => needs_two(&problem),
            };
            numbers.clear();
            self.say(problem)?;
        }
    }
}

/// Asks for a move until it is legal on `board`. Rows and columns are typed from `base`, and
/// returned from 0.
///
/// ```
/// use tictactoe::{Board, Cell, dialogue::read_move};
/// let board: Board = "x../.../...".parse()?;
/// let mut output = Vec::new();
/// let cell = read_move(&b"0 0\n9 9\n(1, 2)\n"[..], &mut output, &board, 0)?;
/// assert_eq!(cell, Cell::new(1, 2));
/// let said = String::from_utf8(output)?;
/// assert!(said.contains("already taken") && said.contains("off the board"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_move(
    input: impl BufRead,
    output: impl Write,
    board: &Board,
    base: usize,
) -> Result<Cell, DialogueError> {
    let mut screen = Plain;
    let mut console = Console::new(input, output, &mut screen);
    loop {
        if let Entry::Move(cell) = console.entry("Your move (row column):", board, base, false)? {
            console.lines.drop_pending_lf()?;
            return Ok(cell);
        }
    }
}
