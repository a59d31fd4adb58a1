//! Writing a file so that it is whole or as it was.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many symbolic links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes a file atomically. A symbolic link stays one, and its target is written.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    write_atomically(&writable(path)?, bytes.as_ref())
}

/// Whether `path` is a file with something in it.
pub fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Fails as [`replace`] would, and changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    atomic_write_file::AtomicWriteFile::open(writable(path)?)?.discard()
}

/// The file that [`replace`] would write, unless it plainly cannot. Two ways to one file give one
/// path.
pub fn writable(path: &Path) -> io::Result<PathBuf> {
    // Whoever has looked at `notes.txt/` found no file there, and so must not get to replace one.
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
