//! Refuses requests from other sites, and adds the security headers to every response.

use super::error::ApiError;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_local(request.headers(), port) {
        with_json_error(next.run(request).await)
    } else {
        let reason = "only this computer's own page may use this server";
        ApiError::new(StatusCode::FORBIDDEN, reason).into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Gives the router's own errors, such as for an unknown path, the same JSON body as ours.
fn with_json_error(response: Response) -> Response {
    let status = response.status();
    let content_type = response.headers().get(header::CONTENT_TYPE);
    if !status.is_client_error() || content_type.is_some_and(|name| name == "application/json") {
        return response;
    }
    let reason = match status {
        StatusCode::NOT_FOUND => "there is no such route",
        StatusCode::METHOD_NOT_ALLOWED => "this route takes another method",
        _ => "a part of the address is not what this route takes",
    };
    let allowed = response.headers().get(header::ALLOW).cloned();
    (
        allowed.map(|methods| [(header::ALLOW, methods)]),
        ApiError::new(status, reason),
    )
        .into_response()
}

/// Checking the Host stops DNS rebinding, and checking the Origin stops other sites' scripts.
fn is_local(headers: &HeaderMap, port: u16) -> bool {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let host = value
            .to_str()
            .ok()
            .and_then(|value| value.strip_prefix(scheme))
            .unwrap_or_default();
        let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && given_port == port.to_string()
    };
    let all_ours = |name, scheme| {
        headers
            .get_all(name)
            .iter()
            .all(|value| is_ours(value, scheme))
    };
    headers.contains_key(header::HOST)
        && all_ours(header::HOST, "")
        && all_ours(header::ORIGIN, "http://")
}
