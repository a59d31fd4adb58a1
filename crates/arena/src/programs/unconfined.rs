//! Takes the place of `confinement` on the systems that have no Landlock.

use super::limit::ExceededLimit;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, OnceLock};

pub(super) enum Confinement {}

pub(super) enum Watch {}

impl Confinement {
    pub fn is_supported() -> bool {
        false
    }

    pub fn new(_folder: &Path, _program: &Path) -> io::Result<Confinement> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn command(&self, _program: &Path) -> io::Result<Command> {
        match *self {}
    }

    #[cfg(unix)]
    pub fn spawn(&self, _command: &mut Command, _group: u32) -> io::Result<std::process::Child> {
        match *self {}
    }

    pub fn watch(&self, _group: u32, _exceeded: Arc<OnceLock<ExceededLimit>>) -> io::Result<Watch> {
        match *self {}
    }
}
