//! Marks, cells, boards and positions. No input, output, clock or randomness.

mod board;
mod cell;
mod line;
mod mark;
mod notation;
mod position;
mod shape;

pub use board::{Board, MoveError};
pub use cell::Cell;
pub(crate) use line::{DIRECTIONS, Line};
pub use mark::{Mark, Outcome};
pub use notation::NotationError;
pub use position::Position;
pub use shape::{Shape, ShapeError};
