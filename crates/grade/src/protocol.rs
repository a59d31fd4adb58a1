//! The messages between the grader and an adapter, each of which is one line of JSON.
//!
//! The grader sends a [`Request`]. The adapter answers with [`Event`]s, each on a line that starts with
//! `@`. The grader replies to each with a [`Reply`], until the event that says that the call is done.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Default, Serialize)]
pub struct Request {
    /// The function to call. Without one, the student's code is only compiled or imported.
    pub function: Option<String>,
    pub arguments: Vec<Value>,
    /// Marks to put into the board object before the call.
    pub board: Option<Value>,
    /// The functions whose calls give an `Enter` event.
    pub watch: Vec<String>,
    /// Whether the student's code is loaded again, as at the start of a program.
    pub is_fresh: bool,
    /// The seed of the student's random numbers.
    pub seed: u32,
    /// The processor time that the call may take.
    pub seconds: f64,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Event {
    pub event: EventKind,
    /// What the student's code has printed since the last event.
    pub printed: String,
    /// The marks in the board object, if one has been constructed.
    pub board: Value,
    /// The watched function that is being called.
    pub function: String,
    /// Whether its caller is a method of the same class.
    pub is_inner_call: bool,
    /// The watched function's arguments, or the request's arguments as the call has left them.
    pub arguments: Vec<Value>,
    pub value: Value,
    /// Whether two rows of `value` are one array.
    pub has_shared_rows: bool,
    pub error: Option<CallError>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    /// The student's code waits for a line of input.
    Read,
    /// It has called a watched function.
    Enter,
    #[default]
    Done,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct CallError {
    pub kind: ErrorKind,
    /// An exception's class, and then the classes that it extends.
    pub types: Vec<String>,
    pub message: String,
    /// The file and the line, as in `TicTacToe.java:12`.
    pub place: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ErrorKind {
    Compile,
    Missing,
    Exception,
    Timeout,
    /// The code printed too much.
    Flood,
    /// The code asked to end the program.
    Exit,
    /// The grader replied with `stop`.
    Stopped,
    /// The adapter's process ended.
    #[default]
    Crash,
}

/// The default reply lets a watched function run.
#[derive(Default, Serialize)]
pub struct Reply {
    /// The line of input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    /// Ends the call.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stop: bool,
    /// What the watched function returns, instead of running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    /// Whether that value is a list of cells.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_cells: bool,
    /// The marks that the function leaves on its board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub print: Option<String>,
    /// The message of an exception that the function throws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throw: Option<String>,
}

impl Reply {
    pub fn stop() -> Reply {
        Reply {
            stop: true,
            ..Reply::default()
        }
    }

    /// Types a line, or ends the call if there is none.
    pub fn line(line: Option<String>) -> Reply {
        Reply {
            stop: line.is_none(),
            line,
            ..Reply::default()
        }
    }

    pub fn value(value: impl Into<Value>) -> Reply {
        Reply {
            value: Some(value.into()),
            ..Reply::default()
        }
    }
}

impl Event {
    pub fn failed(kind: ErrorKind) -> Event {
        let error = CallError {
            kind,
            ..CallError::default()
        };
        Event {
            error: Some(error),
            ..Event::default()
        }
    }

    pub fn error_kind(&self) -> Option<ErrorKind> {
        Some(self.error.as_ref()?.kind)
    }
}
