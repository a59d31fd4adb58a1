//! Fits the engine's weights to its own games. `tools/tune.rs` runs it, and `docs/engine.md` says
//! how.

mod adam;
mod factors;
mod fit;
mod policy;
mod selfplay;
mod value;

use super::Dice;
use crate::eval::file::WeightsFile;
use crate::eval::weights::{BUILT_IN, Weights};
use selfplay::SelfPlayGame;
use std::error::Error;
use std::fs;
use std::io::{self, Write};

const USAGE: &str = "usage: tune play WEIGHTS GAMES NODES SEED > GAMES_FILE
       tune fit OUTPUT EPOCHS GAMES_FILE...
       tune duel WEIGHTS WEIGHTS GAMES NODES
WEIGHTS is a file, `current` for the built-in ones, or `plain` for a start from nothing.";

/// Runs the command line of the tool.
pub fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    match arguments {
        ["play", weights, games, nodes, seed] => play(
            load(weights)?,
            games.parse()?,
            nodes.parse()?,
            seed.parse()?,
        ),
        ["fit", output, epochs, files @ ..] => fit_files(output, epochs.parse()?, files),
        ["duel", first, second, games, nodes] => {
            duel(first, second, games.parse()?, nodes.parse()?)
        }
        _ => Err(USAGE.into()),
    }
}

fn play(
    weights: &'static Weights,
    games: u64,
    nodes: u64,
    seed: u64,
) -> Result<(), Box<dyn Error>> {
    let mut dice = Dice::new(seed, 1);
    for _ in 0..games {
        let opening = selfplay::opening(weights, &mut dice);
        let game = selfplay::play(&opening, [weights; 2], nodes, &mut dice);
        writeln!(io::stdout(), "{game}")?;
    }
    Ok(())
}

fn fit_files(output: &str, epochs: usize, files: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut games: Vec<SelfPlayGame> = Vec::new();
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            games.push(line.parse()?);
        }
    }
    fs::write(output, fit::fit(&games, epochs).into_bytes())?;
    Ok(())
}

fn duel(first: &str, second: &str, games: usize, nodes: u64) -> Result<(), Box<dyn Error>> {
    let (score, margin) = selfplay::duel(load(first)?, load(second)?, games, nodes);
    let score = 100.0 * score;
    let margin = 100.0 * margin;
    println!("{first} scores {score:.1}% ± {margin:.1} against {second}");
    Ok(())
}

/// Leaked, because an engine borrows its weights for as long as the program runs.
fn load(name: &str) -> Result<&'static Weights, Box<dyn Error>> {
    let weights = match name {
        "current" => return Ok(&BUILT_IN),
        "plain" => fit::plain_weights(),
        path => Weights::from_bytes(&fs::read(path)?)?,
    };
    Ok(Box::leak(Box::new(weights)))
}
