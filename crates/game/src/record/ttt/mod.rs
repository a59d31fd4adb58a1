//! Our own format, described in `docs/files.md`.

mod header;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

pub(super) const HEADER: &str = "tictactoe";

/// The newest version of the format. It added variations, comments, rules, swap2, clocks and
/// the endings that go with them.
const MAX_VERSION: usize = 2;

/// A line's first word, without a colon after it, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.trim_end_matches(':'), rest.trim())
}
