use std::fmt::Display;
use std::io;
use std::path::Path;
use tictactoe_rules::ErrorKind;
use tictactoe_text::printable;

/// Why a game cannot be read or written. The message is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    kind: ErrorKind,
    message: String,
    games: Option<usize>,
}

impl RecordError {
    pub(super) fn new(kind: ErrorKind, message: impl Display) -> RecordError {
        RecordError {
            kind,
            message: printable(&message.to_string()),
            games: None,
        }
    }

    pub(super) fn malformed(message: impl Display) -> RecordError {
        RecordError::new(ErrorKind::Malformed, message)
    }

    pub(super) fn unsupported(message: impl Display) -> RecordError {
        RecordError::new(ErrorKind::Unsupported, message)
    }

    pub(super) fn too_large(message: impl Display) -> RecordError {
        RecordError::new(ErrorKind::TooLarge, message)
    }

    pub(super) fn contradiction(message: impl Display) -> RecordError {
        RecordError::new(ErrorKind::Contradiction, message)
    }

    pub(super) fn io(path: &Path, error: io::Error) -> RecordError {
        RecordError::new(ErrorKind::Io(error.kind()), error).in_file(path)
    }

    /// An error for a malformed line.
    pub(super) fn at(line: usize, message: impl Display) -> RecordError {
        RecordError::malformed(message).on_line(line)
    }

    pub(super) fn no_such_game(number: usize, games: usize) -> RecordError {
        let message = format!("there is no game {number}: the file holds {games}");
        RecordError::new(ErrorKind::NoSuchGame, message).among(games)
    }

    pub(super) fn on_line(self, line: usize) -> RecordError {
        RecordError::new(self.kind, format_args!("line {line}: {self}"))
    }

    pub(super) fn in_file(self, path: &Path) -> RecordError {
        RecordError::new(self.kind, format_args!("{}: {self}", path.display()))
    }

    pub(super) fn among(self, games: usize) -> RecordError {
        RecordError {
            games: Some(games),
            ..self
        }
    }

    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// These are for this project's other crates, and may change.
impl RecordError {
    /// How many games the file holds, if only the one asked for is at fault.
    pub fn games(&self) -> Option<usize> {
        self.games
    }
}
