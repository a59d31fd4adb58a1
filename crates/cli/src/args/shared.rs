//! Flags that several commands take.

use crate::output::warn;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use std::ffi::OsString;
use std::str::FromStr;
use std::time::Duration;
use tictactoe_app::controller::Opening;
use tictactoe_arena::{PlayerSpec, PlayerSpecError, SearchLimits};
use tictactoe_game::{Terms, TimeControl};
use tictactoe_rules::{BoardOptions, Labels, Notation, Position, Rule, Shape, ShapeError};
use tictactoe_search::budget::Budget;
use tictactoe_search::engine::Level;

/// An error in the command line that clap cannot detect. The exit status is 2.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// The headings of `--help` under which the flags stand that a newcomer does not need.
pub(super) const FIVE_IN_A_ROW: &str = "Five in a row";
pub(super) const SEARCH: &str = "Search limits";
pub(super) const MORE: &str = "More options";

pub(super) fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::every().map(Level::name)).try_map(|name| name.parse::<Level>())
}

/// Whom a person plays against.
#[derive(Clone)]
pub enum Opponent {
    Human,
    /// The level is chosen from the person's past results.
    Auto,
    Computer(PlayerSpec),
}

impl FromStr for Opponent {
    type Err = PlayerSpecError;

    fn from_str(text: &str) -> Result<Opponent, PlayerSpecError> {
        match text.to_ascii_lowercase().as_str() {
            "human" => Ok(Opponent::Human),
            "auto" => Ok(Opponent::Auto),
            _ => text.parse().map(Opponent::Computer),
        }
    }
}

/// Parses the level of a game against a person, which may also be `auto`.
pub(super) fn levels_or_auto() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(["auto"].into_iter().chain(Level::every().map(Level::name)))
        .try_map(|name| name.parse::<Opponent>())
}

#[derive(Args)]
pub struct BoardArgs {
    /// The board: N, or RxC for R rows and C columns, from 1 to 100
    #[arg(long, value_name = "N|RxC", allow_negative_numbers = true)]
    pub size: Option<Shape>,
    /// Marks in a row needed to win [default: the shorter side, or 5 under another rule]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..=Shape::MAX_SIDE as i64))]
    pub line: Option<u8>,
    /// What wins. Any but freestyle means 15x15 and five by default [default: freestyle]
    #[arg(long, value_parser = rules(), ignore_case = true, help_heading = FIVE_IN_A_ROW)]
    pub rule: Option<Rule>,
}

fn rules() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| name.parse::<Rule>())
}

impl BoardArgs {
    pub fn given(&self) -> BoardOptions {
        BoardOptions {
            size: self.size,
            line: self.line.map(usize::from),
            rule: self.rule,
        }
    }

    /// Returns the board of a new game. `is_five` says that another flag implies five in a row.
    pub fn shape(&self, is_five: bool) -> Result<Shape, UsageError> {
        let given = self.given();
        self.report(if is_five {
            given.for_moves()
        } else {
            given.shape()
        })
    }

    /// Turns an error in the board into a usage error, and prints a note if the default line length
    /// is surprising.
    pub fn report(&self, shape: Result<Shape, ShapeError>) -> Result<Shape, UsageError> {
        let shape = shape.map_err(|error| match error {
            ShapeError::Rule { .. } => UsageError(format!("--rule: {error}")),
            _ => UsageError(format!("--line: {error}")),
        })?;
        if let Some(note) = self.given().note_on_line(shape) {
            warn(format_args!("note: {note}"));
        }
        Ok(shape)
    }
}

#[derive(Args)]
pub struct TermsArgs {
    /// In swap2 one player places three stones and the other picks a colour, by default on 15x15 with five
    #[arg(
        long,
        value_parser = one_of(&[("free", Opening::Free), ("swap2", Opening::Swap2)]), default_value = "free",
        value_name = "free|swap2",
        help_heading = FIVE_IN_A_ROW,
        hide_possible_values = true
    )]
    pub opening: Opening,
    /// Each side's minutes for the game, and the seconds added for each move, as in 5+3
    #[arg(long, value_name = "MINUTES+SECONDS", help_heading = MORE)]
    pub clock: Option<TimeControl>,
}

impl TermsArgs {
    pub fn get(&self) -> Terms {
        Terms::new(self.opening == Opening::Swap2, self.clock)
    }
}

#[derive(Args, Clone, Copy)]
pub struct NotationArgs {
    /// Show cells as 7 7 or as h8 [default: numbers, but letters for five in a row in tui and web]
    #[arg(
        long,
        value_parser = one_of(&[("numbers", Notation::Numbers), ("letters", Notation::Letters)]),
        value_name = "numbers|letters",
        help_heading = MORE,
        hide_possible_values = true
    )]
    pub notation: Option<Notation>,
}

