//! A task as text, for a host whose searches share no memory with it, such as a browser's workers.

use super::{Answer, Task};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::error::Error;
use tictactoe_game::record::{self, Format};
use tictactoe_game::{Action, Player, Terms};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};

thread_local! {
    /// A worker serves one board, and keeps its engine for as long as the game and the level last.
    static ENGINE: RefCell<Option<((u64, Level), Engine)>> = const { RefCell::new(None) };
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum WorkerTask {
    Think {
        game: u64,
        position: String,
        level: String,
        /// The whole game, if it has an opening rule or a clock.
        record: Option<String>,
    },
    /// Any other task.
    Search { task: Task },
}

impl From<&Task> for WorkerTask {
    fn from(task: &Task) -> WorkerTask {
        match task {
            Task::Think(turn) => WorkerTask::Think {
                game: turn.game_number,
                position: turn.game.position().to_string(),
                record: (turn.game.terms() != Terms::default())
                    .then(|| record::write(&turn.game, Format::Ttt).unwrap_or_default()),
                level: turn.level().to_string(),
            },
            other => WorkerTask::Search {
                task: other.clone(),
            },
        }
    }
}

impl WorkerTask {
    /// `seed` is for the engine, if the task is the first move of its game.
    pub fn run(&self, budget: &Budget, seed: u64) -> Answer {
        self.try_run(budget, seed)
            .unwrap_or_else(|error| Answer::Failed(error.to_string()))
    }

    fn try_run(&self, budget: &Budget, seed: u64) -> Result<Answer, Box<dyn Error>> {
        Ok(match self {
            WorkerTask::Think {
                game,
                position,
                level,
                record,
            } => {
                let key = (*game, level.parse()?);
                let mut engine = match ENGINE.take() {
                    Some((kept_key, engine)) if kept_key == key => engine,
                    _ => Engine::new(key.1, seed).with_budget(budget.clone()),
                };
                let monitor = &Monitor::default();
                let action = match record {
                    Some(record) => engine.act(&record::read_ttt(record)?.main_line(), monitor),
                    None => (engine.answer(&position.parse()?, monitor)).map(Action::from),
                };
                ENGINE.set(Some((key, engine)));
                Answer::Move(action)
            }
            WorkerTask::Search { task } => {
                task.run(budget, |_| unreachable!("a move is made above"))
            }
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
