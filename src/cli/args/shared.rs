//! Flags that several commands take.

use crate::budget::Budget;
use crate::engine::Level;
use crate::rules::Shape;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use std::ffi::OsString;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

/// A wrong command line that the parser itself cannot see.
#[derive(Clone, Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

pub(super) fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()))
        .try_map(|name| name.parse::<Level>())
}

#[derive(Args)]
pub struct BoardArgs {
    /// The board: N, or RxC for R rows and C columns, from 1 to 100
    #[arg(long, value_name = "N|RxC", allow_negative_numbers = true)]
    pub size: Option<Shape>,
    /// Marks in a row needed to win [default: the shorter side]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..=Shape::MAX_SIDE as i64))]
    pub line: Option<u8>,
}

impl BoardArgs {
    /// 3×3 unless a size is given.
    pub fn shape(&self) -> Result<Shape, Usage> {
        let size = self.size.unwrap_or(Shape::CLASSIC);
        size.with_line(self.line.map_or(size.line(), usize::from))
            .map_err(|error| Usage(format!("--line: {error}")))
    }
}

#[derive(Args)]
pub struct Limits {
    /// Seconds for each move [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// Positions to search. Without --time there is then no clock, and a search repeats exactly
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads for a search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub threads: u16,
    /// The most memory for a search, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
}

/// A year, which keeps all arithmetic on deadlines far from overflow.
const MOST_SECONDS: f64 = 31_536_000.0;
/// What the program itself takes, and so is not there for tables.
const OWN_MEMORY: usize = 6 << 20;

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.abs()))
        .ok_or(format!(
            "give seconds from 0 to {MOST_SECONDS}, such as 0.5"
        ))
}

impl Limits {
    /// `usual_seconds` applies if neither time nor nodes are given.
    pub fn budget(&self, usual_seconds: Option<f64>) -> Budget {
        let memory = (self.memory as usize).saturating_mul(1 << 20);
        let tables = memory - OWN_MEMORY.min(memory / 2);
        let mut budget = Budget::unlimited()
            .with_threads(self.threads.into())
            .with_memory(tables);
        if let Some(nodes) = self.nodes {
            budget = budget.with_nodes(nodes);
        }
        match self.time.or(usual_seconds
            .filter(|_| self.nodes.is_none())
            .map(Duration::from_secs_f64))
        {
            Some(time) => budget.with_time(time),
            None => budget,
        }
    }

    pub fn for_a_move(&self) -> Budget {
        self.budget(Some(1.0))
    }
}

#[derive(Args, Clone, Copy)]
pub struct Seed {
    /// Makes the coin and the computer's choices repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The given seed, or else a new one at every call.
    pub fn get(self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }
}

#[derive(Args, Clone, Copy)]
pub struct Base {
    /// The number of the first row and column
    #[arg(long, value_name = "0|1", default_value_t = 0, value_parser = value_parser!(u8).range(0..=1))]
    base: u8,
}

impl Base {
    pub fn get(self) -> usize {
        self.base.into()
    }
}

#[derive(Args)]
pub struct Positions {
    /// ROWS [TURN] [K], as in 'x../.o./xo. o 3', or - for one position a line from standard input
    #[arg(index = 1, allow_hyphen_values = true, value_parser = clap::builder::OsStringValueParser::new().try_map(not_a_flag))]
    position: Option<String>,
    /// The turn and the line length, for a position that was typed without quotes.
    #[arg(index = 2, hide = true, num_args = 0..=2)]
    rest: Vec<String>,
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
    pub fn text(&self) -> Option<String> {
        self.position
            .clone()
            .map(|rows| self.rest.iter().fold(rows, |text, word| text + " " + word))
    }
}
