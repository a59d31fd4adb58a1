//! What a person types on their turn.

use super::console::Console;
use super::{DialogueError, Plain};
use std::io::{BufRead, Write};
use tictactoe_game::Choice;
use tictactoe_rules::{Board, Cell, Labels, LetteredCell, Mark, Notation, move_list};
use tictactoe_text::{number_words, quote, sentence, whole_number};

pub(super) enum Entry {
    Move(Cell),
    Request(Request),
}

pub(super) enum Request {
    Help,
    Choose(Choice),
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

/// How moves are asked for. They are understood in either notation.
#[derive(Clone, Copy)]
pub(super) struct MoveForm {
    pub base: usize,
    pub notation: Notation,
    pub takes_commands: bool,
}

impl MoveForm {
    /// What a move should look like, as a clause.
    fn advice(self, board: &Board) -> String {
        let (base, shape) = (self.base, board.shape());
        match self.notation {
            Notation::Numbers => {
                format!("two numbers are needed, the row and then the column, as in {base} {base}")
            }
            Notation::Letters => {
                let example = Labels::new(Notation::Letters, base, shape).cell(shape.centre());
                format!(
                    "give a letter and a number, as in {example}, or else two numbers, \
                     counted from {base} at the top left"
                )
            }
        }
    }

    /// The cell, once it is complete and free. `numbers` holds those typed so far.
    fn read(
        self,
        line: &str,
        numbers: &mut Vec<usize>,
        board: &Board,
    ) -> Result<Option<Cell>, String> {
        let shape = board.shape();
        let unreadable = |problem: &str| format!("{problem}: {}", self.advice(board));
        // As in `h 8`.
        let joined = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [letter, number] if letter.len() == 1 && self.notation == Notation::Letters => {
                format!("{letter}{number}")
            }
            _ => line.to_owned(),
        };
        let (cell, notation) = if let Some(written) = LetteredCell::parse(&joined) {
            (written.on(shape), Notation::Letters)
        } else if move_list(line).take(2).flatten().count() == 2 {
            return Err("give one move at a time".to_owned());
        } else {
            let before = numbers.len();
            for word in number_words(line) {
                numbers.push(coordinate(word, self.base).map_err(|problem| unreadable(&problem))?);
            }
            match numbers[..] {
                _ if numbers.len() == before => return Err(unreadable("no number was given")),
                [_] => return Ok(None),
                [row, col] => (Cell::new(row, col), Notation::Numbers),
                _ => return Err(unreadable(&format!("that makes {} numbers", numbers.len()))),
            }
        };
        let labels = Labels::new(notation, self.base, shape);
        board
            .check_free(cell)
            .map_err(|error| labels.refusal(error, shape))?;
        Ok(Some(cell))
    }
}

impl<R: BufRead, W: Write> Console<'_, R, W> {
    /// Asks until the answer is a command, as a choice in an opening is.
    pub fn choice(&mut self, prompt: &str, help: &str) -> Result<Entry, DialogueError> {
        let request = self.ask_until_valid(prompt, help, |answer| {
            let choice = Choice::from_word(answer).or(Mark::from_word(answer).map(Choice::take));
            let request = choice
                .map(Request::Choose)
                .or_else(|| Request::parse(answer));
            request.ok_or("a colour has to be chosen first: type one of those words")
        })?;
        Ok(Entry::Request(request.unwrap_or(Request::Quit)))
    }

    /// Asks until the answer is a free cell or, if they are allowed, a command.
    pub fn entry(
        &mut self,
        prompt: &str,
        board: &Board,
        form: MoveForm,
    ) -> Result<Entry, DialogueError> {
        loop {
            let answer = self.ask(if self.numbers.is_empty() {
                prompt
            } else {
                "Column:"
            })?;
            let mut numbers = std::mem::take(&mut self.numbers);
            let typed = match answer {
                Ok(line) => match Request::parse(&line).filter(|_| form.takes_commands) {
                    Some(command) => {
                        // After help the person is asked for the column again.
                        if matches!(command, Request::Help) {
                            self.numbers = numbers;
                        }
                        return Ok(Entry::Request(command));
                    }
                    None => form.read(&line, &mut numbers, board),
                },
                Err(bad) => Err(format!("{bad}: {}", form.advice(board))),
            };
            match typed {
                Ok(Some(cell)) => return Ok(Entry::Move(cell)),
                Ok(None) => self.numbers = numbers,
                Err(problem) => self.say(sentence(problem))?,
            }
        }
    }
}

/// Asks for a move until it is an empty cell of `board`. Rows and columns are typed from `base`, and
/// returned from 0. A cell may also be typed as in `b2`.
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
    let form = MoveForm {
        base,
        notation: Notation::Numbers,
        takes_commands: false,
    };
    loop {
        if let Entry::Move(cell) = console.entry("Your move (row column):", board, form)? {
            console.lines.drop_pending_lf()?;
            return Ok(cell);
        }
    }
}
