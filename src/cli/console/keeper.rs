//! Keeps a console's games.

use crate::cli::interrupt;
use crate::cli::output::warn;
use crate::controller::Controller;
use crate::store::{Ledger, Store};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Clones share one ledger.
#[derive(Clone)]
pub(super) struct Keeper {
    store: Store,
    ledger: Arc<Mutex<Ledger>>,
}

impl Keeper {
    /// Ctrl-C then gives what could not be saved a last try.
    pub fn new(store: Store) -> Keeper {
        let keeper = Keeper {
            store,
            ledger: Arc::default(),
        };
        let shared = keeper.clone();
        interrupt::before_exit(move || shared.close());
        keeper
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It may return news for the person. Of a run of failures, only the first and the end are.
    pub fn follow(&self, controller: &Controller, keep: bool) -> Option<String> {
        let mut ledger = self.ledger();
        let had_problem = ledger.problem().is_some();
        ledger.follow(controller, keep);
        let news = self.save(&mut ledger);
        match ledger.problem() {
            Some(problem) if !had_problem => Some(format!("{problem} Each move tries again.")),
            None if had_problem => news.or(Some("Saving works again.".to_owned())),
            _ => news,
        }
    }

    /// The last try for what could not be saved.
    pub fn close(&self) {
        let mut ledger = self.ledger();
        ledger.retry();
        self.save(&mut ledger);
        if let Some(problem) = ledger.problem() {
            warn(problem);
        }
    }

    fn save(&self, ledger: &mut Ledger) -> Option<String> {
        let mut news = None;
        for save in ledger.take_due() {
            news = ledger
                .saved(save.game_number, self.store.save(&save))
                .or(news);
        }
        news
    }
}
