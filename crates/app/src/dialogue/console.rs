//! Reading answers and writing lines, for both dialogues.

use super::entry::Request;
use super::{DialogueError, Screen};
use crate::store::Host;
use std::fmt::Display;
use std::io::{self, BufRead, Write};
use tictactoe_game::Game;
use tictactoe_messages::Label;
use tictactoe_rules::{Cell, Labels};
use tictactoe_text::{BadLine, Lines, sentence};

/// Questions and answers.
pub(super) struct Console<'a, R, W> {
    pub lines: Lines<R>,
    output: W,
    pub screen: &'a mut dyn Screen,
    /// News about the kept game, to be printed after the board.
    notice: Option<String>,
    /// Whether the last save failed. Of a run of failures, only the first and the end are told.
    has_save_problem: bool,
    /// Whether a prompt has been printed and reading its answer timed out. Asking again then goes on
    /// waiting, without a second prompt.
    is_waiting: bool,
    /// The row of a move whose column is still to be typed.
    pub numbers: Vec<usize>,
}

impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    pub fn new(input: R, output: W, screen: &'a mut dyn Screen) -> Self {
        Console {
            lines: Lines::new(input),
            output,
            screen,
            notice: None,
            has_save_problem: false,
            is_waiting: false,
            numbers: Vec::new(),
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
        if !std::mem::replace(&mut self.is_waiting, true) {
            let end = if self.is_interactive() { " " } else { "\n" };
            write!(self.output, "{prompt}{end}")?;
            self.output.flush()?;
        }
        let answer = self.lines.next().transpose()?;
        self.is_waiting = false;
        if answer.is_none() && self.is_interactive() {
            self.say("")?;
        }
        let mut answer = answer.ok_or(DialogueError::InputEnded)?;
        if self.is_interactive() {
            answer = answer.map(|line| without_special_keys(&line));
        }
        Ok(answer.map(|line| line.trim().to_owned()))
    }

    /// Asks a question, and says `help` as often as that is typed. It returns `None` for `quit`.
    pub fn ask_with_help(
        &mut self,
        prompt: &str,
        help: &str,
    ) -> Result<Option<Result<String, BadLine>>, DialogueError> {
        loop {
            let answer = self.ask(prompt)?;
            match answer.as_deref().ok().and_then(Request::parse) {
                Some(Request::Help) => self.say(help)?,
                Some(Request::Quit) => return Ok(None),
                _ => return Ok(Some(answer)),
            }
        }
    }

    /// Stops waiting for an answer that is no longer wanted.
    pub fn abandon_question(&mut self) -> io::Result<()> {
        self.numbers.clear();
        if std::mem::take(&mut self.is_waiting) && self.is_interactive() {
            self.say("")?;
        }
        Ok(())
    }

    /// Asks until `parse` accepts the answer, and says what is wrong with each other one. It returns
    /// `None` for `quit`.
    pub fn ask_until_valid<T, E: Display>(
        &mut self,
        prompt: &str,
        help: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, DialogueError> {
        while let Some(answer) = self.ask_with_help(prompt, help)? {
            match answer
                .map_err(sentence)
                .and_then(|answer| parse(&answer).map_err(sentence))
            {
                Ok(value) => return Ok(Some(value)),
                Err(problem) => self.say(problem)?,
            }
        }
        Ok(None)
    }

    pub fn announce_reply(&mut self, cell: Cell, labels: Labels) -> io::Result<()> {
        self.say(format_args!(
            "The computer takes {}.",
            Label::spoken_cell(labels, cell)
        ))
    }

    /// Prints the board and tells the screen.
    pub fn show(&mut self, game: &Game, bare: String) -> io::Result<()> {
        self.say(self.screen.draw(game, bare))?;
        self.notify(game)
    }

    /// Tells the screen of a change, and notes how saving it went.
    pub fn observe(&mut self, host: &mut Host) {
        self.screen.observe(host.controller());
        let (news, problem) = (
            host.take_news().map(|news| news.to_string()),
            host.save_problem(),
        );
        let had_problem = std::mem::replace(&mut self.has_save_problem, problem.is_some());
        let notice = match problem {
            Some(problem) if !had_problem => Some(format!("{problem} Each move tries again.")),
            None if had_problem => news.or(Some("Saving works again.".to_owned())),
            _ => news,
        };
        self.notice = notice.or(self.notice.take());
    }

    pub fn notify(&mut self, game: &Game) -> io::Result<()> {
        let notices = [self.notice.take(), self.screen.changed(game)];
        notices
            .into_iter()
            .flatten()
            .try_for_each(|notice| self.say(notice))
    }
}

/// Removes what a terminal sends for an arrow key and the like: Escape, `[` or `O`, any numbers,
/// and one more character.
fn without_special_keys(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.strip_prefix(['[', 'O']) {
            Some(key) => {
                let is_parameter = |c: &char| c.is_ascii_digit() || *c == ';';
                kept.extend(key.chars().skip_while(is_parameter).skip(1));
            }
            None => kept.push_str(part),
        }
    }
    kept
}
