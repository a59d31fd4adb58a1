//! The searches that a host runs for the controller.

use crate::budget::Budget;
use crate::coach::{self, Hint, Review, Survey};
use crate::engine::Level;
use crate::game::{Action, Forfeit, Game, Role, Seat};
use crate::rules::Position;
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
    Think(Box<Turn>),
    Hint(Position),
    Values(Position),
    Review(Box<Game>),
}

/// A move that the computer is to make.
#[derive(Clone, Debug)]
pub struct Turn {
    pub game: Game,
    /// The controller's [`game_number`](super::Controller::game_number).
    pub game_number: u64,
}

impl Turn {
    pub fn in_game(game: &Game, game_number: u64) -> Turn {
        Turn {
            game: game.clone(),
            game_number,
        }
    }

    pub fn seat(&self) -> &Seat {
        self.game.seat(self.game.actor())
    }

    /// The level at which the built-in engine makes this move.
    pub(crate) fn level(&self) -> Level {
        match self.seat().role() {
            Role::Computer(level) => level,
            _ => Level::default(),
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Move(Result<Action, Forfeit>),
    Hint(Option<Hint>),
    Values(Survey),
    Review(Review),
    /// The host could not run the job, for this reason. It is no fault of a player's.
    Failed(String),
}

impl Task {
    /// The least time between starting the work and handing in its answer.
    pub fn pause(&self) -> Duration {
        match self {
            // The pause is on the computer's clock.
            Task::Think(turn) => REPLY_PAUSE.min(turn.game.allowance().unwrap_or(REPLY_PAUSE)),
            _ => Duration::ZERO,
        }
    }

    /// Does the work on this thread. `think` makes a move, since the players are the host's.
    pub fn run(
        &self,
        budget: &Budget,
        think: impl FnOnce(&Turn) -> Result<Action, Forfeit>,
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
