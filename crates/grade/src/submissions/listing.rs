//! Lists all of one student's files, through folders and zips.

use super::file_names::{is_build_folder, is_version_of, is_wanted};
use super::node::{Allowance, Node};
use super::{Cause, MAX_FOLDER_DEPTH};

pub struct Found {
    /// The folders and zips that lead to the file.
    pub folders: Vec<String>,
    pub node: Node,
}

impl Found {
    pub fn path(&self) -> String {
        path_of(&self.folders, &self.node)
    }
}

fn path_of(folders: &[String], node: &Node) -> String {
    folders
        .iter()
        .map(|folder| format!("{folder}/"))
        .collect::<String>()
        + &node.name
}

#[derive(Default)]
pub struct Listing {
    pub files: Vec<Found>,
    /// Each names something that could not be read, and says why.
    pub failures: Vec<String>,
    allowance: Allowance,
}

impl Listing {
    pub fn of(nodes: &[Node], wanted: &[String]) -> Listing {
        let mut listing = Listing::default();
        listing.add(nodes, &mut Vec::new(), wanted);
        listing
    }

    pub fn versions_of(&self, file: &str) -> impl Iterator<Item = &Found> {
        self.files
            .iter()
            .filter(move |found| is_version_of(&found.node.name, file))
    }

    /// Counts how often the assignment's files are there.
    pub fn copies(&self, wanted: &[String]) -> usize {
        wanted
            .iter()
            .map(|file| self.versions_of(file).count())
            .max()
            .unwrap_or(0)
    }

    fn add(&mut self, nodes: &[Node], folders: &mut Vec<String>, wanted: &[String]) {
        let is_project = is_project(nodes, wanted);
        for node in nodes {
            let children = if node.is_link() {
                Err(Cause::Link)
            } else if !node.is_container() {
                self.files.push(Found {
                    folders: folders.clone(),
                    node: node.clone(),
                });
                continue;
            } else if is_project && is_build_folder(&node.name) {
                continue;
            } else if folders.len() == MAX_FOLDER_DEPTH {
                Err(Cause::FoldersTooDeep)
            } else {
                node.children(&mut self.allowance)
            };
            match children {
                Ok(children) => {
                    folders.push(node.name.clone());
                    self.add(&children, folders, wanted);
                    folders.pop();
                }
                Err(cause) => self
                    .failures
                    .push(format!("{}: {cause}", path_of(folders, node))),
            }
        }
    }
}

/// Whether these are the entries at the top of a program's folder. Only there is `bin` a build's
/// output, and not a student's name.
pub fn is_project(nodes: &[Node], wanted: &[String]) -> bool {
    nodes
        .iter()
        .any(|node| node.name == "src" || is_wanted(&node.name, wanted))
}
