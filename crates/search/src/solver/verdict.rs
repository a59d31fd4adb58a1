use std::fmt;
use tictactoe_rules::{Mark, Outcome, Position};

/// The result under perfect play. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Value {
    /// A proven win.
    Win,
    /// A proven draw.
    Draw,
    /// A proven loss.
    Loss,
    /// Not settled within the budget.
    Unknown,
}

impl Value {
    /// The same result from the opponent's side.
    #[must_use]
    pub fn opposite(self) -> Value {
        match self {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            other => other,
        }
    }

    /// Whether it is certain that this is worse than `other`.
    pub fn is_below(self, other: Value) -> bool {
        matches!(
            (self, other),
            (Value::Loss, Value::Draw | Value::Win) | (Value::Draw, Value::Win)
        )
    }
}

/// These are for this project's other crates, and may change.
impl Value {
    /// The result for the side to move in `position`, as `mark` sees it.
    pub fn seen_by(self, mark: Mark, position: &Position) -> Value {
        if position.turn() == mark {
            self
        } else {
            self.opposite()
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Value::Win => "win",
            Value::Draw => "draw",
            Value::Loss => "loss",
            Value::Unknown => "unknown",
        })
    }
}

/// A value with its distance. It displays as `win in 5` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The result under perfect play.
    pub value: Value,
    /// The moves of both sides until the game ends, with the winner hurrying and the loser
    /// delaying. A pass counts as one. `None` for a draw, and where it is not proven exact.
    pub plies: Option<usize>,
}

/// These are for this project's other crates, and may change.
impl Verdict {
    /// The verdict of a position that is not settled.
    pub const UNKNOWN: Verdict = Verdict {
        value: Value::Unknown,
        plies: None,
    };

    pub(crate) const DRAW: Verdict = Verdict {
        value: Value::Draw,
        plies: None,
    };

    /// A value whose distance is not known.
    pub fn without_distance(value: Value) -> Verdict {
        Verdict { value, plies: None }
    }

    /// A win in exactly this many plies.
    pub fn win_in(plies: usize) -> Verdict {
        Verdict {
            value: Value::Win,
            plies: Some(plies),
        }
    }

    pub(crate) fn loss_in(plies: usize) -> Verdict {
        Verdict {
            value: Value::Loss,
            plies: Some(plies),
        }
    }

    /// The verdict of a finished game for the side to move, or `None` if the game is not over.
    pub fn of_finished(position: &Position) -> Option<Verdict> {
        Some(match position.outcome()? {
            Outcome::Draw => Verdict::DRAW,
            Outcome::Win(mark) if mark == position.turn() => Verdict::win_in(0),
            Outcome::Win(_) => Verdict::loss_in(0),
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies {
            Some(plies) if plies > 0 => f.pad(&format!("{} in {plies}", self.value)),
            _ => self.value.fmt(f),
        }
    }
}
