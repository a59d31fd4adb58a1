use super::score::{Eval, MATE_THRESHOLD};
use crate::eval::patterns::Point;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct TtEntry {
    /// 0 for none.
    pub point: Point,
    pub score: Eval,
    pub depth: i32,
    pub bound: Bound,
}

impl TtEntry {
    /// Whether the true score is on the same side of `threshold` as the stored one.
    pub fn decides(&self, threshold: Eval) -> bool {
        self.bound
            != if self.score >= threshold {
                Bound::Upper
            } else {
                Bound::Lower
            }
    }
}

const WAYS: usize = 4;

/// What earlier searches found, one word an entry so that threads need no lock. It only guides play, so a rare
/// collision is accepted.
///
/// From the low bit: point 14, score 16, depth 8, bound 2, age 3, check 21.
#[derive(Default)]
pub(crate) struct TranspositionTable {
    buckets: Vec<[AtomicU64; WAYS]>,
    age: u64,
}

impl TranspositionTable {
    /// Readies the table for a new search, in about `bytes` of memory and never over `limit`.
    pub fn prepare(&mut self, bytes: usize, limit: usize) {
        let [buckets, most] =
            [bytes.min(limit), limit].map(|bytes| 1 << (bytes / (8 * WAYS)).max(1).ilog2());
        // A larger table is worth keeping for what it holds.
        if !(buckets..=most).contains(&self.buckets.len()) {
            self.buckets = Vec::new();
            self.buckets.resize_with(buckets, Default::default);
        }
        self.age = (self.age + 1) % 8;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; WAYS] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64, ply: usize) -> Option<TtEntry> {
        let word = self
            .bucket(hash)
            .iter()
            .map(|slot| slot.load(Relaxed))
            .find(|word| word >> 43 == hash >> 43)?;
        let bound = [
            None,
            Some(Bound::Upper),
            Some(Bound::Lower),
            Some(Bound::Exact),
        ][(word >> 38 & 3) as usize]?;
        let score = shift_decided(Eval::from((word >> 14) as i16), -(ply as Eval));
        Some(TtEntry {
            point: (word & 0x3fff) as Point,
            score,
            depth: i32::from((word >> 30) as u8),
            bound,
        })
    }

    #[inline]
    pub(super) fn store(&self, hash: u64, ply: usize, entry: TtEntry) {
        let worth = |word: u64| match word >> 43 == hash >> 43 {
            true => i64::MIN,
            false => {
                (word >> 30 & 0xff) as i64 - 16 * (self.age.wrapping_sub(word >> 40) % 8) as i64
            }
        };
        let slots = self
            .bucket(hash)
            .iter()
            .map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, word)| worth(word)) else {
            return;
        };
        let (same, depth) = (old >> 43 == hash >> 43, entry.depth.clamp(0, 255) as u64);
        if same
            && entry.bound != Bound::Exact
            && depth + 12 < (old >> 30 & 0xff)
            && entry.score.abs() < MATE_THRESHOLD
        {
            return;
        }
        let point = if same && entry.point == 0 {
            old & 0x3fff
        } else {
            entry.point as u64
        };
        let score = u64::from(shift_decided(entry.score, ply as Eval) as u16);
        let word = point
            | score << 14
            | depth << 30
            | (entry.bound as u64) << 38
            | self.age << 40
            | hash >> 43 << 43;
        slot.store(word, Relaxed);
    }
}

/// The table counts a win from its own position, and the search from the root.
#[inline]
fn shift_decided(score: Eval, plies: Eval) -> Eval {
    if score.abs() >= MATE_THRESHOLD {
        score + score.signum() * plies
    } else {
        score
    }
}
