//! Which moves of a node need searching, and in what order.

use super::bitboard::{Bitboard, MAX_CELLS};
use super::incidence::Incidence;
use super::node::{ATTACKER, DEFENDER, Node, Proof, Tactics};

/// Cells, the heaviest first.
pub(super) struct MoveList {
    /// The inverted weight above the low byte, and the cell in it, so that sorting integers orders the cells.
    entries: [u32; MAX_CELLS],
    count: usize,
}

impl MoveList {
    #[inline]
    pub fn by_weight<B: Bitboard>(cells: B, weight: impl Fn(usize) -> u32) -> MoveList {
        let mut moves = MoveList {
            entries: [0; MAX_CELLS],
            count: 0,
        };
        for cell in cells.cells() {
            moves.entries[moves.count] = !(weight(cell) >> 8) << 8 | cell as u32;
            moves.count += 1;
        }
        moves.entries[..moves.count].sort_unstable();
        moves
    }

    /// The order for searching. The question is about the attacker's lines, so they count most for both sides.
    #[inline]
    pub fn ordered<B: Bitboard>(
        incidence: &Incidence<B>,
        cells: B,
        favourite: Option<usize>,
    ) -> MoveList {
        MoveList::by_weight(cells, |cell| match favourite {
            Some(favourite) if favourite == cell => u32::MAX,
            _ => 4 * incidence.weights[ATTACKER][cell] + incidence.weights[DEFENDER][cell],
        })
    }

    #[inline]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.entries[..self.count]
            .iter()
            .map(|entry| (entry & 0xff) as usize)
    }
}

/// The moves of a node that are not yet refuted, and the zone of the refutations so far.
pub(super) struct MustPlay<B> {
    pub open: B,
    zone: B,
}

impl<B: Bitboard> MustPlay<B> {
    /// A refutation answers every move outside its zone.
    pub fn refute(&mut self, zone: B) {
        self.open &= zone;
        self.zone |= zone;
    }

    /// The mover's failure, once only dominated moves are open.
    pub fn into_proof(
        mut self,
        node: &Node<B>,
        incidence: &Incidence<B>,
        dominated: B,
    ) -> Proof<B> {
        // Each was skipped for a better cell, which has to stay empty for that to hold.
        for cell in self.open.cells() {
            let dominators = incidence.dominators[cell] & !dominated;
            if !(dominators & self.zone).any() {
                self.zone |= dominators.take(1);
            }
        }
        Proof::new(1 - node.mover, node.cover(node.mover, self.zone, 2), None)
    }
}

/// Against a fork, only its own cells and counter-threats are worth a look.
pub(super) fn answer_forks<B: Bitboard>(
    node: &Node<B>,
    live: B,
    own: Tactics<B>,
    other: Tactics<B>,
) -> MustPlay<B> {
    let mut must_play = MustPlay {
        open: live,
        zone: B::NONE,
    };
    for cell in other.forks.cells() {
        let threatened = node.threatened_from(1 - node.mover, cell).take(3);
        must_play.zone |= threatened;
        must_play.refute(
            B::of(cell)
                | own.threats
                | if threatened.count() == 2 {
                    threatened
                } else {
                    B::NONE
                },
        );
    }
    if other.forks.any() {
        must_play.zone = node.cover(node.mover, must_play.zone, 3);
    }
    must_play
}
