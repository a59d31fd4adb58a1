//! A lookup table of patterns for short lines, filled in as it is used.

use super::pattern::{PatternPair, classify_both};
use super::square::{EMPTY, Square};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The longest line whose neighbourhoods fit in a table: 4^11 bytes.
const LONGEST_CACHED: usize = 6;

/// Maps a point's neighbourhood along one direction to its patterns. A taken point is dead.
///
/// A key holds the squares within `line - 1` of the point, two bits each. For a line of 3:
///
/// ```text
/// bit     9 8  7 6  5 4  3 2  1 0
/// offset   +2   +1    0   -1   -2
/// ```
#[derive(Clone, Copy)]
pub(super) struct PatternCache {
    line: usize,
    /// Inverted, so that 0 means "not yet known".
    entries: &'static [AtomicU8],
}

#[inline(always)]
fn key_count(line: usize) -> usize {
    1 << (2 * (2 * line - 1))
}

impl PatternCache {
    /// The table that all grids with this line share; `None` if the line is too long for one.
    pub fn for_line(line: usize) -> Option<PatternCache> {
        static TABLES: [OnceLock<Vec<AtomicU8>>; LONGEST_CACHED] =
            [const { OnceLock::new() }; LONGEST_CACHED];
        let empty_table = || (0..key_count(line)).map(|_| AtomicU8::new(0)).collect();
        let entries = TABLES.get(line - 1)?.get_or_init(empty_table);
        Some(PatternCache { line, entries })
    }

    /// For the key in the low bits of `window`. `line` must be the cache's own, and is passed so
    /// that it can be a constant.
    #[inline(always)]
    pub fn get(self, line: usize, window: u64) -> PatternPair {
        let key = window as usize & (key_count(line) - 1);
        match self.entries[key].load(Relaxed) {
            0 => self.fill(key),
            known => PatternPair(!known),
        }
    }

    #[cold]
    fn fill(self, key: usize) -> PatternPair {
        let reach = self.line as isize - 1;
        let at = |offset: isize| (key >> (2 * (offset + reach))) as Square & 0b11;
        let pair = if at(0) == EMPTY {
            classify_both(self.line, at)
        } else {
            PatternPair::DEAD
        };
        self.entries[key].store(!pair.0, Relaxed);
        pair
    }
}
