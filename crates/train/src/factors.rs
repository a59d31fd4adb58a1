//! Feature factorisation. In training, a row of weights is a sum of shared factors, so that a rare
//! row learns from its relatives.

use tictactoe_search::eval::conv::{SEGMENTS, arms_of_segments};
use tictactoe_search::eval::patterns::{CODES, Pattern, PatternCode};

/// The factors of each row. A row with none is not learnt.
pub(super) type Factorisation = Vec<Vec<usize>>;

/// A code's factors are numbered in three runs: by code, by pattern, and by pair of patterns.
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

/// A row for each code, of which those that are `wanted` are learnt.
pub(super) fn by_code(wanted: fn(PatternCode) -> bool) -> Factorisation {
    let factors = |code| {
        factors_of(code)
            .into_iter()
            .filter(|_| wanted(code))
            .collect()
    };
    PatternCode::all().map(factors).collect()
}

/// The same rows, followed by those for a side that has forbidden moves. Such a row adds a factor
/// for its strongest two patterns, which decide whether the move is a foul.
pub(super) fn by_code_and_side(wanted: fn(PatternCode) -> bool) -> Factorisation {
    let mut rows = by_code(wanted);
    rows.extend_from_within(..);
    for row in &mut rows[CODES..] {
        row.extend(row.last().map(|pair| FACTORS + pair - FIRST_PAIR));
    }
    rows
}

/// A row for each segment. Its factors are its own, and one for each of its arms.
pub(super) fn by_segment() -> Factorisation {
    let factors =
        |(row, [low, high]): (usize, [usize; 2])| vec![row, SEGMENTS + low, SEGMENTS + high];
    arms_of_segments().enumerate().map(factors).collect()
}

/// A row for each gate. Its factors are its own, and one for each of its two patterns and for its
/// kind of direction.
pub(super) fn by_gate() -> Factorisation {
    let factors = |row: usize| {
        let (own, other, kind) = (row % 16, row / 16 % 16, row / 256);
        let exists = own.max(other) < Pattern::COUNT;
        let factors = [row, 512 + own, 528 + other, 544 + kind];
        factors.into_iter().filter(|_| exists).collect()
    };
    (0..512).map(factors).collect()
}

/// Rows that each have their own factor, and one in common.
pub(super) fn with_common(rows: usize) -> Factorisation {
    (0..rows).map(|row| vec![row, rows]).collect()
}
