//! Finds each student's files in folders and zips, as learning management systems (LMS) give them.
//!
//! [`find`] lists the students, and holds none of their code. [`Entry::read`] then reads one
//! student's files into memory. Nothing is unpacked to disk, and no symbolic link is followed.

mod class;
mod file_names;
mod listing;
mod lms;
mod node;
#[cfg(test)]
mod tests;
mod work;
mod zips;

pub use class::{Class, find};
pub use work::{Entry, read_folder};

use std::path::PathBuf;
use tictactoe_app::store::unzip::UnzipError;

/// The most that one zip may unpack to.
const MAX_ZIP_BYTES: u64 = 1 << 30;
/// The most files and folders in one zip, and in one student's work.
const MAX_FILES: usize = 100_000;
/// The most that is read of one student's zips, and again of their code and data.
const MAX_STUDENT_BYTES: u64 = 64 << 20;
/// The most files of one student that are passed on to the grader.
const MAX_KEPT_FILES: usize = 1_000;
/// How deep zips may lie in one another. The download counts as one.
const MAX_ZIP_DEPTH: usize = 4;
/// How deep folders may lie in one another.
const MAX_FOLDER_DEPTH: usize = 64;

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

/// A file, folder or zip that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{path}: {cause}")]
pub struct ReadError {
    path: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Zip(#[from] UnzipError),
    #[error("it cannot be unpacked ({0})")]
    Unpacking(#[from] zip::result::ZipError),
    #[error("the zip is refused, since {0} would lie outside its folder")]
    Escapes(String),
    #[error("it is a symbolic link or a device, which is not read")]
    Link,
    #[error("it is not a zip, and no other kind of archive is read")]
    OtherArchive,
    #[error("it is too large: the limit is {} MiB for each student", MAX_STUDENT_BYTES >> 20)]
    TooLarge,
    #[error("there are too many files: the limit is {0}")]
    TooManyFiles(usize),
    #[error("zips lie too deep in one another: the limit is {MAX_ZIP_DEPTH}")]
    ZipsTooDeep,
    #[error("folders lie too deep in one another: the limit is {MAX_FOLDER_DEPTH}")]
    FoldersTooDeep,
}
