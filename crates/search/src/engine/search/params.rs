//! The search's margins and reductions, which were tuned together by self-play, for each network.
//! `mod.rs` defines policy gap, upside and downside.

use super::moves::NodeInfo;
use super::score::Eval;
use crate::eval::conv::Swing;
use crate::eval::patterns::Pattern;
use std::sync::LazyLock;

/// Depth is fractional: it is counted in quarters of a ply.
pub(super) const PLY: i32 = 4;

/// Shallower iterations search the full window.
pub(super) const ASPIRATION_DEPTH: i32 = 4 * PLY;
/// The TT move is tested for singularity only if its entry is shallower by no more than this.
pub(super) const SINGULAR_DEPTH_SLACK: i32 = 3 * PLY;
/// A reduced move that beats alpha by less than this has a narrow lead.
pub(super) const NARROW_LEAD: Eval = 20;
/// The swings of a usual position add up to this.
const USUAL_SWING: Eval = 270;
/// History scores stay within this of 0.
pub(super) const MAX_HISTORY: i32 = 8192;

/// Natural logarithms, times 32.
static LOGS: LazyLock<[i32; 256]> =
    LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 32.0) as i32));

/// A field without a comment is explained by the one method that reads it.
pub(super) struct Params {
    /// Half the first aspiration window.
    pub aspiration_delta: Eval,
    /// A null move is tried at this depth or more, if the evaluation is at most `null_move_margin`
    /// below beta.
    pub null_move_depth: i32,
    pub null_move_margin: Eval,
    null_move_reduction: i32,
    /// Internal iterative reduction applies from this depth.
    pub iir_depth: i32,
    pub iir_reduction: i32,
    /// The depth that a move costs when the mover is threatened. Such moves are few, so it is under
    /// a ply.
    pub defence_cost: i32,
    /// Under this depth, a defender does not try fours that only put the threat off.
    pub delaying_four_depth: i32,
    /// From this depth the TT move is tested for singularity.
    pub singular_depth: i32,
    singular_slope: i32,
    /// This much history is worth one point of a policy score.
    pub history_divisor: i32,
    razoring_base: Eval,
    razoring_slope: i32,
    futility_slope: i32,
    futility_threat: i32,
    move_count_base: i32,
    move_count_divisor: i32,
    policy_gap_base: i32,
    policy_gap_slope: i32,
    reduction_divisor: i32,
    reduction_gap_divisor: i32,
    cut_node_reduction: i32,
    pv_node_reduction: i32,
    worsening_reduction: i32,
    deficit_divisor: i32,
    root_reduction_slope: i32,
    root_gap_slope: i32,
    root_move_count_base: i32,
    razoring_upside: i32,
    futility_downside: i32,
    futility_base: i32,
    /// The error that lazy evaluation allows for in the small network's corrected score, at a leaf
    /// and at an inner node.
    pub lazy_leaf_margin: Eval,
    pub lazy_margin: Eval,
    upside_slope: i32,
    reduction_base: i32,
    /// In a free choice of moves, history counts this much in 1,024, and the killer move gets this
    /// bonus.
    pub history_weight: i32,
    pub killer_bonus: i32,
    tt_lead_share: i32,
    fail_high_slope: i32,
    vcf_base: Eval,
    vcf_upside: i32,
    /// The root loses this much depth each time that it fails high.
    pub aspiration_reduction: i32,
    /// The depth that a move costs if it makes no threat, and if it stops a VCF.
    pub quiet_cost: i32,
    pub vcf_defence_cost: i32,
    /// The reduction of a TT move that is not singular, and of a move that is searched again after a narrow lead.
    pub rivalled_reduction: i32,
    pub narrow_lead_reduction: i32,
    /// A move that builds on the mover's last four gets this extension, and this bonus in the ordering.
    pub sequel_extension: i32,
    pub sequel_bonus: i32,
    pub counter_move_bonus: i32,
    /// See `correction.rs`.
    pub correction_weight: i32,
    swing_slope: i32,
    threat_reduction: i32,
    move_count_cut: i32,
    fail_high_doubt: i32,
}

