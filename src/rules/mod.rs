//! Marks, cells, boards and positions. No input, output, clock or randomness.

mod board;
mod cell;
mod given;
mod legal;
mod letters;
mod line;
mod list;
mod mark;
mod notation;
mod position;
pub(crate) mod renju;
mod rule;
mod shape;
#[cfg(test)]
mod tests;
mod transform;

pub use board::{Board, MoveError};
pub use cell::Cell;
pub(crate) use given::Contradiction;
pub use given::Given;
pub use letters::Notation;
pub(crate) use letters::{Labels, Lettered};
pub(crate) use line::{DIRECTIONS, Line};
pub(crate) use list::{ListItem, list_items, move_list, starts_move_list};
pub use mark::{Mark, Outcome};
pub use notation::NotationError;
pub use position::Position;
pub use renju::Foul;
pub(crate) use rule::Flanks;
pub use rule::{Rule, UnknownRule};
pub(crate) use shape::FIVE;
pub use shape::{Shape, ShapeError};
pub(crate) use transform::Transform;
