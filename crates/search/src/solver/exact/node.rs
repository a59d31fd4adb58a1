//! One position of the exact search, and the rules that shrink it. `mod.rs` defines the terms.

use super::bitboard::Bitboard;
use super::side::Side::{self, Attacker, Defender};

/// A position in the search. No line's gaps contain those of another line of the same side.
pub(super) struct Node<'a, B> {
    pub empty: B,
    /// By side, the live lines.
    pub lines: [&'a mut [B]; 2],
    pub mover: Side,
    /// The number of its own moves within which the attacker has to win, if there is a limit.
    pub moves_left: Option<u8>,
    pub ply: usize,
    /// If the parent's attempt at a pairing for this node failed, the defender's move that came
    /// closest to holding.
    pub closest: Option<usize>,
}

/// The immediate wins, threats and forks of one side.
#[derive(Clone, Copy)]
pub(super) struct Tactics<B> {
    /// Cells that complete a line.
    pub wins: B,
    /// Cells that threaten to complete a line.
    pub threats: B,
    /// Cells that make two threats.
    pub forks: B,
}

impl<'a, B: Bitboard> Node<'a, B> {
    #[inline]
    pub fn gaps(&self, side: Side) -> impl Iterator<Item = B> {
        let empty = self.empty;
        self.lines[side].iter().map(move |&line| line & empty)
    }

    /// By side, every cell of its lines.
    pub fn reach(&self) -> [B; 2] {
        Side::BOTH.map(|side| B::union(self.lines[side]))
    }

    /// Keeps the lines whose gaps pass `keep`, and returns the gaps of the others.
    #[inline]
    pub fn retain(&mut self, side: Side, keep: impl Fn(B) -> bool) -> B {
        let lines = std::mem::take(&mut self.lines[side]);
        let mut kept = 0;
        let mut dropped = B::NONE;
        for i in 0..lines.len() {
            let line = lines[i];
            lines[kept] = line;
            let gaps = line & self.empty;
            if keep(gaps) {
                kept += 1;
            } else {
                dropped |= gaps;
            }
        }
        self.lines[side] = &mut lines[..kept];
        dropped
    }

    /// Drops the lines that cannot be completed before the attacker's moves run out, and returns
    /// their gaps by side.
    pub fn drop_slow_lines(&mut self, keeps_defenders: bool) -> [B; 2] {
        let Some(moves) = self.moves_left.map(u32::from) else {
            return [B::NONE; 2];
        };
        let replies = moves.saturating_sub(u32::from(self.mover == Attacker));
        [
            self.retain(Attacker, |gaps| gaps.count() <= moves),
            self.retain(Defender, |gaps| keeps_defenders || gaps.count() <= replies),
        ]
    }

    #[inline]
    pub fn tactics(&self, side: Side) -> Tactics<B> {
        let mut found = Tactics {
            wins: B::NONE,
            threats: B::NONE,
            forks: B::NONE,
        };
        for gaps in self.gaps(side) {
            let rest = gaps.without_first();
            let one = !rest.any();
            let two = rest.any() && !rest.has_several();
            let pair = if two { gaps } else { B::NONE };
            found.wins |= if one { gaps } else { B::NONE };
            // No two lines have the same gaps, so a second pair through a cell is a second threat.
            found.forks |= found.threats & pair;
            found.threats |= pair;
        }
        found
    }

    /// The cells that `side` would threaten by playing `cell`.
    pub fn threatened_from(&self, side: Side, cell: usize) -> B {
        let mut threatened = B::NONE;
        for gaps in self.gaps(side) {
            let rest = gaps & !B::of(cell);
            if gaps.has(cell) && !rest.has_several() {
                threatened |= rest;
            }
        }
        threatened
    }

    /// Widens `zone` until it holds `count` gaps of each of `side`'s lines, or all of a shorter
    /// line's.
    #[inline]
    pub fn cover(&self, side: Side, mut zone: B, count: u32) -> B {
        for gaps in self.gaps(side) {
            let mut inside = gaps & zone;
            for _ in 0..count {
                if !inside.any() {
                    zone |= (gaps & !zone).take(1);
                }
                inside = inside.without_first();
            }
        }
        zone
    }

    /// The node after a move that completes no line, and what is left of `scratch`.
    #[inline]
    pub fn child<'s>(&self, cell: usize, scratch: &'s mut [B]) -> (Node<'s, B>, &'s mut [B]) {
        let mover = self.mover;
        let empty = self.empty & !B::of(cell);

        // The mover's lines through the cell get shorter. Another line that contains one of them
        // can never be completed first.
        let (own, scratch) = scratch.split_at_mut(self.lines[mover].len());
        let shortened = copy_if(self.lines[mover], own, |line| line.has(cell));
        let (short, rest) = own.split_at_mut(shortened);
        let is_needed = |line: B| {
            !line.has(cell)
                && !short
                    .iter()
                    .any(|&short| (short & empty).is_subset_of(line))
        };
        let own_count = shortened + copy_if(self.lines[mover], rest, is_needed);
        let own = &mut own[..own_count];

        // The opponent's lines through the cell die.
        let other_count = copy_if(self.lines[mover.other()], scratch, |line| !line.has(cell));
        let (other, scratch) = scratch.split_at_mut(other_count);

        let spent = u8::from(mover == Attacker);
        let child = Node {
            empty,
            lines: match mover {
                Attacker => [own, other],
                Defender => [other, own],
            },
            mover: mover.other(),
            moves_left: self.moves_left.map(|moves| moves - spent),
            ply: self.ply + 1,
            closest: None,
        };
        (child, scratch)
    }

    /// The same position as a Maker-Breaker game: the defender has no lines, and only blocks.
    pub fn maker_breaker<'s>(&self, scratch: &'s mut [B]) -> (Node<'s, B>, &'s mut [B]) {
        let (own, scratch) = scratch.split_at_mut(self.lines[Attacker].len());
        own.copy_from_slice(self.lines[Attacker]);
        let relaxed = Node {
            lines: [own, &mut []],
            ..*self
        };
        (relaxed, scratch)
    }

    pub fn is_maker_breaker(&self) -> bool {
        self.lines[Defender].is_empty()
    }
}

/// Returns how many lines it kept. `to` must have room for those.
#[inline]
fn copy_if<B: Bitboard>(from: &[B], to: &mut [B], keep: impl Fn(B) -> bool) -> usize {
    let mut kept = 0;
    for &line in from {
        // Writing before deciding avoids a branch that cannot be predicted.
        if let Some(slot) = to.get_mut(kept) {
            *slot = line;
        }
        kept += usize::from(keep(line));
    }
    kept
}
