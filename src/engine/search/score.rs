/// From the side to move: a logit times `SCORE_SCALE`, or a win or loss that the search has seen.
pub(crate) type Eval = i32;

pub(crate) const MATE: Eval = 30_000;
/// Scores this far from 0 are wins and losses.
pub(crate) const MATE_THRESHOLD: Eval = 29_000;
/// No evaluation goes past this.
pub(super) const MAX_STATIC_EVAL: Eval = 6_000;

/// The game ends `plies` from the root.
pub(super) fn mate_in(plies: usize) -> Eval {
    MATE - plies as Eval
}
