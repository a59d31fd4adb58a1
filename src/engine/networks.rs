//! Which networks an engine's search asks.

use crate::eval::conv::{CONV_NET, ConvNet};
use crate::eval::weights::{BUILT_IN, Weights};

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
    Conv(&'static ConvNet),
}

impl Networks {
    pub fn small(self) -> &'static Weights {
        match self {
            #[cfg(any(test, feature = "tune"))]
            Networks::Small(weights) => weights,
            _ => &BUILT_IN,
        }
    }

    pub fn conv(self) -> Option<&'static ConvNet> {
        match self {
            Networks::BuiltIn => Some(&CONV_NET),
            #[cfg(any(test, feature = "tune"))]
            Networks::Conv(network) => Some(network),
            _ => None,
        }
    }
}
