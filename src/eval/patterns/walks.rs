//! Questions that a walk along the lines through a point answers.

use super::pattern::{EMPTY, square};
use super::{Grid, Pattern, Point};
use crate::rules::Mark;

impl Grid {
    /// Calls `visit` with each empty point that `mark` could join to `point` on a line.
    #[inline]
    pub fn for_each_in_line(&self, point: Point, mark: Mark, mut visit: impl FnMut(Point)) {
        for step in self.steps {
            for step in [-step, step] {
                let mut partner = point;
                for _ in 1..self.shape.line() {
                    partner = partner.wrapping_add_signed(step);
                    match self.squares[partner] {
                        EMPTY => visit(partner),
                        own if own == square(mark) => {}
                        _ => break,
                    }
                }
            }
        }
    }

    /// Calls `visit` with each cell that would then complete a line, if `mark` played `point`.
    #[inline]
    pub fn for_each_completion(&self, point: Point, mark: Mark, mut visit: impl FnMut(Point)) {
        let line = self.shape.line();
        for direction in
            (0..4).filter(|&direction| self.pattern(point, mark, direction) >= Pattern::Four)
        {
            let step = self.steps[direction];
            // The own marks next to `from`, and the point after them.
            let run = |from: Point, step: isize| {
                let (mut length, mut next) = (0, from.wrapping_add_signed(step));
                while self.squares[next] == square(mark) {
                    (length, next) = (length + 1, next.wrapping_add_signed(step));
                }
                (length, next)
            };
            let ((back, before), (ahead, after)) = (run(point, -step), run(point, step));
            for (gap, step) in [(before, -step), (after, step)] {
                if self.squares[gap] == EMPTY && back + ahead + 2 + run(gap, step).0 >= line {
                    visit(gap);
                }
            }
        }
    }
}
