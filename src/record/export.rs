//! Handing a game to a person, with what its format leaves out.

use super::{Format, RecordError, write_tree};
use crate::game::{GameTree, Terms};

/// What [`write_tree`] leaves out, as a clause.
#[doc(hidden)]
pub fn omission(tree: &GameTree, format: Format) -> Option<&'static str> {
    let has_tree = format == Format::Psq && (tree.has_variations() || tree.has_comments());
    let has_terms = format != Format::Ttt && tree.terms() != Terms::default();
    match (has_tree, has_terms) {
        (true, true) => Some(
            "psq holds the main line only, without variations, comments, swap2's choices or the clock",
        ),
        (true, false) => Some("psq holds the main line only, without variations or comments"),
        (false, true) => Some("only .ttt holds swap2's choices and the clock"),
        (false, false) => None,
    }
}

/// What to tell a person who asked to save `tree` as `file`.
pub(crate) fn report_on_saving(
    file: &str,
    tree: &GameTree,
    saved: Result<(), impl std::fmt::Display>,
) -> String {
    let omission = Format::of_path(file.as_ref()).and_then(|format| omission(tree, format));
    let file = crate::text::printable(file);
    match (saved, omission) {
        (Ok(()), None) => format!("Saved to {file}."),
        (Ok(()), Some(omission)) => format!("Saved to {file}: {omission}."),
        (Err(error), _) => format!("Could not save {error}."),
    }
}

/// A game for a person to download.
#[doc(hidden)]
#[derive(serde::Serialize)]
pub struct Export {
    text: String,
    omission: Option<&'static str>,
}

#[doc(hidden)]
pub fn export(tree: &GameTree, extension: &str) -> Result<Export, RecordError> {
    let format = Format::of_path(format!("game.{extension}").as_ref());
    let format = format.ok_or_else(|| RecordError::unsupported("there is no such format"))?;
    Ok(Export {
        text: write_tree(tree, format)?,
        omission: omission(tree, format),
    })
}
