use super::score::Eval;

/// The bounds and the depth for searching one node. The search is fail-soft: a result at or below
/// `alpha` is an upper bound on the true score, one at or above `beta` is a lower bound, and one
/// between is exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Eval,
    pub beta: Eval,
    /// The depth left, in fractions of a ply. One whole ply is `PLY`.
    pub depth: i32,
    /// The moves from the root.
    pub ply: usize,
    /// Whether the node is expected to fail high.
    pub cut_node: bool,
}

impl Window {
    /// Whether the node can be on the principal variation, which a null window rules out.
    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether `score` is exact.
    pub fn contains(&self, score: Eval) -> bool {
        self.alpha < score && score < self.beta
    }

    /// The window of a child node, seen from the opponent's side.
    pub fn child(&self, depth: i32) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cut_node: !self.cut_node && !self.is_pv(),
        }
    }

    /// Asks only whether the score is above `alpha`.
    pub fn null_window(&self, alpha: Eval) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
            ..*self
        }
    }
}
