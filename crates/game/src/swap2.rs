//! The swap2 opening. The opener places three stones. The other player takes a colour, or adds two
//! stones and lets the opener choose. Stones alternate in colour throughout.
//!
//! Until a colour is taken, the opener sits in x's seat.

use serde::{Deserialize, Serialize};
use tictactoe_rules::{Mark, Shape};

const FIRST_STONES: usize = 3;
const ADDED_STONES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Black,
    White,
    /// Place two more stones, after which the opener chooses.
    Add,
}

impl Choice {
    pub fn take(mark: Mark) -> Choice {
        match mark {
            Mark::X => Choice::Black,
            Mark::O => Choice::White,
        }
    }

    pub fn mark(self) -> Option<Mark> {
        match self {
            Choice::Black => Some(Mark::X),
            Choice::White => Some(Mark::O),
            Choice::Add => None,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Choice::Black => "black",
            Choice::White => "white",
            Choice::Add => "add",
        }
    }

    pub fn from_word(word: &str) -> Option<Choice> {
        let all = [Choice::Black, Choice::White, Choice::Add];
        all.into_iter()
            .find(|choice| choice.word().eq_ignore_ascii_case(word))
    }
}

/// What the next player has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Place stones of either colour, until the board has this many.
    Place {
        until: usize,
    },
    Choose {
        may_add: bool,
    },
    Move,
}

/// The choices made so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swap2 {
    has_added: bool,
    taken: Option<Mark>,
}

/// Why a swap2 opening cannot be played, or cannot take a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Swap2Error {
    #[error("swap2 needs a line of 4 or more, and more than 5 cells")]
    BoardTooSmall,
    #[error("there is no colour to choose now")]
    NoChoiceDue,
    #[error("two stones have been added already")]
    AddedAlready,
}

impl Swap2 {
    /// Refuses a board on which the opening's own stones could end the game.
    pub(crate) fn check(shape: Shape) -> Result<(), Swap2Error> {
        if shape.line() < 4 || shape.area() <= FIRST_STONES + ADDED_STONES {
            return Err(Swap2Error::BoardTooSmall);
        }
        Ok(())
    }

    pub fn stones(self) -> usize {
        FIRST_STONES + if self.has_added { ADDED_STONES } else { 0 }
    }

    pub(crate) fn is_settled(self) -> bool {
        self.taken.is_some()
    }

    /// The number of stones that were on the board at the last choice. They cannot be taken back.
    pub(crate) fn fixed_stones(self) -> usize {
        match (self.taken, self.has_added) {
            (Some(_), _) => self.stones(),
            (None, true) => FIRST_STONES,
            (None, false) => 0,
        }
    }

    /// The stage after `ply` stones and the seat that has to act, or `None` once a colour is taken.
    pub(crate) fn stage(self, ply: usize) -> Option<(Stage, Mark)> {
        let place = |until| Stage::Place { until };
        Some(match (self.is_settled(), self.has_added) {
            (true, _) => return None,
            _ if ply < FIRST_STONES => (place(FIRST_STONES), Mark::X),
            (_, false) => (Stage::Choose { may_add: true }, Mark::O),
            (_, true) if ply < self.stones() => (place(self.stones()), Mark::O),
            (_, true) => (Stage::Choose { may_add: false }, Mark::X),
        })
    }

    /// The state after `choice`, or `None` if that choice is not allowed.
    pub(crate) fn after(self, choice: Choice) -> Option<Swap2> {
        match choice.mark() {
            _ if self.is_settled() => None,
            None if self.has_added => None,
            None => Some(Swap2 {
                has_added: true,
                ..self
            }),
            taken => Some(Swap2 { taken, ..self }),
        }
    }

    pub(crate) fn choices(self) -> impl Iterator<Item = Choice> {
        let added = self.has_added.then_some(Choice::Add);
        added.into_iter().chain(self.taken.map(Choice::take))
    }

    /// The seat of the player who placed the first stones.
    pub(crate) fn opener(self) -> Mark {
        match self.taken {
            None => Mark::X,
            Some(mark) if self.has_added => mark,
            Some(mark) => mark.other(),
        }
    }
}
