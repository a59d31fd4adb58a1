//! The kinds of move that searches ask for, as sets and as counts. `mod.rs` defines the terms.

use super::Pattern::{self, *};

/// What a move makes, over all four directions. A move can be of several kinds, whether or not it
/// is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Makes a four. This kind is exact, which means that it is never a guess.
    Four,
    /// Makes a four-three or a double three: an open three with a four or another open three.
    Double,
    /// Makes an open four or two fours, so that no one move stops every five. This kind is exact.
    Fork,
    /// Completes a line. This kind is exact.
    Five,
    /// Lies on an open line that already has a mark of the same side.
    Near,
}

/// A set of [`MoveKind`]s.
///
/// ```text
/// bit     4     3     2       1     0
///      Near  Five  Fork  Double  Four
/// ```
#[derive(Clone, Copy)]
pub(super) struct KindSet(pub u8);

impl KindSet {
    /// `patterns` must have the strongest first.
    pub fn of(patterns: [Pattern; 4]) -> KindSet {
        let count = |wanted: [Pattern; 2]| patterns.iter().filter(|p| wanted.contains(p)).count();
        let threes = count([OpenThree, WideThree]);
        let fours = count([Four, OpenFour]);
        let kinds = [
            (MoveKind::Near, patterns[0] >= Two),
            (MoveKind::Four, fours > 0),
            (MoveKind::Double, threes > 0 && fours + threes > 1),
            (MoveKind::Fork, fours > 1 || patterns.contains(&OpenFour)),
            (MoveKind::Five, patterns[0] == Five),
        ];
        let mut bits = 0;
        for (kind, holds) in kinds {
            bits |= u8::from(holds) << kind as u8;
        }
        KindSet(bits)
    }

    #[inline]
    pub fn contains(self, kind: MoveKind) -> bool {
        (self.0 >> kind as u8) & 1 == 1
    }

    /// Moves bit n to bit 16n, for n below 4. The factor has bits 0, 15, 30 and 45.
    #[inline]
    fn spread(self) -> u64 {
        (u64::from(self.0 & 0b1111) * 0x0000_2000_4000_8001) & 0x0001_0001_0001_0001
    }
}

/// How many moves of each kind a side has. One addition updates all four counts.
///
/// ```text
/// bits  63..48  47..32  31..16  15..0
///         Five    Fork  Double   Four
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct KindCounts(u64);

impl KindCounts {
    /// `kind` must not be `Near`, which is not counted.
    #[inline]
    pub fn get(self, kind: MoveKind) -> usize {
        usize::from((self.0 >> (16 * kind as u32)) as u16)
    }

    /// Updates the counts for one point whose kinds change. `old` must have been counted.
    #[inline]
    pub fn replace(&mut self, old: KindSet, new: KindSet) {
        self.0 = self.0 + new.spread() - old.spread();
    }
}
