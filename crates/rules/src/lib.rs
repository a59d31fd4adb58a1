//! The rules of k-in-a-row games: marks, cells, board shapes, what wins, which moves are legal, and
//! positions with their notation. Nothing here does input or output, reads a clock or is random.

mod board;
mod cell;
mod error;
mod foul_hints;
mod legal;
mod letters;
mod line;
mod list;
mod mark;
mod notation;
mod options;
mod position;
pub mod renju;
mod rule;
mod shape;
#[cfg(test)]
mod tests;
mod transform;

pub use board::{Board, MoveError};
pub use cell::Cell;
pub use error::ErrorKind;
pub use foul_hints::FoulHint;
pub use letters::{Labels, LetteredCell, Notation};
pub use line::{DIRECTIONS, Line};
pub use list::{ListItem, list_items, move_list, starts_move_list};
pub use mark::{Mark, Outcome};
pub use notation::NotationError;
pub use options::{BoardOptions, Contradiction};
pub use position::{FreestylePosition, Position};
pub use renju::Foul;
pub(crate) use rule::{Flanks, SameAsFreestyle};
pub use rule::{Rule, UnknownRule};
pub use shape::{FIVE, Shape, ShapeError};
pub use transform::Transform;
