//! The tests of this crate, through its public interface.

mod ideas;
mod puzzles;
mod review;
