//! Tic-tac-toe and every other k-in-a-row game, on boards from 1×1 to 100×100.
//!
//! | To | Use |
//! |---|---|
//! | Hold marks and find the winner | [`Board`], [`Position`], [`Shape`] |
//! | Play standard, renju or caro | [`Rule`], [`Foul`] |
//! | Let the computer move | [`Engine`] at a [`Level`], within a [`Budget`] |
//! | Prove what a position is worth | [`solve`], [`analyze`] |
//! | Run a game with undo, hints and review | [`Game`], [`Player`], [`hint`], [`review`] |
//! | Play the console games over any reader and writer | [`dialogue`], [`classic`] |
//! | Read and write games | [`record`] |
//! | Tell errors apart | [`ErrorKind`] |
//!
//! ```
//! use tictactoe::{Engine, Level, Mark, Outcome, Position, Shape};
//! let mut position = Position::start(Shape::new(4, 4)?, Mark::X);
//! let mut engine = Engine::new(Level::Best, 7);
//! while let Some(cell) = engine.choose(&position) {
//!     position.play(cell)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the `tictactoe` program. Turn it off to build the library
//! alone.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod batch;
mod budget;
mod busy;
pub mod classic;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod coach;
#[doc(hidden)]
pub mod controller;
pub mod dialogue;
mod engine;
mod error;
mod eval;
mod files;
mod game;
pub mod gomocup;
#[doc(hidden)]
pub mod json;
mod memory;
#[doc(hidden)]
pub mod proof;
pub mod record;
mod rules;
mod solver;
#[doc(hidden)]
pub mod store;
// Shared with our own programs, and no part of the public API.
#[doc(hidden)]
pub mod text;

pub use budget::{Budget, Monitor};
#[doc(hidden)]
pub use coach::survey_with_lines;
pub use coach::{Fault, Hint, Judgement, Review, ReviewedMove, Survey, hint, review, survey};
#[cfg(any(test, feature = "tune"))]
#[doc(hidden)]
pub use engine::tune;
pub use engine::{Engine, Estimate, Level, UnknownLevel, estimate};
pub use error::ErrorKind;
#[doc(hidden)]
pub use game::{Action, Choice, Terms, tree};
pub use game::{Concession, First, Forfeit, Game, NameTooLong, Player, Role, Score, Seat};
pub use proof::solve;
pub use rules::{
    Board, Cell, Foul, Mark, MoveError, NotationError, Outcome, Position, Rule, Shape, ShapeError,
    UnknownRule,
};
#[doc(hidden)]
pub use rules::{Given, Notation};
pub use solver::{Analysis, Solution, UnsolvedReason, Value, Verdict, analyze};
