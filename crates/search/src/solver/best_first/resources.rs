//! What a freestyle position has available for an attacker, as one array that can be compared with
//! a strategy's needs. `mod.rs` defines item and needs.

use crate::eval::patterns::{Grid, Point};
use tictactoe_rules::{FreestylePosition, Line, Mark, Shape, Transform};

/// The values of a point, from the worst for the attacker to the best.
const TAKEN: u8 = 0;
pub(super) const FREE: u8 = 1;
pub(super) const OWN: u8 = 2;
/// The value of a line on which the attacker has a mark. Any other line's value is its number of
/// empty cells, which is how many moves the defender needs to complete it.
const BLOCKED: u8 = u8::MAX;

/// The value of every item. The points come first, under their own indices, and then the lines.
pub(super) struct Resources {
    shape: Shape,
    /// For each mark as the attacker, the value of each item.
    values: [Vec<u8>; 2],
    /// For each mark, how many of its stones lie on each line, indexed by item.
    counts: [Vec<u8>; 2],
    lines: Vec<Line>,
    /// By point, the items of its lines.
    through: Vec<Vec<usize>>,
    /// The point for each index in reading order, and the index for each point.
    points: Vec<Point>,
    indices: Vec<usize>,
}

impl Resources {
    pub fn new(position: FreestylePosition, grid: &Grid) -> Resources {
        let shape = position.shape();
        let points: Vec<Point> = shape.cells().map(|cell| grid.point(cell)).collect();
        let lines: Vec<Line> = shape.lines().collect();
        let mut values = vec![TAKEN; grid.size()];
        let mut indices = vec![0; grid.size()];
        for (index, point) in points.iter().enumerate() {
            values[point.index()] = FREE;
            indices[point.index()] = index;
        }
        let mut through = vec![Vec::new(); grid.size()];
        for line in &lines {
            for index in line.indices(shape) {
                through[points[index].index()].push(values.len());
            }
            values.push(shape.line() as u8);
        }
        let mut resources = Resources {
            shape,
            counts: [vec![0; values.len()], vec![0; values.len()]],
            values: [values.clone(), values],
            lines,
            through,
            points,
            indices,
        };
        for (cell, mark) in position.board().marks() {
            resources.place(grid.point(cell), mark);
        }
        resources
    }

    pub fn items(&self) -> usize {
        self.values[0].len()
    }

    /// The number of items that are points.
    pub fn first_line(&self) -> usize {
        self.through.len()
    }

    pub fn lines_through(&self, point: Point) -> &[usize] {
        &self.through[point.index()]
    }

    pub fn points_of(&self, line: usize) -> impl Iterator<Item = Point> {
        let indices = self.lines[line - self.first_line()].indices(self.shape);
        indices.map(|index| self.points[index])
    }

    pub fn ends_of(&self, line: usize) -> Option<[Point; 2]> {
        Some([self.points_of(line).next()?, self.points_of(line).last()?])
    }

    pub fn line_between(&self, first: Point, last: Point) -> Option<usize> {
        let has_ends = |&line: &usize| {
            [Some([first, last]), Some([last, first])].contains(&self.ends_of(line))
        };
        self.lines_through(first).iter().copied().find(has_ends)
    }

    pub fn transform(&self, number: u16) -> Option<Transform> {
        Transform::all_but_identity(self.shape).find(|transform| transform.number() == number)
    }

    /// The needs of the same strategy after `transform`.
    pub fn mirrored(&self, needs: &[u8], transform: Transform) -> Vec<u8> {
        let image = |point| {
            let cell = transform.apply(self.shape, self.shape.cell(self.index_of(point)));
            self.points[self.shape.index(cell)]
        };
        let mut moved = vec![0; needs.len()];
        for &point in &self.points {
            moved[image(point).index()] = needs[point.index()];
        }
        for (line, &need) in needs.iter().enumerate().skip(self.first_line()) {
            let ends = self.ends_of(line).map(|ends| ends.map(image));
            let image = ends.and_then(|[first, last]| self.line_between(first, last));
            moved[image.expect("a line's image is a line")] = need;
        }
        moved
    }

    /// The index of `point` in reading order.
    pub fn index_of(&self, point: Point) -> usize {
        self.indices[point.index()]
    }

    pub fn point_at(&self, index: usize) -> Option<Point> {
        self.points.get(index).copied()
    }

    /// The line that `mark` completes on `point`, which is empty.
    pub fn line_completed(&self, point: Point, mark: Mark) -> Option<usize> {
        let lacks_one = |line: &usize| self.values[mark.other().index()][*line] == 1;
        self.lines_through(point).iter().copied().find(lacks_one)
    }

    pub fn place(&mut self, point: Point, mark: Mark) {
        self.values[mark.index()][point.index()] = OWN;
        self.values[mark.other().index()][point.index()] = TAKEN;
        self.count(point, mark, 1);
    }

    pub fn remove(&mut self, point: Point, mark: Mark) {
        for values in &mut self.values {
            values[point.index()] = FREE;
        }
        self.count(point, mark, -1);
    }

    fn count(&mut self, point: Point, mark: Mark, change: i8) {
        let length = self.shape.line() as u8;
        for &line in &self.through[point.index()] {
            let count = &mut self.counts[mark.index()][line];
            *count = count.wrapping_add_signed(change);
            for (attacker, defender) in [(0, 1), (1, 0)] {
                self.values[attacker][line] = match self.counts[attacker][line] {
                    0 => length - self.counts[defender][line],
                    _ => BLOCKED,
                };
            }
        }
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.values[0][point.index()] == FREE
    }

    pub fn has_marks(&self, attacker: Mark, points: &[u16]) -> bool {
        let values = &self.values[attacker.index()];
        points
            .iter()
            .all(|&point| values[usize::from(point)] == OWN)
    }

    /// By how much `attacker` falls short of `needs` after playing `point`, which must be empty.
    pub fn shortfall(&self, attacker: Mark, point: Point, needs: &[u8]) -> u32 {
        let values = &self.values[attacker.index()];
        let shortfall = |item: usize| u32::from(needs[item].saturating_sub(values[item]));
        let items = needs.iter().zip(values);
        let shortfalls = items.map(|(need, value)| u32::from(need.saturating_sub(*value)));
        let before = shortfalls.fold(0, u32::wrapping_add);
        let lines = self.lines_through(point);
        let blocked: u32 = lines.iter().map(|&line| shortfall(line)).sum();
        before - blocked - shortfall(point.index())
    }

    /// Adds the defender's moves after which `attacker` no longer meets `needs`.
    pub fn add_refutations(&self, attacker: Mark, needs: &[u8], refutations: &mut Vec<Point>) {
        let values = &self.values[attacker.index()];
        let is_free = |point: &Point| values[point.index()] == FREE;
        let is_needed = |point: &Point| needs[point.index()] == FREE;
        let points = self.points.iter().copied();
        refutations.extend(points.filter(is_needed).filter(is_free));
        for line in self.first_line()..self.items() {
            if needs[line] == values[line] {
                refutations.extend(self.points_of(line).filter(is_free));
            }
        }
    }
}
