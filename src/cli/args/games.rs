//! The arguments of `games`.

use clap::Args;

#[derive(Args)]
pub struct GamesArgs {
    /// Delete this game, for good
    #[arg(long, value_name = "ID")]
    pub delete: Option<String>,
    /// Answer in JSON, one line for each game
    #[arg(long)]
    pub json: bool,
}
