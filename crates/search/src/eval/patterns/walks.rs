//! Finds points by walking along the lines through one point. `mod.rs` defines the terms.

use super::square::{EMPTY, square};
use super::{Grid, Pattern, Point};
use tictactoe_rules::Mark;

impl Grid {
    /// Calls `visit` with each empty point that `mark` could join to `point` on a line.
    #[inline]
    pub fn for_each_in_line(&self, point: Point, mark: Mark, mut visit: impl FnMut(Point)) {
        for step in self.steps {
            for step in [-step, step] {
                let mut index = point.index();
                for _ in 1..self.shape.line() {
                    index = index.wrapping_add_signed(step);
                    match self.squares[index] {
                        EMPTY => visit(Point::at(index)),
                        own if own == square(mark) => {}
                        _ => break,
                    }
                }
            }
        }
    }

    /// Whether `mark` on the empty `point` makes a two or more along a line through `other`.
    #[inline]
    pub fn builds_on(&self, point: Point, other: Point, mark: Mark) -> bool {
        let distance = point.index().abs_diff(other.index());
        (0..4).any(|direction| {
            let step = self.steps[direction] as usize;
            distance < step * self.shape.line()
                && self.pattern(point, mark, direction) >= Pattern::Two
                && distance.is_multiple_of(step)
        })
    }

    /// [`for_each_completion`](Grid::for_each_completion) where only lengths count, as in freestyle.
    #[inline]
    pub(super) fn for_each_run_completion(
        &self,
        point: Point,
        mark: Mark,
        mut visit: impl FnMut(Point),
    ) {
        for direction in 0..4 {
            if self.pattern(point, mark, direction) < Pattern::Four {
                continue;
            }
            let step = self.steps[direction];
            let (behind, gap_behind) = self.run_from(point.index(), -step, mark);
            let (ahead, gap_ahead) = self.run_from(point.index(), step, mark);
            let joined = behind + 1 + ahead;
            for (gap, step) in [(gap_behind, -step), (gap_ahead, step)] {
                if self.squares[gap] != EMPTY {
                    continue;
                }
                let (beyond, _) = self.run_from(gap, step, mark);
                if joined + 1 + beyond >= self.shape.line() {
                    visit(Point::at(gap));
                }
            }
        }
    }

    /// How many of `mark` follow `index` without a break, and the index after them.
    #[inline]
    fn run_from(&self, index: usize, step: isize, mark: Mark) -> (usize, usize) {
        let mut length = 0;
        let mut next = index.wrapping_add_signed(step);
        while self.squares[next] == square(mark) {
            length += 1;
            next = next.wrapping_add_signed(step);
        }
        (length, next)
    }
}
