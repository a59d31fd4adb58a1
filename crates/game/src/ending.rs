//! How a game ends when the board has not decided it.

use tictactoe_rules::{Mark, Outcome};

/// How a side lost a game that the board had not decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Concession {
    /// By choice.
    Resigned,
    /// By failing to give a legal move.
    Forfeited,
    /// On the clock.
    TimedOut,
    /// Another program's record names the winner, and no reason.
    Declared,
}

/// These are for this project's other crates, and may change.
impl Concession {
    pub(crate) const ALL: [Concession; 4] = [
        Concession::Resigned,
        Concession::Forfeited,
        Concession::TimedOut,
        Concession::Declared,
    ];

    /// The word for it in JSON: `resignation`, `forfeit`, `time` or `record`.
    pub fn code(self) -> &'static str {
        match self {
            Concession::Resigned => "resignation",
            Concession::Forfeited => "forfeit",
            Concession::TimedOut => "time",
            Concession::Declared => "record",
        }
    }

    /// What follows the loser's mark in a `.ttt` file.
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Concession::Resigned => "resigns",
            Concession::Forfeited => "forfeits",
            Concession::TimedOut => "loses on time",
            Concession::Declared => "loses",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The mark is the loser's.
    Concede(Mark, Concession),
    /// A record names a draw.
    Draw,
}

impl Ending {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Ending::Concede(loser, _) => Outcome::Win(loser.other()),
            Ending::Draw => Outcome::Draw,
        }
    }
}

/// A result that a record names without a reason.
impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        match outcome {
            Outcome::Win(winner) => Ending::Concede(winner.other(), Concession::Declared),
            Outcome::Draw => Ending::Draw,
        }
    }
}
