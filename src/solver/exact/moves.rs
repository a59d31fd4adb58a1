//! Which moves of a node need searching, and in what order.

use super::bits::{Bits, MAX_CELLS};
use super::node::{ATTACKER, DEFENDER, Node, Proof, Tactics};
use super::survey::Survey;

/// Cells, the heaviest first.
pub(super) struct Moves {
    /// The inverted weight above the low byte, and the cell in it, so that sorting integers orders the cells.
    entries: [u32; MAX_CELLS],
    count: usize,
}

impl Moves {
    #[inline]
    pub fn by_weight<B: Bits>(cells: B, weight: impl Fn(usize) -> u32) -> Moves {
        let mut moves = Moves {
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
    pub fn ordered<B: Bits>(survey: &Survey<B>, cells: B, favourite: Option<usize>) -> Moves {
        Moves::by_weight(cells, |cell| match favourite {
            Some(favourite) if favourite == cell => u32::MAX,
            _ => 4 * survey.weights[ATTACKER][cell] + survey.weights[DEFENDER][cell],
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
pub(super) struct Siege<B> {
    pub open: B,
    zone: B,
}

impl<B: Bits> Siege<B> {
    /// A refutation answers every move outside its zone.
    pub fn refute(&mut self, zone: B) {
        self.open &= zone;
        self.zone |= zone;
    }

    /// The mover's failure, once only dominated moves are open.
    pub fn into_proof(mut self, node: &Node<B>, survey: &Survey<B>, dominated: B) -> Proof<B> {
        // Each was skipped for a better cell, which has to stay empty for that to hold.
        for cell in self.open.cells() {
            let betters = survey.betters[cell] & !dominated;
            if !(betters & self.zone).any() {
                self.zone |= betters.take(1);
            }
        }
        Proof::new(1 - node.mover, node.cover(node.mover, self.zone, 2), None)
    }
}

/// Against a fork, only its own cells and counter-threats are worth a look.
pub(super) fn answer_forks<B: Bits>(
    node: &Node<B>,
    live: B,
    own: Tactics<B>,
    other: Tactics<B>,
) -> Siege<B> {
    let mut siege = Siege {
        open: live,
        zone: B::NONE,
    };
    for cell in other.forks.cells() {
        let threatened = node.threatened_from(1 - node.mover, cell).take(3);
        siege.zone |= threatened;
        siege.refute(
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
        siege.zone = node.cover(node.mover, siege.zone, 3);
    }
    siege
}
