//! Feature factorisation. In training, a code's weight is a sum of shared factors, so that a rare
//! code learns from its relatives.

use tictactoe_search::eval::patterns::{CODES, Pattern, PatternCode};

/// The factors are numbered in three runs: by code, by pattern, and by pair of patterns.
const FIRST_PATTERN: usize = CODES;
const FIRST_PAIR: usize = FIRST_PATTERN + Pattern::COUNT;
pub(super) const FACTORS: usize = FIRST_PAIR + Pattern::COUNT * Pattern::COUNT;

/// The factors of a code: one of its own, one for each of its patterns, and one for its strongest
/// two together.
pub(super) fn factors_of(code: PatternCode) -> [usize; 6] {
    let [a, b, c, d] = code.patterns().map(|pattern| pattern as usize);
    [
        code.index(),
        FIRST_PATTERN + a,
        FIRST_PATTERN + b,
        FIRST_PATTERN + c,
        FIRST_PATTERN + d,
        FIRST_PAIR + Pattern::COUNT * a + b,
    ]
}
