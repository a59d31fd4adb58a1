//! The page as a live picture of a game that is played in the terminal.

use super::server::Server;
use super::view::view;
use crate::game::Game;
use axum::{Json, Router, routing::get};
use serde_json::{Value, json};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How long the program waits at its end for a watching page to fetch the last position.
const LINGER: Duration = Duration::from_secs(2);
const MOMENT: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Picture {
    view: Value,
    ever_seen: bool,
    seen: bool,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Picture>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Picture> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn look(&self) -> Value {
        let mut picture = self.lock();
        (picture.seen, picture.ever_seen) = (true, true);
        picture.view.clone()
    }
}

pub struct Follower(Shared);

impl Follower {
    pub fn start(port: u16, open: bool, base: usize) -> anyhow::Result<Follower> {
        let (server, shared) = (Server::bind(port, open)?, Shared::default());
        let picture = shared.clone();
        let routes = Router::new()
            .route(
                "/api/settings",
                get(move || async move { Json(json!({ "follow": true, "base": base })) }),
            )
            .route(
                "/api/follow",
                get(move || async move { Json(picture.look()) }),
            );
        std::thread::spawn(move || server.serve(routes).map_err(crate::cli::output::warn));
        Ok(Follower(shared))
    }

    pub fn show(&self, game: &Game) {
        let mut picture = self.0.lock();
        (picture.view, picture.seen) = (view(game).unwrap_or_default(), false);
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let (began, watched) = (Instant::now(), self.0.lock().ever_seen);
        let mut waiting = watched;
        while waiting {
            // The look comes first, so that a response that is on its way also gets its moment.
            waiting = !self.0.lock().seen && began.elapsed() < LINGER;
            std::thread::sleep(MOMENT);
        }
    }
}
