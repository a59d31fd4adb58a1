//! The tests of this crate, through its public interface.

mod details;
mod game;
mod link;
mod other_records;
mod record;
mod tree;
mod variants;
