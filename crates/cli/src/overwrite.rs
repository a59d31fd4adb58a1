//! Asks before a file is replaced, if its contents would be lost.

use anyhow::bail;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use tictactoe_text::printable;

/// The `--force` of a command that writes files.
#[derive(clap::Args, Clone, Copy)]
pub struct Overwrite {
    /// Replace a file even if what it holds is lost
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    /// Succeeds if `path` may be replaced, which needs `--force` or a yes on the terminal. `loss`
    /// says what would be lost, as in `the file holds another game`.
    pub fn confirm(self, path: &Path, loss: impl Display) -> anyhow::Result<()> {
        let loss = format!("{}: {loss}", path.display());
        if !self.force && !ask(&format!("{loss}. Replace it? (y/n) "))? {
            bail!("{loss}, so it is left alone; --force replaces it");
        }
        Ok(())
    }
}

/// Without a terminal the answer is no.
fn ask(question: &str) -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    write!(io::stderr(), "{}", printable(question))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
