//! Imports the single game that older versions saved, in `autosave.ttt` or in the browser.

use super::{GameId, Store, StoreError, file_error, is_not_found, read};
use std::fs;
use tictactoe_game::GameTree;
use tictactoe_game::record::{self, Format};

impl Store {
    /// Makes `autosave.ttt` a kept game, if the file exists, and only then removes it.
    pub fn import_autosave(&self) -> Result<(), StoreError> {
        let path = self.root()?.join("autosave.ttt");
        let Some(bytes) = read(&path)? else {
            return Ok(());
        };
        let updated = fs::metadata(&path).and_then(|file| file.modified());
        let record = record::read_tree(&bytes, 1).map_err(|error| file_error(&path, error))?;
        let id = self.import_legacy(&record.tree)?;
        // The list of games is sorted by date, so the game keeps the date of the autosave.
        if let Ok(updated) = updated {
            _ = self.set_date(&id, updated);
        }
        match fs::remove_file(&path) {
            Err(error) if !is_not_found(&error) => Err(file_error(&path, error)),
            _ => Ok(()),
        }
    }

    /// Keeps a game once, however often it is imported. The autosave, the browser's storage and
    /// each tab can all hold the same game, so its ID comes from its contents.
    pub fn import_legacy(&self, tree: &GameTree) -> Result<GameId, StoreError> {
        let text = record::write_tree(tree, Format::Ttt)?;
        let _lock = self.lock()?;
        let mut id = GameId::of_contents(&text);
        match self.load(&id) {
            Ok(kept) if kept.tree.find(&tree.main_line()).is_some() => return Ok(id),
            Err(StoreError::NoSuchGame(_)) => {}
            _ => id = self.unused_id()?,
        }
        self.write(&id, &text)?;
        Ok(id)
    }
}
