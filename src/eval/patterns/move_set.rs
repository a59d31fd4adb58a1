use super::{MoveKind, Point};

/// The kinds of move that a side has on each of 64 points, a byte each.
pub(super) type Block = [u8; 64];

/// The points on which a side makes a move of some kind.
#[derive(Clone, Copy)]
pub(crate) struct MoveSet<'a> {
    pub(super) blocks: &'a [Block],
    pub(super) kind: MoveKind,
    pub(super) tally: u64,
}

impl<'a> MoveSet<'a> {
    /// `MoveKind::Near` is not counted.
    #[inline]
    pub fn len(self) -> usize {
        usize::from((self.tally >> (16 * self.kind as u32)) as u16)
    }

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
        self.blocks.iter().map(move |block| {
            // The multiplication gathers the lowest bit of each of eight bytes into the top byte.
            let gather = |bytes: &[u8; 8]| {
                (u64::from_le_bytes(*bytes) >> self.kind as u32 & 0x0101_0101_0101_0101)
                    .wrapping_mul(0x0102_0408_1020_4080)
                    >> 56
            };
            block
                .as_chunks()
                .0
                .iter()
                .enumerate()
                .fold(0, |mask, (place, bytes)| {
                    mask | gather(bytes) << (8 * place)
                })
        })
    }
}

#[inline]
fn points(mut masks: impl Iterator<Item = u64>) -> impl Iterator<Item = Point> {
    let (mut mask, mut end) = (0u64, 0);
    std::iter::from_fn(move || {
        while mask == 0 {
            mask = masks.next()?;
            end += 64;
        }
        let point = end - 64 + mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(point)
    })
}
