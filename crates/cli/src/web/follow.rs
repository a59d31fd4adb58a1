//! The server of `classic --gui`, whose page follows a game that is played in the terminal.

use super::routes::SettingsJson;
use super::server::Server;
use super::sessions::{Update, next_update};
use axum::extract::{Path, State};
use axum::{Json, Router, routing::get};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use tictactoe_app::controller::Controller;
use tokio::sync::watch;

/// If a tab is watching, the program waits this long before it exits, so that the tab gets the
/// result.
const EXIT_DELAY: Duration = Duration::from_millis(1200);

struct FollowState {
    updates: watch::Sender<Arc<Update>>,
    is_watched: AtomicBool,
}

pub struct FollowServer(Arc<FollowState>);

impl FollowServer {
    pub fn start(port: u16, open: bool, controller: &Controller) -> anyhow::Result<FollowServer> {
        let server = Server::bind(port, open)?;
        let state = Arc::new(FollowState {
            updates: watch::Sender::new(Arc::new(Update::for_follower(controller.view(), 1))),
            is_watched: AtomicBool::new(false),
        });
        let settings = Arc::new(SettingsJson {
            follow: true,
            menu: controller.preferences().menu(),
        });
        let routes = Router::new()
            .route("/api/settings", get(move || async move { Json(settings) }))
            .route("/api/sessions/follow/after/{version}", get(poll))
            .with_state(Arc::clone(&state));
        std::thread::spawn(move || server.serve(routes).map_err(crate::output::warn));
        Ok(FollowServer(state))
    }

    pub fn show(&self, controller: &Controller) {
        let next =
            |old: &Update| Arc::new(Update::for_follower(controller.view(), old.version + 1));
        self.0.updates.send_modify(|update| *update = next(update));
    }
}

async fn poll(
    State(state): State<Arc<FollowState>>,
    Path(version): Path<u64>,
) -> Json<Arc<Update>> {
    state.is_watched.store(true, Relaxed);
    Json(next_update(&state.updates, version).await)
}

impl Drop for FollowServer {
    fn drop(&mut self) {
        if self.0.is_watched.load(Relaxed) {
            std::thread::sleep(EXIT_DELAY);
        }
    }
}
