//! A *segment* is what stands within four cells of a point along one direction. Each has a number,
//! which is the same for its mirror image.
//!
//! A segment has an *arm* on each side of the point. An arm is read outwards, and ends at a wall or
//! once it has marks of both sides, since nothing beyond can share a line with the point.

use crate::eval::patterns::{CODE_SLOTS, Grid, Point};
use fearless_simd::Simd;
use std::sync::LazyLock;
use tictactoe_rules::Mark;

const ARM_CELLS: usize = 4;
/// The number of different arms.
const ARMS: usize = 57;
pub const SEGMENTS: usize = ARMS * (ARMS + 1) / 2;

/// The segments of every point of one board, as x sees them.
pub(super) struct Segments {
    table: &'static SegmentTable,
    by_point: Vec<[u16; 4]>,
    /// The squares that the segments were computed for.
    squares: Vec<u8>,
}

struct SegmentTable {
    /// The arm for the four squares before a point, and for the four after it.
    arms: [[u8; 256]; 2],
    /// The segment for each pair of arms.
    segments: [[u16; 64]; 64],
    /// Each of x's segments as x sees it, and as o does.
    as_seen: [[u16; CODE_SLOTS]; 2],
}

static TABLE: LazyLock<SegmentTable> = LazyLock::new(SegmentTable::build);

/// The two arms of each segment, in the order of the segments' numbers.
pub fn arms_of_segments() -> impl Iterator<Item = [usize; 2]> {
    (0..ARMS).flat_map(|high| (0..=high).map(move |low| [low, high]))
}

/// The point's segment in each direction, as `mover` sees it.
pub fn segments_at(grid: &Grid, point: Point, mover: Mark) -> [u16; 4] {
    let segment = |direction| {
        TABLE.segment(grid.line_around(point, direction, ARM_CELLS).0 >> (2 * ARM_CELLS))
    };
    TABLE.seen_by(mover, [0, 1, 2, 3].map(segment))
}

impl Segments {
    pub fn new(grid: &Grid) -> Segments {
        Segments {
            table: &TABLE,
            by_point: vec![[0; 4]; grid.size()],
            squares: grid.walls(),
        }
    }

    /// Computes the segments anew around each point that differs from the last time. Two positions
    /// that a search evaluates in turn differ in only a few.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, grid: &Grid) {
        let (table, by_point) = (self.table, &mut self.by_point[..]);
        grid.for_each_change(
            simd,
            &mut self.squares,
            #[inline(always)]
            |point| {
                for direction in [0, 1, 2, 3] {
                    let (squares, indices) = grid.line_around(point, direction, ARM_CELLS);
                    for (place, &index) in indices.iter().enumerate() {
                        by_point[usize::from(index)][direction] =
                            table.segment(squares >> (2 * place));
                    }
                }
            },
        );
    }

    /// [`segments_at`] for the grid of the last update.
    #[inline(always)]
    pub fn get(&self, point: Point, mover: Mark) -> [u16; 4] {
        self.table.seen_by(mover, self.by_point[point.index()])
    }
}

impl SegmentTable {
    /// The segment of the point that stands in the middle of the first nine of `squares`.
    #[inline(always)]
    fn segment(&self, squares: u64) -> u16 {
        let before = self.arms[0][usize::from(squares as u8)];
        let after = self.arms[1][usize::from((squares >> (2 * ARM_CELLS + 2)) as u8)];
        self.segments[usize::from(before % 64)][usize::from(after % 64)]
    }

    #[inline(always)]
    fn seen_by(&self, mover: Mark, [a, b, c, d]: [u16; 4]) -> [u16; 4] {
        let seen = |segment: u16| self.as_seen[mover.index()][usize::from(segment) % CODE_SLOTS];
        [seen(a), seen(b), seen(c), seen(d)]
    }

    fn build() -> SegmentTable {
        let mut all: Vec<_> = (0..=u8::MAX).map(|bits| arm(squares(bits))).collect();
        all.sort_unstable();
        all.dedup();
        let number = |outwards| {
            all.binary_search(&arm(outwards))
                .expect("every arm is listed")
        };
        let mut table = SegmentTable {
            arms: [[0; 256]; 2],
            segments: [[0; 64]; 64],
            as_seen: [[0; CODE_SLOTS]; 2],
        };
        for bits in 0..=u8::MAX {
            let [a, b, c, d] = squares(bits);
            table.arms[0][usize::from(bits)] = number([d, c, b, a]) as u8;
            table.arms[1][usize::from(bits)] = number([a, b, c, d]) as u8;
        }
        for (segment, [low, high]) in arms_of_segments().enumerate() {
            table.segments[low][high] = segment as u16;
            table.segments[high][low] = segment as u16;
        }
        let swapped = |arm: usize| number(all[arm].map(|square| [0, 2, 1, 3][usize::from(square)]));
        for (segment, [low, high]) in arms_of_segments().enumerate() {
            table.as_seen[0][segment] = segment as u16;
            table.as_seen[1][segment] = table.segments[swapped(low)][swapped(high)];
        }
        table
    }
}

/// Four squares of two bits each, the lowest first.
fn squares(bits: u8) -> [u8; ARM_CELLS] {
    [0, 2, 4, 6].map(|shift| (bits >> shift) & 0b11)
}

/// Replaces the square that ends the arm, and all beyond it, by walls. A wall has the bits of both
/// marks.
fn arm(outwards: [u8; ARM_CELLS]) -> [u8; ARM_CELLS] {
    let mut seen = 0;
    outwards.map(|square| {
        seen |= square;
        if seen == 0b11 { seen } else { square }
    })
}
