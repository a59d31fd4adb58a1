//! The tests of this crate, through its public interface.

mod classic;
mod controller;
mod dialogue;
mod host;
