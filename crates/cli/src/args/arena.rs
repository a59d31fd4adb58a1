//! The arguments of `match`, `tournament` and `audit`.

use super::shared::{one_of, percent};
use super::{BoardArgs, LimitArgs, NotationArgs, SeedArg, TermsArgs, Trust, UsageError};
use crate::overwrite::Overwrite;
use clap::{Args, value_parser};
use std::path::PathBuf;
use tictactoe_arena::{AuditSettings, Openings, PlayerSpec, Sprt, Standard};
use tictactoe_rules::Mark;
use tictactoe_text::quote;

#[derive(Args)]
pub struct MatchArgs {
    /// A level, a .py or .java file, line:COMMAND, once:COMMAND or pbrain:COMMAND. The score is from this player's side
    pub a: PlayerSpec,
    /// The other player
    pub b: PlayerSpec,
    /// Stop once A is shown to be ELO0 or ELO1 stronger, after up to 100,000 games by default
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    #[command(flatten)]
    pub flags: MatchFlags,
}

#[derive(Args)]
#[command(mut_arg("games", |games| games.help("How many games each two play [default: 20]")))]
pub struct TournamentArgs {
    #[command(flatten)]
    pub player_list: PlayerList,
    #[command(flatten)]
    pub flags: MatchFlags,
}

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("Seconds for each move [default: 1, or with --clock what that allows]")))]
pub struct MatchFlags {
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub terms: TermsArgs,
    /// How many games; the players take turns to start [default: 20]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// A list of openings, each played with both colours
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Start each pair of games with this many random moves near the centre
    #[arg(long, value_name = "MOVES", conflicts_with = "openings", value_parser = value_parser!(u8).range(0..=i64::from(Openings::MAX_RANDOM_MOVES)))]
    pub random_openings: Option<u8>,
    /// Games played at once [default: the cores, divided by --threads]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Save every game as a .ttt file in this folder
    #[arg(long, value_name = "FOLDER")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub budget: LimitArgs,
    #[command(flatten)]
    pub seed: SeedArg,
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PlayerList {
    /// Levels, .py or .java files, line:COMMAND, once:COMMAND or pbrain:COMMAND
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// Take each PLAYER as a file, and run it so, as in 'once:python3 {}'
    #[arg(long, value_name = "PROGRAM")]
    each: Option<String>,
    #[command(flatten)]
    trust: Trust,
}

pub struct NamedPlayer {
    /// The player as it was written on the command line.
    pub name: String,
    pub spec: PlayerSpec,
}

impl PlayerList {
    /// Parses the players. The programs among them are confined, unless they are trusted.
    pub fn named_players(&self) -> Result<Vec<NamedPlayer>, UsageError> {
        let named = |name: &String| {
            let spec = match &self.each {
                Some(runner) => PlayerSpec::for_file(runner, name)
                    .map_err(|problem| UsageError(format!("--each: {problem}")))?,
                None => name
                    .parse()
                    .map_err(|problem| UsageError(format!("{}: {problem}", quote(name))))?,
            };
            Ok(NamedPlayer {
                name: name.clone(),
                spec,
            })
        };
        let mut players: Vec<NamedPlayer> =
            self.players.iter().map(named).collect::<Result<_, _>>()?;
        if !self.trust.is_trusted {
            let programs = PlayerSpec::confine_all(players.iter_mut().map(|named| &mut named.spec));
            self.trust.check(programs)?;
        }
        Ok(players)
    }
}

#[derive(Args)]
pub struct AuditArgs {
    #[command(flatten)]
    pub player_list: PlayerList,
    #[command(flatten)]
    pub board: BoardArgs,
    /// What counts as a fault: `obvious` is to miss a win or a block, and `perfect` is to lower the value of the position
    #[arg(long, default_value = "perfect", value_parser = one_of(&[
        ("obvious", Standard::Obvious),
        ("perfect", Standard::Perfect),
    ]))]
    pub standard: Standard,
    /// Ask only about the positions in which this mark is to move
    #[arg(long, value_parser = one_of(&[("x", Mark::X), ("o", Mark::O)]), ignore_case = true)]
    pub mark: Option<Mark>,
    /// Ask only about the games that this mark starts
    #[arg(long, value_name = "MARK", value_parser = one_of(&[("x", Mark::X), ("o", Mark::O)]), ignore_case = true)]
    pub first: Option<Mark>,
    /// Exit with 0 if every player scores at least this, and otherwise with 1
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub pass_mark: Option<f64>,
    /// How many positions to try on a board that has too many to try all
    #[arg(long, value_name = "N", default_value_t = AuditSettings::DEFAULT_SAMPLE, value_parser = value_parser!(u32).range(1..=i64::from(AuditSettings::MAX_SAMPLE)))]
    pub sample: u32,
    /// Try no more than this many positions, on any board
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub at_most: Option<u32>,
    /// Write a row for each player, for a gradebook
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a short report for each player into this folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
    /// Players audited at once [default: the cores, divided by --threads]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub budget: LimitArgs,
    /// Fixes the sample, so that every bot gets the same one
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// Answer in JSON, one line for each player
    #[arg(long)]
    pub json: bool,
}
