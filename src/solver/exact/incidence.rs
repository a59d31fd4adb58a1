//! What the lines through each cell say about it.

use super::bitboard::Bitboard;
use super::node::{ATTACKER, DEFENDER, Node};

/// Weights are fixed-point, with this many bits after the point. Longer lines round up, which is the safe way.
const SCALE: u32 = 20;
pub(super) const ONE: u32 = 1 << SCALE;

#[inline]
pub(super) fn weight<B: Bitboard>(gaps: B) -> u32 {
    ONE >> gaps.count().min(SCALE)
}

pub(super) struct Incidence<B: Bitboard> {
    /// The empty cells on some line.
    pub live: B,
    /// By side, every cell of its lines.
    pub reach: [B; 2],
    /// The cells that lie on every line through a cell, itself included. Each is at least as good a move.
    pub dominators: B::PerCell<B>,
    /// By side, the sum of 2^-gaps over the lines through each cell.
    pub weights: [B::PerCell<u32>; 2],
    /// The sum of 2^-gaps over the attacker's lines.
    pub potential: u32,
}

impl<B: Bitboard> Incidence<B> {
    #[inline]
    pub fn of(node: &Node<B>) -> Incidence<B> {
        let mut incidence = Incidence {
            live: B::NONE,
            reach: [B::NONE; 2],
            dominators: B::per_cell(!B::NONE),
            weights: [B::per_cell(0), B::per_cell(0)],
            potential: 0,
        };
        for side in [ATTACKER, DEFENDER] {
            for &line in node.lines[side].iter() {
                let gaps = line & node.empty;
                let weight = weight(gaps);
                incidence.reach[side] |= line;
                incidence.potential += if side == ATTACKER { weight } else { 0 };
                for cell in gaps.cells() {
                    incidence.dominators[cell] &= gaps;
                    incidence.weights[side][cell] += weight;
                }
            }
        }
        incidence.live = (incidence.reach[ATTACKER] | incidence.reach[DEFENDER]) & node.empty;
        incidence
    }

    /// Pairs of cells that lie on exactly the same lines, and the cells that some other cell is as good as.
    #[inline]
    pub fn twins_and_dominated(&self) -> (B, B) {
        let (mut twins, mut dominated) = (B::NONE, B::NONE);
        for cell in self.live.cells() {
            for dominator in (self.dominators[cell] & !B::of(cell)).cells() {
                let twin = self.dominators[dominator].has(cell);
                if !twin || dominator < cell {
                    dominated |= B::of(cell);
                }
                if twin && !(self.dominators[cell] & twins).any() {
                    twins |= B::of(cell) | B::of(dominator);
                }
            }
        }
        (twins, dominated)
    }
}
