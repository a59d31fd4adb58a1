//! A request that is not served, and why.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub(super) type Served<T> = Result<T, Refusal>;

#[derive(Serialize)]
pub(super) struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    /// A clause, which the page shows to the person.
    pub error: String,
    /// How many games an uploaded file holds, if only the one asked for is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<usize>,
}

impl Refusal {
    pub fn new(status: StatusCode, error: impl ToString) -> Refusal {
        Refusal {
            status,
            error: error.to_string(),
            games: None,
        }
    }

    pub fn bad(error: impl ToString) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, error)
    }

    pub fn busy(error: impl ToString) -> Refusal {
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, error)
    }

    pub fn internal(error: impl ToString) -> Refusal {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error)
    }

    pub fn of_file(error: tictactoe_game::record::RecordError) -> Refusal {
        Refusal {
            games: error.games(),
            ..Refusal::bad(error)
        }
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal::bad(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
