//! Players as the command line names them.

use super::factory::PlayerFactory;
use super::programs::{LineBot, OnceBot, Pbrain, pbrain};
use std::path::Path;
use std::str::FromStr;
use tictactoe_game::{Player, Seat};
use tictactoe_rules::{Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};

/// How a file that is named by itself is run.
const RUNNERS: [(&str, &str); 2] = [
    (
        ".py",
        if cfg!(windows) {
            "line:python {}"
        } else {
            "line:python3 {}"
        },
    ),
    (".java", "line:java {}"),
];

#[derive(Clone)]
pub enum PlayerSpec {
    Level(Level),
    Program(Program),
}

#[derive(Clone)]
pub struct Program {
    protocol: BotProtocol,
    /// At least one.
    words: Vec<String>,
    /// If it was named by its file, the folder that holds that.
    folder: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum BotProtocol {
    Line,
    Once,
    Gomocup,
}

impl Program {
    /// The command without its folders. That of a file follows, since a whole class may hand in
    /// `bot.py`.
    fn name(&self) -> String {
        let file_name = |word: &String| match Path::new(word).file_name() {
            Some(name) => name.to_string_lossy().into_owned(),
            None => word.clone(),
        };
        let words: Vec<String> = self.words.iter().map(file_name).collect();
        match &self.folder {
            Some(folder) => format!("{} in {folder}", words.join(" ")),
            None => words.join(" "),
        }
    }
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerSpec, String> {
        let (prefix, command) = text.split_once(':').unwrap_or_default();
        let protocol = match prefix {
            "line" => BotProtocol::Line,
            "once" => BotProtocol::Once,
            "pbrain" => BotProtocol::Gomocup,
            _ => {
                let lower_case = text.to_ascii_lowercase();
                if let Some((_, runner)) = RUNNERS.iter().find(|(end, _)| lower_case.ends_with(end))
                {
                    // Otherwise a mistyped name would look like a bot that crashes.
                    if !Path::new(text).is_file() {
                        return Err(
                            "there is no such file; for a command, put line: first".to_owned()
                        );
                    }
                    return PlayerSpec::for_file(runner, text);
                }
                if Path::new(text).is_dir() && text.parse::<Level>().is_err() {
                    return Err("that is a folder: name its files, as in class/*.py".to_owned());
                }
                let help = "a player is 1 to 10, random, casual, hard, best, a .py or .java file, \
                            line:COMMAND, once:COMMAND or pbrain:COMMAND";
                let level = text.parse().map_err(|_| help)?;
                return Ok(PlayerSpec::Level(level));
            }
        };
        // On Windows a backslash is part of a path, not an escape.
        let command = if cfg!(windows) {
            command.replace('\\', "/")
        } else {
            command.to_owned()
        };
        match shlex::split(&command) {
            None => Err("the command has a quote that is not closed".to_owned()),
            Some(words) if words.is_empty() => Err(format!("a command must follow `{prefix}:`")),
            Some(words) => Ok(PlayerSpec::Program(Program {
                protocol,
                words,
                folder: None,
            })),
        }
    }
}

impl PlayerSpec {
    /// `runner` is a program with `{}` for the file. The file's name is never split into words.
    pub fn for_file(runner: &str, file: &str) -> Result<PlayerSpec, String> {
        let help =
            "give a program with its kind first and {} for the file, such as 'line:python3 {}'";
        let (Ok(PlayerSpec::Program(mut program)), true) = (runner.parse(), runner.contains("{}"))
        else {
            return Err(help.to_owned());
        };
        // A name must not be taken for a flag, nor looked for on the PATH.
        let is_bare = program.words[0] == "{}" && !file.contains(std::path::is_separator);
        let folder = if file.starts_with('-') || is_bare {
            "./"
        } else {
            ""
        };
        for word in &mut program.words {
            *word = word.replace("{}", &format!("{folder}{file}"));
        }
        let parent = Path::new(file).parent().and_then(Path::file_name);
        program.folder = parent.map(|name| name.to_string_lossy().into_owned());
        Ok(PlayerSpec::Program(program))
    }

    pub fn seat(&self) -> Seat {
        match self {
            PlayerSpec::Level(level) => Seat::computer(*level),
            PlayerSpec::Program(program) => Seat::outside(&program.name()),
        }
    }

    /// Refuses a game that the player's protocol cannot describe.
    pub fn check(&self, shape: Shape) -> Result<(), String> {
        self.shape_check()(shape)
    }

    /// [`check`](PlayerSpec::check) as a function by itself.
    pub fn shape_check(&self) -> fn(Shape) -> Result<(), String> {
        match self {
            PlayerSpec::Program(program) if program.protocol == BotProtocol::Gomocup => {
                pbrain::check
            }
            _ => |_| Ok(()),
        }
    }

    /// A program starts when it is first asked for a move.
    pub fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player> {
        let time = budget.time();
        match self {
            PlayerSpec::Level(level) => {
                Box::new(Engine::new(*level, seed).with_budget(budget.clone()))
            }
            PlayerSpec::Program(Program {
                protocol, words, ..
            }) => match protocol {
                BotProtocol::Line => Box::new(LineBot::new(words.clone(), time)),
                BotProtocol::Once => Box::new(OnceBot::new(words.clone(), time)),
                BotProtocol::Gomocup => Box::new(Pbrain::new(words.clone(), time)),
            },
        }
    }
}

impl PlayerFactory for PlayerSpec {
    fn seat(&self) -> Seat {
        PlayerSpec::seat(self)
    }

    fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player> {
        PlayerSpec::player(self, budget, seed)
    }

    fn uses_seed(&self) -> bool {
        matches!(self, PlayerSpec::Level(_))
    }

    fn check(&self, shape: Shape) -> Result<(), String> {
        PlayerSpec::check(self, shape)
    }

    fn transcript(&self, position: &Position, budget: &Budget, monitor: &Monitor) -> Vec<String> {
        match self {
            PlayerSpec::Program(program) if program.protocol != BotProtocol::Gomocup => {
                OnceBot::new(program.words.clone(), budget.time()).transcript(position, monitor)
            }
            _ => Vec::new(),
        }
    }
}
