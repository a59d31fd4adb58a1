//! The `#` line at the end of a `.ttt` file that holds a finished review.

use super::link::{compress, decompress};

const PREFIX: &str = "# review ";

pub(super) fn line_of(review: &str) -> String {
    format!("{PREFIX}{}", compress(review))
}

/// Takes the review out of a file's last `#` lines. A line that cannot be unpacked stays as a note.
pub(super) fn take_from(notes: &mut Vec<String>) -> Option<String> {
    let place = notes.iter().rposition(|line| line.starts_with(PREFIX))?;
    let review = decompress(&notes[place][PREFIX.len()..]).ok()?;
    notes.remove(place);
    Some(review)
}
