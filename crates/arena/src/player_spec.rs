//! Players as the command line names them.

use super::factory::PlayerFactory;
use super::programs::pbrain::{self, UnsupportedShape};
use super::programs::{Launcher, LineBot, OwnFiles, Pbrain, PlayerCommand, transcript};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use tictactoe_game::{Player, Seat};
use tictactoe_rules::{Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};

const PYTHON_RUNNER: &str = if cfg!(windows) {
    "line:python {}"
} else {
    "line:python3 {}"
};
/// The command that runs a file with each extension, for a player that is given as a file name.
const RUNNERS: [(&str, &str); 2] = [(".py", PYTHON_RUNNER), (".java", "line:java {}")];

/// Why a text does not describe a player.
#[derive(Debug, thiserror::Error)]
pub enum PlayerSpecError {
    #[error("there is no such file; for a command, put line: first")]
    NoSuchFile,
    #[error("that is a folder: name its files, as in class/*.py")]
    Folder,
    #[error(
        "a player is 1 to 10, random, casual, hard, best, a .py or .java file, \
         line:COMMAND, once:COMMAND or pbrain:COMMAND"
    )]
    Unknown,
    #[error("the command has a quote that is not closed")]
    UnclosedQuote,
    #[error("a command must follow `{prefix}:`")]
    NoCommand { prefix: String },
    #[error(
        "give a program with its kind first and {{}} for the file, such as 'line:python3 {{}}'"
    )]
    BadRunner,
}

#[derive(Clone)]
pub enum PlayerSpec {
    Level(Level),
    Program(Program),
}

#[derive(Clone)]
pub struct Program {
    protocol: BotProtocol,
    /// The program and its arguments. This is never empty.
    words: Vec<String>,
    /// The file that the player was given as, if it was.
    file: Option<String>,
    /// What to copy, if the program is to be confined.
    own_files: Option<Arc<OwnFiles>>,
}

#[derive(Clone, Copy, PartialEq)]
enum BotProtocol {
    Line,
    Once,
    Gomocup,
}

impl Program {
    /// Returns the command without its directories. For a file it adds the folder, since every
    /// student's bot may be called `bot.py`.
    fn name(&self) -> String {
        let file_name = |word: &String| match Path::new(word).file_name() {
            Some(name) => name.to_string_lossy().into_owned(),
            None => word.clone(),
        };
        let words: Vec<String> = self.words.iter().map(file_name).collect();
        let folder = self
            .file
            .as_ref()
            .and_then(|file| Path::new(file).parent()?.file_name());
        match folder {
            Some(folder) => format!("{} in {}", words.join(" "), folder.display()),
            None => words.join(" "),
        }
    }

    fn launcher(&self) -> Launcher {
        Launcher::new(self.words.clone(), self.own_files.clone())
    }
}

impl FromStr for PlayerSpec {
    type Err = PlayerSpecError;

    fn from_str(text: &str) -> Result<PlayerSpec, PlayerSpecError> {
        let (prefix, command) = text.split_once(':').unwrap_or_default();
        let protocol = match prefix {
            "line" => BotProtocol::Line,
            "once" => BotProtocol::Once,
            "pbrain" => BotProtocol::Gomocup,
            _ => return PlayerSpec::parse_level_or_file(text),
        };
        // On Windows a backslash is part of a path, not an escape.
        let command = if cfg!(windows) {
            command.replace('\\', "/")
        } else {
            command.to_owned()
        };
        match shlex::split(&command) {
            None => Err(PlayerSpecError::UnclosedQuote),
            Some(words) if words.is_empty() => Err(PlayerSpecError::NoCommand {
                prefix: prefix.to_owned(),
            }),
            Some(words) => Ok(PlayerSpec::Program(Program {
                protocol,
                words,
                file: None,
                own_files: None,
            })),
        }
    }
}

