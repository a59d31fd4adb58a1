use std::{fmt, str::FromStr};
use tictactoe_rules::ErrorKind;
use tictactoe_text::quote;

/// How well the computer plays. It parses from, and displays as, its name in lower case or its
/// number.
///
/// The numbered levels overlook what people overlook. They take no notice of a [`Budget`]'s limits,
/// so a seed gives the same game on any machine.
///
/// [`Budget`]: crate::budget::Budget
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal cell.
    Random,
    /// Wins or blocks if it can, and otherwise plays any legal cell.
    #[default]
    Casual,
    /// Looks a few moves ahead. A careful person can beat it.
    Hard,
    /// Perfect where the solver reaches, and as strong as the budget allows elsewhere.
    Best,
    /// Level 1, for a first game.
    One,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 4.
    Four,
    /// Level 5.
    Five,
    /// Level 6.
    Six,
    /// Level 7.
    Seven,
    /// Level 8.
    Eight,
    /// Level 9.
    Nine,
    /// Level 10, for a club player.
    Ten,
}

impl Level {
    /// The levels that have a name, the weakest first.
    pub const ALL: &[Level] = &[Level::Random, Level::Casual, Level::Hard, Level::Best];

    /// Levels 1 to 10.
    pub const LADDER: &[Level] = &[
        Level::One,
        Level::Two,
        Level::Three,
        Level::Four,
        Level::Five,
        Level::Six,
        Level::Seven,
        Level::Eight,
        Level::Nine,
        Level::Ten,
    ];

    /// Its name in lower case, or its number.
    pub fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Casual => "casual",
            Level::Hard => "hard",
            Level::Best => "best",
            Level::One => "1",
            Level::Two => "2",
            Level::Three => "3",
            Level::Four => "4",
            Level::Five => "5",
            Level::Six => "6",
            Level::Seven => "7",
            Level::Eight => "8",
            Level::Nine => "9",
            Level::Ten => "10",
        }
    }
}

/// These are for this project's other crates, and may change.
impl Level {
    /// The named levels, and then the numbered ones.
    pub fn every() -> impl Iterator<Item = Level> {
        Level::ALL.iter().chain(Level::LADDER).copied()
    }

    /// Its index in [`LADDER`](Level::LADDER), if it has a number.
    pub fn ladder_index(self) -> Option<usize> {
        Level::LADDER.iter().position(|&level| level == self)
    }

    /// The level as a player's name, such as `hard` or `level 3`.
    pub fn title(self) -> String {
        match self.ladder_index() {
            Some(_) => format!("level {self}"),
            None => self.to_string(),
        }
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a level: choose 1 to 10, random, casual, hard or best")]
pub struct UnknownLevel(String);

impl UnknownLevel {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::Malformed
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let name = text.trim().to_ascii_lowercase();
        Level::every()
            .find(|level| name == level.name() || name == level.title())
            .ok_or_else(|| UnknownLevel(quote(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
