use super::Pattern::{self, *};
use std::sync::LazyLock;

/// The number of ways to choose four patterns without regard to order.
pub(crate) const CODES: usize = 1820;

/// A point's four patterns for one side, without regard to direction: their number, with a bit for each `MoveKind`
/// above it. The default is four dead ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PatternCode(u16);

const NUMBER_BITS: u32 = 11;

/// The sorts of move that searches ask for. A move can be of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// Makes a four. Exact.
    Four,
    /// Makes an open three together with a four or another open three.
    Double,
    /// Leaves two or more cells that complete a line. Exact.
    Fork,
    /// Completes a line. Exact.
    Five,
    /// Joins a mark of its own on an open line.
    Near,
}

pub(super) struct CodeTable {
    /// By four patterns packed into half-bytes.
    codes: Box<[PatternCode; 1 << 16]>,
    /// By number, each code with its patterns, the strongest first.
    entries: Vec<(PatternCode, [Pattern; 4])>,
}

pub(super) static CODE_TABLE: LazyLock<CodeTable> = LazyLock::new(CodeTable::build);

impl CodeTable {
    fn build() -> CodeTable {
        let codes = vec![PatternCode(0); 1 << 16]
            .try_into()
            .expect("the length matches");
        let mut table = CodeTable {
            codes,
            entries: Vec::with_capacity(CODES),
        };
        let count = Pattern::ALL.len();
        // Sorted choices come up before their other orders, because the lowest digit is the strongest pattern.
        for number in 0..count.pow(4) {
            let digits = [0, 1, 2, 3].map(|place| number / count.pow(place) % count);
            let mut sorted = digits;
            sorted.sort_unstable_by(|a, b| b.cmp(a));
            let pack = |digits: [usize; 4]| {
                digits
                    .iter()
                    .rev()
                    .fold(0, |packed, digit| packed << 4 | digit)
            };
            table.codes[pack(digits)] = if sorted == digits {
                let patterns = sorted.map(|digit| Pattern::ALL[digit]);
                let code =
                    PatternCode(table.entries.len() as u16 | kinds_of(patterns) << NUMBER_BITS);
                table.entries.push((code, patterns));
                code
            } else {
                table.codes[pack(sorted)]
            };
        }
        table
    }

    #[inline]
    pub fn code(&self, packed: u16) -> PatternCode {
        self.codes[usize::from(packed)]
    }
}

fn kinds_of(patterns: [Pattern; 4]) -> u16 {
    let count = |wanted: &[Pattern]| {
        patterns
            .iter()
            .filter(|pattern| wanted.contains(pattern))
            .count()
    };
    let (threes, fours) = (count(&[OpenThree, WideThree]), count(&[Four, OpenFour]));
    let kinds = [
        (MoveKind::Near, patterns[0] >= Two),
        (MoveKind::Four, fours > 0),
        (MoveKind::Double, threes > 0 && fours + threes > 1),
        (MoveKind::Fork, fours > 1 || patterns.contains(&OpenFour)),
        (MoveKind::Five, patterns[0] == Five),
    ];
    kinds
        .into_iter()
        .map(|(kind, holds)| u16::from(holds) << kind as u8)
        .sum()
}

impl PatternCode {
    #[cfg(feature = "tune")]
    pub fn all() -> impl Iterator<Item = PatternCode> {
        CODE_TABLE.entries.iter().map(|&(code, _)| code)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % (1 << NUMBER_BITS))
    }

    /// A bit for each `MoveKind`.
    #[inline]
    pub(super) fn kinds(self) -> u8 {
        (self.0 >> NUMBER_BITS) as u8
    }

    /// The first four kinds as counts, 16 bits each.
    #[inline]
    pub(super) fn tally(self) -> u64 {
        (u64::from(self.kinds() & 15) * 0x0000_2000_4000_8001) & 0x0001_0001_0001_0001
    }

    /// The strongest first.
    pub fn patterns(self) -> [Pattern; 4] {
        CODE_TABLE.entries[self.index()].1
    }

    /// A rough worth, for ordering moves without fitted weights.
    pub fn strength(self) -> i32 {
        const WORTH: [i32; 13] = [0, 1, 2, 3, 7, 9, 10, 10, 24, 28, 26, 200, 1000];
        self.patterns()
            .iter()
            .map(|&pattern| WORTH[pattern as usize])
            .sum()
    }
}
