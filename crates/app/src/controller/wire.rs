//! A task as text, for a host whose searches share no memory with it, such as a browser's workers.

use super::{Answer, Task};
use serde::{Deserialize, Serialize};
use std::error::Error;
use tictactoe_game::record::{self, Format};
use tictactoe_game::{Action, Player, Terms};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, KeptTables};

/// A worker serves one board.
static TABLES: KeptTables = KeptTables::new(1);

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Order {
    Think {
        position: String,
        level: String,
        /// The whole game, if it has an opening rule or a clock.
        record: Option<String>,
    },
    /// Any other task.
    Search { task: Task },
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
            other => Order::Search {
                task: other.clone(),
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
        Ok(match self {
            Order::Think {
                position,
                level,
                record,
            } => {
                let mut engine = Engine::new(level.parse()?, seed).with_budget(budget.clone());
                let monitor = &Monitor::default();
                let game = record.as_deref().map(record::read_ttt).transpose()?;
                let position = position.parse()?;
                Answer::Move(TABLES.lend(&mut engine, &position, |engine| match game {
                    Some(game) => engine.act(&game.main_line(), monitor),
                    None => engine.answer(&position, monitor).map(Action::from),
                }))
            }
            Order::Search { task } => task.run(budget, |_| unreachable!("a move is made above")),
        })
    }
}

/// For `#[serde(with)]`: a game as a `.ttt` file.
pub(super) mod as_record {
    use serde::{Deserialize, Deserializer, Serializer, de, ser};
    use tictactoe_game::Game;
    use tictactoe_game::record::{self, Format};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&record::write(game, Format::Ttt).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<Game>, D::Error> {
        let tree = record::read_ttt(&String::deserialize(deserializer)?);
        Ok(Box::new(tree.map_err(de::Error::custom)?.main_line()))
    }
}
