//! Chooses a player's files from a folder, which may hold other people's too.

use super::names::Names;
use crate::programs::{interpreter, readable};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

const MAX_MIB: u64 = 256;
const MAX_FILES: usize = 5000;

/// Everything lands in these folders of a user's home.
const CATCH_ALL_FOLDERS: [&str; 3] = ["Desktop", "Documents", "Downloads"];
/// In a shared folder, such a file is taken to be the teacher's even if a program names it.
const DOCUMENT_EXTENSIONS: [&str; 9] = [
    "csv", "tsv", "xls", "xlsx", "ods", "doc", "docx", "odt", "pdf",
];

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "its files are over {MAX_MIB} MiB or {MAX_FILES} in number, too much to copy; --trust runs it in place"
)]
pub(super) struct TooLarge;

pub(super) struct Selection<'a> {
    words: &'a [String],
    /// The files and folders that the other players were given as.
    others: &'a BTreeSet<&'a Path>,
    files: BTreeSet<PathBuf>,
    bytes: u64,
}

impl<'a> Selection<'a> {
    pub fn new(words: &'a [String], others: &'a BTreeSet<&'a Path>) -> Selection<'a> {
        Selection {
            words,
            others,
            files: BTreeSet::new(),
            bytes: 0,
        }
    }

    pub fn into_files(self) -> impl Iterator<Item = PathBuf> {
        self.files.into_iter()
    }

    /// Adds the `given` files that are in `folder`, and what belongs to them there.
    pub fn add(
        &mut self,
        folder: &Path,
        given: &[PathBuf],
        is_wanted_whole: bool,
    ) -> Result<(), TooLarge> {
        let is_here = |path: &&PathBuf| path.parent() == Some(folder) && path.is_file();
        let given: Vec<PathBuf> = given.iter().filter(is_here).cloned().collect();
        given.iter().try_for_each(|file| self.add_file(file))?;
        if is_wanted_whole && !self.is_shared(folder) {
            self.add_tree(folder, |_| true).map(drop)
        } else {
            self.add_named(folder, &given)
        }
    }

    fn is_shared(&self, folder: &Path) -> bool {
        let catch_all = CATCH_ALL_FOLDERS
            .iter()
            .filter_map(|name| env::home_dir()?.join(name).canonicalize().ok());
        let mut users = readable::users_folders().chain(catch_all);
        // A folder at the top, such as `/srv`, is nobody's own.
        folder.ancestors().count() <= 2
            || users.any(|path| path.starts_with(folder))
            || self.others.iter().any(|path| path.starts_with(folder))
    }

    /// Adds what is named after the given files, what they name, what that names, and so on.
    fn add_named(&mut self, folder: &Path, given: &[PathBuf]) -> Result<(), TooLarge> {
        let others: Vec<&Path> = self
            .others
            .iter()
            .copied()
            .filter(|path| path.parent() == Some(folder))
            .collect();
        let own_match = |path: &Path| {
            given
                .iter()
                .map(|file| stem_match(path, file))
                .max()
                .unwrap_or(0)
        };
        let others_match = |path: &Path| {
            others
                .iter()
                .map(|file| stem_match(path, file))
                .max()
                .unwrap_or(0)
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut left: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        left.retain(|path| {
            let is_a_players =
                self.others.contains(path.as_path()) || others_match(path) > own_match(path);
            !is_a_players && !is_left_out(path) && !path.is_symlink() && !given.contains(path)
        });
        let mut names = Names::in_command(self.words);
        let mut unread = given.to_vec();
        loop {
            unread.drain(..).for_each(|file| names.read(&file));
            let is_own =
                |path: &mut PathBuf| own_match(path) > 0 || (names.has(path) && !is_document(path));
            let found: Vec<PathBuf> = left.extract_if(.., is_own).collect();
            if found.is_empty() {
                return Ok(());
            }
            for path in found {
                if path.is_file() {
                    self.add_file(&path)?;
                    unread.push(path);
                } else if path.is_dir() && !self.is_shared(&path) {
                    let takes_documents = own_match(&path) > 0;
                    unread.extend(
                        self.add_tree(&path, |file| takes_documents || !is_document(file))?,
                    );
                }
            }
        }
    }

    /// Adds the wanted files under `folder`, and returns them. A link counts only if it leads to a
    /// file there.
    fn add_tree(
        &mut self,
        folder: &Path,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Result<Vec<PathBuf>, TooLarge> {
        let is_inside = |real: PathBuf| real.starts_with(folder) && is_wanted(&real);
        let walk = WalkDir::new(folder).min_depth(1).into_iter();
        let mut added = Vec::new();
        for (count, entry) in walk
            .filter_entry(|entry| !is_left_out(entry.path()))
            .flatten()
            .enumerate()
        {
            let path = entry.path();
            if count > MAX_FILES {
                return Err(TooLarge);
            } else if path.is_file() && path.canonicalize().is_ok_and(is_inside) {
                self.add_file(path)?;
                added.push(entry.into_path());
            }
        }
        Ok(added)
    }

    fn add_file(&mut self, file: &Path) -> Result<(), TooLarge> {
        if self.files.insert(file.to_owned()) {
            self.bytes += fs::metadata(file).map_or(0, |metadata| metadata.len());
        }
        if self.bytes > MAX_MIB << 20 || self.files.len() > MAX_FILES {
            return Err(TooLarge);
        }
        Ok(())
    }
}

/// Hidden files may hold secrets, and the rest is large and of no use in another place.
fn is_left_out(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name == "__pycache__"
        || (path.is_dir() && interpreter::is_installation(path).unwrap_or(false))
}

fn is_document(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    DOCUMENT_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Returns the length of `file`'s stem if `path` is named after it, as `ann_weights.json` is after
/// `ann.py`, and otherwise 0. The longest match decides whose `ann_lee_weights.json` is.
fn stem_match(path: &Path, file: &Path) -> usize {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    match name.strip_prefix(&*stem) {
        Some(rest) if !rest.starts_with(char::is_alphanumeric) => stem.len(),
        _ => 0,
    }
}
