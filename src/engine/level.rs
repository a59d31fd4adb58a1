use crate::text::quote;
use std::{fmt, str::FromStr};

/// How well the computer plays. It parses from, and displays as, its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any empty cell.
    Random,
    /// Wins or blocks if it can, and otherwise plays any empty cell.
    #[default]
    Casual,
    /// Looks a few moves ahead. A careful person can beat it.
    Hard,
    /// Perfect where the solver reaches, and as strong as the budget allows elsewhere.
    Best,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] = &[Level::Random, Level::Casual, Level::Hard, Level::Best];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Casual => "casual",
            Level::Hard => "hard",
            Level::Best => "best",
        }
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a level: choose random, casual, hard or best")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(text.trim());
        Level::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or_else(|| UnknownLevel(quote(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
