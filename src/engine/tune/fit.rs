//! From games to weights: which positions are samples, and how they are labelled.

use super::policy::{self, PolicySample};
use super::selfplay::{self, SelfPlayGame};
use super::value::{self, ValueSample, is_input, sigmoid};
use crate::engine::search::{Eval, MATE_THRESHOLD, SearchState};
use crate::eval::file::WeightsFile;
use crate::eval::patterns::{MoveKind, PatternCode};
use crate::eval::weights::{HIDDEN, QUANTISATION, SCORE_SCALE, Weights};
use crate::rules::{Mark, Outcome};

/// How much of a position's label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;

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

pub(super) fn fit(games: &[SelfPlayGame], epochs: usize) -> Weights {
    let mut weights = Weights::zero();
    let mut values = Vec::new();
    let mut choices = Vec::new();
    for game in games {
        let mut state = SearchState::new(&selfplay::start(), &weights);
        let outcome = game.end().outcome();
        for &(cell, score) in &game.moves {
            if let Some(score) = score
                && is_quiet(&state)
            {
                values.push(ValueSample::of(&state, label(state.turn, score, outcome)));
                // The choice among moves that all lose teaches nothing.
                if score > -MATE_THRESHOLD {
                    choices.extend(PolicySample::of(&state, cell));
                }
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
fn is_quiet(state: &SearchState) -> bool {
    let has_five = |mark| state.grid.has(mark, MoveKind::Five);
    !has_five(Mark::X) && !has_five(Mark::O) && state.static_win().is_none()
}

/// The expected score of `mover`, from 0 to 1.
fn label(mover: Mark, score: Eval, outcome: Option<Outcome>) -> f32 {
    let result = selfplay::points(outcome, mover);
    RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(score as f32 / SCORE_SCALE as f32)
}
