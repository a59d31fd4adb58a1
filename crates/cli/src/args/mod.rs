//! The command line.

mod arena;
mod games;
mod grade;
mod shared;
mod trust;

pub use arena::{AuditArgs, MatchArgs, MatchFlags, NamedPlayer, TournamentArgs};
pub use games::GamesArgs;
pub use grade::{GradeArgs, GradeFormat};
pub use shared::{
    BaseArg, BoardArgs, LimitArgs, NotationArgs, Opponent, Positions, SeedArg, TermsArgs,
    UsageError,
};
pub use trust::Trust;

use crate::overwrite::Overwrite;
use clap::{Args, Parser, Subcommand, value_parser};
use shared::{MORE, levels, levels_or_auto};
use std::path::PathBuf;
use tictactoe_app::controller::Starter;
use tictactoe_arena::PlayerSpec;
use tictactoe_coach::{PuzzleKind, PuzzleRequest, Theme};
use tictactoe_game::Seat;
use tictactoe_rules::Shape;
use tictactoe_search::engine::Level;

const EXAMPLES: &str = "\
Examples:
  tictactoe                                      Play in the console
  tictactoe classic                              The classic 3x3 game
  tictactoe --size 15 --line 5 --level best      Five in a row against the strongest level
  tictactoe web                                  Play in the browser
  tictactoe web --rule renju                     Renju in the browser
  tictactoe --resume                             Go on with the last unfinished game
  tictactoe puzzles --size 15 --line 5           Five puzzles, with their solutions
  tictactoe analyze 'x../.o./..x'                What every move is worth
  tictactoe solve --size 5x6 --line 4            Prove who wins
  tictactoe audit 'line:python3 bot.py'          Find the faults of your bot
  tictactoe audit class/*.py --csv grades.csv    Grade a class of bots
  tictactoe grade nxn-java download.zip          Grade an assignment

Exit status: 0 for success, 1 for bad input or a failed check, 2 for a wrong command line.";

/// Tic-tac-toe against the computer, on a board of any size.
#[derive(Parser)]
#[command(name = "tictactoe", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub console: ConsoleArgs,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Play in the console (the default)
    Play(ConsoleArgs),
    /// Play the classic 3x3 game
    Classic(ClassicArgs),
    /// Play on a full-screen board in the terminal
    Tui(PlayArgs),
    /// Play in the browser
    Web(WebArgs),
    /// List, export, import or delete your kept games
    Games(GamesArgs),
    /// Choose a move in a position
    Move(MoveArgs),
    /// Show the value of every move in a position
    Analyze(AnalyzeArgs),
    /// Prove the value of a position or an empty board
    Solve(SolveArgs),
    /// Solve every empty board in a range of sizes
    Table(TableArgs),
    /// Find the mistakes in a saved game
    Review(ReviewArgs),
    /// Make puzzles for a board, or find them in a saved game
    Puzzles(PuzzlesArgs),
    /// Convert any game file to .ttt, .psq or .sgf
    Convert(ConvertArgs),
    /// Play two players against each other
    Match(MatchArgs),
    /// Play all against all
    Tournament(TournamentArgs),
    /// Check a bot's move in every position, or grade a class of them
    Audit(AuditArgs),
    /// Grade a class's solutions to an assignment
    Grade(GradeArgs),
    /// Speak the Gomocup protocol on standard input and output
    Engine(EngineArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or write one for every command into a folder
    Man {
        folder: Option<PathBuf>,
        #[command(flatten)]
        overwrite: Overwrite,
    },
}

#[derive(Args)]
pub struct ConsoleArgs {
    #[command(flatten)]
    pub play: PlayArgs,
    /// Show the bare grid, without labels or colour
    #[arg(long, help_heading = MORE)]
    pub plain: bool,
}

#[derive(Args)]
pub struct PlayArgs {
    /// Your name
    #[arg(long, value_parser = Seat::person)]
    pub name: Option<Seat>,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub terms: TermsArgs,
    /// Who starts [default: coin]
    #[arg(long, value_parser = shared::one_of(&[
        ("me", Starter::Me),
        ("computer", Starter::Computer),
        ("coin", Starter::Coin),
    ]))]
    pub first: Option<Starter>,
    /// How well the computer plays; auto follows your results [default: casual]
    #[arg(long, value_parser = levels_or_auto(), ignore_case = true)]
    pub level: Option<Opponent>,
    /// A level, a bot as in `match`, or human for two people
    #[arg(long, value_name = "PLAYER", conflicts_with = "level")]
    pub opponent: Option<Opponent>,
    #[command(flatten)]
    pub budget: LimitArgs,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub base: BaseArg,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// Go on with a saved game: .ttt, .psq, .sgf, .lib, .pos, .rif and others
    #[arg(long, value_name = "FILE", conflicts_with_all = ["opening", "clock", "resume"], help_heading = MORE)]
    pub load: Option<PathBuf>,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", requires = "load", value_parser = value_parser!(u32).range(1..), help_heading = MORE)]
    pub game: Option<u32>,
    /// Go on with a kept game [default: the last unfinished one]
    #[arg(long, value_name = "ID", conflicts_with_all = ["opening", "clock"])]
    pub resume: Option<Option<String>>,
}

#[derive(Args)]
pub struct ClassicArgs {
    /// Make the computer player 1, and so X
    #[arg(long)]
    pub computer_first: bool,
    /// How well the computer plays; auto follows your results
    #[arg(long, value_parser = levels_or_auto(), ignore_case = true, default_value = "casual")]
    pub level: Opponent,
    /// A level, or a bot as in `match`
    #[arg(long, value_name = "PLAYER", conflicts_with = "level")]
    pub opponent: Option<PlayerSpec>,
    #[command(flatten)]
    pub budget: LimitArgs,
    #[command(flatten)]
    pub seed: SeedArg,
    /// The number of the first row and column
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = value_parser!(u8).range(0..=1), help_heading = MORE)]
    pub base: u8,
    /// Show the bare grid, without labels or colour
    #[arg(long, help_heading = MORE)]
    pub plain: bool,
    /// Also show the game live in the browser
    #[arg(long)]
    pub gui: bool,
    /// With --gui, the port to serve on; 0 for any free one
    #[arg(long, default_value_t = 0, requires = "gui")]
    pub port: u16,
    /// With --gui, only print the address
    #[arg(long, requires = "gui")]
    pub no_open: bool,
}

#[derive(Args)]
pub struct WebArgs {
    #[command(flatten)]
    pub play: PlayArgs,
    /// The port on 127.0.0.1; 0 for any free one
    #[arg(long, default_value_t = 7333)]
    pub port: u16,
    /// Only print the address; do not open the browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
#[command(mut_arg("position", |position| position.required(true)))]
pub struct MoveArgs {
    #[command(flatten)]
    pub positions: Positions,
    /// How well to play
    #[arg(long, value_parser = levels(), ignore_case = true, default_value_t)]
    pub level: Level,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub budget: LimitArgs,
}

#[derive(Args)]
#[command(mut_arg("position", |position| position.required(true)))]
#[command(mut_arg("time", |time| time.help("Seconds for each position [default: 2]")))]
pub struct AnalyzeArgs {
    #[command(flatten)]
    pub positions: Positions,
    /// Also show the lines of the best N moves, with their chances
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub lines: Option<u8>,
    #[command(flatten)]
    pub budget: LimitArgs,
}

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("Seconds for each position [default: no limit, but only a quick look at a board of over 128 live cells]")))]
pub struct SolveArgs {
    #[command(flatten)]
    pub positions: Positions,
    #[command(flatten)]
    pub budget: LimitArgs,
    /// Solve the empty board that has no edges, with a --line of 3, 4 or 5 [default: 5]
    #[arg(long, conflicts_with_all = ["position", "size", "rule"])]
    pub unbounded: bool,
    /// Write a proof of the value, for tictactoe-check
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
    /// Keep what is proven so far in this file, and go on from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("Seconds for each board [default: 10]")))]
pub struct TableArgs {
    /// Marks in a row needed to win
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..=Shape::MAX_SIDE as i64))]
    pub line: u8,
    /// The longest side. The boards run from KxK to NxN
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Shape::MAX_SIDE as i64))]
    pub up_to: u8,
    #[command(flatten)]
    pub budget: LimitArgs,
    /// Answer in JSON, one line for each board
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("Seconds for each move, on average [default: 0.3]")))]
pub struct ReviewArgs {
    /// A game file such as .ttt, .psq, .sgf, .lib, .pos or .rif, a file with a link or a list of moves, or a kept game's ID
    pub file: PathBuf,
    #[command(flatten)]
    pub board: BoardArgs,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    #[command(flatten)]
    pub budget: LimitArgs,
    #[command(flatten)]
    pub base: BaseArg,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.help("Makes the puzzles repeat")))]
pub struct PuzzlesArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// How many [default: 5, or all that a game has]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=10_000))]
    pub count: Option<u16>,
    /// Whether to find the fastest win, or the only move that does not lose
    #[arg(long, default_value = "attack", value_parser = shared::one_of(&[("attack", PuzzleKind::Attack), ("defence", PuzzleKind::Defence), ("defense", PuzzleKind::Defence)]))]
    pub kind: PuzzleKind,
    /// How the win goes, or in a defence the win that is threatened [default: any]
    #[arg(long, value_parser = shared::one_of(&Theme::ALL.map(|theme| (theme.name(), theme))))]
    pub theme: Option<Theme>,
    /// The length of the win, counting both sides' moves: 1, 3, 5 and so on [default: 3 to 7]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=25))]
    pub plies: Option<u8>,
    /// Take them from this saved game
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", requires = "from", value_parser = value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub base: BaseArg,
    #[command(flatten)]
    pub notation: NotationArgs,
    /// Answer in JSON, one line for each puzzle
    #[arg(long)]
    pub json: bool,
}

impl PuzzlesArgs {
    pub fn request(&self) -> PuzzleRequest {
        PuzzleRequest {
            kind: self.kind,
            theme: self.theme,
            plies: self.plies.map(usize::from),
        }
    }
}

#[derive(Args)]
pub struct ConvertArgs {
    /// The file to read
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write, ending in .ttt, .psq or .sgf
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub board: BoardArgs,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(Args)]
pub struct EngineArgs {
    /// How well to play
    #[arg(long, value_parser = levels(), ignore_case = true, default_value_t = Level::Best)]
    pub level: Level,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub budget: LimitArgs,
}
