use super::{DialogueError, Screen};
use crate::controller::Controller;
use crate::game::Game;
use crate::rules::{Cell, Labels};
use crate::text::{BadLine, Lines, sentence};
use std::fmt::Display;
use std::io::{self, BufRead, Write};

/// Questions and answers.
pub(super) struct Console<'a, R, W> {
    pub lines: Lines<R>,
    output: W,
    pub screen: &'a mut dyn Screen,
    /// From the screen, to be printed after the board.
    notice: Option<String>,
}

impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    pub fn new(input: R, output: W, screen: &'a mut dyn Screen) -> Self {
        Console {
            lines: Lines::new(input),
            output,
            screen,
            notice: None,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.screen.is_interactive()
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Result<String, BadLine>, DialogueError> {
        write!(
            self.output,
            "{prompt}{}",
            if self.is_interactive() { " " } else { "\n" }
        )?;
        self.output.flush()?;
        let answer = self.lines.next().transpose()?;
        if answer.is_none() && self.is_interactive() {
            self.say("")?;
        }
        Ok(answer
            .ok_or(DialogueError::InputEnded)?
            .map(|line| line.trim().to_owned()))
    }

    /// Asks until `parse` accepts the answer, and says what is wrong with each other one.
    pub fn insist<T, E: Display>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, DialogueError> {
        loop {
            match self
                .ask(prompt)?
                .map_err(sentence)
                .and_then(|answer| parse(&answer).map_err(sentence))
            {
                Ok(value) => return Ok(value),
                Err(problem) => self.say(problem)?,
            }
        }
    }

    pub fn announce_reply(&mut self, cell: Cell, labels: Labels) -> io::Result<()> {
        self.say(format_args!("The computer takes {}.", labels.spoken(cell)))
    }

    /// Prints the board and tells the screen.
    pub fn show(&mut self, game: &Game, bare: String) -> io::Result<()> {
        self.say(self.screen.draw(game, bare))?;
        self.notify(game)
    }

    /// Tells the screen of a change before anything is printed, so that a move which has been seen
    /// has also been kept.
    pub fn observe(&mut self, controller: &Controller, keep: bool) {
        self.notice = self.screen.observe(controller, keep).or(self.notice.take());
    }

    pub fn notify(&mut self, game: &Game) -> io::Result<()> {
        let notices = [self.notice.take(), self.screen.changed(game)];
        notices
            .into_iter()
            .flatten()
            .try_for_each(|notice| self.say(notice))
    }
}
