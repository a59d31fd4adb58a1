//! The tests of this crate, through its public interface.

mod ladder;
mod levels;
mod proofs;
mod solver;
mod strength;
mod variants;
