use crate::submissions::Submission;
use crate::{Assignment, Grade};
use tictactoe_search::budget::Monitor;
pub struct Grader<'a>(pub &'a Assignment);
#[derive(Debug, thiserror::Error)]
pub enum GraderError {
    #[error("interrupted")]
    Interrupted,
    #[error("{0}")]
    Other(String),
}
impl<'a> Grader<'a> {
    /// Fails if the JDK or Python is missing. `extra_files` are the teacher's, from `--with`.
    pub fn new(
        assignment: &'a Assignment,
        _extra_files: Vec<(std::path::PathBuf, Vec<u8>)>,
        _is_trusted: bool,
    ) -> Result<Grader<'a>, GraderError> {
        Ok(Grader(assignment))
    }
    /// May be called from several threads. An error is never the student's fault.
    pub fn grade(
        &self,
        _submission: &Submission,
        _monitor: &Monitor,
    ) -> Result<Grade, GraderError> {
        Err(GraderError::Interrupted)
    }
}
