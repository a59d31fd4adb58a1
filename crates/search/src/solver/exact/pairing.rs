//! A strategy for the defender in the Maker-Breaker game: pairs of cells that answer each other,
//! and the Erdős–Selfridge criterion on the lines that they leave.
//!
//! `solver/mod.rs` defines gap, weight and potential. The attacker moves next here, so the bound
//! holds if the potential plus the greatest weight of a cell is under 1.

use super::bitboard::Bitboard;
use super::node::Node;
use super::side::Side::Attacker;
use tictactoe_rules::{Cell, DIRECTIONS};

/// Weights are fixed-point in 16 bits, so that the loops over all cells become vector instructions.
/// A line with more gaps than this has its weight rounded up, which can only favour the attacker.
const FRACTION_BITS: u32 = 11;
pub(super) const ONE: i16 = 1 << FRACTION_BITS;
/// Up to this potential, a move of the attacker's overflows no weight.
pub(super) const MAX_POTENTIAL: i16 = 6 * ONE;

/// A pair's cost is the weight of its cells, in 4096ths of the weight that it kills.
const COST_SCALE: f32 = 4096.0;
/// A pair that costs less than this is taken without evaluating the others.
const GOOD_COST: i32 = (2.75 * COST_SCALE) as i32;
const COST_SHIFT: u32 = 14;
const NO_PAIR: i32 = i32::MAX;
/// The values for `lopsided_cells`, tried in turn. The first selects few cells, with the cheapest
/// pairs. The second finds every pair that does not raise the potential, since such a pair kills
/// two thirds of its lighter cell's weight.
const LOPSIDEDNESS: [u32; 2] = [2, 1];

/// The attacker's lines at one node. `L` is a set of them.
pub(super) struct LineIndex<B: Bitboard, L: Bitboard> {
    /// The gaps of each line.
    gaps: L::PerCell<B>,
    /// The gaps of each line as a mask, with all bits set on each gap and 0 elsewhere.
    masks: Vec<B::PerCell<i16>>,
    direction: L::PerCell<u8>,
    by_direction: [L; DIRECTIONS.len()],
    /// The lines through each cell.
    through: B::PerCell<L>,
}

/// The defender's strategy while it is being built.
#[derive(Clone, Copy)]
pub(super) struct Pairing<B: Bitboard, L: Bitboard> {
    /// The lines that neither the defender's move nor a pair blocks.
    alive: L,
    /// The cells that the bound has to cover, as a set and as a mask.
    pub free: B,
    free_mask: B::PerCell<i16>,
    /// The defender's move and the pairs.
    reserved: B,
    /// The cells of the pairs, two by two.
    paired: B::PerCell<u8>,
    paired_count: usize,
    /// The cells whose weight has changed since their best pair was found.
    stale: B,
    line_weights: L::PerCell<i16>,
    pub cell_weights: B::PerCell<i16>,
    /// The weight that each cell gets from the lines in each direction.
    direction_weights: [B::PerCell<i16>; DIRECTIONS.len()],
    pub potential: i16,
}

impl<B: Bitboard, L: Bitboard> LineIndex<B, L> {
    /// The lines must fit in `L`. `cells` says where each cell lies on the board.
    pub fn new(node: &Node<B>, cells: &[Cell]) -> LineIndex<B, L> {
        let mut index = LineIndex::<B, L> {
            gaps: L::per_cell(B::NONE),
            masks: vec![B::per_cell(0); node.lines[Attacker].len()],
            direction: L::per_cell(0),
            by_direction: [L::NONE; DIRECTIONS.len()],
            through: B::per_cell(L::NONE),
        };
        for (line, gaps) in node.gaps(Attacker).enumerate() {
            let mut places = gaps.cells().map(|cell| cells[cell]);
            let direction = places.next().zip(places.next()).map_or(0, direction_of);
            index.gaps[line] = gaps;
            index.direction[line] = direction;
            index.by_direction[usize::from(direction)] |= L::of(line);
            for cell in gaps.cells() {
                index.through[cell] |= L::of(line);
                index.masks[line][cell] = !0;
            }
        }
        index
    }

    /// The empty strategy, with no move and no pair.
    pub fn start(&self) -> Pairing<B, L> {
        let mut start = Pairing::<B, L> {
            alive: L::collect(0..self.masks.len()),
            free: B::NONE,
            free_mask: B::per_cell(0),
            reserved: B::NONE,
            paired: B::per_cell(0),
            paired_count: 0,
            stale: B::NONE,
            line_weights: L::per_cell(0),
            cell_weights: B::per_cell(0),
            direction_weights: [B::per_cell(0); DIRECTIONS.len()],
            potential: 0,
        };
        for line in start.alive.cells() {
            start.free |= self.gaps[line];
            start.add_weight(
                self,
                line,
                ONE >> self.gaps[line].count().min(FRACTION_BITS),
            );
        }
        for cell in start.free.cells() {
            start.free_mask[cell] = !0;
        }
        start.sum_directions();
        start
    }
}

