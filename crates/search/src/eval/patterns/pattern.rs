//! What a new mark makes along one direction, and how that is packed. `mod.rs` defines the terms.

use super::square::{EMPTY, Square, owner, square};
use tictactoe_rules::{Mark, Rule, Shape};

/// What a new mark makes along one direction. `Four` and above are exact, and the rest only guide
/// searches. `Open`, `Wide` and `Widest` have ever more room to grow into an open four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Pattern {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    /// After the move a line lacks one mark, and one move of the opponent's can stop it.
    Four,
    /// Two or more cells then complete a line, and no one move stops them all.
    OpenFour,
    Five,
}

use Pattern::*;

impl Pattern {
    pub const COUNT: usize = 13;
    pub const ALL: [Pattern; Pattern::COUNT] = [
        Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four,
        OpenFour, Five,
    ];
}

/// Both sides' patterns along one direction: x's in bits 3..0 and o's in bits 7..4.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PatternPair(pub u8);

impl PatternPair {
    pub const DEAD: PatternPair = PatternPair(0);

    #[inline]
    pub fn is_at_least(self, mark: Mark, least: Pattern) -> bool {
        (self.0 >> (4 * mark.index())) & 0xf >= least as u8
    }
}

/// A point's eight patterns, a [`PatternPair`] for each direction.
///
/// ```text
/// bits       31..24  23..16  15..8  7..0
/// direction       3       2      1     0
/// mark          o x     o x    o x   o x
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct PackedPatterns(u32);

impl PackedPatterns {
    pub fn new(pairs: [PatternPair; 4]) -> PackedPatterns {
        PackedPatterns(u32::from_le_bytes(pairs.map(|pair| pair.0)))
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn pair(self, direction: usize) -> PatternPair {
        PatternPair((self.0 >> (8 * direction)) as u8)
    }

    #[inline]
    pub fn get(self, direction: usize, mark: Mark) -> Pattern {
        let bits = (self.0 >> (8 * direction + 4 * mark.index())) & 0xf;
        Pattern::ALL[bits as usize]
    }

    /// A bit for each direction in which `mark` makes at least `least`.
    #[inline(always)]
    pub fn directions(self, mark: Mark, least: Pattern) -> u32 {
        // The addition carries into bit 4 of each byte that is large enough, and the multiplication
        // gathers those four bits at the top.
        let spaced = (self.0 >> (4 * mark.index())) & 0x0f0f_0f0f;
        let carries = (spaced + (16 - least as u32) * 0x0101_0101) & 0x1010_1010;
        carries.wrapping_mul(0x0102_0408) >> 28
    }

    /// Whether one pattern is `OpenTwo` or stronger, or at least two are `Two`.
    #[inline(always)]
    pub fn is_active(self) -> bool {
        const { assert!(Two as u8 == 0b11) };
        let twos = self.0 & (self.0 >> 1) & 0x1111_1111;
        (self.0 & 0xcccc_cccc) | (twos & twos.wrapping_sub(1)) != 0
    }

    /// The pair for each direction, with the mover's pattern in the place of x's.
    #[inline]
    pub fn pairs_for(self, mover: Mark) -> [u8; 4] {
        let swapped = ((self.0 >> 4) & 0x0f0f_0f0f) | ((self.0 & 0x0f0f_0f0f) << 4);
        [self.0, swapped][mover.index()].to_le_bytes()
    }

    /// One side's four patterns, four bits each, in the order of directions 0, 2, 1, 3.
    #[inline]
    pub fn of_side(self, mark: Mark) -> u16 {
        let spaced = (self.0 >> (4 * mark.index())) & 0x0f0f_0f0f;
        (spaced | (spaced >> 12)) as u16
    }

    /// The bits to flip for `direction` to become `new`.
    #[inline]
    pub fn flips_to(self, direction: usize, new: PatternPair) -> PackedPatterns {
        PackedPatterns(u32::from(self.pair(direction).0 ^ new.0) << (8 * direction))
    }

    #[inline]
    pub fn flipped(self, flips: PackedPatterns) -> PackedPatterns {
        PackedPatterns(self.0 ^ flips.0)
    }
}

/// The line length and the rule, which are all that patterns depend on.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub line: usize,
    pub rule: Rule,
}

