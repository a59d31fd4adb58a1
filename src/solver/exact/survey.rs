//! What the lines through each cell say about it.

use super::bits::Bits;
use super::node::{ATTACKER, DEFENDER, Node};

/// Weights are fixed-point, with this many bits after the point. Longer lines round up, which is the safe way.
const SCALE: u32 = 20;
pub(super) const ONE: u32 = 1 << SCALE;

#[inline]
pub(super) fn weight<B: Bits>(gaps: B) -> u32 {
    ONE >> gaps.count().min(SCALE)
}

pub(super) struct Survey<B: Bits> {
    /// The empty cells on some line.
    pub live: B,
    /// By side, every cell of its lines.
    pub reach: [B; 2],
    /// The cells that lie on every line through a cell, itself included. Each is at least as good a move.
    pub betters: B::PerCell<B>,
    /// By side, the sum of 2^-gaps over the lines through each cell.
    pub weights: [B::PerCell<u32>; 2],
    /// The sum of 2^-gaps over the attacker's lines.
    pub potential: u32,
}

impl<B: Bits> Survey<B> {
    #[inline]
    pub fn of(node: &Node<B>) -> Survey<B> {
        let mut survey = Survey {
            live: B::NONE,
            reach: [B::NONE; 2],
            betters: B::per_cell(!B::NONE),
            weights: [B::per_cell(0), B::per_cell(0)],
            potential: 0,
        };
        for side in [ATTACKER, DEFENDER] {
            for &line in node.lines[side].iter() {
                let gaps = line & node.empty;
                let weight = weight(gaps);
                survey.reach[side] |= line;
                survey.potential += if side == ATTACKER { weight } else { 0 };
                for cell in gaps.cells() {
                    survey.betters[cell] &= gaps;
                    survey.weights[side][cell] += weight;
                }
            }
        }
        survey.live = (survey.reach[ATTACKER] | survey.reach[DEFENDER]) & node.empty;
        survey
    }

    /// Pairs of cells that lie on exactly the same lines, and the cells that some other cell is as good as.
    #[inline]
    pub fn twins_and_dominated(&self) -> (B, B) {
        let (mut twins, mut dominated) = (B::NONE, B::NONE);
        for cell in self.live.cells() {
            for better in (self.betters[cell] & !B::of(cell)).cells() {
                let twin = self.betters[better].has(cell);
                if !twin || better < cell {
                    dominated |= B::of(cell);
                }
                if twin && !(self.betters[cell] & twins).any() {
                    twins |= B::of(cell) | B::of(better);
                }
            }
        }
        (twins, dominated)
    }
}
