//! A freestyle position as what it offers an attacker, in one array that a strategy's needs can be
//! compared with.

use crate::eval::patterns::{Grid, Point};
use tictactoe_rules::{FreestylePosition, Line, Mark, Shape, Transform};

/// What a point offers, from least to most.
const TAKEN: u8 = 0;
pub(super) const FREE: u8 = 1;
pub(super) const OWN: u8 = 2;
/// What a line offers once the attacker has a mark on it. Until then it offers its empty cells: the
/// moves that the defender needs to complete it.
const BLOCKED: u8 = u8::MAX;

/// An *item* is a point or a line. The points come first, under their own indices.
pub(super) struct Standing {
    shape: Shape,
    /// By attacker and item.
    offers: [Vec<u8>; 2],
    /// By mark and item, the marks on a line.
    counts: [Vec<u8>; 2],
    lines: Vec<Line>,
    /// By point, the items of its lines.
    through: Vec<Vec<usize>>,
    /// By a cell's index in reading order, and the other way round.
    points: Vec<Point>,
    indices: Vec<usize>,
}

impl Standing {
    pub fn new(position: FreestylePosition, grid: &Grid) -> Standing {
        let shape = position.shape();
        let points: Vec<Point> = shape.cells().map(|cell| grid.point(cell)).collect();
        let lines: Vec<Line> = shape.lines().collect();
        let mut offers = vec![TAKEN; grid.size()];
        let mut indices = vec![0; grid.size()];
        for (index, point) in points.iter().enumerate() {
            offers[point.index()] = FREE;
            indices[point.index()] = index;
        }
        let mut through = vec![Vec::new(); grid.size()];
        for line in &lines {
            for index in line.indices(shape) {
                through[points[index].index()].push(offers.len());
            }
            offers.push(shape.line() as u8);
        }
        let mut standing = Standing {
            shape,
            counts: [vec![0; offers.len()], vec![0; offers.len()]],
            offers: [offers.clone(), offers],
            lines,
            through,
            points,
            indices,
        };
        for (cell, mark) in position.board().marks() {
            standing.place(grid.point(cell), mark);
        }
        standing
    }

    pub fn items(&self) -> usize {
        self.offers[0].len()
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

    /// `needs`, with each moved to the image of its item.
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

    /// In reading order.
    pub fn index_of(&self, point: Point) -> usize {
        self.indices[point.index()]
    }

    pub fn point_at(&self, index: usize) -> Option<Point> {
        self.points.get(index).copied()
    }

    /// The line that `mark` completes on `point`, which is empty.
    pub fn line_completed(&self, point: Point, mark: Mark) -> Option<usize> {
        let lacks_one = |line: &usize| self.offers[mark.other().index()][*line] == 1;
        self.lines_through(point).iter().copied().find(lacks_one)
    }

    pub fn place(&mut self, point: Point, mark: Mark) {
        self.offers[mark.index()][point.index()] = OWN;
        self.offers[mark.other().index()][point.index()] = TAKEN;
        self.count(point, mark, 1);
    }

    pub fn remove(&mut self, point: Point, mark: Mark) {
        for offers in &mut self.offers {
            offers[point.index()] = FREE;
        }
        self.count(point, mark, -1);
    }

    fn count(&mut self, point: Point, mark: Mark, change: i8) {
        let length = self.shape.line() as u8;
        for &line in &self.through[point.index()] {
            let count = &mut self.counts[mark.index()][line];
            *count = count.wrapping_add_signed(change);
            for (attacker, defender) in [(0, 1), (1, 0)] {
                self.offers[attacker][line] = match self.counts[attacker][line] {
                    0 => length - self.counts[defender][line],
                    _ => BLOCKED,
                };
            }
        }
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.offers[0][point.index()] == FREE
    }

    pub fn has_marks(&self, attacker: Mark, points: &[u16]) -> bool {
        let offers = &self.offers[attacker.index()];
        points
            .iter()
            .all(|&point| offers[usize::from(point)] == OWN)
    }

    /// By how much `attacker` falls short of `needs` after playing `point`, which must be empty.
    pub fn lack(&self, attacker: Mark, point: Point, needs: &[u8]) -> u32 {
        let offers = &self.offers[attacker.index()];
        let lack = |item: usize| u32::from(needs[item].saturating_sub(offers[item]));
        let items = needs.iter().zip(offers);
        let lacks = items.map(|(need, offer)| u32::from(need.saturating_sub(*offer)));
        let before = lacks.fold(0, u32::wrapping_add);
        let lines = self.lines_through(point);
        let blocked: u32 = lines.iter().map(|&line| lack(line)).sum();
        before - blocked - lack(point.index())
    }

    /// Adds the defender's moves after which `attacker` no longer meets `needs`.
    pub fn add_spoilers(&self, attacker: Mark, needs: &[u8], spoilers: &mut Vec<Point>) {
        let offers = &self.offers[attacker.index()];
        let is_free = |point: &Point| offers[point.index()] == FREE;
        let is_needed = |point: &Point| needs[point.index()] == FREE;
        let points = self.points.iter().copied();
        spoilers.extend(points.filter(is_needed).filter(is_free));
        for line in self.first_line()..self.items() {
            if needs[line] == offers[line] {
                spoilers.extend(self.points_of(line).filter(is_free));
            }
        }
    }
}
