//! A point's four patterns as one small number, which indexes the network's weights.
//! `mod.rs` defines the terms.

use super::kind::KindSet;
use super::pattern::PackedPatterns;
use super::{MoveKind, Pattern};
use std::sync::LazyLock;
use tictactoe_rules::Mark;

/// The number of ways to choose four patterns without regard to order.
pub const CODES: usize = 1820;

/// A point's four patterns for one side, without regard to direction. The default is all dead.
///
/// ```text
/// bits   15..11  10..0
///       KindSet  index, below CODES
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternCode(u16);

const INDEX_BITS: u32 = 11;
/// A table of this length needs no bounds check.
pub(crate) const CODE_SLOTS: usize = 1 << INDEX_BITS;

impl PatternCode {
    fn new(index: usize, kinds: KindSet) -> PatternCode {
        PatternCode((u16::from(kinds.0) << INDEX_BITS) | index as u16)
    }

    pub fn all() -> impl Iterator<Item = PatternCode> {
        CODE_TABLE.entries.iter().map(|&(code, _)| code)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % (1 << INDEX_BITS))
    }

    #[inline]
    pub(super) fn kinds(self) -> KindSet {
        KindSet((self.0 >> INDEX_BITS) as u8)
    }

    #[inline]
    pub fn is(self, kind: MoveKind) -> bool {
        self.kinds().contains(kind)
    }

    /// The four patterns, the strongest first.
    pub fn patterns(self) -> [Pattern; 4] {
        CODE_TABLE.entries[self.index()].1
    }

    /// Whether the move joins marks of its own in a second direction too.
    pub fn has_second_line(self) -> bool {
        self.patterns()[1] >= Pattern::Two
    }

    /// A rough worth, for ordering moves without fitted weights.
    pub fn strength(self) -> i32 {
        const WORTH: [i32; Pattern::COUNT] = [0, 1, 2, 3, 7, 9, 10, 10, 24, 28, 26, 200, 1000];
        self.patterns()
            .iter()
            .map(|&pattern| WORTH[pattern as usize])
            .sum()
    }
}

pub(super) struct CodeTable {
    /// The code for four patterns in any order, packed as four bits each.
    codes: Box<[PatternCode; 1 << 16]>,
    /// Each code with its patterns, the strongest first, in the order of the codes' indices.
    entries: Vec<(PatternCode, [Pattern; 4])>,
}

pub(super) static CODE_TABLE: LazyLock<CodeTable> = LazyLock::new(CodeTable::build);

impl CodeTable {
    fn build() -> CodeTable {
        let mut codes = vec![PatternCode::default(); 1 << 16];
        let mut entries = Vec::with_capacity(CODES);
        // Counting with the first pattern as the lowest digit reaches each sorted choice before
        // its other orders.
        for number in 0..Pattern::COUNT.pow(4) {
            let digit = |place| number / Pattern::COUNT.pow(place) % Pattern::COUNT;
            let patterns = [0, 1, 2, 3].map(|place| Pattern::ALL[digit(place)]);
            let mut sorted = patterns;
            sorted.sort_unstable_by(|a, b| b.cmp(a));
            if patterns == sorted {
                let code = PatternCode::new(entries.len(), KindSet::of(sorted));
                entries.push((code, sorted));
                codes[key(sorted)] = code;
            } else {
                codes[key(patterns)] = codes[key(sorted)];
            }
        }
        CodeTable {
            codes: codes.try_into().expect("the length matches"),
            entries,
        }
    }

    #[inline]
    pub fn code(&self, patterns: PackedPatterns, mark: Mark) -> PatternCode {
        self.codes[usize::from(patterns.of_side(mark))]
    }
}

fn key(patterns: [Pattern; 4]) -> usize {
    let [a, b, c, d] = patterns.map(|pattern| pattern as usize);
    a | (b << 4) | (c << 8) | (d << 12)
}
