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
        let mut rows = Rows::zero();
        if let Some(network) = start {
            rows.pair_with(&mut network.clone(), |row, number, one| {
                *row = f32::from(*number) / one;
            });
            return Model::of(&rows);
        }
        let mut model = Model::of(&rows);
        for layer in model.centre.iter_mut().chain(&mut model.around) {
            layer.randomise(0.2, rng);
        }
        model.hidden_weights[0].randomise(0.6, rng);
        model.hidden.randomise(0.8, rng);
        model.query.randomise(0.2, rng);
        model
    }

    fn of(rows: &Rows) -> Model {
        let embedding = |rows: &Vec<_>| Layer::by_code(rows.clone(), 0.5, has_embedding);
        let by_code = |rows: &Vec<_>| Layer::by_code(rows.clone(), 1.0, |_| true);
        let by_distance = |rows: &Vec<_>| Layer::plain(rows.clone(), 1.0);
        Model {
            centre: rows.centre.each_ref().map(embedding),
            around: rows.around.each_ref().map(embedding),
            hidden_weights: rows
                .hidden_weights
                .clone()
                .map(|rows| Layer::plain(rows, 0.25)),
            hidden: Layer::plain(rows.hidden.clone(), 0.25),
            query: Layer::plain(rows.query.clone(), 0.25),
            policy_codes: rows.policy_codes.each_ref().map(by_code),
            policy_distances: rows.policy_distances.each_ref().map(by_distance),
        }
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
    pub fn quantise(self) -> (ConvNet, usize) {
        let mut rows = Rows {
            centre: self.centre.map(|layer| layer.rows),
            around: self.around.map(|layer| layer.rows),
            hidden_weights: self.hidden_weights.map(|layer| layer.rows),
            hidden: self.hidden.rows,
            query: self.query.rows,
            policy_codes: self.policy_codes.map(|layer| layer.rows),
            policy_distances: self.policy_distances.map(|layer| layer.rows),
        };
        let mut network = ConvNet::zero();
        let mut clipped = 0;
        rows.pair_with(&mut network, |row, number, one| {
            let wanted = (*row * one).round();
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
}

/// The model's weights, without the optimiser's state.
struct Rows {
    centre: [Vec<[f32; CHANNELS]>; 2],
    around: [Vec<[f32; CHANNELS]>; 2],
    hidden_weights: [Vec<[f32; HIDDEN]>; 2],
    hidden: Vec<[f32; HIDDEN]>,
    query: Vec<[f32; CHANNELS]>,
    policy_codes: [Vec<[f32; 2]>; 2],
    policy_distances: [Vec<[f32; 2]>; 2],
}

impl Rows {
    fn zero() -> Rows {
        Rows {
            centre: [(); 2].map(|()| vec![[0.0; CHANNELS]; CODES]),
            around: [(); 2].map(|()| vec![[0.0; CHANNELS]; CODES]),
            hidden_weights: [(); 2].map(|()| vec![[0.0; HIDDEN]; CHANNELS]),
            hidden: vec![[0.0; HIDDEN]; 4],
            query: vec![[0.0; CHANNELS]; HIDDEN + 2],
            policy_codes: [(); 2].map(|()| vec![[0.0; 2]; CODES]),
            policy_distances: [(); 2].map(|()| vec![[0.0; 2]; DISTANCES]),
        }
    }

    /// Visits each weight together with its integer in `network` and the fixed-point value of 1
    /// there.
    fn pair_with(&mut self, network: &mut ConvNet, mut visit: impl FnMut(&mut f32, &mut i16, f32)) {
        let [feature, hidden, weight, output, score] = [
            FEATURE_ONE,
            HIDDEN_ONE,
            QUERY_WEIGHT_ONE,
            OUTPUT_ONE,
            SCORE_SCALE,
        ]
        .map(|one| one as f32);
        for side in 0..2 {
            for (code, embedding) in network.embeddings[side][..CODES].iter_mut().enumerate() {
                for i in 0..CHANNELS {
                    visit(
                        &mut self.centre[side][code][i],
                        &mut embedding.centre[i],
                        feature,
                    );
                    visit(
                        &mut self.around[side][code][i],
                        &mut embedding.around[i],
                        feature / side_of(i),
                    );
                }
            }
            for (policy_index, policy) in network.policies.iter_mut().enumerate() {
                for (row, number) in self.policy_codes[side]
                    .iter_mut()
                    .zip(&mut policy.codes[side])
                {
                    visit(&mut row[policy_index], number, score);
                }
                let distances = self.policy_distances[side].iter_mut();
                for (row, number) in distances.zip(&mut policy.distances[side]) {
                    visit(&mut row[policy_index], number, score);
                }
            }
        }
        let pool_weights = [SUM_SCALE, 1.0].map(|scale| scale * POOL_WEIGHT_ONE as f32);
        for unit in 0..HIDDEN {
            visit(
                &mut self.hidden[BIAS][unit],
                &mut network.hidden_bias[unit],
                hidden,
            );
            for (row, weights) in self.hidden[SCORE..].iter_mut().zip(&mut network.outputs) {
                visit(&mut row[unit], &mut weights[unit], output);
            }
            for i in 0..CHANNELS {
                for (pool, one) in pool_weights.into_iter().enumerate() {
                    visit(
                        &mut self.hidden_weights[pool][i][unit],
                        &mut network.hidden_weights[unit][pool * CHANNELS + i],
                        one,
                    );
                }
                visit(
                    &mut self.query[unit][i],
                    &mut network.query_weights[i][unit],
                    weight,
                );
            }
        }
        for (row, bias) in self.query[HIDDEN..]
            .iter_mut()
            .zip(&mut network.query_biases)
        {
            for i in 0..CHANNELS {
                visit(&mut row[i], &mut bias[i], hidden);
            }
        }
    }
}
