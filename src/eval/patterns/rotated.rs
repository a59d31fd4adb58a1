use super::Point;
use super::pattern::{Square, WALL};

/// Walls round each direction's part, so that a window about any point stays inside it.
const MARGIN: usize = 32;

/// The board once for each direction: every row, column and diagonal end to end with a wall between, two bits a
/// square. One load then gives all that surrounds a point along a line.
#[derive(Clone)]
pub(super) struct RotatedBoard {
    bytes: Vec<u8>,
    /// By point and direction, the place on the tape.
    places: Vec<[u32; 4]>,
    /// By place, the point; 0, itself a wall, for the walls.
    points: Vec<u16>,
}

impl RotatedBoard {
    pub fn new(squares: &[Square], steps: [isize; 4]) -> RotatedBoard {
        let (mut places, mut points) = (vec![[0; 4]; squares.len()], vec![0u16; MARGIN]);
        for (direction, step) in steps.into_iter().enumerate() {
            let begins_line = |&point: &Point| {
                squares[point] != WALL && squares[point.wrapping_add_signed(-step)] == WALL
            };
            for mut point in (0..squares.len()).filter(begins_line) {
                while squares[point] != WALL {
                    places[point][direction] = points.len() as u32;
                    points.push(point as u16);
                    point = point.wrapping_add_signed(step);
                }
                points.push(0);
            }
            points.resize(points.len() + MARGIN, 0);
        }
        let pack = |four: &[u16]| {
            four.iter()
                .rev()
                .fold(0, |byte, &point| byte << 2 | squares[usize::from(point)])
        };
        RotatedBoard {
            bytes: points.chunks(4).map(pack).collect(),
            places,
            points,
        }
    }

    /// The squares from `before` places before `point` onwards, the first in the low bits. At least 29 are valid.
    #[inline(always)]
    pub fn window(&self, point: Point, direction: usize, before: usize) -> u64 {
        let start = self.places[point][direction] as usize - before;
        u64::from_le_bytes(
            *self.bytes[start / 4..]
                .first_chunk()
                .expect("the margin holds a word"),
        ) >> (start % 4 * 2)
    }

    /// The points within `reach` places of `point`, itself in the middle.
    #[inline(always)]
    pub fn around(&self, point: Point, direction: usize, reach: usize) -> &[u16] {
        &self.points[self.places[point][direction] as usize - reach..][..2 * reach + 1]
    }

    /// Puts `square` on an empty point, or takes it off again.
    #[inline(always)]
    pub fn flip(&mut self, point: Point, square: Square) {
        for place in self.places[point] {
            self.bytes[place as usize / 4] ^= square << (place % 4 * 2);
        }
    }
}