pub(super) static SMALL: Params = Params {
    aspiration_delta: 30,
    null_move_depth: 3 * PLY,
    null_move_margin: 36,
    null_move_reduction: 9,
    iir_depth: 5 * PLY,
    iir_reduction: 5,
    defence_cost: 2,
    delaying_four_depth: 3 * PLY,
    singular_depth: 7 * PLY,
    singular_slope: 12,
    history_divisor: 37,
    razoring_base: 53,
    razoring_slope: 53,
    futility_slope: 21,
    futility_threat: 3 * PLY,
    move_count_base: 3,
    move_count_divisor: 57,
    policy_gap_base: 376,
    policy_gap_slope: 31,
    reduction_divisor: 666,
    reduction_gap_divisor: 75,
    cut_node_reduction: 2,
    pv_node_reduction: 3,
    worsening_reduction: 3,
    deficit_divisor: 290,
    root_reduction_slope: 20,
    root_gap_slope: 0,
    root_move_count_base: 10_000,
    razoring_upside: 0,
    futility_downside: 0,
    futility_base: 0,
    lazy_leaf_margin: 0,
    lazy_margin: 0,
    upside_slope: 0,
    reduction_base: 0,
    history_weight: 0,
    killer_bonus: 0,
    tt_lead_share: 0,
    fail_high_slope: 0,
    vcf_base: 0,
    vcf_upside: 0,
    aspiration_reduction: 0,
    quiet_cost: PLY,
    vcf_defence_cost: 2,
    rivalled_reduction: 0,
    narrow_lead_reduction: 0,
    sequel_extension: 0,
    sequel_bonus: 0,
    counter_move_bonus: 0,
    correction_weight: 0,
    swing_slope: 0,
    threat_reduction: 0,
    move_count_cut: 0,
    fail_high_doubt: 0,
};

pub(super) static CONV: Params = Params {
    aspiration_delta: 36,
    null_move_depth: 19,
    null_move_margin: 34,
    null_move_reduction: 17,
    iir_depth: 22,
    iir_reduction: 7,
    defence_cost: 2,
    delaying_four_depth: 12,
    singular_depth: 29,
    singular_slope: 14,
    history_divisor: 22,
    razoring_base: 57,
    razoring_slope: 46,
    futility_slope: 17,
    futility_threat: 19,
    move_count_base: 2,
    move_count_divisor: 95,
    policy_gap_base: 520,
    policy_gap_slope: 22,
    reduction_divisor: 740,
    reduction_gap_divisor: 53,
    cut_node_reduction: 3,
    pv_node_reduction: 2,
    worsening_reduction: 3,
    deficit_divisor: 341,
    root_reduction_slope: 15,
    root_gap_slope: 13,
    root_move_count_base: 7,
    razoring_upside: 33,
    futility_downside: 25,
    futility_base: -40,
    lazy_leaf_margin: 430,
    lazy_margin: 320,
    upside_slope: 20,
    reduction_base: 1,
    history_weight: 42,
    killer_bonus: 32,
    tt_lead_share: 4,
    fail_high_slope: 8,
    vcf_base: 436,
    vcf_upside: 32,
    aspiration_reduction: 2,
    quiet_cost: 5,
    vcf_defence_cost: 3,
    rivalled_reduction: 2,
    narrow_lead_reduction: 2,
    sequel_extension: 1,
    sequel_bonus: 70,
    counter_move_bonus: 80,
    correction_weight: 6,
    swing_slope: 7,
    threat_reduction: 1,
    move_count_cut: 1,
    fail_high_doubt: 6,
};

impl Params {
    /// A node this far below alpha fails low without a search.
    pub fn razoring_margin(&self, depth: i32, upside: Eval) -> Eval {
        self.razoring_base
            + self.razoring_slope * depth * depth / (PLY * PLY)
            + self.razoring_upside * upside * (depth + PLY) / 256
    }

    /// A node this far above beta fails high without a search. At the horizon it can be negative, so
    /// that a node just below beta keeps its evaluation too, as a leaf does.
    pub fn reverse_futility_margin(
        &self,
        depth: i32,
        downside: Eval,
        improving: bool,
        threatened: bool,
    ) -> Eval {
        let depth =
            depth - i32::from(improving) * PLY / 2 + i32::from(threatened) * self.futility_threat;
        self.futility_base
            + self.futility_slope * depth
            + self.futility_downside * downside * (depth + PLY) / 256
    }

