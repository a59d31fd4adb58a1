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
/// Items are compared in blocks of this many, which the compiler does with vector instructions.
const BLOCK: usize = 32;

/// The value of every item. The points come first, under their own indices, and then the lines.
/// Blocked lines that do not exist fill the last block. On the unbounded board the last of these is
/// the *far line*, which `unbounded.rs` explains.
#[derive(Clone)]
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
    /// For each symmetry that has been used, the image of each item.
    images: Vec<(Transform, Vec<u32>)>,
    /// If the board stands for the unbounded one, how many more marks x has than o.
    lead: Option<isize>,
}

impl Resources {
    pub fn new(position: FreestylePosition, grid: &Grid, is_unbounded: bool) -> Resources {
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
        values.resize((values.len() + 1).next_multiple_of(BLOCK), BLOCKED);
        let mut resources = Resources {
            shape,
            counts: [vec![0; values.len()], vec![0; values.len()]],
            values: [values.clone(), values],
            lines,
            through,
            points,
            indices,
            images: Vec::new(),
            lead: is_unbounded.then_some(0),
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
    pub fn mirrored(&mut self, needs: &[u8], transform: Transform) -> Vec<u8> {
        let known = self.images.iter().position(|known| known.0 == transform);
        let place = known.unwrap_or_else(|| {
            self.images.push((transform, self.item_images(transform)));
            self.images.len() - 1
        });
        let mut moved = vec![0; needs.len()];
        for (&image, &need) in self.images[place].1.iter().zip(needs) {
            moved[image as usize] = need;
        }
        moved
    }

    pub fn image(&self, point: Point, transform: Transform) -> Point {
        let cell = transform.apply(self.shape, self.shape.cell(self.index_of(point)));
        self.points[self.shape.index(cell)]
    }

    /// The image of each item. A wall is its own.
    fn item_images(&self, transform: Transform) -> Vec<u32> {
        let image = |point| self.image(point, transform);
        let mut images: Vec<u32> = (0..self.first_line() as u32).collect();
        for &point in &self.points {
            images[point.index()] = image(point).index() as u32;
        }
        images.extend(
            (self.first_line()..self.first_line() + self.lines.len()).map(|line| {
                let ends = self.ends_of(line).map(|ends| ends.map(image));
                let image = ends.and_then(|[first, last]| self.line_between(first, last));
                image.expect("a line's image is a line") as u32
            }),
        );
        images.extend(images.len() as u32..self.items() as u32);
        images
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
        let [x_counts, o_counts] = &mut self.counts;
        let [x_values, o_values] = &mut self.values;
        let (x_change, o_change) = if mark == Mark::X {
            (change, 0)
        } else {
            (0, change)
        };
        if let Some(lead) = &mut self.lead {
            *lead += isize::from(x_change - o_change);
            let far_line = x_values.len() - 1;
            x_values[far_line] = usize::from(length).saturating_add_signed(-*lead) as u8;
        }
        for &line in &self.through[point.index()] {
            let x = x_counts[line].wrapping_add_signed(x_change);
            let o = o_counts[line].wrapping_add_signed(o_change);
            (x_counts[line], o_counts[line]) = (x, o);
            x_values[line] = if x == 0 { length - o } else { BLOCKED };
            o_values[line] = if o == 0 { length - x } else { BLOCKED };
        }
    }

    /// On the unbounded board, the empty cells that the far line would have with x to move now.
    pub fn far_gaps(&self) -> Option<u8> {
        self.lead.and(self.values[Mark::X.index()].last().copied())
    }

    /// Whether a strategy may use `point`. On the unbounded board, each line through it has to lie
    /// wholly on the board that is searched.
    pub fn may_use(&self, point: Point) -> bool {
        self.lead.is_none() || self.lines_through(point).len() == 4 * self.shape.line()
    }

    /// A summary of the attacker's marks. See `summary`.
    pub fn summary_of_marks(&self, attacker: Mark) -> u128 {
        let values = &self.values[attacker.index()][..self.first_line()];
        summary((0..values.len()).filter(|&point| values[point] == OWN))
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.values[0][point.index()] == FREE
    }

    /// By how much `attacker` falls short of `needs` after playing `point`, which must be empty.
    /// The count stops once it is above `max`.
    pub fn shortfall(&self, attacker: Mark, point: Point, needs: &[u8], max: u32) -> u32 {
        let values = &self.values[attacker.index()];
        let of_item = |item: usize| u32::from(needs[item].saturating_sub(values[item]));
        let lines = self.lines_through(point);
        let made_up = of_item(point.index()) + lines.iter().copied().map(of_item).sum::<u32>();
        let mut sum = 0;
        for (needs, values) in blocks(needs).zip(blocks(values)) {
            let short: [u8; BLOCK] = std::array::from_fn(|i| needs[i].saturating_sub(values[i]));
            if short.iter().fold(0, |any, &short| any | short) != 0 {
                sum += short.iter().map(|&short| u32::from(short)).sum::<u32>();
                if sum > max.saturating_add(made_up) {
                    break;
                }
            }
        }
        sum - made_up
    }

    /// Adds the defender's moves after which `attacker` no longer meets `needs`.
    pub fn add_refutations(&self, attacker: Mark, needs: &[u8], refutations: &mut Vec<Point>) {
        let values = &self.values[attacker.index()];
        let is_free = |point: &Point| values[point.index()] == FREE;
        for (block, (needs, values)) in blocks(needs).zip(blocks(values)).enumerate() {
            let is_tight = |i: usize| (needs[i] == values[i]) & (needs[i] != 0);
            if !(0..BLOCK).fold(false, |any, i| any | is_tight(i)) {
                continue;
            }
            for item in (0..BLOCK)
                .filter(|&i| is_tight(i))
                .map(|i| block * BLOCK + i)
            {
                if item < self.first_line() {
                    refutations.extend(Point::from_bits(item as u16).filter(is_free));
                } else if item < self.first_line() + self.lines.len() {
                    refutations.extend(self.points_of(item).filter(is_free));
                }
            }
        }
    }
}

fn blocks(items: &[u8]) -> impl Iterator<Item = &[u8; BLOCK]> {
    items.as_chunks().0.iter()
}

/// One bit for each of `points`, which several points share. A subset has a subset of the bits.
pub(super) fn summary(points: impl Iterator<Item = usize>) -> u128 {
    points.fold(0, |bits, point| bits | 1 << (point % 128))
}
