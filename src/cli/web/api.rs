//! The routes that the page calls. They are the page's own, and no interface for other programs.

use super::actions::Host;
use super::guard::Refusal;
use super::view::Held;
use super::work::Lane;
use crate::budget::Monitor;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, State};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, http::StatusCode};
use serde_json::{Value, from_slice};
use std::sync::Arc;

struct App {
    host: Host,
    /// For rules, for the computer's moves, and for advice.
    lanes: [Lane; 3],
}

const RULES: usize = 0;
const MOVES: usize = 1;
const ADVICE: usize = 2;

/// What is done with a route's parameter, if it has one, and the request's body.
type Job = fn(&Host, &str, &[u8], &Monitor) -> Result<Value, Refusal>;

fn job(lane: usize, job: Job) -> MethodRouter<Arc<App>> {
    post(
        move |State(app): State<Arc<App>>,
              parameter: Option<Path<String>>,
              body: Result<Bytes, BytesRejection>| async move {
            let body = body.map_err(|error| {
                if error.status() == StatusCode::PAYLOAD_TOO_LARGE {
                    Refusal::too_large()
                } else {
                    error.into()
                }
            })?;
            let (shared, parameter) = (
                Arc::clone(&app),
                parameter.map_or(String::new(), |Path(parameter)| parameter),
            );
            app.lanes[lane]
                .run(move |monitor| job(&shared.host, &parameter, &body, monitor))
                .await
                .map(Json)
        },
    )
}

pub(super) fn routes(host: Host) -> Router {
    Router::new()
        .route(
            "/api/settings",
            get(|State(app): State<Arc<App>>| async move { Json(app.host.settings()) }),
        )
        .route(
            "/api/game",
            job(RULES, |host, _, body, _| host.act(from_slice(body)?)),
        )
        .route(
            "/api/open/{number}",
            job(RULES, |host, number, body, _| {
                host.open(body, number.parse()?)
            }),
        )
        .route(
            "/api/export/{format}",
            job(RULES, |_, format, body, _| {
                Host::export(&from_slice::<Held>(body)?, format)
            }),
        )
        .route(
            "/api/reply",
            job(MOVES, |host, _, body, monitor| {
                host.reply(&from_slice(body)?, monitor)
            }),
        )
        .route(
            "/api/hint",
            job(ADVICE, |host, _, body, monitor| {
                host.hint(&from_slice(body)?, monitor)
            }),
        )
        .route(
            "/api/values",
            job(ADVICE, |host, _, body, monitor| {
                host.values(&from_slice(body)?, monitor)
            }),
        )
        .route(
            "/api/review",
            job(ADVICE, |host, _, body, monitor| {
                host.review(&from_slice(body)?, monitor)
            }),
        )
        .with_state(Arc::new(App {
            host,
            lanes: [(); 3].map(|()| Lane::new()),
        }))
}
