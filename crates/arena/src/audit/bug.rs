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
    /// The bot is right whenever x started the game.
    XStarts,
    /// The bot blocks when it could win.
    BlocksFirst,
    MissesDirection(Direction),
}

/// The lines that a bot can overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Rows,
    Columns,
    FallingDiagonals,
    RisingDiagonals,
    BothDiagonals,
}

impl Direction {
    /// The single directions come first, so that the narrowest one that fits is named.
    pub(super) const ALL: [Direction; 5] = [
        Direction::Rows,
        Direction::Columns,
        Direction::FallingDiagonals,
        Direction::RisingDiagonals,
        Direction::BothDiagonals,
    ];

    /// Returns a bit for each index into [`tictactoe_rules::DIRECTIONS`] that this stands for.
    pub(super) fn bits(self) -> u8 {
        match self {
            Direction::Rows => 0b0001,
            Direction::Columns => 0b0010,
            Direction::FallingDiagonals => 0b0100,
            Direction::RisingDiagonals => 0b1000,
            Direction::BothDiagonals => 0b1100,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Direction::Rows => "rows",
            Direction::Columns => "columns",
            Direction::FallingDiagonals => "falling diagonals",
            Direction::RisingDiagonals => "rising diagonals",
            Direction::BothDiagonals => "diagonals",
        }
    }

    fn course(self) -> &'static str {
        match self {
            Direction::Rows => "from left to right",
            Direction::Columns => "from top to bottom",
            Direction::FallingDiagonals => "from top left to bottom right",
            Direction::RisingDiagonals => "from bottom left to top right",
            Direction::BothDiagonals => {
                "from top left to bottom right, and from bottom left to top right"
            }
        }
    }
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
            Bug::XStarts => "x_starts",
            Bug::BlocksFirst => "blocks_first",
            Bug::MissesDirection(_) => "misses_direction",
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
            Bug::XStarts => "it assumes that x started".to_owned(),
            Bug::BlocksFirst => "it blocks when it could win".to_owned(),
            Bug::MissesDirection(direction) => format!("it overlooks {}", direction.name()),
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
            Bug::XStarts => "It is right whenever x started the game, but o can start too. Take the turn \
                 from the word after the board, and not from counting the marks. \
                 If x always starts in your course, audit it with --first x.".to_owned(),
            Bug::BlocksFirst => "It blocks when it could win. A win ends the game, so look at every cell for \
                 a win of your own before you look for a block. Check too that the two marks \
                 are not mixed up: yours is the word after the board.".to_owned(),
            Bug::MissesDirection(direction) => format!(
                "It misses wins or blocks along {}, which run {}. Check that it looks at those lines \
                 for both marks, and that its loops reach the edges of the board.",
                direction.name(),
                direction.course()
            ),
        }
    }
}
