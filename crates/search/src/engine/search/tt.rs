//! The transposition table.

use super::score::{Eval, is_mate};
use crate::eval::patterns::Point;
use crate::memory;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tictactoe_rules::Shape;

/// The number of entries in a bucket.
const WAYS: usize = 4;
/// A table may have this size however short memory is.
const SMALL_BYTES: usize = 1 << 20;
/// An entry's age is the number of its search, modulo this.
const AGE_CYCLE: u64 = 1 << AGE.bits;
/// When a slot is chosen for replacement, an entry counts as this much shallower for each search
/// since it was stored.
const AGE_PENALTY: i64 = 16;
/// A new bound replaces the entry for the same position, unless that is deeper by more than this.
const REPLACEMENT_MARGIN: i32 = 12;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// The node failed low: no move beat alpha, and the true score is at most this.
    Upper = 1,
    /// The node failed high: a move reached beta, and the true score is at least this.
    Lower = 2,
    /// The score fell inside the window.
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct TtEntry {
    pub best_move: Option<Point>,
    pub score: Eval,
    pub depth: i32,
    pub bound: Bound,
}

impl TtEntry {
    /// Whether the true score is on the same side of `threshold` as the stored one.
    pub fn decides(&self, threshold: Eval) -> bool {
        if self.score >= threshold {
            self.bound != Bound::Upper
        } else {
            self.bound != Bound::Lower
        }
    }
}

/// An entry in one word, so that threads need no lock.
///
/// ```text
/// bits  63..43  42..40  39..38  37..30  29..14  13..0
///          key     age   bound   depth   score   move
/// ```
///
/// The key is the same bits of the hash. Bound 0 marks a free slot, and move 0 is no move.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

#[derive(Clone, Copy)]
struct BitField {
    shift: u32,
    bits: u32,
}

const MOVE: BitField = BitField::new(0, Point::BITS);
const SCORE: BitField = BitField::new(14, 16);
const DEPTH: BitField = BitField::new(30, 8);
const BOUND: BitField = BitField::new(38, 2);
const AGE: BitField = BitField::new(40, 3);
const KEY: BitField = BitField::new(43, 21);

impl BitField {
    const fn new(shift: u32, bits: u32) -> BitField {
        BitField { shift, bits }
    }

    #[inline]
    fn read(self, word: u64) -> u64 {
        (word >> self.shift) & ((1 << self.bits) - 1)
    }

    /// `value` must fit.
    #[inline]
    fn write(self, value: u64) -> u64 {
        value << self.shift
    }
}

impl PackedEntry {
    /// The entry's depth must be from 0 to 255.
    #[inline]
    fn new(hash: u64, age: u64, entry: TtEntry) -> PackedEntry {
        PackedEntry(
            KEY.write(KEY.read(hash))
                | AGE.write(age)
                | BOUND.write(entry.bound as u64)
                | DEPTH.write(entry.depth as u64)
                | SCORE.write(u64::from(entry.score as u16))
                | MOVE.write(u64::from(entry.best_move.map_or(0, Point::to_bits))),
        )
    }

    #[inline]
    fn matches(self, hash: u64) -> bool {
        KEY.read(self.0) == KEY.read(hash)
    }

    #[inline]
    fn age(self) -> u64 {
        AGE.read(self.0)
    }

    #[inline]
    fn bound(self) -> Option<Bound> {
        match BOUND.read(self.0) {
            0 => None,
            1 => Some(Bound::Upper),
            2 => Some(Bound::Lower),
            _ => Some(Bound::Exact),
        }
    }

    #[inline]
    fn depth(self) -> i32 {
        DEPTH.read(self.0) as i32
    }

    #[inline]
    fn score(self) -> Eval {
        Eval::from(SCORE.read(self.0) as i16)
    }

    #[inline]
    fn best_move(self) -> Option<Point> {
        Point::from_bits(MOVE.read(self.0) as u16)
    }
}

