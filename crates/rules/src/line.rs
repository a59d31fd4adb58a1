use super::{Cell, Mark, Shape};

/// Steps as (row, column): along a row, down a column, the diagonal and the anti-diagonal.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// K cells in a row, where K is the number of marks that it takes to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// The index of its first cell in reading order.
    start: usize,
    /// An index into `DIRECTIONS`.
    pub direction: usize,
}

impl Line {
    /// A unique number for the line, below four times the board's area.
    pub fn id(self) -> usize {
        self.start * DIRECTIONS.len() + self.direction
    }

    /// The inverse of [`id`](Line::id).
    pub(crate) fn from_id(id: usize) -> Line {
        Line {
            start: id / DIRECTIONS.len(),
            direction: id % DIRECTIONS.len(),
        }
    }

    pub fn is_diagonal(self) -> bool {
        self.direction > 1
    }

    pub fn indices(self, shape: Shape) -> impl Iterator<Item = usize> + Clone {
        let step = shape.step(self.direction);
        (0..shape.line()).map(move |i| self.start + i * step)
    }

    pub fn cells(self, shape: Shape) -> impl Iterator<Item = Cell> {
        self.indices(shape).map(move |index| shape.cell(index))
    }

    /// The cell before it and the cell after it, either of which may be off the board.
    pub fn ends(self, shape: Shape) -> [Cell; 2] {
        let start = shape.cell(self.start);
        let (down, right) = DIRECTIONS[self.direction];
        [-1, shape.line() as isize].map(|steps| {
            Cell::new(
                start.row.wrapping_add_signed(steps * down),
                start.col.wrapping_add_signed(steps * right),
            )
        })
    }
}

/// These are for this project's other crates, and may change.
impl Shape {
    /// Returns how much a cell's index grows with one step in a direction.
    pub(crate) fn step(self, direction: usize) -> usize {
        let (down, right) = DIRECTIONS[direction];
        (down * self.cols() as isize + right) as usize
    }

    /// Returns the directions in which lines run. With K = 1 all four give the same line, so one is
    /// enough, unless the rule looks at the cells beyond a line's ends.
    fn directions(self) -> std::ops::Range<usize> {
        if self.line() == 1 && self.plays_as_freestyle() {
            0..1
        } else {
            0..DIRECTIONS.len()
        }
    }

    /// Counts the cells that lie before and after `cell` in a direction.
    pub(crate) fn cells_before_and_after(self, cell: Cell, direction: usize) -> (usize, usize) {
        let above = cell.row;
        let below = self.rows() - 1 - cell.row;
        let left = cell.col;
        let right = self.cols() - 1 - cell.col;
        [
            (left, right),
            (above, below),
            (above.min(left), below.min(right)),
            (above.min(right), below.min(left)),
        ][direction]
    }

    /// Every place on the board where K cells lie in a row.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        // Near the bottom only rows can start. With long lines that rules out most cells.
        let starts = (0..self.rows()).flat_map(move |row| {
            let has_room_below = row + self.line() <= self.rows();
            let skipped = if has_room_below { 0 } else { self.line() - 1 };
            (0..self.cols().saturating_sub(skipped)).map(move |col| Cell::new(row, col))
        });
        starts.flat_map(move |cell| {
            self.directions()
                .filter(move |&direction| {
                    self.cells_before_and_after(cell, direction).1 >= self.line() - 1
                })
                .map(move |direction| Line {
                    start: self.index(cell),
                    direction,
                })
        })
    }

    /// How many [`lines`](Shape::lines) there are.
    pub fn line_count(self) -> usize {
        // The number of places along one side at which a line can start.
        let starts = |side: usize, step: isize| {
            if step == 0 {
                side
            } else {
                (side + 1).saturating_sub(self.line())
            }
        };
        let directions = self.directions().map(|direction| DIRECTIONS[direction]);
        directions
            .map(|(down, right)| starts(self.rows(), down) * starts(self.cols(), right))
            .sum()
    }

    /// Whether `mark` on `cell` wins under the rule, for a board that keeps no counts. `mark_at`
    /// takes an index in reading order.
    #[inline]
    pub fn wins_at(self, cell: Cell, mark: Mark, mark_at: impl Fn(usize) -> Option<Mark>) -> bool {
        let (index, reach) = (self.index(cell), self.line() - 1);
        self.directions().any(|direction| {
            let ((before, after), step) = (
                self.cells_before_and_after(cell, direction),
                self.step(direction),
            );
            if before + after < reach {
                return false;
            }
            let is_own = |index| mark_at(index) == Some(mark);
            let behind = (1..=before.min(reach))
                .take_while(|i| is_own(index - i * step))
                .count();
            let ahead = (1..=after.min(reach))
                .take_while(|i| is_own(index + i * step))
                .count();
            (reach - ahead..=behind).any(|back| {
                let line = Line {
                    start: index - back * step,
                    direction,
                };
                let flank = |end| self.contains(end).then(|| mark_at(self.index(end)))?;
                self.rule().line_wins(mark, line.ends(self).map(flank))
            })
        })
    }

    /// The lines that contain `cell`. There are at most 4K.
    pub fn lines_through(self, cell: Cell) -> impl Iterator<Item = Line> {
        let reach = self.line() - 1;
        let index = self.index(cell);
        self.directions().flat_map(move |direction| {
            let (before, after) = self.cells_before_and_after(cell, direction);
            let step = self.step(direction);
            // How far back from the cell a line can start.
            let least = reach.saturating_sub(after);
            let most = reach.min(before);
            (least..most + 1).map(move |back| Line {
                start: index - back * step,
                direction,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::Shape;

    #[test]
    fn the_count_of_lines_is_that_of_the_list() {
        for (rows, cols) in (1..9).flat_map(|rows| (1..9).map(move |cols| (rows, cols))) {
            for line in 1..=rows.max(cols) {
                let shape = Shape::new(rows, cols).unwrap().with_line(line).unwrap();
                assert_eq!(shape.line_count(), shape.lines().count(), "{shape} {line}");
            }
        }
    }
}
