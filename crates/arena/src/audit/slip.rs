//! The usual slips of a bot's author.

use tictactoe_rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    OneBased,
    Swapped,
    /// It always plays as this mark.
    OneMark(Mark),
    ExtraOutput,
    NoFlush,
    /// It is a sound `once:` bot that was run as a `line:` one.
    AnswersOnce,
}

#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    pub slip: Slip,
    /// The score of the answers as they were meant.
    pub score: f64,
}

impl Slip {
    /// Its name in JSON. To answer once is no slip of the author's, and has none.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Slip::OneBased => "one_based",
            Slip::Swapped => "swapped",
            Slip::OneMark(_) => "one_mark",
            Slip::ExtraOutput => "extra_output",
            Slip::NoFlush => "no_flush",
            Slip::AnswersOnce => return None,
        })
    }

    /// A clause for a table.
    pub fn summary(self) -> String {
        match self {
            Slip::OneBased => "it counts from 1".to_owned(),
            Slip::Swapped => "it gives the column first".to_owned(),
            Slip::OneMark(mark) => format!("it always plays as {mark}"),
            Slip::ExtraOutput => "it prints more than its answer".to_owned(),
            Slip::NoFlush => "it answers only when its input ends".to_owned(),
            Slip::AnswersOnce => "it answers once and exits".to_owned(),
        }
    }

    /// What is wrong and how to mend it, in sentences.
    pub fn advice(self) -> String {
        match self {
            Slip::OneBased => "It counts rows and columns from 1. Count from 0, so that the top left cell is 0 0.".to_owned(),
            Slip::Swapped => "It gives the column first. Give the row, and then the column.".to_owned(),
            Slip::OneMark(mark) => format!(
                "It always plays as {mark}. The word after the board says whose turn it is. \
                 If it only has to play {mark}, audit it with --mark {mark}."
            ),
            Slip::ExtraOutput => "It prints more than its answer, such as a prompt, brackets or a second move. \
                 Print one line of ROW COL for each position, and anything else to standard error.".to_owned(),
            Slip::NoFlush => "Its answer arrives only when its input ends. Read one line at a time, and flush \
                 after each answer. If it is meant to read all of its input first, run it as once:COMMAND.".to_owned(),
            Slip::AnswersOnce => "It answers one position and exits. Go on reading until the input ends, \
                 or run it as once:COMMAND.".to_owned(),
        }
    }
}
