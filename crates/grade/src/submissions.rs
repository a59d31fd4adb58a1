//! Finds each student's files in folders and zips.

use std::path::PathBuf;

/// One student's work.
pub struct Submission {
    pub student: String,
    /// Where the work was found, to be shown to the teacher.
    pub path: String,
    /// The files with their paths in the submission. The assignment's own files are at the top.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// Why the work cannot be graded, as a sentence for the student. It then gets no marks.
    pub problem: Option<String>,
}
