//! Help for a person: hints, the value of every move, the review of a game, and puzzles.
//! Each takes a position or a game and a budget, and returns data. [`json`] has the form in which the
//! commands and Python give these answers.

mod assessment;
mod auto;
mod hint;
pub mod json;
mod lesson;
mod puzzle;
mod review;
mod survey;
mod words;

pub use assessment::{Assessment, assess};
pub use auto::{FIRST_LEVEL, PastGame, auto_level, seat_auto};
pub use hint::{Hint, hint};
pub use lesson::HintExplanation;
pub use puzzle::{Attempt, NoPuzzle, Puzzle, PuzzleMaker, attempt, puzzles_in};
pub use review::{Fault, Findings, Judgement, Review, ReviewedMove, review};
pub use survey::{Candidate, Survey, survey, survey_with_lines};
pub use words::{
    candidate_worth, count_of_moves, estimate_text, hint_text, line_text, percent, task_text,
    verdict_label,
};
