use super::kind::KindCounts;
use super::{MoveKind, Point};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

/// The bits of a side's `KindSet` on each of 64 points.
pub(super) type Block = [u8; 64];

/// The points on which a side makes a move of some kind, in rising order.
#[derive(Clone, Copy)]
pub struct MoveSet<'a> {
    pub(super) blocks: &'a [Block],
    pub(super) kind: MoveKind,
    pub(super) counts: KindCounts,
}

impl<'a> MoveSet<'a> {
    /// The kind must not be `Near`, which is not counted.
    #[inline]
    pub fn len(self) -> usize {
        self.counts.get(self.kind)
    }

    /// The kind must not be `Near`.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn first(self) -> Option<Point> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> + 'a {
        // Knowing the count saves scanning the blocks after the last point.
        let count = if self.kind == MoveKind::Near {
            usize::MAX
        } else {
            self.len()
        };
        points(self.masks()).take(count)
    }

    #[inline]
    pub fn union(self, other: MoveSet<'a>) -> impl Iterator<Item = Point> + 'a {
        points(self.masks().zip(other.masks()).map(|(a, b)| a | b))
    }

    #[inline]
    fn masks(self) -> impl Iterator<Item = u64> + 'a {
        self.blocks.iter().map(move |block| mask(block, self.kind))
    }
}

/// A bit for each point of `block` that has `kind`.
#[inline]
fn mask(block: &Block, kind: MoveKind) -> u64 {
    // The baseline's instructions are as fast here as any, and need no function call.
    dispatch!(Level::baseline(), simd => {
        (u8x64::load_array_ref(simd, block) & (1 << kind as u8)).simd_ne(0).to_bitmask()
    })
}

#[inline]
fn points(mut masks: impl Iterator<Item = u64>) -> impl Iterator<Item = Point> {
    let mut mask = 0u64;
    let mut block_end = 0;
    std::iter::from_fn(move || {
        while mask == 0 {
            mask = masks.next()?;
            block_end += 64;
        }
        let index = block_end - 64 + mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(Point::at(index))
    })
}

/// The positions of the bits that are set, the lowest first.
#[inline(always)]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
