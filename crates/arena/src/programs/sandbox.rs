//! A private folder in which a program runs confined.

use super::group::Pipes;
use super::registry::{self, RunningProgram};
use std::io;
use std::path::Path;
use tempfile::TempDir;

/// Whether this system can confine a program.
pub fn can_confine() -> bool {
    false
}

/// A private folder, which is deleted when this is dropped.
pub struct Sandbox {
    folder: TempDir,
}

impl Sandbox {
    /// A trusted program runs in the folder too, but is not confined.
    pub fn new(_is_trusted: bool) -> io::Result<Sandbox> {
        let folder = tempfile::tempdir()?;
        Ok(Sandbox { folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Starts `words[0]` with the other words as its arguments, in the folder.
    pub fn start(&self, words: &[String]) -> io::Result<(RunningProgram, Pipes)> {
        registry::start(words)
    }
}
