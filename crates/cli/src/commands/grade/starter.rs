//! `--starter`: the files to hand out, and the assignment's TOML.

use crate::output::say;
use crate::overwrite::Overwrite;
use anyhow::Context;
use std::path::Path;
use tictactoe_game::record;
use tictactoe_grade::Assignment;
use tictactoe_text::{files, printable};

/// Writes the files, or none of them if one that differs may not be replaced.
pub fn write(assignment: &Assignment, folder: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
    let starter = assignment.starter();
    for (name, text) in &starter {
        let path = folder.join(name);
        if files::has_contents(&path) && record::read_file(&path)? != text.as_bytes() {
            overwrite.confirm(&path, "the file exists and differs from the starter")?;
        }
    }
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut written = Vec::new();
    for (name, text) in &starter {
        let path = folder.join(name);
        files::replace(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        written.push(format!("Wrote {}", printable(&path.to_string_lossy())));
    }
    Ok(say(written.join("\n"))?)
}
