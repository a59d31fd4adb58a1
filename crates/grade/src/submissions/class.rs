//! Tells one submission from a class, and splits a class into its students.

use super::file_names::{is_archive, is_build_folder, is_paperwork, is_source, is_wanted};
use super::listing::{Listing, is_project};
use super::lms::{LmsName, System, parse_time};
use super::node::{Allowance, Node};
use super::{Cause, Entry, MAX_FOLDER_DEPTH, ReadError};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Class {
    pub entries: Vec<Entry>,
    /// What the teacher should know about the paths as a whole. Each is a clause.
    pub notes: Vec<String>,
    /// The paths that were refused. Each is also an entry, which has that as its problem.
    pub refused: Vec<ReadError>,
}

/// Finds the students in the teacher's paths. `wanted` names the files that each has to hand in.
///
/// With `expects_one`, a path is a single submission unless it plainly is a class. It fails if a
/// path does not exist, or if the only path is refused.
pub fn find(paths: &[PathBuf], wanted: &[String], expects_one: bool) -> Result<Class, ReadError> {
    let mut finder = Finder {
        wanted,
        expects_one,
        class: Class::default(),
    };
    let mut nodes = paths
        .iter()
        .map(|path| Node::open(path))
        .collect::<Result<Vec<_>, _>>()?;
    // A shell turns `download/*` into the entries of a download.
    if is_download(&nodes, wanted) {
        nodes = finder.add_lms_entries(nodes);
        nodes.retain(is_student);
    }
    let mut by_folder: BTreeMap<PathBuf, usize> = BTreeMap::new();
    for node in nodes {
        if node.is_container() {
            if let Err(cause) = finder.add_container(&node) {
                if paths.len() == 1 && !expects_one {
                    return Err(node.error(cause));
                }
                finder.class.refused.push(node.error(cause));
                finder.class.entries.push(Entry::of(&node));
            }
        } else if paths.len() > 1 && is_wanted(&node.name, wanted) {
            // The assignment's files in one folder are one submission, with the folder's name.
            let folder = Path::new(&node.path)
                .parent()
                .filter(|parent| *parent != Path::new(""));
            let folder = folder.unwrap_or(Path::new(".")).to_owned();
            let entries = &mut finder.class.entries;
            let index = *by_folder.entry(folder.clone()).or_insert_with(|| {
                let folder = Node::open(&folder).unwrap_or_else(|_| node.clone());
                let mut entry = Entry {
                    nodes: Vec::new(),
                    ..Entry::of(&folder)
                };
                if let Some(lms) = lms_name(&folder) {
                    (entry.student, entry.id) = (lms.student, lms.id);
                }
                entries.push(entry);
                entries.len() - 1
            });
            entries[index].nodes.push(node);
        } else {
            finder.add_student(node);
        }
    }
    Ok(finder.class)
}

struct Finder<'a> {
    wanted: &'a [String],
    expects_one: bool,
    class: Class,
}

impl Finder<'_> {
    fn add_container(&mut self, container: &Node) -> Result<(), Cause> {
        let wanted = self.wanted;
        let nodes = unwrapped_children(container, wanted)?;
        if is_download(&nodes, wanted)
            || nodes.iter().any(|node| download_in(node, wanted).is_some())
        {
            self.add_class(nodes, true);
            return Ok(());
        }
        // Two copies settle it, so most of a class is not opened here.
        let mut copies = vec![0; wanted.len()];
        let mut others = Vec::new();
        let is_project = is_project(&nodes, wanted);
        for node in &nodes {
            if is_project && is_build_folder(&node.name) {
                continue;
            }
            let listing = Listing::of(std::slice::from_ref(node), wanted);
            for (count, file) in copies.iter_mut().zip(wanted) {
                *count += listing.versions_of(file).count();
            }
            let has_code = listing
                .files
                .iter()
                .any(|found| is_source(&found.node.name, wanted));
            if listing.copies(wanted) == 0 && (has_code || !listing.failures.is_empty()) {
                others.push(&node.name);
            }
            if copies.iter().any(|&count| count > 1) {
                break;
            }
        }
        let is_one = match copies.iter().max() {
            Some(1) => true,
            Some(2..) => self.expects_one && is_project,
            _ => self.expects_one || !nodes.iter().any(is_student),
        };
        if !is_one {
            self.add_class(nodes, false);
            return Ok(());
        }
        if let Some(other) = others.first().filter(|_| !is_project && !self.expects_one) {
            self.class.notes.push(format!(
                "{} is taken as one submission, since it holds the assignment's files once; if {other} is another student, give each entry as a PATH",
                container.path
            ));
        }
        self.class.entries.push(Entry::of(container));
        Ok(())
    }

    fn add_class(&mut self, mut nodes: Vec<Node>, has_lms_names: bool) {
        if is_download(&nodes, self.wanted) {
            nodes = self.add_lms_entries(nodes);
        }
        for node in nodes.into_iter().filter(is_student) {
            match has_lms_names
                .then(|| download_in(&node, self.wanted))
                .flatten()
            {
                Some(download) => self.add_class(download, false),
                None => self.add_student(node),
            }
        }
    }

    fn add_student(&mut self, node: Node) {
        let mut entry = Entry::of(&node);
        // A loose `ada.py` can only have its student's name or the assignment's.
        if let [file] = self.wanted
            && !node.is_folder()
            && is_source(&node.name, self.wanted)
        {
            entry.nodes[0].name.clone_from(file);
        }
        self.class.entries.push(entry);
    }

    /// Adds a student for each name that an LMS has given, and returns the other nodes.
    fn add_lms_entries(&mut self, nodes: Vec<Node>) -> Vec<Node> {
        let mut students: BTreeMap<_, Vec<(LmsName, Node)>> = BTreeMap::new();
        let mut others = Vec::new();
        for node in nodes {
            match lms_name(&node) {
                Some(lms) => {
                    let key = (lms.student.to_lowercase(), lms.id.clone(), lms.system);
                    students.entry(key).or_default().push((lms, node));
                }
                None => others.push(node),
            }
        }
        let entries = students
            .into_values()
            .map(|parts| lms_entry(parts, self.wanted));
        self.class.entries.extend(entries);
        others
    }
}

