//! Reading a request's body in bounded memory and time, however many requests stall.

use super::ServerState;
use super::error::{ApiError, ApiResult};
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

const MAX_JSON_BYTES: usize = 1 << 20;
/// A message up to this size is read at once, so that no stalled upload holds up a move.
const MAX_SMALL_JSON_BYTES: usize = 32 << 10;
/// How many larger ones are read at a time.
const MAX_LARGE_JSON_BODIES: usize = 8;
/// How long a body may wait for its permit, pause, and take in all.
const PERMIT_TIMEOUT: Duration = Duration::from_secs(1);
const STALL_TIMEOUT: Duration = Duration::from_secs(5);
const READ_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) struct BodyLimits {
    messages: BodyLimit,
    files: BodyLimit,
}

impl BodyLimits {
    pub fn new() -> BodyLimits {
        BodyLimits {
            messages: BodyLimit {
                limit: MAX_JSON_BYTES,
                free: MAX_SMALL_JSON_BYTES,
                permits: Arc::new(Semaphore::new(MAX_LARGE_JSON_BODIES)),
                busy: "the server is busy: try again",
            },
            files: BodyLimit {
                limit: MAX_FILE,
                free: 0,
                permits: Arc::new(Semaphore::new(1)),
                busy: "another file is being opened, and the limit is one upload at a time",
            },
        }
    }
}

/// The limits on one kind of body.
struct BodyLimit {
    limit: usize,
    /// A body of more bytes than this needs one of the permits.
    free: usize,
    permits: Arc<Semaphore>,
    busy: &'static str,
}

/// A body's bytes. Its permit lasts until they are dropped.
pub(super) struct Upload {
    bytes: Vec<u8>,
    _permit: Option<OwnedSemaphorePermit>,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl BodyLimit {
    async fn read(&self, mut body: Body) -> ApiResult<Upload> {
        let deadline = Instant::now() + READ_TIMEOUT;
        let mut bytes = Vec::new();
        let mut permit = None;
        loop {
            let announced = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
            let size = bytes.len().saturating_add(announced);
            if size > self.limit {
                let reason = format!("that is too large: the limit is {} MiB", self.limit >> 20);
                return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, reason));
            }
            if size > self.free && permit.is_none() {
                let acquired =
                    timeout(PERMIT_TIMEOUT, Arc::clone(&self.permits).acquire_owned()).await;
                permit = Some(acquired.map_err(|_| ApiError::busy(self.busy))??);
            }
            let frame =
                timeout_at(deadline.min(Instant::now() + STALL_TIMEOUT), body.frame()).await;
            let stalled = |_| ApiError::new(StatusCode::REQUEST_TIMEOUT, "the upload has stalled");
            match frame.map_err(stalled)? {
                Some(frame) => bytes.extend_from_slice(&frame?.into_data().unwrap_or_default()),
                None => {
                    return Ok(Upload {
                        bytes,
                        _permit: permit,
                    });
                }
            }
        }
    }
}

impl FromRequest<Arc<ServerState>> for Upload {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &Arc<ServerState>) -> ApiResult<Upload> {
        state.body_limits.files.read(request.into_body()).await
    }
}

/// A body of JSON, whatever its content type says.
pub(super) struct JsonBody<T>(pub T, pub Permit);

/// Held for as long as a large message is, so that waiting ones are bounded too.
pub(super) struct Permit {
    _permit: Option<OwnedSemaphorePermit>,
}

impl<T: DeserializeOwned> FromRequest<Arc<ServerState>> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &Arc<ServerState>) -> ApiResult<JsonBody<T>> {
        let Upload { bytes, _permit } =
            state.body_limits.messages.read(request.into_body()).await?;
        Ok(JsonBody(
            serde_json::from_slice(&bytes)?,
            Permit { _permit },
        ))
    }
}