impl Goal {
    /// How far from a move a square can matter. In freestyle that is the end of a line, and under
    /// every other rule the square beyond it.
    pub fn reach(self) -> usize {
        self.line - usize::from(self.rule.is_freestyle())
    }
}

/// Returns both sides' patterns for a move at offset 0. `at` gives the square at each other offset.
/// Only under caro is `at` called beyond a wall, which is safe since caro always uses the cache.
pub(super) fn classify_both(goal: Goal, at: impl Fn(isize) -> Square) -> PatternPair {
    let [x, o] = Mark::BOTH.map(|mark| {
        if goal.rule.blocked_ends_stop_a_line() {
            classify_caro(goal, mark, &at)
        } else {
            classify(goal, mark, &at)
        }
    });
    PatternPair(x as u8 | ((o as u8) << 4))
}

/// Under caro a stone at one end may stop two fives, so a pattern counts as open only after the
/// possible blocks are tried.
fn classify_caro(goal: Goal, mark: Mark, at: &dyn Fn(isize) -> Square) -> Pattern {
    let reach = goal.reach() as isize;
    let empty = (-reach..=reach).filter(|&offset| offset != 0 && at(offset) == EMPTY);
    let with = |added: isize, mark: Mark| {
        move |offset| {
            if offset == added {
                square(mark)
            } else {
                at(offset)
            }
        }
    };
    let is_stopped_by = |added| classify(goal, mark, &with(added, mark.other())) < Four;
    let opens_four = |&added: &isize| classify_caro(goal, mark, &with(added, mark)) == OpenFour;
    match classify(goal, mark, &at) {
        OpenFour if empty.clone().any(is_stopped_by) => Four,
        OpenThree | WideThree => {
            [Three, OpenThree, WideThree][empty.filter(opens_four).take(2).count()]
        }
        pattern => pattern,
    }
}

fn classify(goal: Goal, mark: Mark, at: &impl Fn(isize) -> Square) -> Pattern {
    let Goal { line, rule } = goal;

    // The stretch round the move that holds no wall and no mark of the opponent's.
    let reach = line as isize - 1;
    let usable = |offset: &isize| at(*offset) == EMPTY || at(*offset) == square(mark);
    let first = (-reach..0).rev().take_while(usable).last().unwrap_or(0);
    let last = (1..=reach).take_while(usable).last().unwrap_or(0);
    let length = (last - first + 1) as usize;
    if length < line {
        return Dead;
    }

    // Find the fewest gaps that any line within that stretch has.
    let mut gaps_before = [0u8; 2 * Shape::MAX_SIDE];
    for (i, offset) in (first..=last).enumerate() {
        gaps_before[i + 1] = gaps_before[i] + u8::from(offset != 0 && at(offset) == EMPTY);
    }
    let gaps = |start: usize| gaps_before[start + line] - gaps_before[start];
    let can_win = |&start: &usize| {
        let flanks = || [-1, line as isize].map(|end| owner(at(first + start as isize + end)));
        rule.is_freestyle() || rule.line_wins(mark, flanks())
    };
    let starts = (0..length - line + 1).filter(can_win);
    let Some(missing) = starts.clone().map(gaps).min() else {
        return Dead;
    };

    // Count the lines with that few gaps. Lines with the same first gap count as one. Two whose
    // first gaps are consecutive share all gaps but one, so filling those makes an open four.
    let mut distinct = 0;
    let mut overlaps = 0;
    let mut previous = None;
    for start in starts.filter(|&start| gaps(start) == missing) {
        let first_gap = gaps_before[start];
        distinct += usize::from(previous != Some(first_gap));
        overlaps += usize::from(previous.is_some_and(|previous| previous + 1 == first_gap));
        previous = Some(first_gap);
    }
    match missing {
        0 => Five,
        1 if distinct > 1 => OpenFour,
        1 => Four,
        2 => [Three, OpenThree, WideThree][overlaps.min(2)],
        _ if isize::from(missing) == reach => [One, OpenOne][overlaps.min(1)],
        3 => [Two, OpenTwo, WideTwo, WidestTwo][overlaps.min(3)],
        _ => Two,
    }
}
