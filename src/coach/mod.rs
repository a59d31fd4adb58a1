//! Help for a person: hints, the value of every move, and the review of a game.

mod advice;
mod review;
mod words;

pub use advice::{Hint, Survey, hint, survey};
pub use review::{Fault, Review, ReviewedMove, review};
pub(crate) use words::{cell_name, estimate_text, hint_text, verdict_label};
