//! A private folder in which a program runs confined.

use super::confinement::Confinement;
use super::group::Pipes;
use super::interpreter;
use super::registry::{self, RunningProgram};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Whether this system can confine a program.
pub fn can_confine() -> bool {
    Confinement::is_supported()
}

/// A private folder. Dropping this ends the programs that run in it, and deletes it.
pub struct Sandbox {
    folder: PathBuf,
    is_confined: bool,
}

impl Sandbox {
    /// A trusted program runs in the folder too, but is not confined. Nor is any program where the
    /// system cannot confine, so ask [`can_confine`] first.
    pub fn new(is_trusted: bool) -> io::Result<Sandbox> {
        Ok(Sandbox {
            folder: registry::create_folder()?,
            is_confined: !is_trusted && can_confine(),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn is_confined(&self) -> bool {
        self.is_confined
    }

    /// Starts `words[0]` with the other words as its arguments, in the folder. A relative path
    /// starts from the folder, and a bare name is looked up on the user's `PATH`.
    pub fn start(&self, words: &[String]) -> io::Result<(RunningProgram, Pipes)> {
        let program = interpreter::locate(&words[0], &self.folder)?;
        let confinement = self
            .is_confined
            .then(|| Confinement::new(&self.folder, &program))
            .transpose()?;
        let mut command = match &confinement {
            Some(confinement) => confinement.command(&program)?,
            None => Command::new(&program),
        };
        command
            .args(interpreter::options(&program, &words[1..], self))
            .args(&words[1..])
            .current_dir(&self.folder)
            .env("PYTHONHASHSEED", "0");
        registry::start(command, Some(&self.folder), confinement)
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        registry::remove_folder(&self.folder);
    }
}
