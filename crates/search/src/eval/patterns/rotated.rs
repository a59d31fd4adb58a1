use super::Point;
use super::square::{Square, WALL};

/// The number of wall squares before and after each direction's copy of the board, so that a window
/// around any point stays in bounds.
const MARGIN: usize = 32;
/// The grid index that stands for every wall between lines.
const WALL_INDEX: u16 = 0;

/// Rotated bitboards hold a copy of the board for each direction, so that one load reads all the
/// squares near a point along a line. The lines lie end to end, with two bits for each square and
/// a wall (`#`) after each line:
///
/// ```text
/// margin  row # row # ...  margin  column # column # ...  margin  diagonal # ...
/// ```
///
/// A *place* is a square's number in that sequence. A byte holds four, the first in its low bits.
#[derive(Clone)]
pub(super) struct RotatedBoard {
    bytes: Vec<u8>,
    /// The place of each grid index in each direction.
    places: Vec<[u32; 4]>,
    /// The grid index of each place.
    indices: Vec<u16>,
}

impl RotatedBoard {
    pub fn new(squares: &[Square], steps: [isize; 4]) -> RotatedBoard {
        let mut places = vec![[0; 4]; squares.len()];
        let mut indices = vec![WALL_INDEX; MARGIN];
        for (direction, step) in steps.into_iter().enumerate() {
            let begins_line = |&index: &usize| {
                squares[index] != WALL && squares[index.wrapping_add_signed(-step)] == WALL
            };
            for mut index in (0..squares.len()).filter(begins_line) {
                while squares[index] != WALL {
                    places[index][direction] = indices.len() as u32;
                    indices.push(index as u16);
                    index = index.wrapping_add_signed(step);
                }
                indices.push(WALL_INDEX);
            }
            indices.resize(indices.len() + MARGIN, WALL_INDEX);
        }
        let mut bytes = vec![0; indices.len().div_ceil(4)];
        for (place, &index) in indices.iter().enumerate() {
            bytes[place / 4] |= squares[usize::from(index)] << (place % 4 * 2);
        }
        RotatedBoard {
            bytes,
            places,
            indices,
        }
    }

    #[inline(always)]
    fn place(&self, point: Point, direction: usize) -> usize {
        self.places[point.index()][direction] as usize
    }

    /// Returns a run of squares that starts `before` places earlier than `point`. The
    /// first is in the low bits, and at least 29 are valid.
    #[inline(always)]
    pub fn window(&self, point: Point, direction: usize, before: usize) -> u64 {
        // In 32 bits the sum below cannot overflow, so one bounds check is enough.
        let start = (self.places[point.index()][direction] - before as u32) as usize;
        let word = self.bytes[start / 4..start / 4 + 8].try_into();
        u64::from_le_bytes(word.expect("a word has eight bytes")) >> (start % 4 * 2)
    }

    /// Returns the grid indices within `reach` places of `point`, with its own in the middle. Some
    /// may be walls.
    #[inline(always)]
    pub fn around(&self, point: Point, direction: usize, reach: usize) -> &[u16] {
        let start = self.place(point, direction) - reach;
        &self.indices[start..][..2 * reach + 1]
    }

    /// Puts `square` on an empty point, or takes it off again.
    #[inline(always)]
    pub fn flip(&mut self, point: Point, square: Square) {
        for place in self.places[point.index()] {
            self.bytes[place as usize / 4] ^= square << (place % 4 * 2);
        }
    }
}
