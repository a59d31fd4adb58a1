//! Which networks an engine's search asks.

use crate::eval::conv::{ByMover, ConvNet};
use crate::eval::weights::{BUILT_IN, Weights};
use tictactoe_rules::Rule;

/// The built-in ones are loaded only when a search needs them.
#[derive(Clone, Copy)]
pub enum Networks {
    /// The convolutional network where it serves, and otherwise the small one.
    BuiltIn,
    /// For what is tuned to the small network, or has more use for speed than for judgement.
    SmallOnly,
    Small(&'static Weights),
    Conv(ByMover<'static>),
}

impl Networks {
    pub fn small(self) -> &'static Weights {
        match self {
            Networks::Small(weights) => weights,
            _ => &BUILT_IN,
        }
    }

    pub fn conv(self, rule: Rule) -> Option<ByMover<'static>> {
        match self {
            Networks::BuiltIn => Some(ConvNet::built_in(rule)),
            Networks::Conv(networks) => Some(networks),
            _ => None,
        }
    }
}
