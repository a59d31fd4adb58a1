//! Fits the engine's networks to its own games. `tools/tune.rs` runs it, and `docs/engine.md` says
//! how.

mod adam;
mod conv;
mod factors;
mod games;
mod openings;
mod policy;
mod rounds;
mod selfplay;
mod small;
mod speed;
mod targets;
mod value;

use super::Networks;
use crate::eval::conv::ConvNet;
use crate::eval::file::{WeightsError, WeightsFile};
use crate::eval::weights::Weights;
use games::SelfPlayGame;
use rounds::Training;
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

type Failure = Box<dyn std::error::Error>;

const USAGE: &str = "usage: tune train FOLDER NETWORK ROUNDS GAMES NODES THREADS
       tune fit NETWORK OUTPUT EPOCHS GAMES_FILE...
       tune fit-small OUTPUT EPOCHS GAMES_FILE...
       tune duel NETWORK NODES NETWORK NODES GAMES
       tune openings RULE COUNT
       tune speed
NETWORK is a file of either kind, `current` for the built-in convolutional network, `small` for the
built-in small one, or `plain` for one that only counts patterns.";

/// Runs the command line of the tool.
pub fn run(arguments: &[&str]) -> Result<(), Box<dyn std::error::Error>> {
    match arguments {
        ["train", folder, start, rounds, games, nodes, threads] => {
            let training = Training {
                folder: Path::new(folder),
                games: games.parse::<NonZeroUsize>()?.get(),
                nodes: nodes.parse()?,
                threads: threads.parse::<NonZeroUsize>()?.get(),
            };
            training.run(named(start)?, rounds.parse()?)
        }
        ["fit", start, output, epochs, files @ ..] => {
            let network = conv::fit(named(start)?.conv(), &read_all(files)?, epochs.parse()?);
            save(network, Path::new(output))
        }
        ["fit-small", output, epochs, files @ ..] => save(
            small::fit(&read_all(files)?, epochs.parse()?),
            Path::new(output),
        ),
        ["duel", first, first_nodes, second, second_nodes, games] => {
            let players = [
                (named(first)?, first_nodes.parse()?),
                (named(second)?, second_nodes.parse()?),
            ];
            let (score, margin) = selfplay::duel(players, games.parse::<NonZeroUsize>()?.get());
            let (score, margin) = (100.0 * score, 100.0 * margin);
            println!("{first} scores {score:.1}% ± {margin:.1} against {second}");
            Ok(())
        }
        ["openings", rule, count] => {
            for opening in openings::book(rule.parse()?).take(count.parse()?) {
                println!("{opening}");
            }
            Ok(())
        }
        ["speed"] => {
            let [vectors, baseline] = speed::evaluation_times();
            let ratio = baseline.div_duration_f64(vectors);
            println!(
                "an evaluation takes {vectors:?}, and {ratio:.1} times as long at the baseline"
            );
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

fn named(name: &str) -> Result<Networks, Failure> {
    match name {
        "current" => Ok(Networks::BuiltIn),
        "small" => Ok(Networks::SmallOnly),
        "plain" => Ok(Networks::Small(Box::leak(Box::new(small::plain_weights())))),
        path => load(Path::new(path)),
    }
}

/// Leaked, because an engine borrows its weights for as long as the program runs.
fn load(path: &Path) -> Result<Networks, Failure> {
    let bytes = fs::read(path).map_err(|error| about(path, error))?;
    let networks = if bytes.starts_with(Weights::HEADER.as_bytes()) {
        Weights::from_bytes(&bytes).map(|small| Networks::Small(Box::leak(Box::new(small))))
    } else {
        ConvNet::from_bytes(&bytes).map(|conv| Networks::Conv(Box::leak(Box::new(conv))))
    };
    networks.map_err(|error: WeightsError| about(path, error))
}

/// The file appears whole or not at all.
fn save(weights: impl WeightsFile, path: &Path) -> Result<(), Failure> {
    let unfinished = path.with_extension("unfinished");
    let written = fs::write(&unfinished, weights.into_bytes());
    written
        .and_then(|()| fs::rename(unfinished, path))
        .map_err(|error| about(path, error))
}

fn read_all(files: &[&str]) -> Result<Vec<SelfPlayGame>, Failure> {
    let mut games = Vec::new();
    for file in files {
        games.extend(read_games(Path::new(file))?);
    }
    if games.is_empty() {
        return Err("there are no games to learn from".into());
    }
    Ok(games)
}

/// A last line without its end is still being written, and is left out.
fn read_games(path: &Path) -> Result<Vec<SelfPlayGame>, Failure> {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let lines = text
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'));
    let game = |(number, line): (usize, &str)| {
        line.parse()
            .map_err(|error| about(path, format!("line {}: {error}", number + 1)))
    };
    lines.enumerate().map(game).collect()
}

fn about(path: &Path, error: impl std::fmt::Display) -> Failure {
    format!("{}: {error}", path.display()).into()
}
