//! A node's result, with its relevance zone. `solver/mod.rs` defines zone, gap, step and lemma.

use super::bitboard::Bitboard;
use super::node::Node;
use super::side::Side;
use crate::solver::journal::StepId;

/// The answer to "can the attacker win?".
#[derive(Clone, Copy)]
pub(super) struct Proof<B> {
    /// The side that the answer favours.
    pub winner: Side,
    /// The relevance zone: the answer stands even if the loser is given every empty cell outside
    /// it, short of a complete line.
    pub zone: B,
    /// The move, if the side to move is the winner and it matters which.
    pub cell: Option<u8>,
    /// If a proof is being written, the step for the position with the loser to move. That is this
    /// position, or the one after `cell`. A move that completes a line needs no step.
    pub lemma: Option<StepId>,
}

impl<B: Bitboard> Proof<B> {
    pub fn new(winner: Side, zone: B, cell: Option<usize>) -> Proof<B> {
        Proof {
            winner,
            zone,
            cell: cell.map(|cell| cell as u8),
            lemma: None,
        }
    }

    /// The mover wins by playing `cell`, after which the proof needs `zone`.
    #[inline]
    pub fn mover_wins(node: &Node<B>, cell: usize, zone: B) -> Proof<B> {
        Proof::new(node.mover, zone | B::of(cell), Some(cell))
    }

    /// Turns this proof, of the position after `cell`, into one of the position before it.
    #[inline]
    pub fn before(self, cell: usize) -> Proof<B> {
        Proof {
            zone: self.zone | B::of(cell),
            cell: Some(cell as u8),
            ..self
        }
    }

    /// The winner's move, if it has one.
    #[inline]
    pub fn reply(&self) -> B {
        self.cell.map_or(B::NONE, |cell| B::of(cell.into()))
    }

    /// The mover loses, by refutations that need `zone`. The zone is widened to two gaps of each of
    /// the mover's lines, so that the cells outside give the mover no win in one.
    #[inline]
    pub fn mover_loses(node: &Node<B>, zone: B) -> Proof<B> {
        Proof::new(node.mover.other(), node.cover(node.mover, zone, 2), None)
    }
}
