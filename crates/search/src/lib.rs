//! Everything that searches. The [`solver`] proves what a position is worth, and the [`engine`]
//! chooses a move at a level. Both use the patterns and networks of [`eval`], and keep to a
//! [`budget`]. [`proof`] runs the solver with the engine as its guide, and writes proofs and
//! checkpoints.

pub mod budget;
mod busy;
pub mod engine;
pub mod eval;
mod geometry;
pub mod memory;
pub mod proof;
pub mod solver;
