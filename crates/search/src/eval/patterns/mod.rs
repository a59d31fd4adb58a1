//! What a mark on each empty cell would make, kept up to date move by move. The threat-space
//! search and the engine share it.
//!
//! Names come from five in a row, and mean the same distance from a win for every line length: a
//! *five* is a complete line, a *four* lacks one mark, a *three* lacks two, and a *two* lacks three.
//! A line is *open* for a side while the other has no mark on it, and its *gaps* are its empty cells.
//! - A four's *completion* is the cell that makes it a five, and a *parry* is a move that stops
//!   that.
//! - A *fork* is a move that threatens fives which no one move stops. It makes two fours, or an
//!   *open four*, which has two completions. An *open three* is one move from an open four.
//! - A *point* is a cell's index in the `Grid`, and a *square* is what a point holds.
//! - A *pattern* is what a mark on an empty point would make along one direction. It is *dead* if
//!   no line there can win. A point's *code* is one number for a side's four patterns on it.
//! - A point is *active* if, of its eight patterns, one is `OpenTwo` or stronger or two are `Two`.
//! - In *freestyle* any complete line wins. Under *caro* a line does not win if the opponent holds
//!   both cells beyond its ends. Under *renju* some moves, the *fouls*, are forbidden to x.

mod cache;
mod code;
mod four_runs;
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