/// A hash table of earlier search results. It only guides play, so a rare collision is accepted.
#[derive(Default)]
pub(crate) struct TranspositionTable {
    /// The number of buckets is a power of two, once the table is prepared.
    buckets: Vec<[AtomicU64; WAYS]>,
    age: u64,
    /// The shape of the last search. It is needed because a hash does not cover the board's size or
    /// line length.
    shape: Option<Shape>,
}

impl TranspositionTable {
    /// Call this before each search. The table takes about `bytes`, and never more than `limit` or
    /// than the system gives.
    pub fn prepare(&mut self, shape: Shape, bytes: usize, limit: usize) {
        let wanted = buckets_within(bytes.min(limit));
        // A larger table is worth keeping for what it holds.
        let fits = (wanted..=buckets_within(limit)).contains(&self.buckets.len());
        if !fits || self.shape != Some(shape) {
            self.shape = Some(shape);
            self.buckets = Vec::new();
            let mut length = wanted;
            self.buckets = loop {
                match memory::mapped_table(length, SMALL_BYTES) {
                    Some(buckets) => break buckets,
                    None => length /= 2,
                }
            };
            self.buckets.resize_with(length, Default::default);
        }
        self.age = (self.age + 1) % AGE_CYCLE;
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64, ply: usize) -> Option<TtEntry> {
        let packed = self
            .bucket(hash)
            .iter()
            .map(|slot| PackedEntry(slot.load(Relaxed)))
            .find(|packed| packed.matches(hash))?;
        Some(TtEntry {
            bound: packed.bound()?,
            best_move: packed.best_move(),
            score: shift_mate(packed.score(), -(ply as Eval)),
            depth: packed.depth(),
        })
    }

    #[inline]
    pub(super) fn store(&self, hash: u64, ply: usize, mut entry: TtEntry) {
        let (slot, old) = self.slot_to_replace(hash);
        entry.depth = entry.depth.clamp(0, 255);
        if old.matches(hash) {
            let much_shallower = entry.depth + REPLACEMENT_MARGIN < old.depth();
            if much_shallower && entry.bound != Bound::Exact && !is_mate(entry.score) {
                return;
            }
            entry.best_move = entry.best_move.or(old.best_move());
        }
        entry.score = shift_mate(entry.score, ply as Eval);
        slot.store(PackedEntry::new(hash, self.age, entry).0, Relaxed);
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; WAYS] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    /// Returns the position's own slot, or else the shallowest entry after the penalty for age.
    #[inline]
    fn slot_to_replace(&self, hash: u64) -> (&AtomicU64, PackedEntry) {
        let worth = |packed: PackedEntry| {
            if packed.matches(hash) {
                return i64::MIN;
            }
            let searches_ago = self.age.wrapping_sub(packed.age()) % AGE_CYCLE;
            i64::from(packed.depth()) - AGE_PENALTY * searches_ago as i64
        };
        self.bucket(hash)
            .iter()
            .map(|slot| (slot, PackedEntry(slot.load(Relaxed))))
            .min_by_key(|&(_, packed)| worth(packed))
            .expect("a bucket has slots")
    }
}

/// The number of buckets that fit, rounded down to a power of two. It is at least one.
fn buckets_within(bytes: usize) -> usize {
    let buckets = bytes / size_of::<[AtomicU64; WAYS]>();
    1 << buckets.max(1).ilog2()
}

/// Moves a mate `plies` nearer. The search counts a mate's distance from the root, and the table
/// counts it from the entry's position.
#[inline]
fn shift_mate(score: Eval, plies: Eval) -> Eval {
    if is_mate(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_last_from_search_to_search_on_one_shape_only() {
        let shape = |line| Shape::new(15, 15).unwrap().with_line(line).unwrap();
        let entry = TtEntry {
            best_move: None,
            score: 7,
            depth: 4,
            bound: Bound::Exact,
        };
        let mut table = TranspositionTable::default();
        table.prepare(shape(5), 1024, 1024);
        table.store(u64::MAX, 0, entry);
        let mut score_on = |line| {
            table.prepare(shape(line), 1024, 1024);
            table.probe(u64::MAX, 0).map(|entry| entry.score)
        };
        assert_eq!([score_on(5), score_on(6)], [Some(7), None]);
    }
}
