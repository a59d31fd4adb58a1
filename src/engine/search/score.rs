/// From the side to move: a logit times `LOGIT`, or a win or loss that the search has seen.
pub(crate) type Score = i32;

pub(crate) const WIN: Score = 30_000;
/// Scores this far from 0 are wins and losses.
pub(crate) const DECIDED: Score = 29_000;
/// No evaluation goes past this.
pub(super) const MAX_EVALUATION: Score = 6_000;

/// The game ends `plies` from the root.
pub(super) fn win_at(plies: usize) -> Score {
    WIN - plies as Score
}
