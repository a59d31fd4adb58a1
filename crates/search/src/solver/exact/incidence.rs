//! Weights and dominance of cells, computed from the lines through each cell.
//! `mod.rs` defines the terms.

use super::bitboard::Bitboard;
use super::node::Node;
use super::side::Side::{self, Attacker, Defender};

/// Weights are fixed-point, with this many bits after the point. A line with more gaps than this
/// has its weight rounded up, which can only favour the attacker.
const SCALE: u32 = 20;
pub(super) const ONE: u32 = 1 << SCALE;

/// A line's Erdős–Selfridge weight, 2^-gaps.
#[inline]
fn weight<B: Bitboard>(gaps: B) -> u32 {
    ONE >> gaps.count().min(SCALE)
}

pub(super) struct Incidence<B: Bitboard> {
    /// The empty cells on some line.
    pub live: B,
    /// By side, every cell of its lines.
    pub reach: [B; 2],
    /// By cell, the cells that lie on all of its lines, itself included. Each is at least as good
    /// a move.
    pub dominators: B::PerCell<B>,
    /// By side, the sum of 2^-gaps over the lines through each cell.
    pub weights: [B::PerCell<u32>; 2],
    /// The Erdős–Selfridge potential: the sum of 2^-gaps over the attacker's lines.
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
        for side in Side::BOTH {
            for &line in node.lines[side].iter() {
                let gaps = line & node.empty;
                let weight = weight(gaps);
                incidence.reach[side] |= line;
                if side == Attacker {
                    incidence.potential += weight;
                }
                for cell in gaps.cells() {
                    incidence.dominators[cell] &= gaps;
                    incidence.weights[side][cell] += weight;
                }
            }
        }
        incidence.live = (incidence.reach[Attacker] | incidence.reach[Defender]) & node.empty;
        incidence
    }

    /// The other cell of `twins` that lies on exactly the lines of `cell`.
    pub fn twin_of(&self, cell: usize, twins: B) -> Option<usize> {
        let mut others = (self.dominators[cell] & twins & !B::of(cell)).cells();
        others.find(|&other| self.dominators[other].has(cell))
    }

    /// Returns the cells of disjoint pairs of twins, and the dominated cells. Twins dominate each
    /// other, so the lowest of a set does not count as dominated by the rest.
    #[inline]
    pub fn twins_and_dominated(&self) -> (B, B) {
        let mut twins = B::NONE;
        let mut dominated = B::NONE;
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
