//! The tabs' sessions. A table is only a cache: its tab and the kept games can rebuild it.

use super::refusal::{Refusal, Served};
use super::searches::Kind;
use super::{Host, blocking};
use crate::session::{Session, Work};
use axum::http::StatusCode;
use serde::Serialize;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;
use tictactoe_app::controller::{Answer, View};
use tictactoe_app::store::Tab;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

/// Past this many bytes, as estimated, the tables that were used longest ago are dropped.
const MAX_BYTES: usize = 128 << 20;
const BYTES_A_TABLE: usize = 512 << 10;
const BYTES_A_NODE: usize = 200;
/// How long a request waits for news. A browser opens only six connections to a server, so a long
/// wait in some tabs would hold up the others.
const LONGEST_POLL: Duration = Duration::from_millis(500);

/// What the page is sent after each change.
#[derive(Serialize)]
pub(super) struct Update {
    table: String,
    /// Counts up.
    version: u64,
    view: View,
    tab: Option<Tab>,
    #[serde(skip)]
    bytes: usize,
}

impl Update {
    /// For a page that only watches.
    pub fn of_view(view: View, version: u64) -> Update {
        Update {
            table: "follow".to_owned(),
            version,
            view,
            tab: None,
            bytes: 0,
        }
    }

    fn of_session(session: &Session, table: String, version: u64) -> Update {
        let (tab, length) = session.host().tab();
        Update {
            table,
            version,
            view: session.controller().view(),
            tab: Some(tab),
            bytes: BYTES_A_TABLE + length + BYTES_A_NODE * session.controller().tree().size(),
        }
    }

    pub fn version(&self) -> u64 {
        self.version
    }
}

/// The first update after `version`, or the present one if none comes soon.
pub(super) async fn next_update(updates: &watch::Sender<Arc<Update>>, version: u64) -> Arc<Update> {
    let mut receiver = updates.subscribe();
    _ = timeout(
        LONGEST_POLL,
        receiver.wait_for(|update| update.version > version),
    )
    .await;
    Arc::clone(&updates.borrow())
}

pub(super) struct Table {
    id: String,
    session: Mutex<Session>,
    pub updates: watch::Sender<Arc<Update>>,
}

impl Table {
    pub fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the session and starts its jobs. What has to be kept is on disk when this returns.
    pub async fn change(
        self: Arc<Table>,
        host: Arc<Host>,
        change: impl FnOnce(&mut Session) -> Served<()> + Send + 'static,
    ) -> Served<Arc<Update>> {
        blocking(move || self.change_now(&host, change)).await
    }

    fn change_now(
        self: &Arc<Table>,
        host: &Arc<Host>,
        change: impl FnOnce(&mut Session) -> Served<()>,
    ) -> Served<Arc<Update>> {
        let mut session = self.session();
        change(&mut session)?;
        for work in session.take_work() {
            tokio::spawn(run(work, Arc::downgrade(self), Arc::clone(host)));
        }
        let version = self.updates.borrow().version + 1;
        let update = Arc::new(Update::of_session(&session, self.id.clone(), version));
        self.updates.send_replace(Arc::clone(&update));
        Ok(update)
    }
}

async fn run(work: Work, table: Weak<Table>, host: Arc<Host>) {
    let (job, monitor) = (work.id(), work.monitor.clone());
    let due = Instant::now() + work.pause();
    let kind = if work.is_deep() {
        Kind::Deep
    } else if work.is_outside {
        Kind::Outside
    } else {
        Kind::Quick
    };
    let answer = host.searches.run(&monitor, kind, move || work.run()).await;
    let answer = answer.unwrap_or_else(|refusal| Answer::Failed(refusal.error));
    sleep_until(due).await;
    let Some(table) = table.upgrade() else { return };
    tokio::task::spawn_blocking(move || {
        table.change_now(&host, |session| {
            session.finish(job, answer);
            Ok(())
        })
    });
}

/// The one used last comes first.
#[derive(Default)]
pub(super) struct Tables(Mutex<VecDeque<Arc<Table>>>);

impl Tables {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Arc<Table>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, session: Session) -> Arc<Table> {
        let id = format!("{:016x}", RandomState::new().hash_one(0));
        let update = Arc::new(Update::of_session(&session, id.clone(), 0));
        let table = Arc::new(Table {
            id,
            session: Mutex::new(session),
            updates: watch::Sender::new(update),
        });
        self.lock().push_front(Arc::clone(&table));
        self.trim();
        table
    }

    pub fn get(&self, id: &str) -> Served<Arc<Table>> {
        let mut tables = self.lock();
        let index = tables.iter().position(|table| table.id == id);
        let table = index.and_then(|index| tables.remove(index));
        let table =
            table.ok_or_else(|| Refusal::new(StatusCode::GONE, "there is no such table"))?;
        tables.push_front(Arc::clone(&table));
        Ok(table)
    }

    /// The last try for what could not be saved.
    pub fn flush(&self) {
        let tables = self.lock().clone();
        for problem in tables.iter().filter_map(|table| table.session().flush()) {
            crate::output::warn(problem);
        }
    }

    /// Dropping a table may write to the disk.
    pub fn trim(&self) {
        let mut tables = self.lock();
        let mut bytes = 0;
        let fitting = tables.iter().take_while(|table| {
            bytes += table.updates.borrow().bytes;
            bytes <= MAX_BYTES
        });
        let count = fitting.count().max(1).min(tables.len());
        let _dropped = tables.split_off(count);
        drop(tables);
    }
}
