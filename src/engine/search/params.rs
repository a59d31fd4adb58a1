//! The search's margins and reductions, which were tuned together by self-play.

use super::score::Eval;
use std::sync::LazyLock;

/// Depth is fractional: it is counted in quarters of a ply.
pub(super) const PLY: i32 = 4;

/// Half the first aspiration window.
pub(super) const ASPIRATION_DELTA: Eval = 30;
/// Shallower iterations search the full window.
pub(super) const ASPIRATION_DEPTH: i32 = 4 * PLY;

/// A null move is tried from this depth, and from this far below beta.
pub(super) const NULL_MOVE_DEPTH: i32 = 3 * PLY;
pub(super) const NULL_MOVE_MARGIN: Eval = 36;

/// Internal iterative reduction applies from this depth.
pub(super) const IIR_DEPTH: i32 = 5 * PLY;
pub(super) const IIR_REDUCTION: i32 = 5;

/// Defences to a threat are few, so one costs less than a ply.
pub(super) const DEFENCE_COST: i32 = 2;
/// Under this depth, a defender does not try fours that only put the threat off.
pub(super) const DELAYING_FOUR_DEPTH: i32 = 3 * PLY;

/// From this depth the TT move is tested for singularity, if its entry is shallower by no more
/// than the slack.
pub(super) const SINGULAR_DEPTH: i32 = 7 * PLY;
pub(super) const SINGULAR_DEPTH_SLACK: i32 = 3 * PLY;

/// History scores stay within this of 0.
pub(super) const MAX_HISTORY: i32 = 8192;
/// This much history is worth one point of a policy score.
pub(super) const HISTORY_DIVISOR: i32 = 37;

/// Natural logarithms, times 32.
static LOGS: LazyLock<[i32; 256]> =
    LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 32.0) as i32));

/// A node this far below alpha fails low without a search.
pub(super) fn razoring_margin(depth: i32) -> Eval {
    53 + 53 * depth * depth / (PLY * PLY)
}

/// A node this far above beta fails high without a search.
pub(super) fn reverse_futility_margin(depth: i32, improving: bool, threatened: bool) -> Eval {
    21 * (depth - i32::from(improving) * PLY / 2 + i32::from(threatened) * 3 * PLY)
}

pub(super) fn depth_after_null_move(depth: i32) -> i32 {
    depth * 3 / 4 - 9
}

/// The TT move is singular if all the others are this far below it.
pub(super) fn singular_margin(depth: i32) -> Eval {
    3 * depth
}

/// Late move pruning stops after this many moves.
pub(super) fn move_count_limit(depth: i32, improving: bool) -> usize {
    ((3 + depth * depth / 57 + depth / 5) * (2 + i32::from(improving)) / 2) as usize
}

/// Policy pruning stops at a move whose ordering score is more than this below the best.
pub(super) fn policy_gap_limit(depth: i32) -> i32 {
    376 + 31 * depth
}

/// The part of a late move reduction that depends on the move. `count` moves came before it.
pub(super) fn late_move_reduction(depth: i32, count: usize, policy_gap: i32) -> i32 {
    let log_depth = LOGS[(depth / PLY).min(255) as usize];
    let log_count = LOGS[(count + 1).min(255)];
    log_depth * log_count / 666 + policy_gap / 75
}

/// The part that depends on the node. `deficit` is how far its static evaluation is below alpha.
pub(super) fn node_reduction(cut_node: bool, pv_node: bool, improving: bool, deficit: Eval) -> i32 {
    2 * i32::from(cut_node) - 3 * i32::from(pv_node)
        + 3 * i32::from(!improving)
        + (deficit / 290).clamp(0, 3)
}

/// The late move reduction at the root. `depth` must be a ply or more.
pub(super) fn root_reduction(depth: i32, count: usize) -> i32 {
    ((count + 1).ilog2() * (depth / PLY).ilog2()) as i32 * 5 / 4
}

pub(super) fn history_bonus(depth: i32) -> i32 {
    (depth * depth * 2).min(MAX_HISTORY / 4)
}
