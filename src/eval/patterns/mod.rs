//! What a mark on each empty cell would make, kept up to date move by move. The threat prover and the engine share it.
//!
//! Names come from five in a row, and mean the same distance from a win for every line length: a *five* is a
//! complete line, a *four* lacks one mark, a *three* lacks two.

mod code;
mod grid;
mod pattern;
mod selection;
mod tape;
#[cfg(test)]
mod tests;
mod walks;

pub(crate) use code::{CODES, Code, Kind};
pub(crate) use grid::{Grid, Point};
pub(crate) use pattern::Pattern;
pub(crate) use selection::Selection;
