//! The tests of this crate, through its public interface.

mod board;
mod position_text;
mod variants;