    /// A leaf this far below alpha fails low without a search for a VCF.
    pub fn vcf_margin(&self, upside: Eval) -> Eval {
        self.vcf_base + self.vcf_upside * upside / 16
    }

    /// The reduction of a node whose evaluation is `surplus` above beta.
    pub fn fail_high_reduction(&self, surplus: Eval) -> i32 {
        (self.fail_high_slope * surplus / 256).clamp(0, PLY)
    }

    /// What is added to the policy gaps of the other moves, if the TT move's score is `lead` above
    /// theirs.
    pub fn tt_move_lead(&self, lead: i32) -> i32 {
        self.tt_lead_share * lead.max(0) / 16
    }

    pub fn depth_after_null_move(&self, depth: i32) -> i32 {
        depth * 3 / 4 - self.null_move_reduction
    }

    /// The TT move is singular if all the others are this far below it.
    pub fn singular_margin(&self, depth: i32) -> Eval {
        self.singular_slope * depth / PLY
    }

    /// Late move pruning stops after this many moves. Few are good under a threat, or after a four.
    pub fn move_count_limit(&self, depth: i32, node: &NodeInfo) -> usize {
        let limit = self.move_count_base + depth * depth / self.move_count_divisor + depth / 5;
        let cuts = i32::from(node.threatened) + i32::from(node.last_four.is_some());
        (limit * (2 + i32::from(node.improving)) / 2 - cuts * self.move_count_cut).max(1) as usize
    }

    /// The root stops after this many moves, unless they all lose.
    pub fn root_move_count_limit(&self, depth: i32) -> usize {
        (self.root_move_count_base + depth * depth / 64) as usize
    }

    /// Policy pruning stops at a move whose ordering score is more than this below the best.
    pub fn policy_gap_limit(&self, depth: i32) -> i32 {
        self.policy_gap_base + self.policy_gap_slope * depth
    }

    /// The part of a late move reduction that depends on the move. `count` moves came before it.
    pub fn late_move_reduction(&self, depth: i32, count: usize, policy_gap: i32) -> i32 {
        let log_depth = LOGS[(depth / PLY).min(255) as usize];
        let log_count = LOGS[(count + 1).min(255)];
        log_depth * log_count / self.reduction_divisor + policy_gap / self.reduction_gap_divisor
    }

    /// The part of a late move reduction that depends on the node. `deficit` is how far its static
    /// evaluation is below alpha.
    pub fn node_reduction(
        &self,
        cut_node: bool,
        pv_node: bool,
        improving: bool,
        deficit: Eval,
    ) -> i32 {
        self.cut_node_reduction * i32::from(cut_node) - self.pv_node_reduction * i32::from(pv_node)
            + self.worsening_reduction * i32::from(!improving)
            + (deficit / self.deficit_divisor).clamp(0, 3)
            + self.reduction_base
    }

    /// A late defence is reduced more, and a late open three less.
    pub fn threat_reduction(&self, threatened: bool, strongest: Pattern) -> i32 {
        match strongest {
            _ if threatened => self.threat_reduction,
            Pattern::OpenThree | Pattern::WideThree => -self.threat_reduction,
            _ => 0,
        }
    }

    /// Moves cost less depth in a sharp position, and more in a quiet one.
    pub fn swing_extension(&self, swing: Swing) -> i32 {
        ((swing.up() + swing.down() - USUAL_SWING) * self.swing_slope / 1024).clamp(-2, 2)
    }

    /// A shallow search that fails high by `surplus` is trusted by this much less.
    pub fn fail_high_discount(&self, surplus: Eval, depth: i32) -> Eval {
        surplus * self.fail_high_doubt / (depth.max(0) + self.fail_high_doubt).max(1)
    }

    /// Returns how much less to reduce in a position whose score a search is expected to raise.
    pub fn upside_extension(&self, upside: Eval) -> i32 {
        self.upside_slope * upside / 1024
    }

    /// The late move reduction at the root. `depth` must be a ply or more.
    pub fn root_reduction(&self, depth: i32, count: usize, policy_gap: i32) -> i32 {
        let logs = (count + 1).ilog2() * (depth / PLY).ilog2();
        logs as i32 * self.root_reduction_slope / 16 + policy_gap * self.root_gap_slope / 1024
    }
}

pub(super) fn history_bonus(depth: i32) -> i32 {
    (depth * depth * 2).min(MAX_HISTORY / 4)
}
