//! The classic game's rounds.

use super::console::Console;
use super::entry::coordinate;
use super::{DialogueError, Screen, words};
use crate::classic::ClassicBoard;
use crate::controller::Event;
use std::fmt::Display;
use std::io::{self, BufRead, Write};
use tictactoe_rules::{Cell, Labels, LetteredCell, Notation, Shape};
use tictactoe_text::{number_words, whole_number};

const FORFEITED: &str = "The computer has forfeited";

/// Plays the classic game on `board`, with rows and columns typed from `base`.
///
/// ```
/// use tictactoe::classic::{ClassicBoard, PlayerNumber, SECURITY_CODE};
/// use tictactoe::dialogue::{Plain, play_classic};
/// let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two)?;
/// let mut output = Vec::new();
/// play_classic(&b"2\n2\nquit\n"[..], &mut output, &mut Plain, &mut board, 1)?;
/// let said = String::from_utf8(output)?;
/// assert!(said.starts_with("Your Turn\n") && said.contains("| |X| |") && said.ends_with("Game over\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_classic(
    input: impl BufRead,
    output: impl Write,
    screen: &mut dyn Screen,
    board: &mut ClassicBoard,
    base: usize,
) -> Result<(), DialogueError> {
    let mut rounds = Rounds {
        console: Console::new(input, output, screen),
        board,
        base,
    };
    let result = rounds.run();
    let farewell = rounds.console.say("Game over");
    result.and(farewell.map_err(DialogueError::Io))
}

struct Rounds<'a, R, W> {
    console: Console<'a, R, W>,
    board: &'a mut ClassicBoard,
    base: usize,
}

impl<R: BufRead, W: Write> Rounds<'_, R, W> {
    fn run(&mut self) -> Result<(), DialogueError> {
        self.console.observe(self.board.host());
        if self.console.is_interactive() {
            self.show()?;
        } else {
            self.console.notify(self.board.game())?;
        }
        while self.board.has_squares_available() && !self.board.has_winner() {
            if self.board.game().concession().is_some() {
                return Ok(self.console.say(FORFEITED)?);
            }
            let goes_on = if self.board.game().awaits_computer() {
                self.computers_turn()?
            } else {
                self.persons_turn()?
            };
            if !goes_on {
                return Ok(());
            }
        }
        let ending = match self.board.winner() {
            Some(mark) => format!("The winner is {}", mark.letter().to_ascii_uppercase()),
            None => "No Available spaces".to_owned(),
        };
        Ok(self.console.say(ending)?)
    }

    /// Returns false if the computer forfeits.
    fn computers_turn(&mut self) -> io::Result<bool> {
        let event = self.board.play_computer();
        self.console.observe(self.board.host());
        match event {
            Some(Event::Moved(cell)) => {
                self.console
                    .announce_reply(cell, Labels::Numbers { base: self.base })?;
                self.show()?;
                return Ok(true);
            }
            Some(Event::Stalled(cause)) => self.explain_forfeit(cause)?,
            Some(Event::Forfeited(cause)) => self.explain_forfeit(cause)?,
            _ => {}
        }
        self.console.notify(self.board.game())?;
        self.console.say(FORFEITED)?;
        Ok(false)
    }

    fn explain_forfeit(&mut self, cause: impl Display) -> io::Result<()> {
        self.console
            .say(format_args!("The computer gave no move: {cause}."))
    }

    /// Returns false if the person quits.
    fn persons_turn(&mut self) -> Result<bool, DialogueError> {
        self.console.say("Your Turn")?;
        let Some(row) = self.ask("Row")? else {
            return Ok(false);
        };
        let answer = row.as_deref().unwrap_or_default();
        let played = if let Some(written) = LetteredCell::parse(answer) {
            let labels = Labels::new(Notation::Letters, self.base, Shape::CLASSIC);
            self.play(written.on(Shape::CLASSIC), labels)
        } else if let Some([row, col]) = two_numbers(answer) {
            self.play_numbers(Ok(row), Ok(col))
        } else {
            match self.ask("Column")? {
                Some(col) => self.play_numbers(row, col),
                None => return Ok(false),
            }
        };
        match played {
            Ok(()) => self.show()?,
            Err(reason) => self.console.say(format_args!("Try again: {reason}."))?,
        }
        Ok(true)
    }

    /// `None` if the person quits.
    fn ask(&mut self, what: &str) -> Result<Option<Typed>, DialogueError> {
        let prompt = format!("{what} ({} to {}):", self.base, self.base + 2);
        let answer = self
            .console
            .ask_with_help(&prompt, &words::classic_help(self.base))?;
        Ok(answer.map(|answer| match answer {
            Ok(answer) if answer.is_empty() => Err(format!("no {} was given", what.to_lowercase())),
            answer => answer.map_err(|bad| bad.to_string()),
        }))
    }

    fn play_numbers(&mut self, row: Typed, col: Typed) -> Result<(), String> {
        let cell = Cell::new(coordinate(&row?, self.base)?, coordinate(&col?, self.base)?);
        self.play(cell, Labels::Numbers { base: self.base })
    }

    /// `labels` are those that the cell was typed in.
    fn play(&mut self, cell: Cell, labels: Labels) -> Result<(), String> {
        if self.board.play_person(cell).is_none() {
            let board = self.board.game().board();
            let error = board.check_free(cell).err();
            return Err(error.map_or(String::new(), |error| labels.refusal(error, board.shape())));
        }
        self.console.observe(self.board.host());
        Ok(())
    }

    fn show(&mut self) -> io::Result<()> {
        self.console.show(self.board.game(), self.board.to_string())
    }
}

/// An answer, or why it is none.
type Typed = Result<String, String>;

/// A whole move, as in `1 1` or `(1, 1)`.
fn two_numbers(answer: &str) -> Option<[String; 2]> {
    let words: Vec<String> = number_words(answer).map(str::to_owned).collect();
    let are_numbers = words.iter().all(|word| whole_number(word).is_some());
    words.try_into().ok().filter(|_| are_numbers)
}
