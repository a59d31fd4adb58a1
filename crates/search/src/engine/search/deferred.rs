//! The moves of one node that a thread defers because another thread is searching them.

use crate::busy::{BusyMoves, Reservation};
use crate::eval::patterns::Point;

/// `T` is the data that the node needs to search a deferred move later.
pub(super) struct Deferred<'a, T> {
    /// It is `None` in a search on one thread, which defers nothing.
    busy: Option<&'a BusyMoves>,
    position_hash: u64,
    /// The deferred moves with their hashes, the oldest first.
    moves: Vec<(u64, T)>,
}

impl<'a, T> Deferred<'a, T> {
    #[inline]
    pub fn new(busy: Option<&'a BusyMoves>, position_hash: u64) -> Deferred<'a, T> {
        Deferred {
            busy,
            position_hash,
            moves: Vec::new(),
        }
    }

    /// Keeps `item` for later if another thread is searching `point`, and returns whether it did.
    #[inline]
    pub fn defer_if_busy(&mut self, point: Point, item: T) -> bool {
        let hash = self.move_hash(point);
        let is_busy = self.busy.is_some_and(|busy| busy.contains(hash));
        if is_busy {
            self.moves.push((hash, item));
        }
        is_busy
    }

    /// Marks `point` as busy, so that the other threads defer it.
    #[inline]
    pub fn reserve(&self, point: Point) -> Option<Reservation<'a>> {
        self.busy?.reserve(self.move_hash(point))
    }

    /// Takes a move that the other thread has finished. Its result is in the table, and may cause a
    /// cutoff.
    #[inline]
    pub fn take_finished(&mut self) -> Option<T> {
        let busy = self.busy?;
        let is_finished = |&(hash, _): &(u64, T)| !busy.contains(hash);
        let place = self.moves.iter().position(is_finished)?;
        Some(self.moves.remove(place).1)
    }

    /// Takes a move that is still busy. When nothing else is left, the thread helps to search it.
    #[inline]
    pub fn take_any(&mut self) -> Option<T> {
        (!self.moves.is_empty()).then(|| self.moves.remove(0).1)
    }

    #[inline]
    fn move_hash(&self, point: Point) -> u64 {
        const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
        self.position_hash ^ SCATTER.wrapping_mul(point.to_bits().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_waits_while_another_thread_is_inside_it_and_is_never_lost() {
        let busy = BusyMoves::new();
        let [a, b, c] = [1, 2, 3].map(|bits| Point::from_bits(bits).unwrap());
        let other = Deferred::<char>::new(Some(&busy), 7);
        let (_on_a, on_b) = (other.reserve(a), other.reserve(b));

        let mut ours = Deferred::new(Some(&busy), 7);
        let waits =
            [(a, 'a'), (b, 'b'), (c, 'c')].map(|(point, name)| ours.defer_if_busy(point, name));
        assert_eq!(waits, [true, true, false]);
        assert!(!Deferred::new(Some(&busy), 8).defer_if_busy(a, ()));

        assert_eq!(ours.take_finished(), None);
        drop(on_b);
        assert_eq!(ours.take_finished(), Some('b'));
        assert_eq!([ours.take_any(), ours.take_any()], [Some('a'), None]);
    }
}
