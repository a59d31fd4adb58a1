//! What the searches know about a position: line patterns, and the network's weights.

pub(crate) mod file;
pub(crate) mod patterns;
pub(crate) mod weights;
