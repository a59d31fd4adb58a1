//! Starts a player's program, either where it is or in a private copy of its files.

use super::group::Pipes;
use super::own_files::OwnFiles;
use super::registry::{self, RunningProgram};
use super::sandbox::Sandbox;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

pub struct Launcher {
    /// The program and its arguments. This is never empty. With `own_files`, the words there are run
    /// instead, since their paths lead to the copies.
    words: Vec<String>,
    own_files: Option<Arc<OwnFiles>>,
    /// The copy is made at the first start and then kept, since a `once:` bot starts for every move.
    sandbox: Option<Sandbox>,
}

impl Launcher {
    /// Without `own_files` the program runs unconfined, in our working folder.
    pub fn new(words: Vec<String>, own_files: Option<Arc<OwnFiles>>) -> Launcher {
        Launcher {
            words,
            own_files,
            sandbox: None,
        }
    }

    pub(super) fn program(&self) -> &str {
        &self.words[0]
    }

    /// The program's private folder, if it has one by now.
    pub(super) fn folder(&self) -> Option<&Path> {
        self.sandbox.as_ref().map(Sandbox::folder)
    }

    pub(super) fn start(&mut self) -> io::Result<(RunningProgram, Pipes)> {
        let Some(own_files) = &self.own_files else {
            let mut command = Command::new(self.program());
            command.args(&self.words[1..]);
            return registry::start(command, None, None);
        };
        let sandbox = match &self.sandbox {
            Some(sandbox) => sandbox,
            None => {
                let is_trusted = false;
                let sandbox = Sandbox::new(is_trusted)?;
                own_files.copy_to(sandbox.folder())?;
                self.sandbox.insert(sandbox)
            }
        };
        sandbox.start(&own_files.words)
    }
}
