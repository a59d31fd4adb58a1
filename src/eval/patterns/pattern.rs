use crate::rules::{Mark, Shape};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// What a new mark makes along one direction. `Four` and above are exact; the rest only guide searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Pattern {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    /// One cell then completes a line.
    Four,
    /// Two or more cells then complete a line.
    OpenFour,
    Five,
}

use Pattern::*;

impl Pattern {
    pub const ALL: [Pattern; 13] = [
        Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four,
        OpenFour, Five,
    ];
}

/// The contents of a point, in two bits.
pub(super) type Square = u8;
pub(super) const EMPTY: Square = 0;
pub(super) const WALL: Square = 3;

pub(super) fn square(mark: Mark) -> Square {
    mark as Square + 1
}

/// The pattern that `mark` makes by playing at offset 0, where `at` gives the square at each other offset.
fn classify(line: usize, mark: Mark, at: &impl Fn(isize) -> Square) -> Pattern {
    let reach = line as isize - 1;
    let usable = |offset: &isize| at(*offset) == EMPTY || at(*offset) == square(mark);
    let first = (-reach..0).rev().take_while(usable).last().unwrap_or(0);
    let last = (1..=reach).take_while(usable).last().unwrap_or(0);
    let length = (last - first + 1) as usize;
    if length < line {
        return Dead;
    }
    let mut gaps_before = [0u8; 2 * Shape::MAX_SIDE];
    for (i, offset) in (first..=last).enumerate() {
        gaps_before[i + 1] = gaps_before[i] + u8::from(offset != 0 && at(offset) == EMPTY);
    }
    let gaps = |start: usize| gaps_before[start + line] - gaps_before[start];
    let starts = 0..length - line + 1;
    let missing = starts.clone().map(gaps).min().unwrap_or(0);
    // The fullest lines, named by their first gap. Two whose names differ by one share all gaps but one.
    let (mut distinct, mut links, mut previous) = (0, 0, None);
    for name in starts
        .filter(|&start| gaps(start) == missing)
        .map(|start| gaps_before[start])
    {
        distinct += usize::from(previous != Some(name));
        links += usize::from(previous.is_some_and(|previous| previous + 1 == name));
        previous = Some(name);
    }
    match missing {
        0 => Five,
        1 => [Four, OpenFour][usize::from(distinct > 1)],
        2 => [Three, OpenThree, WideThree][links.min(2)],
        _ if isize::from(missing) == reach => [One, OpenOne][links.min(1)],
        3 => [Two, OpenTwo, WideTwo, WidestTwo][links.min(3)],
        _ => Two,
    }
}

/// Both sides' patterns in one byte, x's in the low half.
pub(super) fn classify_both(line: usize, at: impl Fn(isize) -> Square) -> u8 {
    classify(line, Mark::X, &at) as u8 | (classify(line, Mark::O, &at) as u8) << 4
}

/// The longest line whose neighbourhoods fit in a table: 4^11 bytes.
const LONGEST_CACHED: usize = 6;

/// `classify_both` for short lines, filled in as it is used.
///
/// A key holds the squares at offsets `-reach..=reach`, two bits each, the lowest offset first. A taken point is dead.
#[derive(Clone, Copy)]
pub(super) struct PatternCache {
    line: usize,
    /// Inverted, so that 0 means "not yet known".
    entries: &'static [AtomicU8],
}

impl PatternCache {
    pub fn for_line(line: usize) -> Option<PatternCache> {
        static TABLES: [OnceLock<Vec<AtomicU8>>; LONGEST_CACHED] =
            [const { OnceLock::new() }; LONGEST_CACHED];
        let entries = TABLES
            .get(line - 1)?
            .get_or_init(|| (0..1 << (4 * line - 2)).map(|_| 0.into()).collect());
        Some(PatternCache { line, entries })
    }

    /// For the neighbourhood in the low bits of `window`. `line` is passed so that it can be a constant.
    #[inline(always)]
    pub fn get(self, line: usize, window: u64) -> u8 {
        let key = window as usize & ((1 << (4 * line - 2)) - 1);
        match self.entries[key].load(Relaxed) {
            0 => self.fill(key),
            known => !known,
        }
    }

    #[cold]
    fn fill(self, key: usize) -> u8 {
        let at = |offset: isize| (key >> (2 * (offset + self.line as isize - 1))) as Square & 3;
        let both = if at(0) == EMPTY {
            classify_both(self.line, at)
        } else {
            0
        };
        self.entries[key].store(!both, Relaxed);
        both
    }
}
