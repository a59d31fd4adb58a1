//! Picks the files that are graded out of all that a student handed in.

use super::file_names::{is_backup, is_source, is_wanted, split_extension, without_copy_number};
use super::listing::{Found, Listing};
use super::node::{Allowance, Node};
use super::{Cause, MAX_FOLDER_DEPTH, MAX_KEPT_FILES, ReadError, Submission};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use tictactoe_text::sentence;

/// How many files a message names.
const MAX_NAMED: usize = 5;

type Files = Vec<(PathBuf, Vec<u8>)>;

/// A student, and where their work is.
#[derive(Clone)]
pub struct Entry {
    pub student: String,
    /// The LMS's number for the student.
    pub id: Option<String>,
    /// Where the work was found, to be shown to the teacher.
    pub path: String,
    pub(super) nodes: Vec<Node>,
    pub(super) notes: Vec<String>,
    /// Canvas numbers a file whenever the student uploads one of that name again.
    pub(super) has_numbered_files: bool,
}

impl Entry {
    /// Makes an entry that is named after a file, a folder or a zip.
    pub(super) fn of(node: &Node) -> Entry {
        let is_archive = !node.is_folder() && node.is_container();
        let stem = split_extension(&node.name).0;
        Entry {
            student: if is_archive { stem } else { &node.name }.to_owned(),
            id: None,
            path: node.path.clone(),
            nodes: vec![node.clone()],
            notes: Vec::new(),
            has_numbered_files: false,
        }
    }

    /// Reads the student's work. `wanted` names the files that they have to hand in. The sentences
    /// that come with it say what the teacher should know, such as which of two copies was taken.
    pub fn read(&self, wanted: &[String]) -> (Submission, Vec<String>) {
        let mut notes = self.notes.clone();
        let files = self.read_files(wanted, &mut notes);
        let submission = Submission {
            student: self.student.clone(),
            path: self.path.clone(),
            problem: files.as_ref().err().cloned(),
            files: files.unwrap_or_default(),
        };
        (submission, notes)
    }

    /// The error is the submission's problem.
    fn read_files(&self, wanted: &[String], notes: &mut Vec<String>) -> Result<Files, String> {
        let listing = match &self.nodes[..] {
            [only] if only.is_container() => match only.children(&mut Allowance::default()) {
                Ok(children) => Listing::of(&children, wanted),
                Err(cause) => return Err(sentence(format!("cannot read {}: {cause}", only.name))),
            },
            nodes => Listing::of(nodes, wanted),
        };
        let chosen = self.choose(&listing, wanted, notes)?;
        let mut left_out = listing.failures.clone();
        let mut allowance = Allowance::default();
        let mut files = Files::new();
        for (file, found) in wanted.iter().zip(&chosen) {
            let bytes = found.node.read(&mut allowance);
            let problem = |cause| sentence(format!("cannot read {}: {cause}", found.path()));
            files.push((file.into(), bytes.map_err(problem)?));
        }
        // Some file systems ignore case, and none has a file and a folder of one name.
        let mut taken: HashSet<String> = wanted.iter().map(|file| file.to_lowercase()).collect();
        for (path, found) in self.companions(&listing, &chosen, wanted) {
            let lower = path.to_lowercase();
            let is_blocked = lower
                .match_indices('/')
                .any(|(end, _)| taken.contains(&lower[..end]));
            if is_blocked || taken.contains(&format!("{lower}/")) || !taken.insert(lower.clone()) {
                continue;
            }
            taken.extend(
                lower
                    .match_indices('/')
                    .map(|(end, _)| lower[..=end].to_owned()),
            );
            let bytes = match files.len() {
                MAX_KEPT_FILES => Err(Cause::TooManyFiles(MAX_KEPT_FILES)),
                _ => found.node.read(&mut allowance),
            };
            match bytes {
                Ok(bytes) => files.push((path.into(), bytes)),
                Err(cause) => left_out.push(format!("{}: {cause}", found.path())),
            }
        }
        if !left_out.is_empty() {
            notes.push(format!("Left out {}.", name_some(&left_out, "; ")));
        }
        Ok(files)
    }

