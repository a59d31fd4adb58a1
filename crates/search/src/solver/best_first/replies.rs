//! The defender's moves in one position, as they are answered. `mod.rs` defines the terms.

use super::plans::{Answer, Win};
use crate::eval::patterns::Point;

/// The moves that still need an answer are those in `open` and those in `postponed`.
#[derive(Default)]
pub(super) struct Replies {
    /// The moves that have not been tried, with the next one at the end.
    pub open: Vec<Point>,
    /// The moves that have no quick win, in the order in which they were tried.
    pub postponed: Vec<Point>,
    /// The answers so far. The answer to a pass comes first, once it is known.
    pub answers: Vec<Answer>,
}

impl Replies {
    /// Returns the answer to a pass, once it is known.
    pub fn usual(&self) -> Option<Win> {
        let first = self.answers.first()?;
        first.0.is_none().then_some(first.1)
    }

    pub fn bytes(&self) -> usize {
        (self.open.capacity() + self.postponed.capacity()) * size_of::<Point>()
            + self.answers.capacity() * size_of::<Answer>()
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty() && self.postponed.is_empty()
    }

    /// Records `win` as the answer to each move that does not refute it.
    pub fn answer(&mut self, win: Win, is_usual: bool, refutes: impl Fn(Point) -> bool) {
        if is_usual {
            // A move that the usual win answers needs no entry of its own.
            self.answers.retain(|answer| answer.0.is_some_and(&refutes));
            self.answers.insert(0, (None, win));
        }
        for moves in [&mut self.open, &mut self.postponed] {
            let answered = moves.extract_if(.., |point| !refutes(*point));
            let named = answered.filter(|_| !is_usual);
            self.answers.extend(named.map(|point| (Some(point), win)));
        }
    }
}
