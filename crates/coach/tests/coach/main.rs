//! The tests of this crate, through its public interface.

mod review;
