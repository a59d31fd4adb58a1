//! What the searches know about a position: line patterns, and the two networks.

pub(crate) mod conv;
pub(crate) mod file;
pub(crate) mod patterns;
pub(crate) mod weights;
