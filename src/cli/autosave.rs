//! The last unfinished game, kept in the platform's usual folder.

use crate::game::Game;
use crate::record;
use anyhow::{Context, ensure};
use etcetera::BaseStrategy;
use std::path::PathBuf;

fn path() -> anyhow::Result<PathBuf> {
    let folders =
        etcetera::base_strategy::choose_native_strategy().context("there is no home folder")?;
    Ok(folders
        .state_dir()
        .unwrap_or_else(|| folders.data_dir())
        .join("tictactoe")
        .join("autosave.ttt"))
}

pub fn load() -> anyhow::Result<Game> {
    let path = path()?;
    ensure!(path.exists(), "there is no unfinished game to resume");
    Ok(record::load(&path, 1)?.game)
}

#[derive(Default)]
pub struct Autosave {
    failed: bool,
}

impl Autosave {
    /// Keeps the file in step with `game`. Of a run of failures, only the first is reported.
    pub fn update(&mut self, game: &Game) -> Option<String> {
        let error = write(game).err();
        let reported = std::mem::replace(&mut self.failed, error.is_some());
        error
            .filter(|_| !reported)
            .map(|error| format!("Autosave failed, and the game goes on: {error:#}."))
    }
}

fn write(game: &Game) -> anyhow::Result<()> {
    let path = path()?;
    if game.outcome().is_some() {
        // The file may by now hold another window's game, which is not ours to remove.
        let leads_here =
            |saved: Game| saved.start() == game.start() && game.moves().starts_with(saved.moves());
        if load().is_ok_and(leads_here) {
            std::fs::remove_file(&path).with_context(|| path.display().to_string())?;
        }
    } else if game.can_undo() || game.can_redo() {
        // A game that no person has moved in yet does not displace the last one.
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .with_context(|| path.display().to_string())?;
        record::save_over(&path, game)?;
    }
    Ok(())
}
