//! Keeping games whose requests do not say which game they are.
//!
//! A client sends back the record that it was last given, so that tells which kept game it goes
//! on with. Two clients with one record have the same moves, and it does not matter which of
//! their files each gets.

use super::{Described, Held};
use crate::disk::Store;
use crate::web::refusal::Served;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use tictactoe_app::store::Revision;
use tictactoe_game::Game;

/// A game that is forgotten goes on in a new file.
const REMEMBERED: usize = 4096;
/// How many of the newest games a client may be going on with from before this server started.
const RECALLED: usize = 50;

pub struct HeldGames {
    /// The hash of the record that each game's client holds. The latest comes first.
    games: Mutex<VecDeque<(u64, Revision)>>,
    hasher: RandomState,
    recalled: Once,
    /// How many new games have been handed out, which seeds the next one's coin.
    rounds: AtomicU64,
    /// Until then, its forfeit may be a mistyped command, which must not decide a kept game.
    pub(super) program_has_moved: AtomicBool,
}

impl Default for HeldGames {
    fn default() -> HeldGames {
        HeldGames {
            games: Mutex::default(),
            hasher: RandomState::new(),
            recalled: Once::new(),
            rounds: AtomicU64::new(0),
            program_has_moved: AtomicBool::new(false),
        }
    }
}

impl HeldGames {
    fn games(&self) -> MutexGuard<'_, VecDeque<(u64, Revision)>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn next_round(&self) -> u64 {
        self.rounds.fetch_add(1, Relaxed)
    }

    /// Notes that a client has been given `record` for a kept game.
    pub(super) fn remember(&self, record: &str, revision: Revision) {
        let mut games = self.games();
        games.retain(|(_, known)| known.id != revision.id);
        games.push_front((self.hasher.hash_one(record), revision));
        games.truncate(REMEMBERED);
    }

    fn take(&self, store: &Store, held: &Held) -> Option<Revision> {
        self.recalled.call_once(|| self.recall(store));
        let hash = self.hasher.hash_one(held.record.as_str());
        let mut games = self.games();
        let index = games.iter().position(|&(known, _)| known == hash)?;
        games.remove(index).map(|(_, revision)| revision)
    }

    fn recall(&self, store: &Store) {
        let newest = store.list().unwrap_or_default().into_iter().take(RECALLED);
        for kept in newest.filter_map(|listed| store.load(&listed.id).ok()) {
            let hash = self
                .hasher
                .hash_one(Described::new(&kept.tree.main_line()).record.as_str());
            let mut games = self.games();
            let is_known = games.iter().any(|(_, known)| known.id == kept.revision.id);
            if kept.tree.outcome().is_none() && !is_known {
                games.push_back((hash, kept.revision));
            }
        }
    }

    /// Describes `game`, which `held` has become, and keeps it if it is kept already or a person
    /// has just moved.
    pub(super) fn changed(
        &self,
        store: &Store,
        held: &Held,
        game: &Game,
        is_a_move: bool,
    ) -> Served<Described> {
        let mut described = Described::new(game);
        let own = held.tree()?;
        // Every new game has the same record.
        let known = if own.size() > 1 {
            self.take(store, held)
        } else {
            None
        };
        if known.is_none() && !is_a_move {
            return Ok(described);
        }
        let kept = known.as_ref().and_then(|known| store.load(&known.id).ok());
        let mut tree = kept
            .filter(|kept| Some(&kept.revision) == known.as_ref())
            .map_or(own, |kept| kept.tree);
        let mover = game
            .moves()
            .len()
            .checked_sub(1)
            .map(|ply| game.turn_after(ply));
        tree.hand_over(game, mover, known.is_some());
        tree.record(game);
        let revision = match store.keep(known.as_ref(), &tree) {
            Ok(revision) => Some(revision),
            Err(error) => {
                described.notice = Some(format!("This game could not be saved: {error}."));
                known
            }
        };
        if let Some(revision) = revision {
            self.remember(&described.record, revision);
        }
        Ok(described)
    }
}
