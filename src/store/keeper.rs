//! Keeps the games of one board as its controller asks.

use super::{GameId, Revision, Store, StoreError};
use crate::controller::Controller;
use crate::game::GameTree;

/// A game, and its changes if they are not on disk yet.
#[derive(Default)]
struct Draft {
    revision: Option<Revision>,
    unsaved: Option<GameTree>,
}

pub struct Keeper {
    store: Store,
    game_number: u64,
    current: Draft,
    /// The file of the game that is about to come onto the board.
    next: Option<Revision>,
    /// Earlier games that could not be saved. Each later save tries them again.
    backlog: Vec<Draft>,
    problem: Option<String>,
}

impl Keeper {
    pub fn new(store: Store) -> Keeper {
        Keeper {
            store,
            game_number: 0,
            current: Draft::default(),
            next: None,
            backlog: Vec::new(),
            problem: None,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Says that the next game to come onto the board was read from this file.
    pub fn expect(&mut self, revision: Option<Revision>) {
        self.next = revision;
    }

    /// To be called after each call of the controller, with its effects' `keep`. It may return
    /// news for the person.
    pub fn follow(&mut self, controller: &Controller, keep: bool) -> Option<String> {
        if controller.game_number() != self.game_number {
            self.game_number = controller.game_number();
            let next = Draft {
                revision: self.next.take(),
                unsaved: None,
            };
            let former = std::mem::replace(&mut self.current, next);
            if former.unsaved.is_some() {
                self.backlog.push(former);
            }
        }
        if !keep {
            return None;
        }
        let former_id = self.id().cloned();
        self.current.unsaved = Some(controller.tree().clone());
        self.flush();
        let id = self
            .id()
            .filter(|&id| former_id.is_some_and(|former| former != *id))?;
        Some(format!(
            "This game has changed somewhere else. Both are kept, this one as {id}."
        ))
    }

    /// Saves whatever is not saved.
    pub fn flush(&mut self) {
        let mut failure = None;
        for draft in self.backlog.iter_mut().chain([&mut self.current]) {
            failure = save(&self.store, draft).err().or(failure);
        }
        self.backlog.retain(|draft| draft.unsaved.is_some());
        let what = if self.current.unsaved.is_some() {
            "This game"
        } else {
            "An earlier game"
        };
        self.problem = failure.map(|error| format!("{what} could not be saved: {error}."));
    }

    /// Why something is not saved, as a sentence.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// The file of the game on the board, once it has one.
    pub fn revision(&self) -> Option<&Revision> {
        self.current.revision.as_ref()
    }

    pub fn id(&self) -> Option<&GameId> {
        self.revision().map(|revision| &revision.id)
    }

    /// Whether the game on the board has changes that are not on disk.
    pub fn is_behind(&self) -> bool {
        self.current.unsaved.is_some()
    }

    /// Forgets the game on the board, which the person has deleted.
    pub fn forget(&mut self) {
        self.current = Draft::default();
        self.flush();
    }
}

fn save(store: &Store, draft: &mut Draft) -> Result<(), StoreError> {
    if let Some(tree) = &draft.unsaved {
        draft.revision = Some(store.keep(draft.revision.as_ref(), tree)?);
        draft.unsaved = None;
    }
    Ok(())
}

/// The last chance for what could not be saved before.
impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
    }
}
