//! One position of the exact search, and the rules that shrink it.

use super::bitboard::Bitboard;

pub(super) const ATTACKER: usize = 0;
pub(super) const DEFENDER: usize = 1;

/// The answer to "can the attacker win?". The side that it favours *succeeds*.
#[derive(Clone, Copy)]
pub(super) struct Proof<B> {
    pub attacker_wins: bool,
    /// The answer stands even if the other side is given every empty cell outside this, short of a complete line.
    pub zone: B,
    /// The move, if the side to move succeeds and it matters which.
    pub cell: Option<u8>,
}

impl<B: Bitboard> Proof<B> {
    pub fn new(winner: usize, zone: B, cell: Option<usize>) -> Proof<B> {
        Proof {
            attacker_wins: winner == ATTACKER,
            zone,
            cell: cell.map(|cell| cell as u8),
        }
    }

    pub fn winner(&self) -> usize {
        if self.attacker_wins {
            ATTACKER
        } else {
            DEFENDER
        }
    }
}

/// A line is the set of its cells that were empty at the root. Its *gaps* are those that still are.
pub(super) struct Node<'a, B> {
    pub empty: B,
    /// The live lines of the attacker and the defender.
    pub lines: [&'a mut [B]; 2],
    pub mover: usize,
    /// The moves in which the attacker has to win, if there is a limit.
    pub moves_left: Option<u8>,
    pub ply: usize,
}

/// What one side's shortest lines allow.
#[derive(Clone, Copy)]
pub(super) struct Tactics<B> {
    /// Cells that complete a line.
    pub wins: B,
    /// Cells that threaten to.
    pub threats: B,
    /// Cells that make two threats.
    pub forks: B,
}

impl<'a, B: Bitboard> Node<'a, B> {
    #[inline]
    pub fn gaps(&self, side: usize) -> impl Iterator<Item = B> {
        let empty = self.empty;
        self.lines[side].iter().map(move |&line| line & empty)
    }

    /// Keeps the lines whose gaps pass `keep`, and returns the gaps of the others.
    #[inline]
    pub fn retain(&mut self, side: usize, keep: impl Fn(B) -> bool) -> B {
        let lines = std::mem::take(&mut self.lines[side]);
        let (mut kept, mut dropped) = (0, B::NONE);
        for i in 0..lines.len() {
            let line = lines[i];
            lines[kept] = line;
            if keep(line & self.empty) {
                kept += 1
            } else {
                dropped |= line & self.empty
            }
        }
        self.lines[side] = &mut lines[..kept];
        dropped
    }

    /// Drops the lines that cannot be completed before the attacker's moves run out, and returns their gaps by side.
    pub fn drop_slow_lines(&mut self) -> [B; 2] {
        let Some(moves) = self.moves_left.map(u32::from) else {
            return [B::NONE; 2];
        };
        let replies = moves.saturating_sub(u32::from(self.mover == ATTACKER));
        [
            self.retain(ATTACKER, |gaps| gaps.count() <= moves),
            self.retain(DEFENDER, |gaps| gaps.count() <= replies),
        ]
    }

    #[inline]
    pub fn tactics(&self, side: usize) -> Tactics<B> {
        let mut found = Tactics {
            wins: B::NONE,
            threats: B::NONE,
            forks: B::NONE,
        };
        for gaps in self.gaps(side) {
            let rest = gaps.without_first();
            let (one, two) = (!rest.any(), rest.any() && !rest.several());
            let pair = if two { gaps } else { B::NONE };
            found.wins |= if one { gaps } else { B::NONE };
            // No two lines of a side have the same gaps, so a second pair through a cell is a second threat.
            found.forks |= found.threats & pair;
            found.threats |= pair;
        }
        found
    }

    /// The cells that `side` would threaten by playing `cell`.
    pub fn threatened_from(&self, side: usize, cell: usize) -> B {
        let partners = self
            .gaps(side)
            .filter(|gaps| gaps.has(cell))
            .map(|gaps| gaps & !B::of(cell));
        partners
            .filter(|rest| !rest.several())
            .fold(B::NONE, |all, partner| all | partner)
    }

    /// `zone`, widened until it holds `count` gaps of each of `side`'s lines, or all that the line has.
    #[inline]
    pub fn cover(&self, side: usize, mut zone: B, count: u32) -> B {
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
        let (mover, empty) = (self.mover, self.empty & !B::of(cell));
        let (own, scratch) = scratch.split_at_mut(self.lines[mover].len());
        let shortened = copy_if(self.lines[mover], own, |line| line.has(cell));
        // A line that contains a shortened one of its own side can never be completed first.
        let (short, rest) = own.split_at_mut(shortened);
        let needed =
            |line: B| !line.has(cell) && short.iter().all(|&short| (short & empty & !line).any());
        let kept = shortened + copy_if(self.lines[mover], rest, needed);
        let own = &mut own[..kept];
        let kept = copy_if(self.lines[1 - mover], scratch, |line| !line.has(cell));
        let (other, scratch) = scratch.split_at_mut(kept);
        let lines = if mover == ATTACKER {
            [own, other]
        } else {
            [other, own]
        };
        let moves_left = self
            .moves_left
            .map(|moves| moves - u8::from(mover == ATTACKER));
        (
            Node {
                empty,
                lines,
                mover: 1 - mover,
                moves_left,
                ply: self.ply + 1,
            },
            scratch,
        )
    }

    /// The same position, in which the defender only blocks.
    pub fn maker_breaker<'s>(&self, scratch: &'s mut [B]) -> (Node<'s, B>, &'s mut [B]) {
        let (own, scratch) = scratch.split_at_mut(self.lines[ATTACKER].len());
        own.copy_from_slice(self.lines[ATTACKER]);
        (
            Node {
                lines: [own, &mut []],
                ..*self
            },
            scratch,
        )
    }
}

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
