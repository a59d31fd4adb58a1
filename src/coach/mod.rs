//! Help for a person: hints, the value of every move, the review of a game, and puzzles.

mod assessment;
mod auto;
mod hint;
mod lesson;
mod puzzle;
mod review;
mod survey;
mod words;

pub use assessment::Assessment;
pub(crate) use assessment::assess;
pub use auto::PastGame;
pub(crate) use auto::{FIRST_LEVEL, auto_level, seat_auto};
pub use hint::{Hint, hint};
pub use lesson::Lesson;
pub use puzzle::{Attempt, NoPuzzle, Puzzle};
pub(crate) use puzzle::{PuzzleMaker, attempt, puzzles_in};
pub use review::{Fault, Findings, Judgement, Review, ReviewedMove, review};
pub(crate) use survey::Candidate;
pub use survey::{Survey, survey, survey_with_lines};
#[cfg(feature = "cli")]
pub(crate) use words::line_text;
pub(crate) use words::{
    candidate_worth, count_of_moves, estimate_text, hint_text, percent, task_text, verdict_label,
};
