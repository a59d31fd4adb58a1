//! Saving and downloading a game, with a note on what the format leaves out.

use super::{Format, RecordError, omission, write_tree};
use crate::GameTree;

/// What to tell a person who asked to save `tree` as `file`.
pub fn report_on_saving(
    file: &str,
    tree: &GameTree,
    saved: Result<(), impl std::fmt::Display>,
) -> String {
    let omission = Format::of_path(file.as_ref()).and_then(|format| omission(tree, format));
    let file = tictactoe_text::printable(file);
    match (saved, omission) {
        (Ok(()), None) => format!("Saved to {file}."),
        (Ok(()), Some(omission)) => format!("Saved to {file}: {omission}."),
        (Err(error), _) => format!("Could not save {error}."),
    }
}

/// A game for a person to download.
#[derive(serde::Serialize)]
pub struct Export {
    text: String,
    omission: Option<String>,
}

pub fn export(tree: &GameTree, extension: &str) -> Result<Export, RecordError> {
    let format = Format::of_path(format!("game.{extension}").as_ref());
    let format = format.ok_or_else(|| RecordError::unsupported("there is no such format"))?;
    Ok(Export {
        text: write_tree(tree, format)?,
        omission: omission(tree, format),
    })
}
