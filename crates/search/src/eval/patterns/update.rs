//! Make and unmake. A move first lists the patterns that it changes in a journal and then applies
//! them. Taking it back restores what the journal saved. `mod.rs` defines pattern, code and dead.

use super::cache::PatternCache;
use super::grid::{PointPatterns, zobrist_key};
use super::kind::KindCounts;
use super::pattern::{PackedPatterns, PatternPair, classify_both};
use super::square::{EMPTY, WALL, square};
use super::{Grid, PatternCode, Point};
use std::ops::Range;
use tictactoe_rules::Mark;

/// A point whose patterns change.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    index: u16,
    /// The old patterns XOR the new.
    flips: PackedPatterns,
    /// Saved when the change is applied.
    before: PointPatterns,
}

impl Change {
    #[inline]
    fn new(index: usize, flips: PackedPatterns) -> Change {
        Change {
            index: index as u16,
            flips,
            before: PointPatterns::default(),
        }
    }
}

/// A move, and the state before it that the journal does not hold.
#[derive(Clone, Copy)]
pub(super) struct Undo {
    pub point: Point,
    mark: Mark,
    journal_length: usize,
    counts: [KindCounts; 2],
}

impl Grid {
    /// `point` must be empty.
    pub fn place(&mut self, point: Point, mark: Mark) {
        self.place_with(point, mark, |_, _| {});
    }

    /// Places a mark, and passes `on_change` both marks' old and new codes for each point that
    /// changes.
    #[inline(always)]
    pub fn place_with(
        &mut self,
        point: Point,
        mark: Mark,
        on_change: impl FnMut([PatternCode; 2], [PatternCode; 2]),
    ) {
        let changes = self.list_changes(point, mark);
        self.apply_changes(changes, on_change);
    }

    /// Takes back the last move, of which there must be one.
    pub fn undo(&mut self) {
        let undo = self.moves.pop().expect("a move to take back");
        self.squares[undo.point.index()] = EMPTY;
        self.rotated.flip(undo.point, square(undo.mark));
        self.hash ^= zobrist_key(undo.point.index(), undo.mark);
        let entries = &mut self.entries[..];
        let [x_kinds, o_kinds] = self.kinds.each_mut().map(|kinds| kinds.as_flattened_mut());
        for change in &self.journal[undo.journal_length..self.journal_length] {
            let index = usize::from(change.index);
            let [x_code, o_code] = change.before.codes;
            entries[index] = change.before;
            x_kinds[index] = x_code.kinds().0;
            o_kinds[index] = o_code.kinds().0;
        }
        self.journal_length = undo.journal_length;
        self.counts = undo.counts;
    }

    /// Gives every empty point of a new grid its patterns.
    pub(super) fn classify_all(&mut self) {
        let reach = self.goal().reach();
        for point in self.free_points() {
            let pairs = [0, 1, 2, 3].map(|direction| match self.cache {
                Some(cache) => cache.get(reach, self.rotated.window(point, direction, reach)),
                None => self.scan(point.index(), direction),
            });
            let change = Change::new(point.index(), PackedPatterns::new(pairs));
            self.journal.push(change);
        }
        self.apply_changes(0..self.journal.len(), |_, _| {});
    }

    /// Puts the mark on the board, and returns the part of the journal that lists its changes.
    fn list_changes(&mut self, point: Point, mark: Mark) -> Range<usize> {
        debug_assert!(self.is_free(point));
        let index = point.index();
        let start = self.journal_length;
        self.moves.push(Undo {
            point,
            mark,
            journal_length: start,
            counts: self.counts,
        });
        self.squares[index] = square(mark);
        self.rotated.flip(point, square(mark));
        self.hash ^= zobrist_key(index, mark);

        let reach = self.goal().reach();
        let max_changes = 8 * (reach + 1);
        if self.journal.len() < start + max_changes {
            let length = 2 * start + max_changes;
            self.journal.resize(length, Change::default());
        }
        // The point itself becomes dead.
        self.journal[start] = Change::new(index, self.entries[index].patterns);
        self.journal_length = match self.cache {
            // With the reach a constant, the loops unroll.
            Some(cache) if reach == 4 => self.look_up_neighbours(point, cache, 4, start + 1),
            Some(cache) if reach == 5 => self.look_up_neighbours(point, cache, 5, start + 1),
            Some(cache) => self.look_up_neighbours(point, cache, reach, start + 1),
            None => self.scan_neighbours(point, start + 1),
        };
        start..self.journal_length
    }

    /// Lists the neighbours' changes from `end` on, and returns the journal's new end.
    ///
    /// It has no branch that depends on the board, as those cannot be predicted: taken points,
    /// walls and the lines beyond them are looked up too, and found unchanged.
    #[inline(always)]
    fn look_up_neighbours(
        &mut self,
        point: Point,
        cache: PatternCache,
        reach: usize,
        mut end: usize,
    ) -> usize {
        let journal = &mut self.journal[..];
        let entries = &self.entries[..];
        for direction in 0..4 {
            let window = self.rotated.window(point, direction, 2 * reach);
            let neighbours = self.rotated.around(point, direction, reach);
            for number in 0..2 * reach {
                // Steps over the point itself, in the middle.
                let place = number + usize::from(number >= reach);
                let index = neighbours[place];
                let old = entries[usize::from(index)].patterns;
                let flips = old.flips_to(direction, cache.get(reach, window >> (2 * place)));
                journal[end].index = index;
                journal[end].flips = flips;
                end += usize::from(flips.any());
            }
        }
        end
    }

    /// Lists the neighbours' changes for lines that are too long for the cache.
    fn scan_neighbours(&mut self, point: Point, mut end: usize) -> usize {
        for (direction, step) in self.steps.into_iter().enumerate() {
            for step in [-step, step] {
                for distance in 1..=self.goal().reach() as isize {
                    let index = point.index().wrapping_add_signed(distance * step);
                    if self.squares[index] == WALL {
                        break;
                    }
                    let old = self.entries[index].patterns;
                    if old.pair(direction) != PatternPair::DEAD {
                        let flips = old.flips_to(direction, self.scan(index, direction));
                        self.journal[end] = Change::new(index, flips);
                        end += usize::from(flips.any());
                    }
                }
            }
        }
        end
    }

    /// Classifies from the squares themselves. It never reads past a wall.
    fn scan(&self, index: usize, direction: usize) -> PatternPair {
        let step = self.steps[direction];
        classify_both(self.goal(), |offset| {
            self.squares[index.wrapping_add_signed(offset * step)]
        })
    }

    #[inline(always)]
    fn apply_changes(
        &mut self,
        changes: Range<usize>,
        mut on_change: impl FnMut([PatternCode; 2], [PatternCode; 2]),
    ) {
        // These are local variables so that they stay in registers through the loop.
        let table = self.code_table;
        let entries = &mut self.entries[..];
        let kinds = self.kinds.each_mut().map(|kinds| kinds.as_flattened_mut());
        let mut counts = self.counts;
        for change in &mut self.journal[changes] {
            let index = usize::from(change.index);
            let before = entries[index];
            let patterns = before.patterns.flipped(change.flips);
            let codes = [table.code(patterns, Mark::X), table.code(patterns, Mark::O)];
            change.before = before;
            entries[index] = PointPatterns { patterns, codes };
            for side in 0..2 {
                kinds[side][index] = codes[side].kinds().0;
                counts[side].replace(before.codes[side].kinds(), codes[side].kinds());
            }
            on_change(before.codes, codes);
        }
        self.counts = counts;
    }
}
