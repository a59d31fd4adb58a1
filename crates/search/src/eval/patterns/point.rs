use std::num::NonZeroU16;

/// A cell's index in a [`Grid`](super::Grid).
///
/// The grid is a padded mailbox: walls (`#`) fill a row above, a row below and one column that
/// both edges share, so a walk in any direction meets a wall before it leaves the array. For 2×3:
///
/// ```text
///  #  #  #  #        0  1  2  3
///  #  .  .  .        4  5  6  7
///  #  .  .  .        8  9 10 11
///  #  #  #  #  #    12 13 14 15 16
/// ```
///
/// Index 0 is always a wall, so an `Option<Point>` is no larger than a `Point`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(NonZeroU16);

impl Point {
    /// Every point of the largest board fits in this many bits.
    pub const BITS: u32 = 14;

    /// `index` must not be a wall's.
    #[inline]
    pub(super) fn at(index: usize) -> Point {
        Point::from_bits(index as u16).expect("index 0 is a wall")
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.to_bits())
    }

    /// The bits are never 0, so a packed word can use 0 for no point.
    #[inline]
    pub fn to_bits(self) -> u16 {
        self.0.get()
    }

    #[inline]
    pub fn from_bits(bits: u16) -> Option<Point> {
        NonZeroU16::new(bits).map(Point)
    }
}
