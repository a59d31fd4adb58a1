use super::Pattern::{self, *};
use std::sync::LazyLock;

/// The number of ways to choose four patterns without regard to order.
pub(crate) const CODES: usize = 1820;

/// A point's four patterns for one side, without regard to direction: their number, with a bit for each `Kind`
/// above it. The default is four dead ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code(u16);

const NUMBER_BITS: u32 = 11;

/// The sorts of move that searches ask for. A move can be of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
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

pub(super) struct CodeBook {
    /// By four patterns packed into half-bytes.
    codes: Box<[Code; 1 << 16]>,
    /// By number, each code with its patterns, the strongest first.
    entries: Vec<(Code, [Pattern; 4])>,
}

pub(super) static BOOK: LazyLock<CodeBook> = LazyLock::new(CodeBook::build);

impl CodeBook {
    fn build() -> CodeBook {
        let codes = vec![Code(0); 1 << 16]
            .try_into()
            .expect("the length matches");
        let mut book = CodeBook {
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
            book.codes[pack(digits)] = if sorted == digits {
                let patterns = sorted.map(|digit| Pattern::ALL[digit]);
                let code = Code(book.entries.len() as u16 | kinds_of(patterns) << NUMBER_BITS);
                book.entries.push((code, patterns));
                code
            } else {
                book.codes[pack(sorted)]
            };
        }
        book
    }

    #[inline]
    pub fn code(&self, packed: u16) -> Code {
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
        (Kind::Near, patterns[0] >= Two),
        (Kind::Four, fours > 0),
        (Kind::Double, threes > 0 && fours + threes > 1),
        (Kind::Fork, fours > 1 || patterns.contains(&OpenFour)),
        (Kind::Five, patterns[0] == Five),
    ];
    kinds
        .into_iter()
        .map(|(kind, holds)| u16::from(holds) << kind as u8)
        .sum()
}

impl Code {
    #[cfg(feature = "tune")]
    pub fn all() -> impl Iterator<Item = Code> {
        BOOK.entries.iter().map(|&(code, _)| code)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % (1 << NUMBER_BITS))
    }

    /// A bit for each `Kind`.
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
        BOOK.entries[self.index()].1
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
