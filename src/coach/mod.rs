//! Help for a person: hints, the value of every move, and the review of a game.

mod advice;
mod review;

pub use advice::{Hint, Survey, hint, survey};
pub use review::{Fault, Review, ReviewedMove, review};
