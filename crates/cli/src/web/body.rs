//! Reading a request's body in bounded memory and time, however many requests stall.

use super::Host;
use super::refusal::{Refusal, Served};
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use std::sync::Arc;
use std::time::Duration;
use tictactoe_game::record::MAX_FILE;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout, timeout_at};

const MAX_MESSAGE: usize = 1 << 20;
/// A message up to this size is read at once, so that no stalled upload holds up a move.
const SMALL_MESSAGE: usize = 32 << 10;
/// How many larger ones are read at a time.
const LARGE_MESSAGES: usize = 8;
/// How long a body may wait for its turn, pause, and take in all.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_READ: Duration = Duration::from_secs(30);

pub(super) struct Bodies {
    messages: Allowance,
    files: Allowance,
}

impl Bodies {
    pub fn new() -> Bodies {
        Bodies {
            messages: Allowance {
                limit: MAX_MESSAGE,
                free: SMALL_MESSAGE,
                turns: Arc::new(Semaphore::new(LARGE_MESSAGES)),
                busy: "the server is busy: try again",
            },
            files: Allowance {
                limit: MAX_FILE,
                free: 0,
                turns: Arc::new(Semaphore::new(1)),
                busy: "another file is being opened, and the limit is one upload at a time",
            },
        }
    }
}

/// The limits on one kind of body.
struct Allowance {
    limit: usize,
    /// A body of more bytes than this needs one of the turns.
    free: usize,
    turns: Arc<Semaphore>,
    busy: &'static str,
}

/// A body's bytes. Its turn lasts until they are dropped.
pub(super) struct Upload {
    bytes: Vec<u8>,
    _turn: Option<OwnedSemaphorePermit>,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Allowance {
    async fn read(&self, mut body: Body) -> Served<Upload> {
        let deadline = Instant::now() + LONGEST_READ;
        let mut bytes = Vec::new();
        let mut turn = None;
        loop {
            let announced = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
            let size = bytes.len().saturating_add(announced);
            if size > self.limit {
                let reason = format!("that is too large: the limit is {} MiB", self.limit >> 20);
                return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, reason));
            }
            if size > self.free && turn.is_none() {
                let acquired = timeout(LONGEST_WAIT, Arc::clone(&self.turns).acquire_owned()).await;
                turn = Some(acquired.map_err(|_| Refusal::busy(self.busy))??);
            }
            let frame =
                timeout_at(deadline.min(Instant::now() + LONGEST_PAUSE), body.frame()).await;
            let stalled = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the upload has stalled");
            match frame.map_err(stalled)? {
                Some(frame) => bytes.extend_from_slice(&frame?.into_data().unwrap_or_default()),
                None => return Ok(Upload { bytes, _turn: turn }),
            }
        }
    }
}

impl FromRequest<Arc<Host>> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, host: &Arc<Host>) -> Served<Upload> {
        host.bodies.files.read(request.into_body()).await
    }
}

/// A body of JSON, whatever its content type says.
pub(super) struct Message<T>(pub T, pub Permit);

/// Held for as long as a large message is, so that waiting ones are bounded too.
pub(super) struct Permit {
    _turn: Option<OwnedSemaphorePermit>,
}

impl<T: DeserializeOwned> FromRequest<Arc<Host>> for Message<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, host: &Arc<Host>) -> Served<Message<T>> {
        let Upload { bytes, _turn } = host.bodies.messages.read(request.into_body()).await?;
        Ok(Message(serde_json::from_slice(&bytes)?, Permit { _turn }))
    }
}
