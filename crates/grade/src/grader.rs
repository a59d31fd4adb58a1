//! Grades one submission, part by part.

use crate::adapter::{AdapterFiles, write_file};
use crate::checks::{self, PartResult};
use crate::report::round;
use crate::student::StudentCode;
use crate::submissions::Submission;
use crate::{Assignment, Grade, PartGrade};
use std::io;
use std::path::{Path, PathBuf};
use tictactoe_arena::Sandbox;
use tictactoe_game::record::decode_text;
use tictactoe_search::budget::Monitor;
use tictactoe_text::printable;

/// Why grading could not go on. It is never a student's fault.
#[derive(Debug, thiserror::Error)]
pub enum GraderError {
    #[error("this assignment needs {needed}, and `{program}` did not run: {cause}")]
    MissingTool {
        needed: &'static str,
        program: String,
        cause: String,
    },
    #[error("the program that calls the student's code did not start: {0}")]
    Adapter(String),
    #[error("a submission could not be run: {0}")]
    Io(#[from] io::Error),
    #[error("grading was interrupted")]
    Interrupted,
}

pub struct Grader<'a> {
    assignment: &'a Assignment,
    adapter: AdapterFiles,
    extra_files: Vec<(PathBuf, Vec<u8>)>,
    is_trusted: bool,
}

impl<'a> Grader<'a> {
    /// Fails if the JDK or Python is missing. `extra_files` are the teacher's, and are added to
    /// each submission.
    pub fn new(
        assignment: &'a Assignment,
        extra_files: Vec<(PathBuf, Vec<u8>)>,
        is_trusted: bool,
    ) -> Result<Grader<'a>, GraderError> {
        let adapter = AdapterFiles::build(assignment)?;
        Ok(Grader {
            assignment,
            adapter,
            extra_files,
            is_trusted,
        })
    }

    /// Grades a submission. It may be called from several threads.
    pub fn grade(&self, submission: &Submission, monitor: &Monitor) -> Result<Grade, GraderError> {
        let results = match &submission.problem {
            Some(problem) => self.without_marks(problem),
            None => self.check(submission, monitor)?,
        };
        let part = |((name, out_of), result): ((String, f64), PartResult)| PartGrade {
            name,
            score: if result.is_right() {
                out_of
            } else {
                round(out_of * result.share, 2)
            },
            out_of,
            remarks: result
                .remarks
                .iter()
                .map(|remark| printable_lines(remark))
                .collect(),
        };
        let parts: Vec<PartGrade> = self
            .assignment
            .points()
            .into_iter()
            .zip(results)
            .map(part)
            .collect();
        let sum = |points: fn(&PartGrade) -> f64| round(parts.iter().map(points).sum(), 2);
        Ok(Grade {
            student: printable(&submission.student),
            path: printable(&submission.path),
            score: sum(|part| part.score),
            out_of: sum(|part| part.out_of),
            parts,
        })
    }

    fn without_marks(&self, remark: &str) -> Vec<PartResult> {
        let result = PartResult {
            share: 0.0,
            remarks: vec![remark.to_owned()],
        };
        vec![result; self.assignment.parts.len()]
    }

    fn check(
        &self,
        submission: &Submission,
        monitor: &Monitor,
    ) -> Result<Vec<PartResult>, GraderError> {
        let sandbox = Sandbox::new(self.is_trusted)?;
        self.adapter.copy_to(&sandbox)?;
        // The teacher's files take the place of the student's copies, but never of the work itself.
        let is_work = |path: &Path| {
            self.assignment
                .files
                .iter()
                .any(|name| path.ends_with(name))
        };
        let extra_files = self.extra_files.iter().filter(|(path, _)| !is_work(path));
        for (path, bytes) in submission.files.iter().chain(extra_files) {
            let is_source = path
                .extension()
                .is_some_and(|extension| extension == "java" || extension == "py");
            let text = is_source.then(|| decode_text(bytes));
            let written = write_file(
                &sandbox.folder().join(path),
                text.as_deref().map_or(bytes, str::as_bytes),
            );
            // A data file may have a name that this system does not allow.
            if is_work(path) {
                written?;
            }
        }
        let mut code = StudentCode::new(self.assignment, &self.adapter, &sandbox, monitor);
        let results = match code.load() {
            Some(remark) => self.without_marks(&remark),
            None => checks::check_all(&mut code),
        };
        code.finish()?;
        Ok(results)
    }
}

fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
