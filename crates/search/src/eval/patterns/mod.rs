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

pub(crate) use code::CODE_SLOTS;
pub use code::{CODES, PatternCode};
pub use grid::Grid;
pub use kind::MoveKind;
pub use move_set::MoveSet;
pub use pattern::Pattern;
pub use point::Point;
pub use tactics::Parries;
