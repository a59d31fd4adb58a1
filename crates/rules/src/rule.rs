//! What wins. Everything else asks [`Rule::line_wins`].

use super::Mark;
use crate::ErrorKind;
use std::{fmt, str::FromStr};
use tictactoe_text::quote;

/// What counts as a win, and which moves are legal. It parses from, and displays as, its name.
///
/// ```
/// use tictactoe::{Position, Rule};
/// let six: Position = "xxxxxx./ooo.oo. o 5 standard".parse()?;
/// assert_eq!((six.shape().rule(), six.outcome()), (Rule::Standard, None));
/// # Ok::<(), tictactoe::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// K or more in a row win.
    #[default]
    Freestyle,
    /// Exactly K in a row win. A longer run does nothing.
    Standard,
    /// x needs exactly five, and may not play a [`Foul`](crate::Foul). o needs five or more.
    Renju,
    /// Five win unless the opponent holds the cell at both ends. Six or more always win.
    Caro,
    /// Exactly five win, unless the opponent holds the cell at both ends.
    CaroExact,
}

/// What stands on the cell before a line and on the one after it. The board's edge is `None`.
pub(crate) type Flanks = [Option<Mark>; 2];

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &[Rule] = &[
        Rule::Freestyle,
        Rule::Standard,
        Rule::Renju,
        Rule::Caro,
        Rule::CaroExact,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
            Rule::Caro => "caro",
            Rule::CaroExact => "caro-exact",
        }
    }

    /// Whether K of `mark` in a row win between these flanks. A line that does not never will,
    /// since marks are only added.
    #[inline]
    pub fn line_wins(self, mark: Mark, flanks: Flanks) -> bool {
        let is_overline = flanks.contains(&Some(mark));
        let is_shut_in = flanks == [Some(mark.other()); 2];
        match self {
            Rule::Freestyle => true,
            Rule::Standard => !is_overline,
            Rule::Renju => mark == Mark::O || !is_overline,
            Rule::Caro => !is_shut_in,
            Rule::CaroExact => !is_overline && !is_shut_in,
        }
    }

    /// Whether some empty cells can be forbidden to `mark`.
    #[inline]
    pub fn restricts(self, mark: Mark) -> bool {
        self == Rule::Renju && mark == Mark::X
    }

    /// The marks that may make a game's first move.
    pub fn starters(self) -> &'static [Mark] {
        match self {
            Rule::Renju => &[Mark::X],
            _ => &Mark::BOTH,
        }
    }

    /// Whether a line can be stopped from outside, at its ends.
    #[inline]
    pub fn shuts_in(self) -> bool {
        matches!(self, Rule::Caro | Rule::CaroExact)
    }

    pub fn needs_five(self) -> bool {
        !matches!(self, Rule::Freestyle | Rule::Standard)
    }

    /// Its number in Gomocup's `INFO rule`, which some files use too.
    pub fn gomocup_number(self) -> i64 {
        match self {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::Caro => 8,
            Rule::CaroExact => 9,
        }
    }

    pub fn of_gomocup_number(number: i64) -> Option<Rule> {
        let has_it = |rule: &Rule| rule.gomocup_number() == number;
        Rule::ALL.iter().copied().find(has_it)
    }

    /// How it differs from freestyle, for someone about to play.
    pub fn explanation(self) -> Option<&'static str> {
        Some(match self {
            Rule::Freestyle => return None,
            Rule::Standard => "A longer line does not win.",
            Rule::Renju => "x starts, and may not make two threes, two fours, or six in a row.",
            Rule::Caro => "Five that are blocked at both ends do not win.",
            Rule::CaroExact => "Five that are blocked at both ends do not win, and nor do six.",
        })
    }
}

/// Text that names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a rule: choose freestyle, standard, renju, caro or caro-exact")]
pub struct UnknownRule(String);

impl UnknownRule {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::Malformed
    }
}

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Rule, UnknownRule> {
        let is_named = |rule: &Rule| rule.name().eq_ignore_ascii_case(text.trim());
        let rule = Rule::ALL.iter().copied().find(is_named);
        rule.ok_or_else(|| UnknownRule(quote(text)))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
