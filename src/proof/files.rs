//! Proofs and checkpoints by their paths.

use super::recorded::{Failure, Files, HEADER, Recorded, Subject, check_rule, solve_recorded};
use crate::budget::Budget;
use crate::files::writable;
use crate::rules::Position;
use atomic_write_file::AtomicWriteFile;
use fs4::{FileExt, TryLockError};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

const MOST_BEFORE_HEADER: u64 = 64 << 10;

#[derive(Clone, Copy, Default)]
pub struct Paths<'a> {
    pub proof: Option<&'a Path>,
    pub checkpoint: Option<&'a Path>,
}

/// A proof appears whole or not at all, and replaces only another proof. A failure names its file.
pub fn solve_with_files(
    position: &Position,
    subject: Subject,
    budget: &Budget,
    paths: Paths,
) -> io::Result<Recorded> {
    let Some(journal_path) = paths.checkpoint.or(paths.proof) else {
        return Ok(Recorded {
            solution: super::solve(position, budget),
            has_proof: false,
            lost_bytes: 0,
        });
    };
    let proof_path = paths.proof.unwrap_or(journal_path);
    let explain = |failure| match failure {
        Failure::Rule(_) => io::Error::new(io::ErrorKind::InvalidInput, failure),
        Failure::Journal(error) => about(journal_path, error),
        Failure::Proof(error) => about(proof_path, error),
    };
    let solve = || {
        check_rule(position)?;
        let proof = paths.proof.map(|path| open_proof(path, paths.checkpoint));
        let mut proof = proof.transpose().map_err(Failure::Proof)?;
        // Without a checkpoint the steps go beside the proof, into a file that is never kept.
        let scratch = paths
            .checkpoint
            .is_none()
            .then(|| open_unnamed(journal_path));
        let scratch = scratch.transpose().map_err(Failure::Journal)?;
        let journal = match &scratch {
            Some(scratch) => scratch.as_file().try_clone(),
            None => open_checkpoint(journal_path),
        };
        let mut out = proof.as_mut().map(BufWriter::new);
        let files = Files {
            journal: journal.map_err(Failure::Journal)?,
            is_checkpoint: scratch.is_none(),
            proof: out.as_mut().map(|out| out as &mut dyn Write),
        };
        let recorded = solve_recorded(position, subject, budget, files)?;
        drop(out);
        if let Some(proof) = proof.filter(|_| recorded.has_proof) {
            proof.commit().map_err(Failure::Proof)?;
        }
        Ok(recorded)
    };
    solve().map_err(explain)
}

fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn open_unnamed(path: &Path) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::options().read(true).open(writable(path)?)
}

fn open_proof(path: &Path, checkpoint: Option<&Path>) -> io::Result<AtomicWriteFile> {
    let target = writable(path)?;
    if checkpoint.is_some_and(|other| writable(other).is_ok_and(|other| other == target)) {
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            "the proof and the checkpoint need a file each",
        ));
    }
    if target.exists() && !is_empty_or_a_proof(&target)? {
        return Err(io::Error::other(
            "the file exists and is not a proof, so it is left alone",
        ));
    }
    open_unnamed(path)
}

/// An editor may have put a byte-order mark and notes before the header.
fn is_empty_or_a_proof(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?
        .take(MOST_BEFORE_HEADER)
        .read_to_end(&mut start)?;
    let text = String::from_utf8_lossy(&start);
    let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(start.is_empty() || first == Some(HEADER))
}

fn open_checkpoint(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let file = options.open(writable(path)?)?;
    match FileExt::try_lock(&file) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another search is using it")),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
