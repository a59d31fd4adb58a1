//! The classic game's rounds.

use super::console::Console;
use super::entry::{Command, coordinate, refusal};
use super::{DialogueError, Screen};
use crate::classic::ClassicBoard;
use crate::rules::Cell;
use std::io::{BufRead, Write};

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
        if self.console.is_interactive() {
            self.show()?
        } else {
            self.console.notify(self.board.game())?
        }
        while self.board.has_squares_available() && !self.board.has_winner() {
            if self.board.game().awaits_computer() {
                match self.board.try_computers_turn() {
                    Ok(cell) => self
                        .console
                        .announce_reply(cell, self.base)
                        .and_then(|()| self.show())?,
                    Err(forfeit) => {
                        self.console
                            .say(format_args!("The computer gave no move: {forfeit}."))?;
                        self.console.notify(self.board.game())?;
                        return Ok(self.console.say("The computer has forfeited")?);
                    }
                }
                continue;
            }
            self.console.say("Your Turn")?;
            let Some(row) = self.ask("Row")? else {
                return Ok(());
            };
            let Some(col) = self.ask("Column")? else {
                return Ok(());
            };
            match row.and_then(|row| self.play(Cell::new(row, col?))) {
                Ok(()) => self.show()?,
                Err(reason) => self.console.say(format_args!("Try again: {reason}."))?,
            }
        }
        Ok(match self.board.winner() {
            Some(mark) => self.console.say(format_args!(
                "The winner is {}",
                mark.letter().to_ascii_uppercase()
            )),
            None => self.console.say("No Available spaces"),
        }?)
    }

    /// `None` if the person quits.
    fn ask(&mut self, what: &str) -> Result<Option<Result<usize, String>>, DialogueError> {
        Ok(
            match self
                .console
                .ask(&format!("{what} ({} to {}):", self.base, self.base + 2))?
            {
                Ok(answer) if matches!(Command::parse(&answer), Some(Command::Quit)) => None,
                Ok(answer) if answer.is_empty() => {
                    Some(Err(format!("no {} was given", what.to_lowercase())))
                }
                Ok(answer) => Some(coordinate(&answer, self.base)),
                Err(bad) => Some(Err(bad.to_string())),
            },
        )
    }

    fn play(&mut self, cell: Cell) -> Result<(), String> {
        let [row, col] = [cell.row, cell.col].map(|number| i32::try_from(number).unwrap_or(-1));
        if self.board.set_value(row, col) {
            Ok(())
        } else {
            Err(refusal(self.board.game().board(), cell, self.base).unwrap_or_default())
        }
    }

    fn show(&mut self) -> std::io::Result<()> {
        self.console.show(self.board.game(), self.board.to_string())
    }
}
