//! The page as a live picture of a game that is played in the terminal.

use super::routes::SettingsJson;
use super::server::Server;
use super::tables::{Update, next_update};
use axum::extract::{Path, State};
use axum::{Json, Router, routing::get};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use tictactoe_app::controller::Controller;
use tokio::sync::watch;

/// If anyone has looked, the program stays this long at its end, for every tab to get the result.
const LINGER: Duration = Duration::from_millis(1200);

struct Picture {
    updates: watch::Sender<Arc<Update>>,
    is_watched: AtomicBool,
}

pub struct Follower(Arc<Picture>);

impl Follower {
    pub fn start(port: u16, open: bool, controller: &Controller) -> anyhow::Result<Follower> {
        let server = Server::bind(port, open)?;
        let picture = Arc::new(Picture {
            updates: watch::Sender::new(Arc::new(Update::of_view(controller.view(), 1))),
            is_watched: AtomicBool::new(false),
        });
        let settings = Arc::new(SettingsJson {
            follow: true,
            menu: controller.preferences().menu(),
        });
        let routes = Router::new()
            .route("/api/settings", get(move || async move { Json(settings) }))
            .route("/api/tables/follow/after/{version}", get(poll))
            .with_state(Arc::clone(&picture));
        std::thread::spawn(move || server.serve(routes).map_err(crate::output::warn));
        Ok(Follower(picture))
    }

    pub fn show(&self, controller: &Controller) {
        let version = self.0.updates.borrow().version() + 1;
        self.0
            .updates
            .send_replace(Arc::new(Update::of_view(controller.view(), version)));
    }
}

async fn poll(State(picture): State<Arc<Picture>>, Path(version): Path<u64>) -> Json<Arc<Update>> {
    picture.is_watched.store(true, Relaxed);
    Json(next_update(&picture.updates, version).await)
}

impl Drop for Follower {
    fn drop(&mut self) {
        if self.0.is_watched.load(Relaxed) {
            std::thread::sleep(LINGER);
        }
    }
}
