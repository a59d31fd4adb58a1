//! Which wins a proof-number search looks for. `guesses.rs` defines a move's gap.

use crate::eval::patterns::Pattern;

pub(crate) struct Scope {
    /// The depth limit, which bounds the stack.
    pub(super) max_plies: usize,
    pub(super) allows_quiet_moves: bool,
    /// An attack has to make at least this pattern.
    pub(super) least_pattern: Pattern,
    /// The longest run of fours that the quick VCF search follows.
    pub(super) max_fours: u8,
    /// If that search finds no threat, one that tries every four gets this many nodes.
    pub(super) all_fours_nodes: u64,
    /// An attack, or an answer to a threat, is left out if its gap is larger than this.
    pub(super) max_attack_gap: i32,
    pub(super) max_defence_gap: i32,
    /// The percentages of the evaluation, of an attack's gap and of a defence's gap that count.
    pub(super) eval_percent: i32,
    pub(super) attack_gap_percent: i32,
    pub(super) defence_gap_percent: i32,
    /// The factor on the work to win by a move that makes a four.
    pub(super) work_after_four: f32,
}

impl Scope {
    /// The wins that come up in games. It is fast, because it trusts the networks.
    pub const LIKELY_MOVES: Scope = Scope {
        max_plies: 60,
        allows_quiet_moves: true,
        least_pattern: Pattern::OpenTwo,
        max_fours: 12,
        all_fours_nodes: 0,
        max_attack_gap: 913,
        max_defence_gap: 735,
        eval_percent: 100,
        attack_gap_percent: 100,
        defence_gap_percent: 100,
        work_after_four: 8.0,
    };

    /// Wins by threats alone, however odd they look. Composed puzzles need it, since their authors
    /// choose the moves that nobody expects.
    pub const ALL_THREATS: Scope = Scope {
        max_plies: 90,
        allows_quiet_moves: false,
        least_pattern: Pattern::Two,
        max_fours: 30,
        all_fours_nodes: 30,
        max_attack_gap: i32::MAX,
        max_defence_gap: i32::MAX,
        eval_percent: 60,
        attack_gap_percent: 33,
        defence_gap_percent: 50,
        work_after_four: 6.0,
    };
}
