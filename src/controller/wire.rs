//! A task as text, for a host whose searches share no memory with it, such as a browser's workers.

use super::{Answer, Task};
use crate::budget::{Budget, Monitor};
use crate::engine::Engine;
use crate::game::{Action, Player, Terms};
use crate::record::{self, Format};
use serde::{Deserialize, Serialize};
use std::error::Error;

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Order {
    Think {
        position: String,
        level: String,
        /// The whole game, if it has an opening rule or a clock.
        record: Option<String>,
    },
    Hint {
        position: String,
    },
    Values {
        position: String,
    },
    Review {
        record: String,
    },
}

impl From<&Task> for Order {
    fn from(task: &Task) -> Order {
        match task {
            Task::Think(turn) => Order::Think {
                position: turn.game.position().to_string(),
                record: (turn.game.terms() != Terms::default())
                    .then(|| record::write(&turn.game, Format::Ttt).unwrap_or_default()),
                level: turn.level().to_string(),
            },
            Task::Hint(position) => Order::Hint {
                position: position.to_string(),
            },
            Task::Values(position) => Order::Values {
                position: position.to_string(),
            },
            Task::Review(game) => Order::Review {
                record: record::write(game, Format::Ttt).unwrap_or_default(),
            },
        }
    }
}

impl Order {
    /// `seed` is for the engine that makes a move.
    pub fn run(&self, budget: &Budget, seed: u64) -> Answer {
        self.try_run(budget, seed)
            .unwrap_or_else(|error| Answer::Failed(error.to_string()))
    }

    fn try_run(&self, budget: &Budget, seed: u64) -> Result<Answer, Box<dyn Error>> {
        let task = match self {
            Order::Think {
                position,
                level,
                record,
            } => {
                let mut engine = Engine::new(level.parse()?, seed).with_budget(budget.clone());
                let monitor = &Monitor::default();
                return Ok(Answer::Move(match record {
                    Some(record) => engine.act(&record::read_ttt(record)?.main_line(), monitor),
                    None => engine.answer(&position.parse()?, monitor).map(Action::from),
                }));
            }
            Order::Hint { position } => Task::Hint(position.parse()?),
            Order::Values { position } => Task::Values(position.parse()?),
            Order::Review { record } => {
                Task::Review(Box::new(record::read_ttt(record)?.main_line()))
            }
        };
        Ok(task.run(budget, |_| unreachable!("a move is made above")))
    }
}
