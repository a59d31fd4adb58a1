//! Grades students' solutions to tic-tac-toe assignments. An [`Assignment`] says which function does
//! which operation. [`submissions`] finds each student's files in a course's download. A [`Grader`] calls
//! the student's own functions through an adapter for their language, and judges the answers by the rules.

mod adapter;
mod assignment;
mod checks;
mod grader;
mod protocol;
mod reference;
mod report;
mod student;
pub mod submissions;

pub use assignment::{Assignment, AssignmentError};
pub use grader::{Grader, GraderError};
pub use report::{Grade, PartGrade};