/// Makes one student's entry from all that the LMS has under their name.
fn lms_entry(mut parts: Vec<(LmsName, Node)>, wanted: &[String]) -> Entry {
    for (lms, node) in &mut parts {
        if !lms.file.is_empty() {
            node.name.clone_from(&lms.file);
        }
    }
    let mut notes = Vec::new();
    let mut dates: Vec<String> = parts.iter().map(|(lms, _)| lms.date.clone()).collect();
    dates.sort_by_cached_key(|date| (parse_time(date), date.clone()));
    dates.dedup();
    if let [.., _, latest] = &dates[..] {
        // An attempt that only adds a report or a remark does not take back the code.
        let has_work = |date: &&String| {
            let attempt = parts.iter().filter(|(lms, _)| lms.date == **date);
            let listing = Listing::of(
                &attempt.map(|(_, node)| node.clone()).collect::<Vec<_>>(),
                wanted,
            );
            !listing.failures.is_empty()
                || listing
                    .files
                    .iter()
                    .any(|found| is_source(&found.node.name, wanted))
        };
        let date = dates.iter().rfind(has_work).unwrap_or(latest);
        let which = if dates.iter().any(|date| parse_time(date).is_none()) {
            "which may not be the latest, since the dates were not understood"
        } else if date == latest {
            "the latest"
        } else {
            "the latest with code"
        };
        notes.push(format!(
            "Handed in {} times. Graded that of {date}, {which}.",
            dates.len()
        ));
        parts.retain(|(lms, _)| lms.date == *date);
    }
    let (lms, first) = parts
        .iter()
        .find(|(_, node)| is_wanted(&node.name, wanted))
        .unwrap_or(&parts[0]);
    if lms.is_late {
        notes.push("Canvas marks it as late.".to_owned());
    }
    Entry {
        student: lms.student.clone(),
        id: lms.id.clone(),
        path: first.path.clone(),
        has_numbered_files: lms.system == System::Canvas,
        notes,
        nodes: parts.into_iter().map(|(_, node)| node).collect(),
    }
}

fn lms_name(node: &Node) -> Option<LmsName> {
    LmsName::parse(&node.name, node.is_folder())
}

/// Whether these are the entries of an LMS's download. A student's `photo_2027_03_05.png` looks like
/// one of Canvas's, so such names count only if one is code or an archive, or there are no others.
fn is_download(nodes: &[Node], wanted: &[String]) -> bool {
    let names: Vec<LmsName> = nodes.iter().filter_map(lms_name).collect();
    let has_plain_file = nodes.iter().any(|node| is_wanted(&node.name, wanted));
    let is_certain = |lms: &LmsName| match lms.system {
        System::Canvas if has_plain_file => is_wanted(&lms.file, wanted),
        System::Canvas => {
            names.len() == nodes.len() || is_source(&lms.file, wanted) || is_archive(&lms.file)
        }
        _ => true,
    };
    names.iter().any(is_certain)
}

/// Returns the entries of a download that lies among other things, such as one section's zip. It
/// must name two students, or be Moodle's or Brightspace's, so that a student's own names do not count.
fn download_in(node: &Node, wanted: &[String]) -> Option<Vec<Node>> {
    let nodes = node
        .is_container()
        .then(|| unwrapped_children(node, wanted).ok())??;
    let names: Vec<LmsName> = nodes.iter().filter_map(lms_name).collect();
    let is_certain = |lms: &LmsName| match lms.system {
        System::Canvas => {
            is_wanted(&lms.file, wanted) || (is_archive(&lms.file) && lms.id != names[0].id)
        }
        _ => true,
    };
    names.iter().any(is_certain).then_some(nodes)
}

/// Lists a folder or a zip. If all is in one more folder or zip, it lists that.
fn unwrapped_children(container: &Node, wanted: &[String]) -> Result<Vec<Node>, Cause> {
    let mut allowance = Allowance::default();
    let mut nodes = container.children(&mut allowance)?;
    for _ in 0..MAX_FOLDER_DEPTH {
        let mut students = nodes.iter().filter(|node| is_student(node));
        let inner = match (students.next(), students.next()) {
            (Some(only), None) if only.is_container() && !is_download(&nodes, wanted) => {
                only.children(&mut allowance)
            }
            _ => break,
        };
        match inner {
            Ok(inner) if !inner.is_empty() => nodes = inner,
            _ => break,
        }
    }
    Ok(nodes)
}

/// Whether an entry of a class is a student's, and not paperwork or the feedback of an earlier run.
fn is_student(node: &Node) -> bool {
    let is_feedback = |node: &Node| node.name.ends_with(".feedback.txt");
    if !node.is_folder() {
        return !is_paperwork(&node.name) && !is_feedback(node);
    }
    let children = node.children(&mut Allowance::default()).unwrap_or_default();
    children.is_empty() || !children.iter().all(is_feedback)
}
