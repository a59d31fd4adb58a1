//! A zip on disk or in memory, whose files several threads can unpack.

use super::{Cause, MAX_FILES, MAX_FOLDER_DEPTH, MAX_ZIP_BYTES};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;
use tictactoe_app::store::unzip::{self, UnzipError};
use tictactoe_text::quote;
use zip::ZipArchive;
use zip::result::ZipError;

/// The most that is read to find a zip's list of files, which takes several times that in memory.
const MAX_LISTING_BYTES: u64 = 24 << 20;

#[derive(Clone)]
pub enum Origin {
    Disk(Arc<Path>),
    Memory(Arc<[u8]>),
}

trait Stream: Read + Seek + Send + Sync {}
impl<T: Read + Seek + Send + Sync> Stream for T {}

/// Opens its origin at the first use, so that hundreds of zips need no open files while they wait.
/// A clone is closed again, and has no quota.
struct Reader {
    origin: Origin,
    stream: Option<Box<dyn Stream>>,
    quota: u64,
}

impl Reader {
    fn new(origin: Origin, quota: u64) -> Reader {
        Reader {
            origin,
            stream: None,
            quota,
        }
    }

    fn stream(&mut self) -> io::Result<&mut Box<dyn Stream>> {
        let stream: Box<dyn Stream> = match (self.stream.take(), &self.origin) {
            (Some(stream), _) => stream,
            (None, Origin::Disk(path)) => Box::new(BufReader::new(File::open(path)?)),
            (None, Origin::Memory(bytes)) => Box::new(Cursor::new(bytes.clone())),
        };
        Ok(self.stream.insert(stream))
    }
}

impl Clone for Reader {
    fn clone(&self) -> Reader {
        Reader::new(self.origin.clone(), u64::MAX)
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream()?.read(buffer)?;
        self.quota = self.quota.checked_sub(count as u64).ok_or_else(|| {
            let limit = MAX_LISTING_BYTES >> 20;
            io::Error::other(format!("its list of files is missing, or over {limit} MiB"))
        })?;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.stream()?.seek(position)
    }
}

#[derive(Clone)]
pub struct Zip(ZipArchive<Reader>);

/// A line of a zip's table of contents.
pub struct Listed {
    /// The folders and then the name. It is never empty.
    pub path: Vec<String>,
    pub index: usize,
    pub size: u64,
    pub is_folder: bool,
    pub is_link: bool,
}

impl Zip {
    pub fn open(origin: Origin) -> Result<Zip, Cause> {
        let reader = Reader::new(origin, MAX_LISTING_BYTES);
        let zip = unzip::open(reader, MAX_FILES, MAX_ZIP_BYTES)?;
        // In a download that was cut short, the only table of contents is that of a student's zip.
        if zip.offset() != 0 {
            let error = ZipError::InvalidArchive("its list of files is missing".into());
            return Err(UnzipError::Damaged(error).into());
        }
        Ok(Zip(zip.clone()))
    }

    /// Lists the files, sorted by path. It fails if any of them would lie outside the zip's folder.
    pub fn list(&self) -> Result<Vec<Listed>, Cause> {
        let legacy = self.legacy_encoding();
        let mut listing = Vec::new();
        for index in 0..self.0.len() {
            let file = self.0.by_index_data(index)?;
            let name = match (str::from_utf8(file.name_raw()), legacy) {
                (Ok(name), _) => name.into(),
                (_, Some(encoding)) => encoding.decode_without_bom_handling(file.name_raw()).0,
                (_, None) => file.name()?,
            };
            let parts = name
                .split(['/', '\\'])
                .filter(|part| !["", "."].contains(part));
            let path: Vec<String> = parts
                .take(MAX_FOLDER_DEPTH + 1)
                .map(str::to_owned)
                .collect();
            let has_drive = |part: &str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
            if path.is_empty() {
                continue;
            } else if name.starts_with(['/', '\\'])
                || path.iter().any(|part| part == ".." || has_drive(part))
            {
                return Err(Cause::Escapes(quote(&name)));
            } else if path.len() > MAX_FOLDER_DEPTH {
                return Err(Cause::FoldersTooDeep);
            }
            listing.push(Listed {
                path,
                index,
                size: file.size(),
                is_folder: name.ends_with(['/', '\\']),
                is_link: file.is_symlink(),
            });
        }
        listing.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(listing)
    }

    pub fn read(&self, index: usize) -> Result<Vec<u8>, Cause> {
        let mut zip = self.0.clone();
        let file = zip.by_index(index)?;
        let size = file.size();
        Ok(unzip::read(file, size, size)?)
    }

    /// Guesses the encoding of the names that are not UTF-8. `None` stands for code page 437, which
    /// the format prescribes and western Windows writes. Its accented letters lie where other
    /// encodings have few, and they seldom come three in a row.
    fn legacy_encoding(&self) -> Option<&'static Encoding> {
        let names = self
            .0
            .file_names_raw()
            .filter(|name| str::from_utf8(name).is_err());
        let text = names.take(1_000).collect::<Vec<_>>().join(&b' ');
        let accented = text.iter().filter(|byte| (0x80..=0xa5).contains(*byte));
        let outside_ascii = text.iter().filter(|byte| !byte.is_ascii());
        let longest_run = text.split(u8::is_ascii).map(<[u8]>::len).max();
        if 2 * accented.count() >= outside_ascii.count() && longest_run < Some(3) {
            return None;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&text, true);
        Some(detector.guess(None, Utf8Detection::Deny))
    }
}
