//! A lookup table of patterns, filled in as it is used. Only games with a short winning line have one.
//! `mod.rs` defines pattern and square.

use super::pattern::{Goal, PatternPair, classify_both};
use super::square::{EMPTY, Square};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use tictactoe_rules::Rule;

/// The *reach* is how far from a point a square can affect its patterns. This is the longest reach
/// that gets a table. That table has 4^11 entries, or 4 MiB.
const MAX_REACH: usize = 5;

/// Maps a point's neighbourhood along one direction to its patterns. An occupied point maps to
/// `PatternPair::DEAD`.
///
/// A key holds the squares within reach of the point, two bits each. For a reach of 2:
///
/// ```text
/// bit     9 8  7 6  5 4  3 2  1 0
/// offset   +2   +1    0   -1   -2
/// ```
#[derive(Clone, Copy)]
pub(super) struct PatternCache {
    goal: Goal,
    /// Each pair of patterns is stored with its bits flipped, so that 0 means "not yet known".
    entries: &'static [AtomicU8],
}

#[inline(always)]
fn key_count(reach: usize) -> usize {
    1 << (2 * (2 * reach + 1))
}

impl PatternCache {
    /// The table that all grids with this goal share; `None` if the line is too long for one.
    pub fn for_goal(goal: Goal) -> Option<PatternCache> {
        type ByReach = [OnceLock<Vec<AtomicU8>>; MAX_REACH + 1];
        static TABLES: [ByReach; Rule::ALL.len()] =
            [const { [const { OnceLock::new() }; MAX_REACH + 1] }; Rule::ALL.len()];
        let table = TABLES[goal.rule as usize].get(goal.reach())?;
        let keys = 0..key_count(goal.reach());
        let entries = table.get_or_init(|| keys.map(|_| AtomicU8::new(0)).collect());
        Some(PatternCache { goal, entries })
    }

    /// Looks up the key in the low bits of `window`. `reach` must be the goal's own, and is passed
    /// so that it can be a constant.
    #[inline(always)]
    pub fn get(self, reach: usize, window: u64) -> PatternPair {
        let key = window as usize & (key_count(reach) - 1);
        match self.entries[key].load(Relaxed) {
            0 => self.fill(key),
            known => PatternPair(!known),
        }
    }

    #[cold]
    fn fill(self, key: usize) -> PatternPair {
        let reach = self.goal.reach() as isize;
        let at = |offset: isize| (key >> (2 * (offset + reach))) as Square & 0b11;
        let pair = if at(0) == EMPTY {
            classify_both(self.goal, at)
        } else {
            PatternPair::DEAD
        };
        self.entries[key].store(!pair.0, Relaxed);
        pair
    }
}
