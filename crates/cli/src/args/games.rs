//! The arguments of `games`.

use super::BoardArgs;
use crate::overwrite::Overwrite;
use clap::{ArgGroup, Args};
use std::path::PathBuf;

#[derive(Args)]
#[command(
    group(ArgGroup::new("action").args(["export", "import", "delete"])),
    group(ArgGroup::new("given").args(["size", "line", "rule"]).multiple(true).requires("import")),
    mut_arg("size", |size| size.help("With --import, the board of a game that names none")),
    mut_arg("line", |line| line.help("With --import, the marks in a row of a game that names none")),
    mut_arg("rule", |rule| rule.help("With --import, the rule of a game that names none")),
)]
pub struct GamesArgs {
    /// Write all the games, with their dates, to this zip file
    #[arg(long, value_name = "ZIP")]
    pub export: Option<PathBuf>,
    /// Keep the games of these zips and game files, each game once
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub import: Vec<PathBuf>,
    /// Delete this game, for good
    #[arg(long, value_name = "ID")]
    pub delete: Option<String>,
    #[command(flatten)]
    pub overwrite: Overwrite,
    #[command(flatten)]
    pub board: BoardArgs,
    /// Answer in JSON, one line for each game, or for each file that is exported or imported
    #[arg(long)]
    pub json: bool,
}
