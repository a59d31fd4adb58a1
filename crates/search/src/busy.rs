//! The moves that the threads of a search are working on, so that each thread can pick a different
//! one. This is ABDADA, with a table of its own in place of counters in the transposition table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Far more slots than there are moves on the threads' paths. A collision only causes a move to be
/// searched twice.
const SLOTS: usize = 4096;

/// The hashes of the moves that are being searched. A free slot is 0.
pub(crate) struct BusyMoves(Vec<AtomicU64>);

impl BusyMoves {
    pub fn new() -> BusyMoves {
        BusyMoves((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    pub fn contains(&self, move_hash: u64) -> bool {
        self.slot(move_hash).load(Relaxed) == move_hash
    }

    /// Marks a move as busy. Returns `None` if another thread is already searching it.
    #[inline]
    pub fn reserve(&self, move_hash: u64) -> Option<Reservation<'_>> {
        let slot = self.slot(move_hash);
        (slot.swap(move_hash, Relaxed) != move_hash).then(|| Reservation { slot, move_hash })
    }

    #[inline]
    fn slot(&self, move_hash: u64) -> &AtomicU64 {
        &self.0[move_hash as usize % SLOTS]
    }
}

/// Marks a move as busy until it is dropped.
pub(crate) struct Reservation<'a> {
    slot: &'a AtomicU64,
    move_hash: u64,
}

impl Drop for Reservation<'_> {
    #[inline]
    fn drop(&mut self) {
        // Another move may have taken the slot since.
        _ = self
            .slot
            .compare_exchange(self.move_hash, 0, Relaxed, Relaxed);
    }
}
