//! The choice of networks for an engine's search.

use crate::eval::conv::{ConvNet, NetworksByMover};
use crate::eval::weights::{BUILT_IN, Weights};
use tictactoe_rules::Rule;

/// The networks that an engine evaluates positions with. The built-in ones are loaded only when a
/// search needs them.
#[derive(Clone, Copy)]
pub enum Networks {
    /// The convolutional network on the boards that it supports, and otherwise the small one.
    BuiltIn,
    /// Only the small network, for code that is tuned to it or that needs speed more than accuracy.
    SmallOnly,
    Small(&'static Weights),
    Conv(NetworksByMover<'static>),
}

impl Networks {
    pub fn small(self) -> &'static Weights {
        match self {
            Networks::Small(weights) => weights,
            _ => &BUILT_IN,
        }
    }

    pub fn conv(self, rule: Rule) -> Option<NetworksByMover<'static>> {
        match self {
            Networks::BuiltIn => Some(ConvNet::built_in(rule)),
            Networks::Conv(networks) => Some(networks),
            _ => None,
        }
    }
}
