use super::score::Score;

/// What is asked of one node.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
    /// Whether the node is expected to fail high.
    pub cut: bool,
}

impl Window {
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question from the next node's side.
    pub fn child(&self, depth: i32) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cut: !self.cut && !self.is_principal(),
        }
    }

    /// Asks only whether the score is above `alpha`.
    pub fn scout(&self, alpha: Score) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
            ..*self
        }
    }
}
