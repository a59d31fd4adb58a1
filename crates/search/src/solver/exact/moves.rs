//! Which moves of a node need searching, and in what order.
//! `mod.rs` defines dominance and refutation, and `solver/mod.rs` defines weight, gap and zone.

use super::bitboard::{Bitboard, MAX_CELLS};
use super::incidence::Incidence;
use super::node::{Node, Tactics};
use super::proof::Proof;
use super::side::Side::{Attacker, Defender};

/// A list of cells with the heaviest first. The lower cell wins a tie.
pub(super) struct MoveList {
    /// Packed so that sorting the integers orders the cells. A weight's low byte is ignored.
    ///
    /// ```text
    /// bits    31..8  7..0
    ///       !weight  cell
    /// ```
    entries: [u32; MAX_CELLS],
    count: usize,
}

const CELL_MASK: u32 = 0xff;

impl MoveList {
    #[inline]
    fn by_weight<B: Bitboard>(cells: B, weight: impl Fn(usize) -> u32) -> MoveList {
        let mut moves = MoveList {
            entries: [0; MAX_CELLS],
            count: 0,
        };
        for cell in cells.cells() {
            moves.entries[moves.count] = (!weight(cell) & !CELL_MASK) | cell as u32;
            moves.count += 1;
        }
        moves.entries[..moves.count].sort_unstable();
        moves
    }

    /// Orders `cells` for the search. The question is about the attacker's lines, so those lines
    /// count most for both sides.
    #[inline]
    pub fn ordered<B: Bitboard>(
        incidence: &Incidence<B>,
        cells: B,
        first: Option<usize>,
    ) -> MoveList {
        MoveList::by_weight(cells, |cell| {
            if first == Some(cell) {
                u32::MAX
            } else {
                4 * incidence.weights[Attacker][cell] + incidence.weights[Defender][cell]
            }
        })
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.entries[..self.count]
            .iter()
            .map(|entry| (entry & CELL_MASK) as usize)
    }
}

/// The must-play region: the moves that lie in the relevance zone of every refutation so far.
pub(super) struct MustPlay<B> {
    /// The moves not yet refuted.
    pub open: B,
    /// The union of those zones.
    zone: B,
    /// The refutations themselves, if a proof is being written.
    pub replies: Vec<Proof<B>>,
}

impl<B: Bitboard> MustPlay<B> {
    /// The region starts as every live cell or, against a fork, as the fork's cells and the
    /// counter-threats. `own` is the mover's tactics.
    pub fn new(node: &Node<B>, live: B, own: Tactics<B>, other: Tactics<B>) -> MustPlay<B> {
        let mut must_play = MustPlay {
            open: live,
            zone: B::NONE,
            replies: Vec::new(),
        };
        for fork in other.forks.cells() {
            let threatened = node.threatened_from(node.mover.other(), fork).take(3);
            let mut defences = B::of(fork) | own.threats;
            // Taking one of three threatened cells still leaves two.
            if threatened.count() == 2 {
                defences |= threatened;
            }
            must_play.zone |= threatened;
            must_play.refute(defences);
        }
        if other.forks.any() {
            // The zone gets three gaps of each of the mover's lines, so that marks outside it
            // cannot give the mover a new counter-threat.
            must_play.zone = node.cover(node.mover, must_play.zone, 3);
        }
        must_play
    }

    /// A refutation answers every move outside its zone.
    pub fn refute(&mut self, zone: B) {
        self.open &= zone;
        self.zone |= zone;
    }

    /// Builds the proof of the mover's loss. Only dominated moves may still be open.
    pub fn loss(&mut self, node: &Node<B>, incidence: &Incidence<B>, dominated: B) -> Proof<B> {
        // Each open move was skipped because of a dominator, so the zone has to hold a dominator.
        for cell in self.open.cells() {
            let dominators = incidence.dominators[cell] & !dominated;
            if !(dominators & self.zone).any() {
                self.zone |= dominators.take(1);
            }
        }
        Proof::mover_loses(node, self.zone)
    }
}
