//! Lists the kept games from their files. There is no index that could go stale.

use super::{GameId, KeptGame, Store, StoreError, file_error, is_not_found};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use tictactoe_app::store::{RECENT_GAMES, Summary};
use tictactoe_coach::PastGame;

/// Fewer games than this are not worth another thread.
const MIN_GAMES_PER_THREAD: usize = 200;

/// A kept game's file.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub id: GameId,
    pub path: PathBuf,
    pub updated: SystemTime,
}

impl GameFile {
    pub fn elapsed(&self) -> Duration {
        self.updated.elapsed().unwrap_or_default()
    }
}

impl Store {
    /// Lists every kept game, the newest first, without opening any file.
    pub fn list(&self) -> Result<Vec<GameFile>, StoreError> {
        let folder = self.folder()?;
        let entries = match fs::read_dir(&folder) {
            Err(error) if is_not_found(&error) => return Ok(Vec::new()),
            entries => entries.map_err(|error| file_error(&folder, error))?,
        };
        let mut games = Vec::new();
        for entry in entries {
            let entry = entry.map_err(|error| file_error(&folder, error))?;
            let name = entry.file_name();
            let Some(name) = name.to_str() else { continue };
            let path = entry.path();
            if is_temporary(name) {
                // No save runs while we hold the lock, so a killed process has left this file.
                _ = self.lock().map(|_lock| fs::remove_file(&path));
            } else if let Some(Ok(id)) = name.strip_suffix(".ttt").map(str::parse)
                && let Ok(updated) = fs::metadata(&path).and_then(|file| file.modified())
            {
                games.push(GameFile { id, path, updated });
            }
        }
        games.sort_unstable_by(|a, b| (b.updated, &b.id).cmp(&(a.updated, &a.id)));
        Ok(games)
    }

    /// Reads and summarizes the games on all cores. A damaged game has an error in its place.
    pub fn summarize(&self, games: &[GameFile]) -> Vec<Result<Summary, StoreError>> {
        let summarize = |part: &[GameFile]| -> Vec<_> {
            let summary = |listed: &GameFile| Ok(Summary::of(&self.load(&listed.id)?.tree));
            part.iter().map(summary).collect()
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let parts = games.chunks(games.len().div_ceil(cores).max(MIN_GAMES_PER_THREAD));
        std::thread::scope(|scope| {
            let threads: Vec<_> = parts
                .map(|part| scope.spawn(move || summarize(part)))
                .collect();
            let results = threads
                .into_iter()
                .map(|thread| thread.join().expect("reading a game does not panic"));
            results.flatten().collect()
        })
    }

    /// Returns the results of the most recent games, the oldest first. A game that cannot be read
    /// is left out.
    pub fn past_games(&self) -> Vec<PastGame> {
        let listed = self.list().unwrap_or_default();
        let recent = listed.iter().take(RECENT_GAMES).rev();
        recent
            .filter_map(|listed| PastGame::of(&self.load(&listed.id).ok()?.tree))
            .collect()
    }

    /// Returns the newest game that can be resumed. `on_skipped` is called for each newer game that
    /// cannot be read.
    pub fn last_unfinished(&self, on_skipped: impl Fn(StoreError)) -> Result<KeptGame, StoreError> {
        for listed in self.list()? {
            match self.load(&listed.id) {
                Ok(game) if game.tree.is_resumable() => return Ok(game),
                Ok(_) | Err(StoreError::NoSuchGame(_)) => {}
                Err(error) => on_skipped(error),
            }
        }
        Err(StoreError::NothingToResume)
    }
}

/// Whether this is the temporary file of a save: `.ID.ttt.` and six random letters or digits. A
/// name that ends in a plain word, such as `backup`, is the user's own file.
fn is_temporary(name: &str) -> bool {
    let Some((_, suffix)) = name
        .strip_prefix('.')
        .and_then(|name| name.rsplit_once(".ttt."))
    else {
        return false;
    };
    let has_inner_capital = suffix
        .chars()
        .skip(1)
        .any(|letter| letter.is_ascii_uppercase());
    let has_digit = suffix.contains(|letter: char| letter.is_ascii_digit());
    suffix.len() == 6
        && suffix.chars().all(char::is_alphanumeric)
        && (has_inner_capital || has_digit)
}
