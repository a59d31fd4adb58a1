//! Files, folders and zips as one tree, which is read only as far as it is asked for.

use super::file_names::{is_archive, is_clutter, is_other_archive};
use super::zips::{Listed, Origin, Zip};
use super::{Cause, MAX_FILES, MAX_STUDENT_BYTES, MAX_ZIP_DEPTH, ReadError};
use std::fs::{self, File, Metadata};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use tictactoe_app::store::unzip;
use tictactoe_text::printable;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct Node {
    /// It is safe to show. Accents are composed, since macOS stores them apart from their letters.
    pub name: String,
    /// The path that is shown, which goes on through zips.
    pub path: String,
    pub size: u64,
    zip_depth: usize,
    content: Content,
}

#[derive(Clone)]
enum Content {
    File(Arc<Path>),
    Folder(Arc<Path>),
    ZippedFile(Zip, usize),
    ZippedFolder(Arc<[Node]>),
    Link,
}

/// What may still be read for one student.
pub struct Allowance {
    files: usize,
    bytes: u64,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance {
            files: MAX_FILES,
            bytes: MAX_STUDENT_BYTES,
        }
    }
}

impl Allowance {
    fn take_files(&mut self, count: usize) -> Result<(), Cause> {
        let left = self.files.checked_sub(count);
        self.files = left.unwrap_or(0);
        left.map(drop).ok_or(Cause::TooManyFiles(MAX_FILES))
    }
}

fn tidy(name: &str) -> String {
    printable(&name.nfc().collect::<String>())
}

impl Node {
    /// Opens a path that the teacher gave. Only here is a symbolic link followed.
    pub fn open(path: &Path) -> Result<Node, ReadError> {
        let shown = printable(&path.to_string_lossy());
        let metadata = fs::metadata(path).map_err(|error| ReadError {
            path: shown.clone(),
            cause: error.into(),
        })?;
        let mut node = Node::on_disk(path, &metadata);
        if path.file_name().is_none() {
            let full = path.canonicalize().unwrap_or_default();
            node.name = full
                .file_name()
                .map_or(shown, |name| tidy(&name.to_string_lossy()));
        }
        Ok(node)
    }

    fn on_disk(path: &Path, metadata: &Metadata) -> Node {
        let content = if metadata.is_dir() {
            Content::Folder(path.into())
        } else if metadata.is_file() {
            Content::File(path.into())
        } else {
            Content::Link
        };
        Node {
            name: tidy(&path.file_name().unwrap_or_default().to_string_lossy()),
            path: printable(&path.to_string_lossy()),
            size: metadata.len(),
            zip_depth: 0,
            content,
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_) | Content::ZippedFolder(_))
    }

    pub fn is_link(&self) -> bool {
        matches!(self.content, Content::Link)
    }

    /// Whether this is a folder or an archive.
    pub fn is_container(&self) -> bool {
        self.is_folder() || is_archive(&self.name) || self.is_bare_zip()
    }

    /// Whether this is a zip on disk that has lost its extension.
    fn is_bare_zip(&self) -> bool {
        let mut start = [0; 4];
        matches!(&self.content, Content::File(path) if !self.name.contains('.')
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && unzip::is_zip(&start))
    }

    pub fn error(&self, cause: Cause) -> ReadError {
        ReadError {
            path: self.path.clone(),
            cause,
        }
    }

    pub fn read(&self, allowance: &mut Allowance) -> Result<Vec<u8>, Cause> {
        allowance.bytes = allowance
            .bytes
            .checked_sub(self.size)
            .ok_or(Cause::TooLarge)?;
        match &self.content {
            Content::File(path) => {
                let mut bytes = Vec::new();
                File::open(path)?.take(self.size).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
            Content::ZippedFile(zip, index) => zip.read(*index),
            _ => Err(Cause::Link),
        }
    }

    /// Lists a folder or a zip by name, without clutter. What a Python environment has installed is left out too.
    pub fn children(&self, allowance: &mut Allowance) -> Result<Vec<Node>, Cause> {
        let mut children = match &self.content {
            Content::Folder(path) => {
                let mut children = Vec::new();
                for entry in fs::read_dir(path)? {
                    let entry = entry?;
                    allowance.take_files(1)?;
                    children.push(Node::on_disk(&entry.path(), &entry.metadata()?));
                }
                children
            }
            Content::ZippedFolder(children) => children.to_vec(),
            Content::Link => return Err(Cause::Link),
            _ if is_other_archive(&self.name) => return Err(Cause::OtherArchive),
            _ if self.zip_depth == MAX_ZIP_DEPTH => return Err(Cause::ZipsTooDeep),
            Content::File(path) => self.unzip(Origin::Disk(path.clone()), allowance)?,
            Content::ZippedFile(..) => {
                self.unzip(Origin::Memory(self.read(allowance)?.into()), allowance)?
            }
        };
        let is_environment = children.iter().any(|child| child.name == "pyvenv.cfg");
        // A project may itself be an environment, so the files at its top are kept.
        let is_installed = |child: &Node| {
            let folders = [
                "bin",
                "include",
                "lib",
                "lib64",
                "scripts",
                "share",
                "pyvenv.cfg",
            ];
            is_environment && folders.contains(&&*child.name.to_lowercase())
        };
        children.retain(|child| !is_clutter(&child.name) && !is_installed(child));
        children.sort_by(|a, b| (&a.name, &a.path).cmp(&(&b.name, &b.path)));
        Ok(children)
    }

    fn unzip(&self, origin: Origin, allowance: &mut Allowance) -> Result<Vec<Node>, Cause> {
        let zip = Zip::open(origin)?;
        let listing = zip.list()?;
        allowance.take_files(listing.len())?;
        self.zipped_children(&self.path, &zip, &listing, 0, allowance)
    }

    /// Builds the folder in this zip that is shown as `parent`. Every path of `listing` is in that
    /// folder, and the first `depth` parts lead there.
    fn zipped_children(
        &self,
        parent: &str,
        zip: &Zip,
        listing: &[Listed],
        depth: usize,
        allowance: &mut Allowance,
    ) -> Result<Vec<Node>, Cause> {
        let mut children = Vec::new();
        for group in listing.chunk_by(|a, b| a.path[depth] == b.path[depth]) {
            let (first, name) = (&group[0], tidy(&group[0].path[depth]));
            let path = format!("{parent}/{name}");
            let inside = &group[group.partition_point(|file| file.path.len() == depth + 1)..];
            if inside.len() == group.len() {
                // The zip does not list this folder, so it has not been counted.
                allowance.take_files(1)?;
            }
            let content = if is_clutter(&name) {
                continue;
            } else if first.is_folder || !inside.is_empty() {
                Content::ZippedFolder(
                    self.zipped_children(&path, zip, inside, depth + 1, allowance)?
                        .into(),
                )
            } else if first.is_link {
                Content::Link
            } else {
                Content::ZippedFile(zip.clone(), first.index)
            };
            children.push(Node {
                name,
                path,
                size: first.size,
                zip_depth: self.zip_depth + 1,
                content,
            });
        }
        Ok(children)
    }
}
