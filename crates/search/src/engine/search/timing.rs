//! Time management under a match clock: decides whether to search another iteration.

use super::score::Eval;

/// What an iteration shows about the difficulty of the move.
pub(super) struct IterationStats {
    /// The number of consecutive earlier iterations that had the same best move.
    pub stability: u32,
    /// The fraction of all nodes so far that went to the best move.
    pub best_move_node_share: f64,
    /// How far the score is below that of two iterations before.
    pub score_drop: Eval,
    /// Whether every other move was seen to lose.
    pub is_only_move: bool,
}

impl IterationStats {
    /// The time after which no further iteration is started, as a multiple of a move's usual share
    /// of the clock.
    pub fn time_wanted(&self) -> f64 {
        if self.is_only_move {
            return 0.0;
        }
        let for_instability = 1.3 - 0.08 * f64::from(self.stability.min(6));
        let for_rivals = 1.3 - 0.9 * self.best_move_node_share;
        let for_danger = 1.0 + f64::from(self.score_drop.clamp(0, 100)) / 150.0;
        for_instability * for_rivals * for_danger
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clear_move_gets_less_than_the_usual_time_and_a_doubtful_one_more() {
        let wanted = |stability, best_move_node_share, score_drop, is_only_move| {
            IterationStats {
                stability,
                best_move_node_share,
                score_drop,
                is_only_move,
            }
            .time_wanted()
        };
        assert_eq!(wanted(0, 0.1, 500, true), 0.0);
        assert!(wanted(10, 0.9, 0, false) < 0.5);
        assert!(wanted(0, 0.3, 0, false) > 1.0);
        assert!(wanted(0, 0.3, 80, false) > 2.0);
        assert!(wanted(u32::MAX, 1.0, -30_000, false) > 0.0);
    }
}
