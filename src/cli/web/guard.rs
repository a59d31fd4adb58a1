//! What every request must pass, and every response carries.

pub(super) const MAX_FILE: usize = 1 << 20;
use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A refusal, which the page shows to the person.
pub(super) struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn too_large() -> Refusal {
        Refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            "that is too large: the limit is 1 MiB".to_owned(),
        )
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal(StatusCode::BAD_REQUEST, error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({ "error": self.1 }))).into_response()
    }
}

/// Checking the Host stops DNS rebinding, and checking the Origin stops other sites' scripts.
pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let host = value
            .to_str()
            .ok()
            .and_then(|value| value.strip_prefix(scheme))
            .unwrap_or_default();
        let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && given_port == port.to_string()
    };
    let local = headers.contains_key(header::HOST)
        && headers
            .get_all(header::HOST)
            .iter()
            .all(|host| is_ours(host, ""))
        && headers
            .get_all(header::ORIGIN)
            .iter()
            .all(|origin| is_ours(origin, "http://"));
    let length = headers
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    let mut response = if !local {
        Refusal(
            StatusCode::FORBIDDEN,
            "only this computer's own page may use this server".to_owned(),
        )
        .into_response()
    } else if length.is_some_and(|length| length > MAX_FILE as u64) {
        Refusal::too_large().into_response()
    } else {
        next.run(request).await
    };
    let extras = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(extras.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
