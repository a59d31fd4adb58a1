//! A hash table of the positions in which a search found no win.

const SLOTS: usize = 1 << 15;
/// The depth stored for a search that ran out of moves before it ran out of depth.
const ANY_DEPTH: u8 = u8::MAX;

/// A search that found no win.
#[derive(Clone, Copy)]
pub(super) struct FailedSearch {
    /// Whether a deeper search might find a win.
    pub depth_limited: bool,
}

/// A new entry always replaces the old. A collision can only hide a win. Each slot is one word:
///
/// ```text
/// bits                     63..8   7..0
///      the same bits of the hash  depth
/// ```
pub(super) struct FailureTable(Vec<u64>);

impl FailureTable {
    /// The lowest bit of a hash that tells positions apart.
    pub const KEY_SHIFT: u32 = 8;

    pub fn new() -> FailureTable {
        FailureTable(vec![0; SLOTS])
    }

    /// `None` unless a search at least this deep is known to fail.
    pub fn probe(&self, hash: u64, depth: u8) -> Option<FailedSearch> {
        let word = self.0[slot(hash)];
        let stored_depth = word as u8;
        if key(word) != key(hash) || stored_depth < depth {
            return None;
        }
        Some(FailedSearch {
            depth_limited: stored_depth != ANY_DEPTH,
        })
    }

    pub fn store(&mut self, hash: u64, depth: u8, depth_limited: bool) {
        let depth = if depth_limited { depth } else { ANY_DEPTH };
        self.0[slot(hash)] = (key(hash) << FailureTable::KEY_SHIFT) | u64::from(depth);
    }
}

fn key(word: u64) -> u64 {
    word >> FailureTable::KEY_SHIFT
}

fn slot(hash: u64) -> usize {
    key(hash) as usize % SLOTS
}