/// The direction of a line through both cells, as an index into `DIRECTIONS`.
fn direction_of((a, b): (Cell, Cell)) -> u8 {
    if a.row == b.row {
        0
    } else if a.col == b.col {
        1
    } else if (a.row < b.row) == (a.col < b.col) {
        2
    } else {
        3
    }
}

/// No sum overflows, but an overflow check would keep test builds from using vector instructions.
#[inline]
fn add_masked(sums: &mut [i16], mask: &[i16], weight: i16) {
    for (sum, mask) in sums.iter_mut().zip(mask) {
        *sum = sum.wrapping_add(mask & weight);
    }
}

impl<B: Bitboard, L: Bitboard> Pairing<B, L> {
    #[inline]
    pub fn max_cell_weight(&self) -> i16 {
        let weights = self.cell_weights.as_ref().iter();
        let free = weights.zip(self.free_mask.as_ref());
        free.fold(0, |max, (weight, mask)| max.max(weight & mask))
    }

    /// The heaviest free cell among `cells`. The lower cell wins a tie.
    #[inline]
    pub fn heaviest_of(&self, cells: B) -> Option<usize> {
        let key = |cell| (i32::from(!self.cell_weights[cell]) << 8) | cell as i32;
        let least = (self.free & cells).cells().map(key).min();
        least.map(|key| key as usize % B::BITS)
    }

    /// Whether the attacker cannot win, even when moving next.
    #[inline]
    pub fn holds(&self) -> bool {
        self.potential < ONE && self.potential + self.max_cell_weight() < ONE
    }

    /// Updates `cell_weights`, which is faster than doing so in each call of `add_weight`.
    #[inline]
    fn sum_directions(&mut self) {
        let [rows, columns, diagonals, antidiagonals] = &self.direction_weights;
        for cell in 0..B::BITS {
            let straight = rows[cell].wrapping_add(columns[cell]);
            let slanted = diagonals[cell].wrapping_add(antidiagonals[cell]);
            self.cell_weights[cell] = straight.wrapping_add(slanted);
        }
    }

    #[inline]
    fn add_weight(&mut self, lines: &LineIndex<B, L>, line: usize, weight: i16) {
        let mask = lines.masks[line];
        let direction = usize::from(lines.direction[line]) % DIRECTIONS.len();
        self.potential += weight;
        self.line_weights[line] += weight;
        self.stale |= lines.gaps[line];
        let in_direction = self.direction_weights[direction].as_mut();
        add_masked(in_direction, mask.as_ref(), weight);
    }

    #[inline]
    fn kill(&mut self, lines: &LineIndex<B, L>, dead: L) {
        for line in (dead & self.alive).cells() {
            self.add_weight(lines, line, -self.line_weights[line]);
        }
        self.alive &= !dead;
    }

    #[inline]
    fn remove(&mut self, cell: usize) {
        self.free &= !B::of(cell);
        self.free_mask[cell] = 0;
    }

    /// Plays `cell` for the defender.
    pub fn take(&mut self, lines: &LineIndex<B, L>, cell: usize) {
        self.kill(lines, lines.through[cell]);
        self.remove(cell);
        self.reserved |= B::of(cell);
        self.sum_directions();
    }

    /// Counts `cell` as the attacker's.
    pub fn concede(&mut self, lines: &LineIndex<B, L>, cell: usize) {
        self.shorten_lines(lines, cell);
        self.sum_directions();
    }

    /// Doubles the weight of the lines through `cell`, which each lose a gap. Any other line that
    /// has all the remaining gaps of one of them is redundant, and is dropped.
    #[inline]
    fn shorten_lines(&mut self, lines: &LineIndex<B, L>, cell: usize) {
        self.remove(cell);
        let mut dropped = L::NONE;
        for line in (lines.through[cell] & self.alive).cells() {
            self.add_weight(lines, line, self.line_weights[line]);
            if !dropped.has(line) {
                let others = self.alive & !L::of(line);
                let gaps = (lines.gaps[line] & self.free).cells();
                dropped |= gaps.fold(others, |containing, gap| containing & lines.through[gap]);
            }
        }
        self.kill(lines, dropped);
    }

    /// Adds cheap pairs until the bound holds, or every pair that it finds would raise the
    /// potential. A pair kills the lines through both its cells. On every other line, its cells
    /// count as the attacker's.
    pub fn pair_up(&mut self, lines: &LineIndex<B, L>) {
        let mut cheapest_of = B::per_cell(NO_PAIR);
        self.stale = !B::NONE;
        while !self.holds() {
            let Some(pair) = self.next_pair(lines, &mut cheapest_of) else {
                return;
            };
            let (a, b) = ((pair >> 7) as usize % B::BITS, pair as usize % B::BITS);
            self.kill(lines, lines.through[a] & lines.through[b]);
            self.remove(b);
            for cell in [a, b] {
                self.shorten_lines(lines, cell);
                self.reserved |= B::of(cell);
                self.paired[self.paired_count] = cell as u8;
                self.paired_count += 1;
            }
            self.sum_directions();
        }
    }

