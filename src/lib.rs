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
//!
//! Later releases keep the items that `tests/release/api.rs` names. The other public items are for
//! this project's own crates, as their documentation says, and may change.

#![deny(missing_docs)]

pub use tictactoe_coach::{
    Fault, Hint, Idea, Judgement, Review, ReviewedMove, Survey, hint, review, survey,
};
pub use tictactoe_game::{
    Concession, First, Forfeit, Game, NameTooLong, Player, Role, Score, Seat,
};
pub use tictactoe_rules::{
    Board, Cell, ErrorKind, Foul, Mark, MoveError, NotationError, Outcome, Position, Rule, Shape,
    ShapeError, UnknownRule,
};
pub use tictactoe_search::budget::{Budget, Monitor};
pub use tictactoe_search::engine::{Engine, Estimate, Level, UnknownLevel, estimate};
pub use tictactoe_search::proof::solve;
pub use tictactoe_search::solver::{Analysis, Solution, UnsolvedReason, Value, Verdict, analyze};

#[doc(inline)]
pub use tictactoe_app::classic;

/// The two console games, over any reader and writer.
pub mod dialogue {
    pub use tictactoe_app::dialogue::{
        DialogueError, Plain, Screen, Settings, play, play_classic, read_move,
    };
}

/// Our engine under the Gomocup protocol, with swap2 and the Yixin-Board extension.
pub mod gomocup {
    pub use tictactoe_gomocup::{serve, serve_interruptibly};
}

/// Games as text: our `.ttt`, Piskvork's `.psq`, SGF, playok's text, lists of moves and links, and
/// Gomocup's opening lists.
///
/// ```
/// use tictactoe::record::{self, Format};
/// let game = record::read(b"(;GM[4]SZ[15];B[hh];W[ih])", 1)?.game;
/// assert_eq!(game.moves()[1], tictactoe::Cell::new(7, 8));
/// assert!(record::write(&game, Format::Psq)?.starts_with("Piskvorky 15x15"));
/// # Ok::<(), record::RecordError>(())
/// ```
pub mod record {
    pub use tictactoe_game::record::{
        Format, MAX_FILE, Record, RecordError, load, read, read_file, read_openings, read_under,
        save, save_over, write,
    };
}
