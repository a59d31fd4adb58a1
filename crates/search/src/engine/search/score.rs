//! The search's scores. As in chess engines, a *mate* is a win that the search has seen.

/// A score for the side to move. It is a logit times `SCORE_SCALE`, or a mate score.
pub type Eval = i32;

/// Above every score.
pub const MATE: Eval = 30_000;
/// Scores this far from 0 are mates.
pub const MATE_THRESHOLD: Eval = 29_000;
/// No static evaluation goes past this.
pub(super) const MAX_STATIC_EVAL: Eval = 6_000;

/// The side to move wins, and the game ends `plies` from the root.
pub(super) fn mate_in(plies: usize) -> Eval {
    MATE - plies as Eval
}

/// The side to move loses, and the game ends `plies` from the root.
pub(super) fn mated_in(plies: usize) -> Eval {
    -mate_in(plies)
}

/// Whether the score is a mate for either side.
pub fn is_mate(score: Eval) -> bool {
    score.abs() >= MATE_THRESHOLD
}
