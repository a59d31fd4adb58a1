use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, IndexMut, Not};

/// The most cells that a set can hold.
pub(crate) const MAX_CELLS: usize = 128;

/// A set of cells in one integer. Bit n stands for live cell n, where the live cells are the empty
/// ones that still matter to the result.
pub(crate) trait Bitboard:
    Copy
    + Eq
    + Into<u128>
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    const BITS: usize;
    /// An array with a slot for each cell.
    type PerCell<T: Copy>: Copy + IndexMut<usize, Output = T> + AsRef<[T]> + AsMut<[T]>;

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;
    /// Returns the set that holds only `cell`.
    fn of(cell: usize) -> Self;
    /// Converts a set, and drops the cells that do not fit.
    fn from_wide(set: u128) -> Self;
    fn count(self) -> u32;
    /// The lowest cell of a set that is not empty.
    fn first(self) -> usize;
    fn without_first(self) -> Self;
    /// Reduces the set to 64 bits for hashing. A set that fits is unchanged.
    fn fold(self) -> u64;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    fn has_several(self) -> bool {
        self.without_first().any()
    }

    #[inline]
    fn has(self, cell: usize) -> bool {
        (self & Self::of(cell)).any()
    }

    #[inline]
    fn is_subset_of(self, other: Self) -> bool {
        !(self & !other).any()
    }

    /// The lowest `count` cells of the set.
    #[inline]
    fn take(self, count: u32) -> Self {
        let mut rest = self;
        for _ in 0..count {
            rest = rest.without_first();
        }
        self & !rest
    }

    #[inline]
    fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = self.any().then(|| self.first());
            self = self.without_first();
            cell
        })
    }

    fn union(sets: &[Self]) -> Self {
        sets.iter().fold(Self::NONE, |all, &set| all | set)
    }

    fn collect(cells: impl Iterator<Item = usize>) -> Self {
        cells.fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

macro_rules! bitboard {
    ($integer:ty) => {
        impl Bitboard for $integer {
            const NONE: Self = 0;
            const BITS: usize = <$integer>::BITS as usize;
            type PerCell<T: Copy> = [T; <$integer>::BITS as usize];

            #[inline]
            fn per_cell<T: Copy>(value: T) -> Self::PerCell<T> {
                [value; <$integer>::BITS as usize]
            }
            #[inline]
            fn of(cell: usize) -> Self {
                1 << cell
            }
            #[inline]
            fn from_wide(set: u128) -> Self {
                set as Self
            }
            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }
            #[inline]
            fn first(self) -> usize {
                // The remainder changes nothing, and lets the compiler drop bounds checks.
                (self.trailing_zeros() % <$integer>::BITS) as usize
            }
            #[inline]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
            #[inline]
            fn fold(self) -> u64 {
                let wide = u128::from(self);
                wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0x94d0_49bb_1331_11eb)
            }
        }
    };
}

bitboard!(u64);
bitboard!(u128);
