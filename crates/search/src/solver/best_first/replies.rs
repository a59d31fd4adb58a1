//! The defender's moves in one position, as they are answered.

use super::strategies::{Answer, Win};
use crate::eval::patterns::Point;

/// What is left of the must-play region is `open` and `postponed` together.
#[derive(Default)]
pub(super) struct Replies {
    /// The next one last.
    pub open: Vec<Point>,
    /// Those that have no quick win, in the order tried.
    pub postponed: Vec<Point>,
    /// The pass comes first once it is there.
    pub answers: Vec<Answer>,
}

impl Replies {
    /// The win after a pass.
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

    /// `win` follows each move that does not spoil it. The usual win also follows a pass.
    pub fn answer(&mut self, win: Win, is_usual: bool, spoils: impl Fn(Point) -> bool) {
        if is_usual {
            // What the usual win answers needs no naming.
            self.answers.retain(|answer| answer.0.is_some_and(&spoils));
            self.answers.insert(0, (None, win));
        }
        for moves in [&mut self.open, &mut self.postponed] {
            let answered = moves.extract_if(.., |point| !spoils(*point));
            let named = answered.filter(|_| !is_usual);
            self.answers.extend(named.map(|point| (Some(point), win)));
        }
    }
}
