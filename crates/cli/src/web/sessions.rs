//! The tabs' sessions. A session is only a cache: its tab and the kept games can rebuild it.

use super::error::{ApiError, ApiResult};
use super::searches::SearchKind;
use super::{ServerState, blocking};
use crate::session::{PreparedJob, Session};
use axum::http::StatusCode;
use parking_lot::Mutex;
use serde::Serialize;
use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;
use tictactoe_app::controller::{Answer, View};
use tictactoe_app::store::Tab;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

/// When the sessions' estimated size exceeds this, the least recently used are dropped.
const MAX_BYTES: usize = 128 << 20;
const BYTES_PER_SESSION: usize = 512 << 10;
const BYTES_PER_NODE: usize = 200;
/// How long a request waits for an update. A browser opens only six connections to a server, so a
/// long wait in some tabs would hold up the others.
const POLL_TIMEOUT: Duration = Duration::from_millis(500);

/// What the page is sent after each change.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Update {
    session: String,
    /// The version grows by one with each change of the session.
    pub version: u64,
    view: View,
    tab: Option<Tab>,
    #[serde(skip)]
    bytes: usize,
}

impl Update {
    /// Makes an update for a page that only follows a game in the terminal.
    pub fn for_follower(view: View, version: u64) -> Update {
        Update {
            session: "follow".to_owned(),
            version,
            view,
            tab: None,
            bytes: 0,
        }
    }

    fn new(session: &Session, id: String, version: u64) -> Update {
        let (tab, length) = session.host().tab();
        Update {
            session: id,
            version,
            view: session.controller().view(),
            tab: Some(tab),
            bytes: BYTES_PER_SESSION + length + BYTES_PER_NODE * session.controller().tree().size(),
        }
    }
}

/// Waits for the first update after `version`, and returns the current one if none comes in time.
pub(super) async fn next_update(updates: &watch::Sender<Arc<Update>>, version: u64) -> Arc<Update> {
    let mut receiver = updates.subscribe();
    _ = timeout(
        POLL_TIMEOUT,
        receiver.wait_for(|update| update.version > version),
    )
    .await;
    Arc::clone(&updates.borrow())
}

pub(super) struct TabSession {
    id: String,
    pub session: Mutex<Session>,
    pub updates: watch::Sender<Arc<Update>>,
}

impl TabSession {
    /// Changes the session and starts its jobs. What has to be kept is on disk when this returns.
    pub async fn change(
        self: Arc<TabSession>,
        state: Arc<ServerState>,
        change: impl FnOnce(&mut Session) -> ApiResult<()> + Send + 'static,
    ) -> ApiResult<Arc<Update>> {
        blocking(move || self.change_blocking(&state, change)).await
    }

    fn change_blocking(
        self: &Arc<TabSession>,
        state: &Arc<ServerState>,
        change: impl FnOnce(&mut Session) -> ApiResult<()>,
    ) -> ApiResult<Arc<Update>> {
        let mut session = self.session.lock();
        change(&mut session)?;
        for job in session.take_jobs() {
            tokio::spawn(run(job, Arc::downgrade(self), Arc::clone(state)));
        }
        let version = self.updates.borrow().version + 1;
        let update = Arc::new(Update::new(&session, self.id.clone(), version));
        self.updates.send_replace(Arc::clone(&update));
        Ok(update)
    }
}

async fn run(job: PreparedJob, tab: Weak<TabSession>, state: Arc<ServerState>) {
    let (id, monitor) = (job.id(), job.monitor.clone());
    let due = Instant::now() + job.pause();
    let kind = if job.is_deep() {
        SearchKind::Deep
    } else if job.is_outside {
        SearchKind::Outside
    } else {
        SearchKind::Quick
    };
    let answer = state.searches.run(&monitor, kind, move || job.run()).await;
    let answer = answer.unwrap_or_else(|error| Answer::Failed(error.error));
    sleep_until(due).await;
    let Some(tab) = tab.upgrade() else { return };
    tokio::task::spawn_blocking(move || {
        tab.change_blocking(&state, |session| {
            session.finish(id, answer);
            Ok(())
        })
    });
}

/// All sessions, the most recently used first.
#[derive(Default)]
pub(super) struct Sessions(Mutex<VecDeque<Arc<TabSession>>>);

impl Sessions {
    pub fn add(&self, session: Session) -> ApiResult<Arc<TabSession>> {
        let id = format!("{:016x}", getrandom::u64().map_err(ApiError::internal)?);
        let update = Arc::new(Update::new(&session, id.clone(), 0));
        let tab = Arc::new(TabSession {
            id,
            session: Mutex::new(session),
            updates: watch::Sender::new(update),
        });
        self.0.lock().push_front(Arc::clone(&tab));
        self.trim();
        Ok(tab)
    }

    pub fn get(&self, id: &str) -> ApiResult<Arc<TabSession>> {
        let mut sessions = self.0.lock();
        let index = sessions.iter().position(|session| session.id == id);
        let session = index.and_then(|index| sessions.remove(index));
        let session =
            session.ok_or_else(|| ApiError::new(StatusCode::GONE, "there is no such session"))?;
        sessions.push_front(Arc::clone(&session));
        Ok(session)
    }

    /// Tries a last time to save what could not be saved, and warns of what still fails.
    pub fn flush(&self) {
        let sessions = self.0.lock().clone();
        for problem in sessions.iter().filter_map(|tab| tab.session.lock().flush()) {
            crate::output::warn(problem);
        }
    }

    /// Drops the sessions that exceed `MAX_BYTES`. That may write to the disk, so it happens after
    /// the list has been unlocked.
    pub fn trim(&self) {
        let mut sessions = self.0.lock();
        let mut bytes = 0;
        let fitting = sessions.iter().take_while(|session| {
            bytes += session.updates.borrow().bytes;
            bytes <= MAX_BYTES
        });
        let count = fitting.count().max(1).min(sessions.len());
        let _dropped = sessions.split_off(count);
        drop(sessions);
    }
}
