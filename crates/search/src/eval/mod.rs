//! What the searches know about a position: line patterns, and the two networks.

pub mod conv;
pub mod file;
pub mod patterns;
pub mod weights;
