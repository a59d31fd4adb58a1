//! Opens proofs and checkpoints by their paths, and guards against overwriting other files.

use super::with_journal::{
    HEADER, OpenFiles, ProofError, ProofTarget, SolveReport, require_freestyle, solve_with_journal,
};
use crate::budget::Budget;
use crate::engine::EngineGuides;
use crate::solver::unbounded;
use atomic_write_file::AtomicWriteFile;
use fs4::{FileExt, TryLockError};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use tictactoe_rules::Position;
use tictactoe_text::files::{has_contents, writable};

/// The checker refuses a longer line.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Default)]
pub struct ProofPaths<'a> {
    pub proof: Option<&'a Path>,
    pub checkpoint: Option<&'a Path>,
}

/// An existing file would be overwritten. This error is wrapped in an [`io::Error`], and is
/// returned before the search starts.
#[derive(Debug, thiserror::Error)]
#[error("{}: {loss}, so it is left alone", path.display())]
pub struct WouldOverwriteFile {
    pub path: PathBuf,
    /// What the file holds, as a clause.
    pub loss: String,
}

/// Solves `position`, and writes the files that `paths` names. A proof is written atomically, and
/// replaces only a proof of the same position. An error names its file.
pub fn solve_with_files(
    position: &Position,
    subject: ProofTarget,
    budget: &Budget,
    paths: ProofPaths,
) -> io::Result<SolveReport> {
    solve_replacing_files(position, subject, budget, paths, &[])
}

/// Like [`solve_with_files`], but the files in `expendable` are replaced whatever they hold.
pub fn solve_replacing_files(
    position: &Position,
    subject: ProofTarget,
    budget: &Budget,
    paths: ProofPaths,
    expendable: &[PathBuf],
) -> io::Result<SolveReport> {
    let Some(journal_path) = paths.checkpoint.or(paths.proof) else {
        let solution = match subject {
            ProofTarget::Unbounded => {
                unbounded::solve(position, budget, EngineGuides::within(budget).lend(), None).0
            }
            _ => super::solve(position, budget),
        };
        return Ok(SolveReport {
            solution,
            has_proof: false,
            lost_bytes: 0,
        });
    };
    let proof_path = paths.proof.unwrap_or(journal_path);
    let is_expendable = |path: &Path| expendable.iter().any(|other| other == path);
    let explain = |failure| match failure {
        ProofError::Rule(_) => io::Error::new(io::ErrorKind::InvalidInput, failure),
        ProofError::Journal(error) => about(journal_path, error),
        ProofError::Proof(error) => about(proof_path, error),
    };
    let solve = || {
        require_freestyle(position)?;
        let proof = paths.proof.map(|path| {
            let file = open_proof(path, paths.checkpoint)?;
            if has_contents(path) && !is_expendable(path) {
                require_proof_of(&subject.subject(position), path)?;
            }
            Ok(file)
        });
        let mut proof = proof.transpose().map_err(ProofError::Proof)?;
        // Without a checkpoint the steps go into a temporary file in the proof's folder.
        let scratch = paths
            .checkpoint
            .is_none()
            .then(|| open_unnamed(journal_path));
        let scratch = scratch.transpose().map_err(ProofError::Journal)?;
        let journal = match &scratch {
            Some(scratch) => scratch.as_file().try_clone(),
            None => open_checkpoint(journal_path, is_expendable(journal_path)),
        };
        let mut out = proof.as_mut().map(BufWriter::new);
        let files = OpenFiles {
            journal: journal.map_err(ProofError::Journal)?,
            is_checkpoint: scratch.is_none(),
            proof: out.as_mut().map(|out| out as &mut dyn Write),
        };
        let recorded = solve_with_journal(position, subject, budget, files)?;
        drop(out);
        if let Some(proof) = proof.filter(|_| recorded.has_proof) {
            proof.commit().map_err(ProofError::Proof)?;
        }
        Ok(recorded)
    };
    solve().map_err(explain)
}

fn about(path: &Path, error: io::Error) -> io::Error {
    match error.kind() {
        kind @ io::ErrorKind::AlreadyExists => {
            let (path, loss) = (path.to_owned(), error.to_string());
            io::Error::new(kind, WouldOverwriteFile { path, loss })
        }
        kind => io::Error::new(kind, format!("{}: {error}", path.display())),
    }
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
    open_unnamed(path)
}

/// Fails with `AlreadyExists` if the file holds anything that a new proof of `subject` would not.
fn require_proof_of(subject: &str, path: &Path) -> io::Result<()> {
    let refuse = |loss: &str| Err(io::Error::new(io::ErrorKind::AlreadyExists, loss));
    let mut file = BufReader::new(File::open(path)?);
    let (mut has_header, mut has_value, mut has_notes) = (false, false, false);
    let mut bytes = Vec::new();
    while file
        .by_ref()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut bytes)?
        > 0
    {
        // An editor may have added a byte-order mark.
        let line = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        match line.trim_ascii() {
            [] => {}
            [b'#', ..] => has_notes = true,
            line if line == HEADER.as_bytes() => has_header = true,
            _ if !has_header => break,
            line if line.starts_with(b"value ") => {
                let line = String::from_utf8_lossy(line);
                let stated = line.splitn(3, ' ').nth(2).unwrap_or_default();
                if stated != subject {
                    return refuse(&format!(
                        "the file holds the proof of another position, {stated}"
                    ));
                }
                has_value = true;
            }
            _ => {}
        }
        bytes.clear();
    }
    match (has_header, has_value, has_notes) {
        (false, ..) => refuse("the file exists and is not a proof"),
        (_, false, _) => refuse("the file holds a part of a proof"),
        (_, _, true) => refuse("the proof in the file has # lines that would be lost"),
        _ => Ok(()),
    }
}

fn open_checkpoint(path: &Path, starts_afresh: bool) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let file = options.open(writable(path)?)?;
    FileExt::try_lock(&file).map_err(|error| match error {
        TryLockError::WouldBlock => io::Error::other("another search is using it"),
        TryLockError::Error(error) => error,
    })?;
    if starts_afresh {
        file.set_len(0)?;
    }
    Ok(file)
}
