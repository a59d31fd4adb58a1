//! Fits the engine's weights to its own games. `tools/tune.rs` runs it, and `docs/engine.md` says
//! how.

mod adam;
mod policy;
mod selfplay;
mod value;

use super::Dice;
use super::search::{Eval, MATE_THRESHOLD, SearchState};
use crate::eval::patterns::{MoveKind, Pattern, PatternCode};
use crate::eval::weights::{BUILT_IN, HIDDEN, QUANTISATION, SCORE_SCALE, Weights};
use crate::rules::{Cell, Outcome, Position};
use selfplay::SelfPlayGame;
use std::{error::Error, fs, io::Write};

const USAGE: &str = "usage: tune play WEIGHTS GAMES NODES SEED > GAMES_FILE
       tune fit OUTPUT EPOCHS GAMES_FILE...
       tune duel WEIGHTS WEIGHTS GAMES NODES
WEIGHTS is a file, `current` for the built-in ones, or `plain` for a start from nothing.";

/// How much of a position's label is the game's result; the rest is what the search thought.
const RESULT_SHARE: f32 = 0.25;

/// Runs the command line of the tool.
pub fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    match arguments {
        ["play", weights, games, nodes, seed] => {
            let (weights, nodes, mut dice) =
                (load(weights)?, nodes.parse()?, Dice::new(seed.parse()?, 1));
            for _ in 0..games.parse::<u64>()? {
                let opening = selfplay::opening(weights, &mut dice);
                writeln!(
                    std::io::stdout(),
                    "{}",
                    selfplay::play(&opening, [weights; 2], nodes, &mut dice)
                )?;
            }
        }
        ["fit", output, epochs, files @ ..] => {
            let texts = files
                .iter()
                .map(fs::read_to_string)
                .collect::<Result<Vec<_>, _>>()?;
            let games = texts
                .iter()
                .flat_map(|text| text.lines())
                .map(str::parse)
                .collect::<Result<Vec<SelfPlayGame>, _>>()?;
            let mut weights = fit(&games, epochs.parse()?);
            fs::write(
                output,
                weights
                    .numbers()
                    .flat_map(|number| number.to_le_bytes())
                    .collect::<Vec<u8>>(),
            )?;
        }
        ["duel", first, second, games, nodes] => {
            let (score, margin) = selfplay::duel(
                [load(first)?, load(second)?],
                games.parse()?,
                nodes.parse()?,
            );
            println!(
                "{first} scores {:.1}% ± {:.1} against {second}",
                100.0 * score,
                100.0 * margin
            );
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// Leaked, because an engine borrows its weights for as long as the program runs.
fn load(name: &str) -> Result<&'static Weights, Box<dyn Error>> {
    Ok(match name {
        "current" => &BUILT_IN,
        "plain" => Box::leak(Box::new(plain())),
        path => Box::leak(Box::new(Weights::from_bytes(&fs::read(path)?))),
    })
}

/// Codes without a mark on any of their lines have no weight, so that a board's size does not sway
/// its value.
fn is_input(code: PatternCode) -> bool {
    code.patterns()[0] >= Pattern::Two
}

/// Weights that only count patterns.
fn plain() -> Weights {
    let mut weights = Weights::zero();
    (weights.output[0], weights.output[1]) = (QUANTISATION as i16, -QUANTISATION as i16);
    for code in PatternCode::all().filter(|&code| is_input(code)) {
        let strength = code.strength().min(80) as i16;
        let worth = strength * strength / 12;
        (
            weights.inputs[code.index()][0],
            weights.inputs[code.index()][HIDDEN + 1],
        ) = (worth + worth / 3, worth);
        for policy in &mut weights.policies {
            (policy.codes[0][code.index()], policy.codes[1][code.index()]) =
                (20 * strength, 14 * strength);
        }
    }
    weights
}

fn fit(games: &[SelfPlayGame], epochs: usize) -> Weights {
    let mut weights = Weights::zero();
    let (mut values, mut choices) = (Vec::new(), Vec::new());
    for game in games {
        let mut state = SearchState::new(&game.start(), &weights);
        let outcome = game.end().outcome();
        for &(cell, score) in &game.moves {
            if let Some(score) = score.filter(|_| is_searched(&state)) {
                values.push(value::ValueSample::of(
                    &state,
                    label(&state, score, outcome),
                ));
                choices.extend(
                    policy::PolicySample::of(&state, cell).filter(|_| score > -MATE_THRESHOLD),
                );
            }
            state.play(state.grid.point(cell));
        }
    }
    eprintln!("{} games, {} positions", games.len(), values.len());
    value::fit(&mut values, epochs, &mut weights);
    policy::fit(&mut choices, epochs.div_ceil(3), &mut weights);
    weights
}

/// Whether the search would ask the weights about this position.
fn is_searched(state: &SearchState) -> bool {
    crate::rules::Mark::BOTH
        .iter()
        .all(|&mark| state.grid.moves(mark, MoveKind::Five).is_empty())
        && state.static_win().is_none()
}

fn label(state: &SearchState, score: Eval, outcome: Option<Outcome>) -> f32 {
    let result = match outcome {
        Some(Outcome::Win(mark)) => f32::from(mark == state.turn),
        _ => 0.5,
    };
    RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(score as f32 / SCORE_SCALE as f32)
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// A code's weight is a sum of shared parts, so that a rare code learns from its relatives: one
/// part of its own, one for each of its patterns, and one for its strongest two together.
const PARTS: usize = crate::eval::patterns::CODES + 13 + 13 * 13;

fn parts_of(code: PatternCode) -> [usize; 6] {
    let [a, b, c, d] = code.patterns().map(|pattern| pattern as usize);
    let shared = crate::eval::patterns::CODES;
    [
        code.index(),
        shared + a,
        shared + b,
        shared + c,
        shared + d,
        shared + 13 + 13 * a + b,
    ]
}

fn replay(cells: impl IntoIterator<Item = Cell>, mut position: Position) -> Position {
    cells.into_iter().for_each(|cell| _ = position.play(cell));
    position
}
