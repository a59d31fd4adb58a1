//! How a game ends when the board has not decided it.

use super::Game;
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

impl Concession {
    pub(crate) const ALL: [Concession; 4] = [
        Concession::Resigned,
        Concession::Forfeited,
        Concession::TimedOut,
        Concession::Declared,
    ];

    /// What follows the loser's mark in a list of moves, and in a `.ttt` file.
    pub fn verb(self) -> &'static str {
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

impl Game {
    /// Such as `Ada resigned.`
    pub fn describe_ending(&self, ending: Ending) -> String {
        let Ending::Concede(loser, how) = ending else {
            return "The record ends here.".to_owned();
        };
        let verb = match how {
            Concession::Resigned => "resigned",
            Concession::Forfeited => "forfeited",
            Concession::TimedOut => "lost on time",
            Concession::Declared => "lost, by the record",
        };
        format!("{} {verb}.", self.title(loser))
    }

    /// Why the game is over, as a sentence, unless a line or a full board shows it.
    pub fn reason_for_end(&self) -> Option<String> {
        if let Some(ending) = self.ending {
            return Some(self.describe_ending(ending));
        }
        let (foul, title) = (self.position.foul()?, self.title(Mark::X));
        Some(format!("{title} made {foul}, which is forbidden."))
    }

    /// That reason, and the [`announcement`](Game::announcement).
    pub fn full_announcement(&self) -> Option<String> {
        let result = self.announcement()?;
        Some(match self.reason_for_end() {
            Some(reason) => format!("{reason} {result}"),
            None => result,
        })
    }
}

impl Ending {
    /// The word for this ending in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Ending::Concede(_, Concession::Resigned) => "resignation",
            Ending::Concede(_, Concession::Forfeited) => "forfeit",
            Ending::Concede(_, Concession::TimedOut) => "time",
            Ending::Concede(_, Concession::Declared) | Ending::Draw => "record",
        }
    }
}
