//! The network in floating point, and its conversion to and from integers.

use super::summed_area::side_of;
use crate::layer::Layer;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::eval::conv::{
    CHANNELS, ConvNet, FEATURE_ONE, HIDDEN, HIDDEN_ONE, MAX_WEIGHT, OUTPUT_ONE, POOL_WEIGHT_ONE,
    QUERY_WEIGHT_ONE,
};
use tictactoe_search::eval::file::WeightsFile;
use tictactoe_search::eval::patterns::{CODES, Pattern, PatternCode};
use tictactoe_search::eval::weights::{DISTANCES, SCORE_SCALE};

const WEIGHT_DECAY: f32 = 0.03;
const POLICY_DECAY: f32 = 0.003;
/// The features are summed in this unit, which keeps the sums near 1.
pub(super) const SUM_SCALE: f32 = 0.1;

/// The arrays of two are for the mover and the opponent, or for the last two moves.
pub(super) struct Model {
    pub centre: [Layer<CHANNELS>; 2],
    /// A square's sum of these is divided by its side.
    pub around: [Layer<CHANNELS>; 2],
    /// The weights of each channel, with one layer for the sums of the features and one for their
    /// maxima.
    pub hidden_weights: [Layer<HIDDEN>; 2],
    /// The bias, and the weights of the three outputs.
    pub hidden: Layer<HIDDEN>,
    /// A row for each hidden unit, followed by the two biases.
    pub query: Layer<CHANNELS>,
    /// Each row of these tables has one number for each of the two policies.
    pub policy_codes: [Layer<2>; 2],
    pub policy_distances: [Layer<2>; 2],
}

pub(super) const BIAS: usize = 0;
pub(super) const SCORE: usize = 1;
pub(super) const SWINGS: [usize; 2] = [2, 3];

/// A position with a five to make is decided without its score.
fn has_embedding(code: PatternCode) -> bool {
    code.patterns()[0] < Pattern::Five
}

impl Model {
    /// Starts from the network `start`, or else from random weights.
    pub fn new(start: Option<&ConvNet>, rng: &mut SeededRng) -> Model {
        let embedding = |()| Layer::by_code(0.5, has_embedding);
        let mut model = Model {
            centre: [(); 2].map(embedding),
            around: [(); 2].map(embedding),
            hidden_weights: [(); 2].map(|()| Layer::plain(CHANNELS, 0.25)),
            hidden: Layer::plain(4, 0.25),
            query: Layer::plain(HIDDEN + 2, 0.25),
            policy_codes: [(); 2].map(|()| Layer::by_code(1.0, |_| true)),
            policy_distances: [(); 2].map(|()| Layer::plain(DISTANCES, 1.0)),
        };
        if let Some(network) = start {
            model.pair_with(&mut network.clone(), |weight, number, one| {
                *weight = f32::from(*number) / one;
            });
            return model;
        }
        for layer in model.centre.iter_mut().chain(&mut model.around) {
            layer.randomise(0.2, rng);
        }
        model.hidden_weights[0].randomise(0.6, rng);
        model.hidden.randomise(0.8, rng);
        model.query.randomise(0.2, rng);
        model
    }

    pub fn step(&mut self, rate: f32) {
        let embeddings = self.centre.iter_mut().chain(&mut self.around);
        for layer in embeddings.chain([&mut self.query]) {
            layer.step(rate, WEIGHT_DECAY);
        }
        for layer in self.hidden_weights.iter_mut().chain([&mut self.hidden]) {
            layer.step(rate, WEIGHT_DECAY);
        }
        for layer in self
            .policy_codes
            .iter_mut()
            .chain(&mut self.policy_distances)
        {
            layer.step(rate, POLICY_DECAY);
        }
    }

    /// The network in integers, and how many of its weights had to be clipped.
    pub fn quantise(mut self) -> (ConvNet, usize) {
        let mut network = ConvNet::zero();
        let mut clipped = 0;
        self.pair_with(&mut network, |weight, number, one| {
            let wanted = (*weight * one).round();
            *number = wanted as i16;
            clipped += usize::from(f32::from(*number) != wanted);
        });
        let weights = network.hidden_weights.as_flattened_mut().iter_mut();
        let weights = weights.chain(network.query_weights.as_flattened_mut());
        for weight in weights.chain(network.outputs.as_flattened_mut()) {
            clipped += usize::from(!(-MAX_WEIGHT..=MAX_WEIGHT).contains(weight));
            *weight = (*weight).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        (network, clipped)
    }

    /// Visits each weight together with its integer in `network` and the fixed-point value of 1
    /// there.
    fn pair_with(&mut self, network: &mut ConvNet, mut visit: impl FnMut(&mut f32, &mut i16, f32)) {
        let [feature, hidden] = [FEATURE_ONE, HIDDEN_ONE].map(|one| one as f32);
        for side in 0..2 {
            let (centre, around) = (&mut self.centre[side].rows, &mut self.around[side].rows);
            for (code, embedding) in network.embeddings[side][..CODES].iter_mut().enumerate() {
                for i in 0..CHANNELS {
                    let in_square = feature / side_of(i);
                    visit(&mut centre[code][i], &mut embedding.centre[i], feature);
                    visit(&mut around[code][i], &mut embedding.around[i], in_square);
                }
            }
            for (index, policy) in network.policies.iter_mut().enumerate() {
                let rows = self.policy_codes[side].rows.iter_mut();
                let rows = rows.chain(&mut self.policy_distances[side].rows);
                let numbers = policy.codes[side].iter_mut();
                for (row, number) in rows.zip(numbers.chain(&mut policy.distances[side])) {
                    visit(&mut row[index], number, SCORE_SCALE as f32);
                }
            }
        }
        let (head, query) = (&mut self.hidden.rows, &mut self.query.rows);
        for unit in 0..HIDDEN {
            visit(
                &mut head[BIAS][unit],
                &mut network.hidden_bias[unit],
                hidden,
            );
            for (row, numbers) in head[SCORE..].iter_mut().zip(&mut network.outputs) {
                visit(&mut row[unit], &mut numbers[unit], OUTPUT_ONE as f32);
            }
            for (i, query_weight) in query[unit].iter_mut().enumerate() {
                for (pool, scale) in [SUM_SCALE, 1.0].into_iter().enumerate() {
                    let weight = &mut self.hidden_weights[pool].rows[i][unit];
                    let number = &mut network.hidden_weights[unit][pool * CHANNELS + i];
                    visit(weight, number, scale * POOL_WEIGHT_ONE as f32);
                }
                let number = &mut network.query_weights[i][unit];
                visit(query_weight, number, QUERY_WEIGHT_ONE as f32);
            }
        }
        for (row, bias) in query[HIDDEN..].iter_mut().zip(&mut network.query_biases) {
            for i in 0..CHANNELS {
                visit(&mut row[i], &mut bias[i], hidden);
            }
        }
    }
}
