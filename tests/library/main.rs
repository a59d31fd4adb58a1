//! Tests of the documented library that span several crates.

mod errors;
mod passes;