impl NotationArgs {
    /// Returns the labels for a command's output, which are numbers by default.
    pub fn labels(self, base: usize, shape: Shape) -> Labels {
        Labels::new(self.notation.unwrap_or(Notation::Numbers), base, shape)
    }
}

#[derive(Args)]
pub struct LimitArgs {
    /// Seconds for each move [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = SEARCH)]
    time: Option<Duration>,
    /// Positions to search. Without --time there is then no clock, and a search repeats exactly
    #[arg(long, value_name = "N", help_heading = SEARCH)]
    nodes: Option<u64>,
    /// Threads for a search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256), help_heading = SEARCH)]
    threads: u16,
    /// The most memory for a search, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = value_parser!(u32).range(1..=1 << 20), help_heading = SEARCH)]
    memory: u32,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let max = Budget::MAX_SECONDS;
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.0..=max).contains(seconds));
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.abs()))
        .ok_or(format!("give seconds from 0 to {max}, such as 0.5"))
}

impl LimitArgs {
    pub fn get(&self) -> SearchLimits {
        SearchLimits {
            time: self.time,
            nodes: self.nodes,
            threads: self.threads.into(),
            mebibytes: self.memory as usize,
        }
    }

    /// Returns how many searches run at once: `asked`, or by default as many as fit on the cores.
    pub fn jobs(&self, asked: Option<u16>) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        asked.map_or((cores / usize::from(self.threads)).max(1), usize::from)
    }

    pub fn for_a_move(&self) -> Budget {
        self.get().for_a_move()
    }
}

#[derive(Args, Clone, Copy)]
pub struct SeedArg {
    /// Makes the coin and the computer's choices repeat
    #[arg(long, value_name = "N", help_heading = MORE)]
    seed: Option<u64>,
}

impl SeedArg {
    /// Returns the given seed, or else a new random one at every call. A random seed has only 53
    /// bits, since it is printed in JSON and many readers would round a longer number.
    pub fn get(self) -> u64 {
        self.seed
            .unwrap_or_else(|| getrandom::u64().unwrap_or_default() >> 11)
    }
}

#[derive(Args, Clone, Copy)]
pub struct BaseArg {
    /// The number of the first row and column
    #[arg(long, value_name = "0|1", default_value_t = 0, value_parser = value_parser!(u8).range(0..=1), help_heading = MORE)]
    base: u8,
}

impl BaseArg {
    pub fn get(self) -> usize {
        self.base.into()
    }
}

#[derive(Args)]
pub struct Positions {
    /// ROWS [TURN] [K] [RULE], as in 'x../.o./xo. o 3'; moves such as h8i9; or - for one position a line from standard input
    #[arg(index = 1, allow_hyphen_values = true, value_parser = clap::builder::OsStringValueParser::new().try_map(not_a_flag))]
    position: Option<String>,
    /// The rest of a position that was typed without quotes.
    #[arg(index = 2, hide = true, num_args = 0..)]
    rest: Vec<String>,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// Answer in JSON, one line for each position
    #[arg(long)]
    pub json: bool,
}

/// A position may start with `-`, but a mistyped flag must not be taken for one.
fn not_a_flag(text: OsString) -> Result<String, &'static str> {
    let text = text.to_string_lossy();
    let has_letters =
        text.contains(|letter: char| letter.is_alphabetic() && !"xoXO".contains(letter));
    if text.starts_with('-') && has_letters && !text.contains('/') {
        Err("there is no such flag")
    } else {
        Ok(text.into())
    }
}

impl Positions {
    pub fn labels(&self, position: &Position) -> Labels {
        self.notation.labels(0, position.shape())
    }

    pub fn text(&self) -> Option<String> {
        self.position
            .clone()
            .map(|rows| self.rest.iter().fold(rows, |text, word| text + " " + word))
    }
}

/// Parses a number from 0 to 100, with or without a `%`.
pub(super) fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    let percent = number.filter(|number| (0.0..=100.0).contains(number));
    percent.ok_or("give a number from 0 to 100")
}

/// A parser for a flag that takes one of these words.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    words: &[(&'static str, T)],
) -> impl TypedValueParser<Value = T> + use<T> {
    let words = words.to_vec();
    PossibleValuesParser::new(words.iter().map(|&(word, _)| word)).map(move |given| {
        let found = words
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(&given));
        found.expect("clap has checked the word").1
    })
}
