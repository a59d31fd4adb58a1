//! Help for a person: hints, the value of every move, and the review of a game.

mod hint;
mod review;
mod survey;
mod words;

pub use hint::{Hint, hint};
pub use review::{Fault, Review, ReviewedMove, review};
pub use survey::{Survey, survey};
pub(crate) use words::{estimate_text, hint_text, verdict_label};
