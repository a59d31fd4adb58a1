//! Reads a request's body in bounded memory and time, however many requests stall.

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
/// A body up to this size needs no permit, so that no stalled upload holds up a move.
const MAX_SMALL_JSON_BYTES: usize = 32 << 10;
/// How many larger bodies of JSON are read at a time.
const MAX_LARGE_JSON_BODIES: usize = 8;
/// How long a body may wait for a permit, go without a new byte, and take in all.
const PERMIT_TIMEOUT: Duration = Duration::from_secs(1);
const STALL_TIMEOUT: Duration = Duration::from_secs(5);
const READ_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) struct BodyLimits {
    json: BodyLimit,
    files: BodyLimit,
}

impl BodyLimits {
    pub fn new() -> BodyLimits {
        BodyLimits {
            json: BodyLimit {
                max_bytes: MAX_JSON_BYTES,
                max_without_permit: MAX_SMALL_JSON_BYTES,
                permits: Arc::new(Semaphore::new(MAX_LARGE_JSON_BODIES)),
                busy_message: "the server is busy: try again",
            },
            files: BodyLimit {
                max_bytes: MAX_FILE,
                max_without_permit: 0,
                permits: Arc::new(Semaphore::new(1)),
                busy_message: "another file is being opened, and the limit is one upload at a time",
            },
        }
    }
}

/// The limits on one kind of body.
struct BodyLimit {
    max_bytes: usize,
    /// A body of more bytes than this needs one of the permits.
    max_without_permit: usize,
    permits: Arc<Semaphore>,
    busy_message: &'static str,
}

/// The bytes of a body. It holds its permit until it is dropped.
pub(super) struct Upload {
    bytes: Vec<u8>,
    permit: Option<OwnedSemaphorePermit>,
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
            if size > self.max_bytes {
                let reason = format!(
                    "that is too large: the limit is {} MiB",
                    self.max_bytes >> 20
                );
                return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, reason));
            }
            if size > self.max_without_permit && permit.is_none() {
                let acquired =
                    timeout(PERMIT_TIMEOUT, Arc::clone(&self.permits).acquire_owned()).await;
                permit = Some(acquired.map_err(|_| ApiError::busy(self.busy_message))??);
            }
            let frame =
                timeout_at(deadline.min(Instant::now() + STALL_TIMEOUT), body.frame()).await;
            let stalled = |_| ApiError::new(StatusCode::REQUEST_TIMEOUT, "the upload has stalled");
            match frame.map_err(stalled)? {
                Some(frame) => bytes.extend_from_slice(&frame?.into_data().unwrap_or_default()),
                None => {
                    return Ok(Upload { bytes, permit });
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

/// A body of JSON, whatever its content type says. The handler holds the permit of a large body
/// until it ends, which also limits the large bodies that have been read and are still waiting.
pub(super) struct JsonBody<T>(pub T, pub Option<OwnedSemaphorePermit>);

impl<T: DeserializeOwned> FromRequest<Arc<ServerState>> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &Arc<ServerState>) -> ApiResult<JsonBody<T>> {
        let Upload { bytes, permit } = state.body_limits.json.read(request.into_body()).await?;
        Ok(JsonBody(serde_json::from_slice(&bytes)?, permit))
    }
}
