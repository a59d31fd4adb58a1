//! What a mark on each empty cell would make, kept up to date move by move. The threat-space
//! search and the engine share it.
//!
//! Names come from five in a row, and mean the same distance from a win for every line length: a
//! *five* is a complete line, a *four* lacks one mark, a *three* lacks two.

mod cache;
mod code;
mod grid;
mod kind;
mod move_set;
mod pattern;
mod point;
mod rotated;
mod square;
mod tactics;
#[cfg(test)]
mod tests;
mod update;
mod walks;

pub(crate) use code::{CODE_SLOTS, CODES, PatternCode};
pub(crate) use grid::Grid;
pub(crate) use kind::MoveKind;
pub(crate) use move_set::MoveSet;
pub(crate) use pattern::Pattern;
pub(crate) use point::Point;
pub(crate) use tactics::Parries;
