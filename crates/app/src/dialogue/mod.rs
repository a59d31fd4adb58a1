//! The two console games, over any reader and writer.

mod console;
mod entry;
mod game;
mod rounds;
mod words;

pub use entry::read_move;
pub use game::{Settings, play, play_on_host};
pub use rounds::play_classic;

use crate::controller::Controller;
use std::time::Duration;
use tictactoe_game::Game;
use tictactoe_rules::ErrorKind;

/// Why a dialogue stopped early.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DialogueError {
    /// There was no more input.
    #[error("input ended before the game did")]
    InputEnded,
    /// The settings' line does not fit their size.
    #[error(transparent)]
    Shape(#[from] tictactoe_rules::ShapeError),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl DialogueError {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        match self {
            DialogueError::InputEnded => ErrorKind::InputEnded,
            DialogueError::Shape(error) => error.kind(),
            DialogueError::Io(error) => ErrorKind::Io(error.kind()),
        }
    }
}

/// How a front end shows a console game. The defaults suit a pipe.
pub trait Screen {
    /// Whether a person is typing: prompts then leave the cursor on their line, and another game is
    /// offered.
    fn is_interactive(&self) -> bool {
        false
    }

    /// The board as text, without a final line end. `bare` is the plain grid.
    fn draw(&self, game: &Game, bare: String) -> String {
        let _ = game;
        bare
    }

    /// Called at the start and after every change. It may return a notice to print.
    fn changed(&mut self, game: &Game) -> Option<String> {
        let _ = game;
        None
    }

    /// Gives this project's own front ends the whole controller, before each change is printed.
    #[doc(hidden)]
    fn observe(&mut self, controller: &Controller) {
        let _ = controller;
    }

    /// Called while a game's clock runs. From then on, reading may fail with `TimedOut` after this
    /// long. This is for this project's other crates, and may change.
    fn set_deadline(&mut self, time: Option<Duration>) {
        let _ = time;
    }
}

/// The bare grid and nothing else.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plain;

impl Screen for Plain {}
