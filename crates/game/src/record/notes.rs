//! The `#` lines of a file: people's notes, and in a `.ttt` file the details of other formats.

use super::{RecordError, sgf};
use crate::{Details, MAX_MOVES, TreeNode};

/// With the limit on moves, this bounds the memory that a file of short lines can take.
const MAX_NOTES: usize = 2 * MAX_MOVES + 100_000;

/// The prefix of the line that holds a node's details.
const DETAILS: &str = "# details ";

pub(super) fn check_note_count(count: usize) -> Result<(), RecordError> {
    if count > MAX_NOTES {
        let problem = format!("there are too many `#` lines: the limit is {MAX_NOTES}");
        return Err(RecordError::too_large(problem));
    }
    Ok(())
}

/// Adds a `#` line to `node`, as details if it parses as details and as a note otherwise.
pub(super) fn add_note(node: &mut TreeNode, line: String) {
    let details = line.strip_prefix(DETAILS).and_then(Details::parse);
    match details.filter(|details| details.iter().all(|(name, _)| sgf::is_detail(name))) {
        Some(details) => node.details.append(details),
        None => node.notes.push(line),
    }
}

pub(super) fn details_line(node: &TreeNode) -> Option<String> {
    (!node.details.is_empty()).then(|| format!("{DETAILS}{}", node.details))
}

/// The `#` lines of a text.
pub(super) fn notes_among(text: &str) -> Result<Vec<String>, RecordError> {
    let notes = || {
        text.lines()
            .map(str::trim)
            .filter(|line| line.starts_with('#'))
    };
    check_note_count(notes().count())?;
    Ok(notes().map(str::to_owned).collect())
}
