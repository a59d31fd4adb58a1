//! The page's files, built into the program for `tictactoe web`. They are a crate of their own so
//! that a change of the page rebuilds nothing but the program.

/// The files, by their paths in this folder.
#[derive(rust_embed::Embed)]
#[folder = "."]
#[include = "*.{html,css,js,svg}"]
#[exclude = "site/*"]
pub struct Page;
