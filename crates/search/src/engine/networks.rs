//! The choice of networks for an engine's search.

use crate::eval::conv::{CONV_NET, ConvNet};
use crate::eval::weights::{BUILT_IN, Weights};
use tictactoe_rules::Shape;

/// The networks that an engine evaluates positions with. The built-in ones are loaded only when a
/// search needs them.
#[derive(Clone, Copy)]
pub enum Networks {
    /// The convolutional network on the boards that it supports, and otherwise the small one.
    BuiltIn,
    /// Only the small network, for code that is tuned to it or that needs speed more than accuracy.
    SmallOnly,
    Small(&'static Weights),
    Conv(&'static ConvNet),
}

impl Networks {
    pub fn small(self) -> &'static Weights {
        match self {
            Networks::Small(weights) => weights,
            _ => &BUILT_IN,
        }
    }

    /// The convolutional network, if it is used on this board.
    pub fn conv(self, shape: Shape) -> Option<&'static ConvNet> {
        match self {
            Networks::BuiltIn if ConvNet::supports(shape) => Some(&CONV_NET),
            Networks::Conv(network) if ConvNet::supports(shape) => Some(network),
            _ => None,
        }
    }
}
