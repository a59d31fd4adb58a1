//! Fits the small network and its policy.

use super::games::SelfPlayGame;
use super::policy::{self, PolicySample};
use super::targets::for_each_target;
use super::value::{self, ValueSample, is_input};
use tictactoe_search::eval::file::WeightsFile;
use tictactoe_search::eval::patterns::PatternCode;
use tictactoe_search::eval::weights::{HIDDEN, QUANTISATION, Weights};

/// Weights that only count patterns, to play the first games with.
pub(super) fn plain_weights() -> Weights {
    let mut weights = Weights::zero();
    // Unit 0 sums the mover's patterns, and unit 1 the opponent's.
    weights.output[0] = QUANTISATION as i16;
    weights.output[1] = -QUANTISATION as i16;
    for code in PatternCode::all().filter(|&code| is_input(code)) {
        let index = code.index();
        let strength = code.strength().min(80) as i16;
        let worth = strength * strength / 12;
        weights.inputs[index][0] = worth + worth / 3;
        weights.inputs[index][HIDDEN + 1] = worth;
        for policy in &mut weights.policies {
            policy.codes[0][index] = 20 * strength;
            policy.codes[1][index] = 14 * strength;
        }
    }
    weights
}

pub(super) fn fit(games: Vec<SelfPlayGame>, epochs: usize) -> Weights {
    let mut weights = Weights::zero();
    let mut values = Vec::new();
    let mut choices = Vec::new();
    for_each_target(games, |state, targets| {
        values.push(ValueSample::of(state, targets.label));
        choices.extend(PolicySample::of(state, &targets.candidates));
    });
    eprintln!("{} positions", values.len());
    value::fit(&mut values, epochs, &mut weights);
    policy::fit(&mut choices, epochs.div_ceil(3), &mut weights);
    weights
}
