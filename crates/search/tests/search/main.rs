//! The tests of this crate, through its public interface.

mod levels;
mod numbered_levels;
mod proofs;
mod solver;
mod strength;
mod variants;
