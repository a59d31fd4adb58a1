//! Players as the command line names them.

use super::line::LineBot;
use super::pbrain::{self, Pbrain};
use crate::budget::Budget;
use crate::engine::{Engine, Level};
use crate::game::{Player, Seat};
use crate::rules::Shape;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

/// A program's time for a move when the budget has no clock.
const UNTIMED: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum Contender {
    Level(Level),
    Program(Program),
}

#[derive(Clone)]
pub struct Program {
    speaks_gomocup: bool,
    /// At least one.
    words: Vec<String>,
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Contender, String> {
        let Some((protocol @ ("line" | "pbrain"), command)) = text.split_once(':') else {
            let players = "a player is random, casual, hard, best, line:COMMAND or pbrain:COMMAND";
            return text
                .parse()
                .map(Contender::Level)
                .map_err(|_| players.to_owned());
        };
        // On Windows a backslash is part of a path, not an escape.
        let command = if cfg!(windows) {
            command.replace('\\', "/")
        } else {
            command.to_owned()
        };
        match shlex::split(&command) {
            None => Err("the command has a quote that is not closed".to_owned()),
            Some(words) if words.is_empty() => Err(format!("a command must follow `{protocol}:`")),
            Some(words) => Ok(Contender::Program(Program {
                speaks_gomocup: protocol == "pbrain",
                words,
            })),
        }
    }
}

impl Contender {
    /// A program is named by its command without the folders.
    pub fn seat(&self) -> Seat {
        let short = |word: &String| {
            Path::new(word)
                .file_name()
                .map_or(word.clone(), |name| name.to_string_lossy().into())
        };
        match self {
            Contender::Level(level) => Seat::computer(*level),
            Contender::Program(program) => Seat::outside(
                &program
                    .words
                    .iter()
                    .map(short)
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        }
    }

    /// Refuses a game that the player's protocol cannot describe.
    pub fn check(&self, shape: Shape) -> Result<(), String> {
        match self {
            Contender::Program(program) if program.speaks_gomocup => pbrain::check(shape),
            _ => Ok(()),
        }
    }

    /// A program starts when it is first asked for a move.
    pub fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player> {
        let time = budget.time().unwrap_or(UNTIMED);
        match self {
            Contender::Level(level) => {
                Box::new(Engine::new(*level, seed).with_budget(budget.clone()))
            }
            Contender::Program(program) if program.speaks_gomocup => {
                Box::new(Pbrain::new(program.words.clone(), time))
            }
            Contender::Program(program) => Box::new(LineBot::new(program.words.clone(), time)),
        }
    }
}

#[derive(Clone)]
pub enum Opponent {
    Human,
    Computer(Contender),
}

impl FromStr for Opponent {
    type Err = String;

    fn from_str(text: &str) -> Result<Opponent, String> {
        if text.eq_ignore_ascii_case("human") {
            Ok(Opponent::Human)
        } else {
            text.parse().map(Opponent::Computer)
        }
    }
}
