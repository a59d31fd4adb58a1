//! `man FOLDER`: a page for each command.

use crate::args::Cli;
use crate::overwrite::Overwrite;
use anyhow::Context;
use clap::CommandFactory;
use clap_mangen::Man;
use std::path::Path;
use tictactoe_game::record;
use tictactoe_text::files;

pub fn write_man_pages(folder: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let commands = program.get_subcommands().filter(|sub| !sub.is_hide_set());
    let mut pages = Vec::new();
    for command in commands.chain([&program]) {
        let man = Man::new(command.clone());
        let (path, mut page) = (folder.join(man.get_filename()), Vec::new());
        man.render(&mut page)?;
        if files::has_contents(&path)
            && !record::read_file(&path)?.starts_with(version_independent_start(&page))
        {
            overwrite.confirm(&path, "the file exists and is not one of our man pages")?;
        }
        pages.push((path, page));
    }
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    pages.iter().try_for_each(|(path, page)| {
        files::replace(path, page).with_context(|| format!("cannot write {}", path.display()))
    })
}

/// Returns the part of a man page before the quoted version number in its title.
fn version_independent_start(page: &[u8]) -> &[u8] {
    page.split(|&byte| byte == b'"').next().unwrap_or(page)
}
