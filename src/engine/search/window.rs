use super::score::Eval;

/// What is asked of one node.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Eval,
    pub beta: Eval,
    pub depth: i32,
    pub ply: usize,
    /// Whether the node is expected to fail high.
    pub cut_node: bool,
}

impl Window {
    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question from the next node's side.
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
