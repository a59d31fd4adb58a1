//! Writes files atomically, so that a failure leaves the old contents in place.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The maximum length of a chain of symbolic links, which is the same as on Linux.
const MAX_LINKS: usize = 40;

/// Writes a file atomically. A symbolic link is kept, and its target is written.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_atomically(&writable(path)?, bytes.as_ref()).map_err(|error| match error.kind() {
        kind @ io::ErrorKind::PermissionDenied if cfg!(windows) => io::Error::new(
            kind,
            "access is denied; if a program such as Excel has the file open, close it and try again",
        ),
        _ => error,
    })
}

/// Whether `path` is a file with something in it.
pub fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Fails as [`replace`] would, and changes nothing.
#[cfg(not(target_family = "wasm"))]
pub fn check_writable(path: &Path) -> io::Result<()> {
    atomic_write_file::AtomicWriteFile::open(writable(path)?)?.discard()
}

/// Returns the canonical path that [`replace`] would write, or an error if it cannot be written.
pub fn writable(path: &Path) -> io::Result<PathBuf> {
    // A caller that checked `notes.txt/` saw no file there, so it must not replace `notes.txt`.
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if name.is_empty() || !path.as_os_str().as_encoded_bytes().ends_with(name) {
        return Err(io::Error::other("it is not a file that can be written"));
    }
    let path = follow_links(path)?;
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    let Some(folder) = folder.filter(|folder| folder.is_dir()) else {
        return Err(io::Error::new(
            io::ErrorKind::NotFound,
            "its folder does not exist",
        ));
    };
    if fs::metadata(&path).is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is not a file that can be written"));
    }
    Ok(folder.join(path.file_name().unwrap_or_default()))
}

/// Unlike `canonicalize`, this follows a link whose target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

#[cfg(not(target_family = "wasm"))]
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    io::Write::write_all(&mut file, bytes)?;
    file.commit()
}

#[cfg(target_family = "wasm")]
fn write_atomically(_: &Path, _: &[u8]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
