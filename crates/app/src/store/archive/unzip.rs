//! Reads a zip that may be damaged, or may lie about its sizes.

use std::io::{Read, Seek};
use zip::ZipArchive;
use zip::result::{ZipError, ZipResult};

/// Why a zip is not read. Each message is a clause.
#[derive(Debug, thiserror::Error)]
pub enum UnzipError {
    #[error("the zip is damaged or cut short ({0})")]
    Damaged(#[from] ZipError),
    #[error("the zip has two files of one name")]
    DuplicateNames,
    #[error("the zip holds too many files: the limit is {0}")]
    TooManyFiles(usize),
    #[error("the zip unpacks to too much: the limit is {} MiB", .0 >> 20)]
    TooLarge(u64),
}

/// Whether a file starts as a zip does, with files in it or without.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Reads a zip's table of contents, and checks it against the limits.
pub fn open<R: Read + Seek>(
    reader: R,
    max_files: usize,
    max_bytes: u64,
) -> Result<ZipArchive<R>, UnzipError> {
    let zip = ZipArchive::new(reader)?;
    let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
    if zip.len() > max_files {
        Err(UnzipError::TooManyFiles(max_files))
    } else if zip.has_duplicate_names() {
        Err(UnzipError::DuplicateNames)
    } else if sizes.fold(0, u64::saturating_add) > max_bytes {
        Err(UnzipError::TooLarge(max_bytes))
    } else {
        Ok(zip)
    }
}

/// Unpacks a file. It reads at most one byte more than `limit`, or than the size that the zip states.
pub fn read(file: impl Read, stated: u64, limit: u64) -> ZipResult<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(stated.min(limit) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > stated {
        return Err(ZipError::InvalidArchive("it is larger than stated".into()));
    }
    Ok(bytes)
}

/// The last part of a path, which older programs on Windows write with backslashes.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Whether this is a folder, or what Windows or macOS adds to one by itself.
pub fn is_clutter(path: &str) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    name.starts_with("._") || ["", ".ds_store", "thumbs.db", "desktop.ini"].contains(&&*name)
}
