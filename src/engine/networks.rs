//! Which networks an engine's search asks.

use crate::eval::conv::{ByMover, ConvNet};
use crate::eval::weights::{BUILT_IN, Weights};
use crate::rules::Rule;

/// The built-in ones are loaded only when a search needs them.
#[derive(Clone, Copy)]
pub(super) enum Networks {
    /// The convolutional network where it serves, and otherwise the small one.
    BuiltIn,
    /// For what is tuned to the small network, or has more use for speed than for judgement.
    SmallOnly,
    #[cfg(any(test, feature = "tune"))]
    Small(&'static Weights),
    #[cfg(any(test, feature = "tune"))]
    Conv(ByMover<'static>),
}

impl Networks {
    pub fn small(self) -> &'static Weights {
        match self {
            #[cfg(any(test, feature = "tune"))]
            Networks::Small(weights) => weights,
            _ => &BUILT_IN,
        }
    }

    pub fn conv(self, rule: Rule) -> Option<ByMover<'static>> {
        match self {
            Networks::BuiltIn => Some(ConvNet::built_in(rule)),
            #[cfg(any(test, feature = "tune"))]
            Networks::Conv(networks) => Some(networks),
            _ => None,
        }
    }
}
