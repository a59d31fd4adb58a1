//! The searches that a host runs for the controller.

use crate::budget::Budget;
use crate::coach::{self, Hint, Review, Survey};
use crate::engine::Level;
use crate::game::{Forfeit, Game, Role, Seat};
use crate::rules::{Cell, Position};
use std::time::Duration;

/// The computer takes at least this long, so that its move is seen apart from the person's.
const REPLY_PAUSE: Duration = Duration::from_millis(400);
/// About how long a whole review takes while someone waits for it.
const REVIEW_TIME: Duration = Duration::from_secs(8);

/// No two jobs of one controller have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct JobId(pub(super) u64);

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub enum Task {
    Think(Turn),
    Hint(Position),
    Values(Position),
    Review(Box<Game>),
}

/// A move that the computer is to make.
#[derive(Clone, Debug)]
pub struct Turn {
    pub position: Position,
    pub seat: Seat,
    /// The moves so far.
    pub ply: usize,
    /// The controller's [`game_number`](super::Controller::game_number).
    pub game_number: u64,
}

impl Turn {
    pub fn in_game(game: &Game, game_number: u64) -> Turn {
        Turn {
            position: game.position().clone(),
            seat: game.seat(game.position().turn()).clone(),
            ply: game.moves().len(),
            game_number,
        }
    }

    /// The level at which the built-in engine makes this move.
    pub(crate) fn level(&self) -> Level {
        match self.seat.role() {
            Role::Computer(level) => level,
            _ => Level::default(),
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Move(Result<Cell, Forfeit>),
    Hint(Option<Hint>),
    Values(Survey),
    Review(Review),
    /// The host could not run the job, for this reason. It is no fault of a player's.
    Failed(String),
}

impl Task {
    /// The least time between starting the work and handing in its answer.
    pub fn pause(&self) -> Duration {
        if matches!(self, Task::Think(_)) {
            REPLY_PAUSE
        } else {
            Duration::ZERO
        }
    }

    /// Does the work on this thread. `think` makes a move, since the players are the host's.
    pub fn run(
        &self,
        budget: &Budget,
        think: impl FnOnce(&Turn) -> Result<Cell, Forfeit>,
    ) -> Answer {
        match self {
            Task::Think(turn) => Answer::Move(think(turn)),
            Task::Hint(position) => Answer::Hint(coach::hint(position, budget)),
            Task::Values(position) => Answer::Values(coach::survey(position, budget)),
            Task::Review(game) => Answer::Review(coach::review(game, &review_budget(budget, game))),
        }
    }
}

/// For each move of a review that someone is waiting for.
pub fn review_budget(budget: &Budget, game: &Game) -> Budget {
    let share = REVIEW_TIME / (game.moves().len() as u32 + 1);
    budget
        .clone()
        .with_time(budget.time().map_or(share, |most| most.min(share)))
}
