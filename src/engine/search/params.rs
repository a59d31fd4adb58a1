//! How far the search trusts its evaluation and its move order. The numbers were tuned together by self-play.

use super::score::Eval;
use std::sync::LazyLock;

/// Depth is counted in quarters of a ply.
pub(super) const PLY: i32 = 4;

/// A pass is tried from this depth, and from this far below beta.
pub(super) const NULL_MOVE_DEPTH: i32 = 3 * PLY;
pub(super) const NULL_MOVE_MARGIN: Eval = 36;
/// From this depth, a node with no move from the table is searched a little less.
pub(super) const IIR_DEPTH: i32 = 5 * PLY;
pub(super) const IIR_REDUCTION: i32 = 5;
/// Defences are few, so one costs less than a ply.
pub(super) const DEFENCE_COST: i32 = 2;
/// Under this depth, a defender does not try fours that only put the threat off.
pub(super) const DELAYING_FOUR_DEPTH: i32 = 3 * PLY;
/// From this depth, the table's move is tested for standing alone.
pub(super) const SINGULAR_DEPTH: i32 = 7 * PLY;
/// This much history is worth one point of a move's rank.
pub(super) const HISTORY_DIVISOR: i32 = 37;

/// Natural logarithms, times 32.
static LOGS: LazyLock<[i32; 256]> =
    LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 32.0) as i32));

/// A node this far below alpha is given up.
pub(super) fn razoring_margin(depth: i32) -> Eval {
    53 + 53 * depth * depth / (PLY * PLY)
}

/// A node this far above beta is taken as won.
pub(super) fn reverse_futility_margin(depth: i32, improving: bool, threatened: bool) -> Eval {
    21 * (depth - i32::from(improving) * PLY / 2 + i32::from(threatened) * 3 * PLY)
}

pub(super) fn null_move_depth(depth: i32) -> i32 {
    depth * 3 / 4 - 9
}

/// A move stands alone if all the others are this far below it.
pub(super) fn singular_margin(depth: i32) -> Eval {
    3 * depth
}

pub(super) fn move_count_limit(depth: i32, improving: bool) -> usize {
    ((3 + depth * depth / 57 + depth / 5) * (2 + i32::from(improving)) / 2) as usize
}

/// `policy_gap` is how far a move ranks below the first.
pub(super) fn policy_gap_limit(depth: i32) -> i32 {
    376 + 31 * depth
}

/// What a late move gives up, before the node's own part.
pub(super) fn late_move_reduction(depth: i32, count: usize, policy_gap: i32) -> i32 {
    LOGS[(depth / PLY).min(255) as usize] * LOGS[(count + 1).min(255)] / 666 + policy_gap / 75
}

/// `deficit` is how far the evaluation is below alpha.
pub(super) fn node_reduction(cut_node: bool, pv_node: bool, improving: bool, deficit: Eval) -> i32 {
    2 * i32::from(cut_node) - 3 * i32::from(pv_node)
        + 3 * i32::from(!improving)
        + (deficit / 290).clamp(0, 3)
}

pub(super) fn root_reduction(depth: i32, count: usize) -> i32 {
    ((count + 1).ilog2() * (depth / PLY).ilog2()) as i32 * 5 / 4
}
