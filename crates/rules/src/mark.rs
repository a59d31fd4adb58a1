use std::fmt;

/// One side's mark. It displays in lower case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The cross.
    X,
    /// The nought.
    O,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    #[inline]
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }

    /// `'x'` or `'o'`.
    pub fn letter(self) -> char {
        match self {
            Mark::X => 'x',
            Mark::O => 'o',
        }
    }
}

/// These are for this project's other crates, and may change.
impl Mark {
    /// Both marks, x first.
    pub const BOTH: [Mark; 2] = [Mark::X, Mark::O];

    /// Parses `x` or `o`, in either case.
    pub fn from_word(word: &str) -> Option<Mark> {
        match word {
            "x" | "X" => Some(Mark::X),
            "o" | "O" => Some(Mark::O),
            _ => None,
        }
    }

    /// 0 for x and 1 for o, to index an array that has an entry for each mark.
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// How a game ended. It displays as `x`, `o` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark won.
    Win(Mark),
    /// Nobody won. Usually the board filled without a line.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Win(mark) => mark.fmt(f),
            Outcome::Draw => f.pad("draw"),
        }
    }
}
