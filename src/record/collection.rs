//! Reading all the games of a file.

use super::{RecordError, TreeRecord, read_given};
use crate::rules::Given;

/// Each game in turn, or why it cannot be read. A file that cannot be read at all gives one error.
pub(crate) fn read_all(
    bytes: &[u8],
    given: Given,
) -> impl Iterator<Item = Result<TreeRecord, RecordError>> {
    let first = read_given(bytes, 1, given);
    let games = match &first {
        Ok(record) => record.games,
        Err(error) => error.games().unwrap_or(1),
    };
    let others = (2..=games).map(move |number| read_given(bytes, number, given));
    std::iter::once(first).chain(others)
}
