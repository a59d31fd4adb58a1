use std::fmt::Display;

/// Why a game cannot be read or written. The message is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    message: String,
    games: Option<usize>,
}

impl RecordError {
    pub(super) fn new(message: impl Display) -> RecordError {
        RecordError {
            message: crate::text::printable(&message.to_string()),
            games: None,
        }
    }

    pub(super) fn at(line: usize, message: impl Display) -> RecordError {
        RecordError::new(format_args!("line {line}: {message}"))
    }

    pub(super) fn no_such_game(number: usize, games: usize) -> RecordError {
        RecordError::new(format_args!(
            "there is no game {number}: the file holds {games}"
        ))
        .among(games)
    }

    pub(super) fn among(self, games: usize) -> RecordError {
        RecordError {
            games: Some(games),
            ..self
        }
    }

    /// How many games the file holds, if only the one asked for is at fault.
    #[doc(hidden)]
    pub fn games(&self) -> Option<usize> {
        self.games
    }
}
