//! What a mark on each empty cell would make, kept up to date move by move. The threat prover and the engine share it.
//!
//! Names come from five in a row, and mean the same distance from a win for every line length: a *five* is a
//! complete line, a *four* lacks one mark, a *three* lacks two.

mod code;
mod grid;
mod move_set;
mod pattern;
mod rotated;
#[cfg(test)]
mod tests;
mod walks;

pub(crate) use code::{CODES, MoveKind, PatternCode};
pub(crate) use grid::{Grid, Point};
pub(crate) use move_set::MoveSet;
pub(crate) use pattern::Pattern;