    /// Chooses one version of each of the assignment's files.
    fn choose<'a>(
        &self,
        listing: &'a Listing,
        wanted: &'a [String],
        notes: &mut Vec<String>,
    ) -> Result<Vec<&'a Found>, String> {
        let mut chosen: Vec<&Found> = Vec::new();
        let mut missing = Vec::new();
        let folders_of = |file: &'a String| {
            listing
                .versions_of(file)
                .map(|found| &found.folders[..])
                .collect()
        };
        let folders: Vec<HashSet<&[String]>> = wanted.iter().map(folders_of).collect();
        for file in wanted {
            let rank = |found: &&Found| {
                let copy = i64::from(without_copy_number(&found.node.name).1);
                (
                    chosen
                        .first()
                        .is_some_and(|first| first.folders != found.folders),
                    found
                        .folders
                        .iter()
                        .filter(|folder| is_backup(folder))
                        .count(),
                    Reverse(
                        folders
                            .iter()
                            .filter(|set| set.contains(&found.folders[..]))
                            .count(),
                    ),
                    found.folders.len(),
                    if self.has_numbered_files { -copy } else { copy },
                    found.node.name != *file,
                )
            };
            let Some(best) = listing.versions_of(file).min_by_key(rank) else {
                missing.push(file.clone());
                continue;
            };
            // Each comparison is charged to one allowance, so that many large copies end it soon.
            let mut allowance = Allowance::default();
            let bytes = best.node.read(&mut allowance).ok();
            let others = listing
                .versions_of(file)
                .filter(|other| !std::ptr::eq(*other, best));
            let different = others.filter(|other| other.node.read(&mut allowance).ok() != bytes);
            let different: Vec<String> = different.map(Found::path).collect();
            if !different.is_empty() {
                let (best, others) = (best.path(), name_some(&different, ", "));
                notes.push(format!(
                    "There are different copies of {file}. Graded {best}, and not {others}."
                ));
            }
            chosen.push(best);
        }
        if missing.is_empty() {
            return Ok(chosen);
        }
        let mut problem = format!("There is no {}.", missing.join(" and no "));
        let paths: Vec<String> = listing.files.iter().map(Found::path).collect();
        if !listing.failures.is_empty() {
            problem += &format!(" Cannot read {}.", name_some(&listing.failures, "; "));
        } else if paths.is_empty() {
            problem += " Nothing was handed in.";
        }
        if !paths.is_empty() {
            problem += &format!(" Handed in: {}.", name_some(&paths, ", "));
        }
        Err(problem)
    }

    /// Lists the other code and the data that the chosen files may need, with the paths that they
    /// get. Code comes first and then the smallest data, so that a limit leaves out what matters least.
    fn companions<'a>(
        &self,
        listing: &'a Listing,
        chosen: &[&Found],
        wanted: &[String],
    ) -> Vec<(String, &'a Found)> {
        let home = chosen.first().map_or(&[][..], |first| &first.folders);
        // In an IDE's project, other packages are under `src`, and data may be beside `src`.
        let src = home.iter().rposition(|folder| folder == "src");
        let versions = listing
            .files
            .iter()
            .filter(|found| is_wanted(&found.node.name, wanted));
        let other_versions: HashSet<&[String]> = versions
            .map(|found| &found.folders[..])
            .filter(|folders| {
                chosen
                    .iter()
                    .all(|found| !found.folders.starts_with(folders))
            })
            .collect();
        let mut companions = Vec::new();
        for found in &listing.files {
            let (folders, name) = (&found.folders[..], &found.node.name);
            if is_wanted(name, wanted)
                || (0..=folders.len()).any(|end| other_versions.contains(&folders[..end]))
            {
                continue;
            }
            let is_code = is_source(name, wanted);
            let project = src.map(|src| &home[..src + usize::from(is_code)]);
            let roots = chosen.iter().map(|found| &found.folders[..]).chain(project);
            let Some((distance, inside)) = roots
                .enumerate()
                .find_map(|(distance, root)| Some((distance, folders.strip_prefix(root)?)))
            else {
                continue;
            };
            // No import can name `Helper (1).java`. Data may really be called `level-1.txt`, so it
            // gets both names.
            let (plain, copy) = without_copy_number(name);
            let mut names = vec![if is_code { &plain } else { name }];
            if !is_code && self.has_numbered_files && copy > 0 {
                names.push(&plain);
            }
            for new_name in names {
                let path = [inside, std::slice::from_ref(new_name)].concat().join("/");
                let size = if is_code { 0 } else { found.node.size };
                companions.push(((!is_code, distance, new_name != name, size), path, found));
            }
        }
        companions.sort_by_key(|(rank, ..)| *rank);
        companions
            .into_iter()
            .map(|(_, path, found)| (path, found))
            .collect()
    }
}

fn name_some(names: &[String], separator: &str) -> String {
    match names.split_at_checked(MAX_NAMED) {
        Some((first, rest @ [_, ..])) => {
            format!("{} and {} more", first.join(separator), rest.len())
        }
        _ => names.join(separator),
    }
}

/// Reads the teacher's own files from a folder or a zip, or reads one file. Hidden files and
/// compiled code are left out, as they are for a student.
pub fn read_folder(path: &Path) -> Result<Files, ReadError> {
    let top = Node::open(path)?;
    let (mut files, mut allowance) = (Files::new(), Allowance::default());
    let top_path = if top.is_container() {
        PathBuf::new()
    } else {
        top.name.clone().into()
    };
    let mut waiting = vec![(top_path, top)];
    while let Some((inside, node)) = waiting.pop() {
        let error = |cause| node.error(cause);
        if inside.components().count() > MAX_FOLDER_DEPTH {
            return Err(error(Cause::FoldersTooDeep));
        } else if node.is_folder() || inside.as_os_str().is_empty() {
            let children = node.children(&mut allowance).map_err(error)?;
            waiting.extend(
                children
                    .into_iter()
                    .rev()
                    .map(|child| (inside.join(&child.name), child)),
            );
        } else {
            files.push((inside, node.read(&mut allowance).map_err(error)?));
        }
    }
    Ok(files)
}
