//! Fits the engine's networks to its own games. `examples/tune.rs` runs it, and `docs/engine.md` says
//! how.

mod adam;
mod boards;
mod conv;
mod factors;
mod files;
mod games;
mod layer;
mod logits;
mod openings;
mod policy;
mod rounds;
mod selfplay;
mod small;
mod speed;
mod targets;
mod value;
mod vectors;

use boards::Boards;
use files::{in_file, load_network, read_all_games, weights_to_bytes, write_atomically};
use std::path::PathBuf;
use tictactoe_search::engine::SeededRng;
use tictactoe_text::files::{check_writable, has_contents};

type Error = Box<dyn std::error::Error>;

/// Fits the engine's networks to self-play
///
/// A NETWORK is a file of either kind, `current` for the built-in convolutional network, `small` for
/// the built-in small one, or `plain` for one that only counts patterns.
///
/// BOARDS is a rule for 15×15, RULE:SIDE for another size, or `all` for a mix of rules and sizes.
#[derive(clap::Parser)]
#[command(name = "tune")]
pub enum Command {
    /// Run or resume rounds of self-play and fitting
    Train(rounds::Training),
    /// Fit the convolutional network once, starting from NETWORK
    Fit {
        network: String,
        #[command(flatten)]
        fit: FitArgs,
    },
    /// Fit the small network from random weights
    FitSmall(FitArgs),
    /// Play a match between two networks, each at its own number of nodes for a move
    Duel {
        boards: Boards,
        #[arg(value_name = "NETWORK")]
        first: String,
        #[arg(value_name = "NODES", value_parser = count)]
        first_nodes: usize,
        #[arg(value_name = "NETWORK")]
        second: String,
        #[arg(value_name = "NODES", value_parser = count)]
        second_nodes: usize,
        #[arg(value_parser = count)]
        games: usize,
    },
    /// Print balanced openings for matches
    Openings {
        boards: Boards,
        #[arg(value_parser = count)]
        count: usize,
    },
    /// Time the network with and without vector instructions
    Speed,
}

#[derive(clap::Args)]
pub struct FitArgs {
    output: PathBuf,
    #[arg(value_parser = count)]
    epochs: usize,
    /// The games to learn from
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Replace OUTPUT if it exists
    #[arg(long)]
    force: bool,
}

impl Command {
    pub fn run(self) -> Result<(), Error> {
        match self {
            Command::Train(training) => training.run()?,
            Command::Fit { network, fit } => {
                fit.check_output()?;
                let (start, games) = (load_network(&network)?, read_all_games(&fit.files)?);
                let network = conv::fit(start.conv(games[0].shape), games, fit.epochs);
                write_atomically(&fit.output, &weights_to_bytes(network))?;
            }
            Command::FitSmall(fit) => {
                fit.check_output()?;
                let weights = small::fit(read_all_games(&fit.files)?, fit.epochs);
                write_atomically(&fit.output, &weights_to_bytes(weights))?;
            }
            Command::Duel {
                boards,
                first,
                first_nodes,
                second,
                second_nodes,
                games,
            } => {
                let players = [
                    (load_network(&first)?, first_nodes),
                    (load_network(&second)?, second_nodes),
                ];
                let score = selfplay::duel(boards, players, games);
                println!("{first} scores {score} against {second}");
            }
            Command::Openings { boards, count } => {
                let shape = boards.pick(&mut SeededRng::new(0, 0));
                for opening in openings::book(shape).take(count) {
                    println!("{opening}");
                }
            }
            Command::Speed => {
                let times = speed::evaluation_times();
                for &(name, time) in &times {
                    let ratio = time.div_duration_f64(times[0].1);
                    println!(
                        "{name}: an evaluation takes {time:?}, or {ratio:.2} times as long as the first"
                    );
                }
            }
        }
        Ok(())
    }
}

impl FitArgs {
    /// Checks the output first, so that a long fit is not lost.
    fn check_output(&self) -> Result<(), Error> {
        check_writable(&self.output).map_err(|error| in_file(&self.output, error))?;
        if has_contents(&self.output) && !self.force {
            let refusal = "the file exists, so it is left alone; --force replaces it";
            return Err(in_file(&self.output, refusal));
        }
        Ok(())
    }
}

fn count(word: &str) -> Result<usize, &'static str> {
    let count = word.parse().ok().filter(|&count| count > 0);
    count.ok_or("it is not a whole number from 1 up")
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::Parser;

    #[test]
    fn a_wrong_argument_is_named_before_any_work() {
        let run = |line: &str| Command::try_parse_from(line.split(' '))?.run();
        for (arguments, cause) in [
            ("train run renju current x 1 1 1", "'x' for '<ROUNDS>'"),
            ("train run renju current 1 1 0 1", "'0' for '<NODES>'"),
            ("duel renju small 1 small 1 -2", "'-2'"),
            ("fit current no/such/folder 1 no.games", "no/such/folder"),
            ("fit-small src 1 no.games", "src: it is not a file"),
            ("fit-small Cargo.toml 1 no.games", "the file exists"),
            ("fit-small Cargo.toml 1 no.games --force", "no.games"),
        ] {
            let error = run(&format!("tune {arguments}")).unwrap_err().to_string();
            assert!(error.contains(cause), "{arguments}: {error}");
        }
    }
}