impl PlayerSpec {
    fn parse_level_or_file(text: &str) -> Result<PlayerSpec, PlayerSpecError> {
        let lower_case = text.to_ascii_lowercase();
        match RUNNERS
            .iter()
            .find(|(extension, _)| lower_case.ends_with(extension))
        {
            Some((_, runner)) if Path::new(text).is_file() => PlayerSpec::for_file(runner, text),
            // Running a mistyped file name would look like a bot that crashes.
            Some(_) => Err(PlayerSpecError::NoSuchFile),
            None => match text.parse() {
                Ok(level) => Ok(PlayerSpec::Level(level)),
                Err(_) if Path::new(text).is_dir() => Err(PlayerSpecError::Folder),
                Err(_) => Err(PlayerSpecError::Unknown),
            },
        }
    }

    /// Makes a player that runs `file`. `runner` is a command with `{}` in place of the file, whose
    /// name is never split into words.
    pub fn for_file(runner: &str, file: &str) -> Result<PlayerSpec, PlayerSpecError> {
        let (Ok(PlayerSpec::Program(mut program)), true) = (runner.parse(), runner.contains("{}"))
        else {
            return Err(PlayerSpecError::BadRunner);
        };
        // A leading `./` keeps the file's name from being read as a flag or looked up on the PATH.
        let is_bare = program.words[0] == "{}" && !file.contains(std::path::is_separator);
        let prefix = if file.starts_with('-') || is_bare {
            "./"
        } else {
            ""
        };
        for word in &mut program.words {
            *word = word.replace("{}", &format!("{prefix}{file}"));
        }
        program.file = Some(file.to_owned());
        Ok(PlayerSpec::Program(program))
    }

    /// Makes each program among the players run in a private copy of its own files, and confined
    /// there if the system [can](crate::can_confine) do that. Returns how many programs there are.
    pub fn confine_all<'a>(players: impl IntoIterator<Item = &'a mut PlayerSpec>) -> usize {
        let program = |player: &'a mut PlayerSpec| match player {
            PlayerSpec::Program(program) => Some(program),
            PlayerSpec::Level(_) => None,
        };
        let mut programs: Vec<&mut Program> = players.into_iter().filter_map(program).collect();
        let commands: Vec<PlayerCommand> = programs
            .iter()
            .map(|program| PlayerCommand {
                words: &program.words,
                file: program.file.as_deref(),
            })
            .collect();
        let own_files = OwnFiles::of_each(&commands);
        for (program, own_files) in programs.iter_mut().zip(own_files) {
            program.own_files = Some(Arc::new(own_files));
        }
        programs.len()
    }

    pub fn seat(&self) -> Seat {
        match self {
            PlayerSpec::Level(level) => Seat::computer(*level),
            PlayerSpec::Program(program) => Seat::outside(&program.name()),
        }
    }

    fn is_gomocup(&self) -> bool {
        matches!(self, PlayerSpec::Program(program) if program.protocol == BotProtocol::Gomocup)
    }

    /// Returns [`PlayerFactory::check`] as a plain function, for callers that do not know this
    /// crate.
    pub fn shape_check(&self) -> fn(Shape) -> Result<(), String> {
        if self.is_gomocup() {
            |shape| pbrain::check(shape).map_err(|error| error.to_string())
        } else {
            |_| Ok(())
        }
    }

    /// Makes the player. An outside program is not started until it is asked for a move.
    pub fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player> {
        let time = budget.time();
        match self {
            PlayerSpec::Level(level) => {
                Box::new(Engine::new(*level, seed).with_budget(budget.clone()))
            }
            PlayerSpec::Program(program) => match program.protocol {
                BotProtocol::Line => Box::new(LineBot::new(program.launcher(), time, false)),
                BotProtocol::Once => Box::new(LineBot::new(program.launcher(), time, true)),
                BotProtocol::Gomocup => Box::new(Pbrain::new(program.launcher(), time)),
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

    fn check(&self, shape: Shape) -> Result<(), UnsupportedShape> {
        if self.is_gomocup() {
            pbrain::check(shape)?;
        }
        Ok(())
    }

    fn transcript(&self, position: &Position, budget: &Budget, monitor: &Monitor) -> Vec<String> {
        match self {
            PlayerSpec::Program(program) if program.protocol != BotProtocol::Gomocup => {
                transcript(program.launcher(), position, budget.time(), monitor).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}
