//! Correction history: by how much searches have differed from the static evaluation after the same
//! two moves. The network tends to misjudge such an exchange in the same way wherever it occurs.

use super::params::PLY;
use super::score::Eval;
use super::state::SearchState;
use crate::eval::patterns::Point;

const SLOT_BITS: u32 = 13;
/// The entries are in units of 1 / `ONE`, and stay within `MAX_ENTRY` of zero.
const ONE: i32 = 16;
const MAX_ENTRY: i32 = 250 * ONE;
/// A larger error, such as a mate, counts as this much.
const MAX_ERROR: Eval = 400;

pub(super) struct CorrectionHistory {
    entries: Vec<i16>,
    /// The share of an entry that is added to the evaluation, in sixteenths.
    weight: i32,
}

impl CorrectionHistory {
    pub fn new(weight: i32) -> CorrectionHistory {
        let entries = vec![0; 1 << SLOT_BITS];
        CorrectionHistory { entries, weight }
    }

    /// What to add to the static evaluation.
    #[inline]
    pub fn get(&self, state: &SearchState) -> Eval {
        i32::from(self.entries[slot(state)]) * self.weight / (16 * ONE)
    }

    /// Learns that a search to `depth` scored `error` above the corrected evaluation.
    #[inline]
    pub fn update(&mut self, state: &SearchState, error: Eval, depth: i32) {
        let entry = &mut self.entries[slot(state)];
        let (old, rate) = (i32::from(*entry), depth.clamp(0, 8 * PLY) + PLY);
        let change = (2 * ONE * error.clamp(-MAX_ERROR, MAX_ERROR) - old) * rate / 128;
        *entry = (old + change).clamp(-MAX_ENTRY, MAX_ENTRY) as i16;
    }
}

#[inline]
fn slot(state: &SearchState) -> usize {
    let bits = |point: Option<Point>| u32::from(point.map_or(0, Point::to_bits));
    let moves = (bits(state.last_move()) << Point::BITS) | bits(state.move_before_last());
    let key = 2 * moves + state.turn.index() as u32;
    (key.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize
}
