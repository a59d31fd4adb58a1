//! Fits the engine's networks to its own games. `examples/tune.rs` runs it, and `docs/engine.md` says
//! how.

mod adam;
mod conv;
mod factors;
mod games;
mod logits;
mod openings;
mod policy;
mod rounds;
mod selfplay;
mod small;
mod speed;
mod targets;
mod value;

use games::SelfPlayGame;
use rounds::Training;
use std::fs;
use std::path::Path;
use tictactoe_search::engine::Networks;
use tictactoe_search::eval::conv::ConvNet;
use tictactoe_search::eval::file::{WeightsError, WeightsFile};
use tictactoe_search::eval::weights::Weights;
use tictactoe_text::files;
use tictactoe_text::quote;

type Failure = Box<dyn std::error::Error>;

const USAGE: &str = "usage: tune train FOLDER RULE NETWORK ROUNDS GAMES NODES THREADS
       tune fit NETWORK OUTPUT EPOCHS GAMES_FILE... [--force]
       tune fit-small OUTPUT EPOCHS GAMES_FILE... [--force]
       tune duel RULE NETWORK NODES NETWORK NODES GAMES
       tune openings RULE COUNT
       tune speed
NETWORK is a file of any kind, `current` for the rule's built-in convolutional network, `small` for
the built-in small one, or `plain` for one that only counts patterns.";

/// Runs the command line of the tool.
pub fn run(arguments: &[&str]) -> Result<(), Box<dyn std::error::Error>> {
    let (arguments, is_forced) = match arguments {
        [rest @ .., "--force"] => (rest, true),
        _ => (arguments, false),
    };
    match arguments {
        ["train", folder, rule, start, rounds, games, nodes, threads] => {
            let training = Training {
                folder: Path::new(folder),
                rule: rule.parse()?,
                start,
                games: count("GAMES", games)?,
                nodes: count("NODES", nodes)? as u64,
                threads: count("THREADS", threads)?,
            };
            training.run(count("ROUNDS", rounds)?)
        }
        ["fit", start, output, epochs, files @ ..] => {
            let (output, epochs) = (writable(output, is_forced)?, count("EPOCHS", epochs)?);
            let (start, games) = (named(start)?, read_all(files)?);
            let rule = games[0].rule;
            write_whole(output, &conv::fit(rule, start.conv(rule), &games, epochs))
        }
        ["fit-small", output, epochs, files @ ..] => {
            let (output, epochs) = (writable(output, is_forced)?, count("EPOCHS", epochs)?);
            write_whole(output, &small::fit(&read_all(files)?, epochs).into_bytes())
        }
        [
            "duel",
            rule,
            first,
            first_nodes,
            second,
            second_nodes,
            games,
        ] => {
            let players = [
                (named(first)?, count("NODES", first_nodes)? as u64),
                (named(second)?, count("NODES", second_nodes)? as u64),
            ];
            let (score, margin) = selfplay::duel(rule.parse()?, players, count("GAMES", games)?);
            let (score, margin) = (100.0 * score, 100.0 * margin);
            println!("{first} scores {score:.1}% ± {margin:.1} against {second}");
            Ok(())
        }
        ["openings", rule, openings] => {
            for opening in openings::book(rule.parse()?).take(count("COUNT", openings)?) {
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
        ["--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

fn count(name: &str, word: &str) -> Result<usize, Failure> {
    match word.parse() {
        Ok(count @ 1..) => Ok(count),
        _ => Err(format!("{name} is {}, not a whole number from 1 up", quote(word)).into()),
    }
}

/// Tried before a fit, which would otherwise be lost.
fn writable(path: &str, is_forced: bool) -> Result<&Path, Failure> {
    let path = Path::new(path);
    files::check_writable(path).map_err(|error| about(path, error))?;
    if files::has_contents(path) && !is_forced {
        let refusal = "the file exists, so it is left alone; --force at the end replaces it";
        return Err(about(path, refusal));
    }
    Ok(path)
}

fn named(name: &str) -> Result<Networks, Failure> {
    match name {
        "current" => Ok(Networks::BuiltIn),
        "small" => Ok(Networks::SmallOnly),
        "plain" => Ok(Networks::Small(Box::leak(Box::new(small::plain_weights())))),
        path => load(Path::new(path)),
    }
}

fn load(path: &Path) -> Result<Networks, Failure> {
    let bytes = fs::read(path).map_err(|error| about(path, error))?;
    let networks = if bytes.starts_with(Weights::HEADER.as_bytes()) {
        leak(&bytes).map(Networks::Small)
    } else if bytes.starts_with(<[ConvNet; 2]>::HEADER.as_bytes()) {
        leak(&bytes).map(|pair: &[ConvNet; 2]| Networks::Conv(pair.each_ref()))
    } else {
        leak(&bytes).map(|network| Networks::Conv([network; 2]))
    };
    networks.map_err(|error| about(path, error))
}

/// An engine borrows its weights for as long as the program runs.
fn leak<W: WeightsFile>(bytes: &[u8]) -> Result<&'static W, WeightsError> {
    Ok(Box::leak(Box::new(W::from_bytes(bytes)?)))
}

/// The file appears whole or not at all.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::replace(path, bytes).map_err(|error| about(path, error))
}

/// At least one game, and all under the same rule.
fn read_all(files: &[&str]) -> Result<Vec<SelfPlayGame>, Failure> {
    let mut games: Vec<SelfPlayGame> = Vec::new();
    for file in files {
        games.extend(read_games(Path::new(file))?);
    }
    let rule = games
        .first()
        .ok_or("there are no games to learn from")?
        .rule;
    if let Some(other) = games.iter().find(|game| game.rule != rule) {
        return Err(format!("the games are of two rules, {rule} and {}", other.rule).into());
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_wrong_argument_is_named_before_any_work() {
        for (arguments, cause) in [
            ("train run renju current x 1 1 1", "ROUNDS is \"x\""),
            ("train run renju current 1 1 0 1", "NODES is \"0\""),
            ("duel renju small 1 small 1 -2", "GAMES is \"-2\""),
            ("fit current no/such/folder 1 no.games", "no/such/folder"),
            (
                "fit-small src 1 no.games",
                "src: it is not a file that can be written",
            ),
        ] {
            let words: Vec<&str> = arguments.split(' ').collect();
            let error = super::run(&words).unwrap_err().to_string();
            assert!(error.contains(cause), "{arguments}: {error}");
        }
    }
}