    /// Picks the next pair. `cheapest_of` caches the best pair of each cell that is not stale.
    #[inline]
    fn next_pair(
        &mut self,
        lines: &LineIndex<B, L>,
        cheapest_of: &mut B::PerCell<i32>,
    ) -> Option<i32> {
        for lopsidedness in LOPSIDEDNESS {
            let candidates = self.lopsided_cells(lopsidedness);
            for cell in (candidates & self.stale).cells() {
                cheapest_of[cell] = self.cheapest_pair(lines, cell);
                self.stale &= !B::of(cell);
                if cheapest_of[cell] >> COST_SHIFT < GOOD_COST {
                    break;
                }
            }
            let pairs = (candidates & !self.stale)
                .cells()
                .map(|cell| cheapest_of[cell]);
            let pair = pairs.fold(NO_PAIR, i32::min);
            if pair != NO_PAIR {
                return Some(pair);
            }
        }
        None
    }

    /// Returns the free cells that weigh at least 2^`lopsidedness` times as much in one direction
    /// as in all the others together.
    #[inline]
    fn lopsided_cells(&self, lopsidedness: u32) -> B {
        let [rows, columns, diagonals, antidiagonals] = &self.direction_weights;
        let mut flags = B::per_cell(0u8);
        for cell in 0..B::BITS {
            let straight = rows[cell].max(columns[cell]);
            let slanted = diagonals[cell].max(antidiagonals[cell]);
            let max = straight.max(slanted) & self.free_mask[cell];
            let rest = self.cell_weights[cell].wrapping_sub(max);
            flags[cell] = u8::from((max > 0) & (max >> lopsidedness >= rest));
        }
        let mut cells = 0;
        for (place, &bytes) in flags.as_ref().as_chunks::<8>().0.iter().enumerate() {
            // The multiplication gathers the lowest bit of each byte into the top byte.
            let gathered = u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            cells |= u128::from(gathered) << (8 * place);
        }
        B::from_wide(cells)
    }

    /// Finds a cheap partner `b` for `a` along its heaviest direction. The pair is packed into one
    /// number, so that a cheaper pair compares as smaller.
    ///
    /// ```text
    /// bits 31..14  13..7  6..0
    ///        cost      a     b
    /// ```
    #[inline]
    fn cheapest_pair(&self, lines: &LineIndex<B, L>, a: usize) -> i32 {
        let directions = 0..DIRECTIONS.len();
        let heaviest = directions.max_by_key(|&direction| self.direction_weights[direction][a]);
        let along = lines.through[a] & self.alive & lines.by_direction[heaviest.unwrap_or(0)];
        // For each cell, this is the weight of the lines that it shares with `a`.
        let mut shared = B::per_cell(0);
        let mut partners = B::NONE;
        for line in along.cells() {
            let mask = lines.masks[line].as_ref();
            add_masked(shared.as_mut(), mask, self.line_weights[line]);
            partners |= lines.gaps[line];
        }
        // Costs lie near 2.5, so this finds nearly the cheapest partner without a division.
        let excess = |b: usize| 2 * i32::from(self.cell_weights[b]) - 5 * i32::from(shared[b]);
        let partners = (partners & self.free & !B::of(a)).cells();
        let Some(least) = partners.map(|b| (excess(b) << 7) | b as i32).min() else {
            return NO_PAIR;
        };
        let b = least as usize % B::BITS;
        let killed = i32::from(shared[b]);
        let weight = i32::from(self.cell_weights[a]) + i32::from(self.cell_weights[b]);
        // A killed line leaves the potential, and was counted twice in `weight`.
        if weight > 3 * killed {
            return NO_PAIR;
        }
        // Among pairs with a similar ratio, the one that kills more weight comes first.
        let cost = (weight as f32 / killed as f32 * COST_SCALE) as i32 - killed / 2;
        (cost << COST_SHIFT) | ((a << 7) | b) as i32
    }

    /// Makes the relevance zone smaller, by conceding the lightest cells while the bound holds. The
    /// `wanted` cells are conceded first, and new pairs may be added to make up for them.
    pub fn shrink(&mut self, lines: &LineIndex<B, L>, wanted: B) {
        for (cells, may_pair) in [(wanted, true), (!wanted, false)] {
            while let Some(cell) = self.lightest_of(cells) {
                if self.cell_weights[cell] == 0 {
                    self.remove(cell);
                    continue;
                }
                let mut trial = *self;
                trial.concede(lines, cell);
                if may_pair {
                    trial.pair_up(lines);
                }
                if !trial.holds() {
                    break;
                }
                *self = trial;
            }
        }
    }

    #[inline]
    fn lightest_of(&self, cells: B) -> Option<usize> {
        let key = |cell| (i32::from(self.cell_weights[cell]) << 8) | cell as i32;
        let least = (self.free & cells).cells().map(key).min();
        least.map(|key| key as usize % B::BITS)
    }

    /// The defender's move, the pairs and the cells that the bound counts on.
    pub fn zone(&self) -> B {
        self.reserved | self.free
    }

    /// The cells of the pairs, two by two.
    pub fn pairs(&self) -> &[u8] {
        &self.paired.as_ref()[..self.paired_count]
    }
}
