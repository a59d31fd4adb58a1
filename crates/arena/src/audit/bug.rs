//! The common bugs that an audit can diagnose in a bot.

use tictactoe_rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    OneBased,
    Swapped,
    /// The bot always plays as this mark.
    OneMark(Mark),
    ExtraOutput,
    NoFlush,
    /// A correct `once:` bot was run as a `line:` bot.
    AnswersOnce,
}

#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    pub bug: Bug,
    /// The score that the bot would have without the bug.
    pub score: f64,
}

impl Bug {
    /// Returns the name in JSON. `AnswersOnce` has none, since the bot was only run the wrong way.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Bug::OneBased => "one_based",
            Bug::Swapped => "swapped",
            Bug::OneMark(_) => "one_mark",
            Bug::ExtraOutput => "extra_output",
            Bug::NoFlush => "no_flush",
            Bug::AnswersOnce => return None,
        })
    }

    /// Returns a short description for the table of a class.
    pub fn summary(self) -> String {
        match self {
            Bug::OneBased => "it counts from 1".to_owned(),
            Bug::Swapped => "it gives the column first".to_owned(),
            Bug::OneMark(mark) => format!("it always plays as {mark}"),
            Bug::ExtraOutput => "it prints more than its answer".to_owned(),
            Bug::NoFlush => "it answers only when its input ends".to_owned(),
            Bug::AnswersOnce => "it answers once and exits".to_owned(),
        }
    }

    /// Explains what is wrong and how to fix it.
    pub fn advice(self) -> String {
        match self {
            Bug::OneBased => "It counts rows and columns from 1. Count from 0, so that the top left cell is 0 0.".to_owned(),
            Bug::Swapped => "It gives the column first. Give the row, and then the column.".to_owned(),
            Bug::OneMark(mark) => format!(
                "It always plays as {mark}. The word after the board says whose turn it is. \
                 If it only has to play {mark}, audit it with --mark {mark}."
            ),
            Bug::ExtraOutput => "It prints more than its answer, such as a prompt, brackets or a second move. \
                 Print one line of ROW COL for each position, and anything else to standard error.".to_owned(),
            Bug::NoFlush => "Its answer arrives only when its input ends. Read one line at a time, and flush \
                 after each answer. If it is meant to read all of its input first, run it as once:COMMAND.".to_owned(),
            Bug::AnswersOnce => "It answers one position and exits. Go on reading until the input ends, \
                 or run it as once:COMMAND.".to_owned(),
        }
    }
}
