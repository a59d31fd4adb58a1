//! The network in floating point, and its conversion to and from integers.

use super::features::Pools;
use crate::factors;
use crate::layer::Layer;
use crate::vectors::add_times;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::eval::conv::{
    CHANNELS, ConvNet, EMBEDDING_ONE, Embedding, FEATURE_ONE, FIRST_WEIGHT_ONE, GATE_ONE, HIDDEN,
    HIDDEN_ONE, MAX_WEIGHT, OUTPUT_ONE, SEGMENTS, SIZES, SUM_DIVISOR, VARIANTS, WEIGHT_ONE,
};
use tictactoe_search::eval::file::WeightsFile;
use tictactoe_search::eval::patterns::{CODES, Pattern};
use tictactoe_search::eval::weights::{DISTANCES, SCORE_SCALE};

const WEIGHT_DECAY: f32 = 0.015;
const POLICY_DECAY: f32 = 0.002;
/// The features are summed in this unit, which keeps the sums near 1.
pub(super) const SUM_SCALE: f32 = 1.0 / 16.0;

/// The arrays of two are for the mover and the opponent, or for the last two moves.
pub(super) struct Model {
    pub centre: Embeddings,
    pub message: Embeddings,
    pub gates: Layer<CHANNELS>,
    pub feature_biases: Layer<CHANNELS>,
    /// The first layer's inputs are the pools minus this running mean, which makes it learn faster.
    pub mean_pools: Pools,
    /// A row for the sum of each feature, and then for the maximum of each.
    pub first: Layer<HIDDEN>,
    pub variant_biases: Layer<HIDDEN>,
    pub size_biases: Layer<HIDDEN>,
    /// A row for each input, followed by the bias.
    pub second: Layer<HIDDEN>,
    pub outputs: Layer<HIDDEN>,
    /// A row for each hidden unit, followed by the two biases.
    pub query: Layer<CHANNELS>,
    /// Each row of these tables has one number for each of the two policies.
    pub policy_codes: [Layer<2>; 2],
    pub policy_distances: [Layer<2>; 2],
}

pub(super) struct Embeddings {
    pub by_code: [Layer<CHANNELS>; 2],
    pub by_segment: Layer<CHANNELS>,
}

impl Embeddings {
    fn new() -> Embeddings {
        // A position with a five to make is decided without its score.
        let by_code = || factors::by_code_and_side(|code| code.patterns()[0] < Pattern::Five);
        let layer = |factors, scale| Layer::new(factors, scale).with_limit(EMBEDDING.limit());
        Embeddings {
            by_code: [(); 2].map(|()| layer(by_code(), 0.5)),
            by_segment: layer(factors::by_segment(), 0.25),
        }
    }

    fn layers(&mut self) -> impl Iterator<Item = &mut Layer<CHANNELS>> {
        self.by_code.iter_mut().chain([&mut self.by_segment])
    }

    fn rows(&mut self) -> impl Iterator<Item = &mut [f32; CHANNELS]> {
        self.layers().flat_map(|layer| layer.rows.iter_mut())
    }
}

pub(super) const SCORE: usize = 0;
pub(super) const SWINGS: [usize; 2] = [1, 2];

/// How a kind of weight is stored as an integer.
#[derive(Clone, Copy)]
struct Format {
    /// The value of 1.
    one: f32,
    max: i16,
    /// The integer is a multiple of this, so that the file compresses better.
    step: i16,
}

impl Format {
    /// The largest weight that can be stored.
    fn limit(self) -> f32 {
        f32::from(self.max / self.step * self.step) / self.one
    }
}

const fn format(one: i32, max: i16, step: i16) -> Format {
    let one = one as f32;
    Format { one, max, step }
}

const EMBEDDING: Format = format(EMBEDDING_ONE, i8::MAX as i16, 1);
const FEATURE_BIAS: Format = format(FEATURE_ONE, MAX_WEIGHT, 1);
const GATE: Format = format(GATE_ONE, i16::MAX, 128);
const BIAS: Format = format(HIDDEN_ONE, i16::MAX, 1);
const SUM_WEIGHT: Format = format(
    ((FIRST_WEIGHT_ONE * SUM_DIVISOR) as f32 * SUM_SCALE) as i32,
    MAX_WEIGHT,
    1,
);
const MAX_POOL_WEIGHT: Format = format(FIRST_WEIGHT_ONE, MAX_WEIGHT, 1);
const WEIGHT: Format = format(WEIGHT_ONE, MAX_WEIGHT, 1);
const OUTPUT: Format = format(OUTPUT_ONE, MAX_WEIGHT, 1);
const POLICY: Format = format(SCORE_SCALE, i16::MAX, 2);

impl Model {
    /// Starts from the network `start`, or else from random weights.
    pub fn new(start: Option<&ConvNet>, rng: &mut SeededRng) -> Model {
        let mut model = Model {
            centre: Embeddings::new(),
            message: Embeddings::new(),
            gates: Layer::new(factors::by_gate(), 0.25).with_limit(GATE.limit()),
            feature_biases: Layer::plain(VARIANTS, 0.25),
            mean_pools: [[0.0; CHANNELS]; 2],
            first: Layer::plain(2 * CHANNELS, 0.25),
            variant_biases: Layer::new(factors::with_common(VARIANTS), 0.25),
            size_biases: Layer::plain(SIZES, 0.1),
            second: Layer::plain(HIDDEN + 1, 0.25),
            outputs: Layer::plain(3, 0.25),
            query: Layer::plain(HIDDEN + 2, 0.25),
            policy_codes: [(); 2].map(|()| Layer::new(factors::by_code_and_side(|_| true), 1.0)),
            policy_distances: [(); 2].map(|()| Layer::plain(DISTANCES, 1.0)),
        };
        if let Some(network) = start {
            model.pair_with(&mut network.clone(), |weight, number, format| {
                *weight = f32::from(*number) / format.one;
            });
            model.shift_feature_biases(-1.0);
            return model;
        }
        for layer in model
            .centre
            .by_code
            .iter_mut()
            .chain(&mut model.message.by_code)
        {
            layer.randomise(0.2, rng);
        }
        model.gates.randomise(0.3, rng);
        model.first.randomise(0.1, rng);
        model.second.randomise(0.6, rng);
        model.outputs.randomise(0.8, rng);
        model.query.randomise(0.2, rng);
        model
    }

    /// Changes the mean of the pools and the biases together, so that the results stay the same. It
    /// has to come before the first step or after the last.
    pub fn set_mean_pools(&mut self, mean_pools: Pools) {
        let old = self.first.forward(self.mean_pools.as_flattened());
        let new = self.first.forward(mean_pools.as_flattened());
        for bias in self.variant_biases.rows.iter_mut() {
            add_times(bias, &new, 1.0);
            add_times(bias, &old, -1.0);
        }
        self.mean_pools = mean_pools;
    }

    /// In integers, each of a point's four products is rounded down, by half a unit on average. The
    /// stored biases make up for that.
    fn shift_feature_biases(&mut self, sign: f32) {
        for bias in self.feature_biases.rows.iter_mut().flatten() {
            *bias += sign * 2.0 / FEATURE_BIAS.one;
        }
    }

    pub fn step(&mut self, rate: f32) {
        let embeddings = self.centre.layers().chain(self.message.layers());
        for layer in embeddings.chain([
            &mut self.gates,
            &mut self.feature_biases,
            &mut self.first,
            &mut self.variant_biases,
            &mut self.size_biases,
            &mut self.second,
            &mut self.outputs,
            &mut self.query,
        ]) {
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
        // The first layer is rounded before the mean goes into its biases, so that they make up for
        // the rounding.
        for (input, row) in self.first.rows.iter_mut().enumerate() {
            let one = [SUM_WEIGHT, MAX_POOL_WEIGHT][input / CHANNELS].one;
            *row = row.map(|weight| (weight * one).round() / one);
        }
        self.set_mean_pools([[0.0; CHANNELS]; 2]);
        self.shift_feature_biases(1.0);
        let mut network = ConvNet::zero();
        let mut clipped = 0;
        self.pair_with(&mut network, |weight, number, Format { one, max, step }| {
            let wanted = (*weight * one / f32::from(step)).round() * f32::from(step);
            *number = (wanted as i16).clamp(-max, max);
            clipped += usize::from(f32::from(*number) != wanted);
        });
        (network, clipped)
    }

    /// Visits each weight together with its integer in `network`.
    fn pair_with(
        &mut self,
        network: &mut ConvNet,
        mut visit: impl FnMut(&mut f32, &mut i16, Format),
    ) {
        for (input, row) in self.first.rows.iter_mut().enumerate() {
            for (unit, weight) in row.iter_mut().enumerate() {
                let format = [SUM_WEIGHT, MAX_POOL_WEIGHT][input / CHANNELS];
                visit(weight, network.first.weight_mut(input, unit), format);
            }
        }
        for (input, unit) in (0..HIDDEN * HIDDEN).map(|index| (index / HIDDEN, index % HIDDEN)) {
            visit(
                &mut self.second.rows[input][unit],
                network.second.weight_mut(input, unit),
                WEIGHT,
            );
            visit(
                &mut self.query.rows[input][unit],
                network.query.weight_mut(input, unit),
                WEIGHT,
            );
        }
        for (restricted, policies) in network.policies.iter_mut().enumerate() {
            for (index, policy) in policies.iter_mut().enumerate() {
                for side in 0..2 {
                    let first = CODES * usize::from(restricted == side + 1);
                    let rows = self.policy_codes[side].rows[first..][..CODES].iter_mut();
                    let rows = rows.chain(self.policy_distances[side].rows.iter_mut());
                    let numbers = policy.codes[side].iter_mut();
                    for (row, number) in rows.zip(numbers.chain(&mut policy.distances[side])) {
                        visit(&mut row[index], number, POLICY);
                    }
                }
            }
        }
        let mut visit_all = |weights: &mut [f32], numbers: &mut [i16], format| {
            for (weight, number) in weights.iter_mut().zip(numbers) {
                visit(weight, number, format);
            }
        };
        let by_code = network.embeddings.as_flattened_mut().iter_mut();
        let by_code = by_code.flat_map(|table| &mut table[..CODES]);
        let embeddings = by_code.chain(&mut network.segments[..SEGMENTS]);
        for (embedding, (centre, message)) in
            embeddings.zip(self.centre.rows().zip(self.message.rows()))
        {
            let halves = [(centre, embedding.centre()), (message, embedding.message())];
            let [centre, message] = halves.map(|(weights, bytes)| {
                let mut numbers = bytes.map(i16::from);
                visit_all(weights, &mut numbers, EMBEDDING);
                numbers.map(|number| number as i8)
            });
            *embedding = Embedding::new(centre, message);
        }
        for (row, gate) in self
            .gates
            .rows
            .iter_mut()
            .zip(network.gates.as_flattened_mut())
        {
            visit_all(row, &mut gate.0, GATE);
        }
        for (rows, numbers, format) in [
            (
                &mut self.feature_biases.rows[..],
                &mut network.feature_biases[..],
                FEATURE_BIAS,
            ),
            (
                &mut self.variant_biases.rows,
                &mut network.variant_biases,
                BIAS,
            ),
            (&mut self.size_biases.rows, &mut network.size_biases, BIAS),
            (
                &mut self.second.rows[HIDDEN..],
                std::slice::from_mut(&mut network.second_bias),
                BIAS,
            ),
            (&mut self.outputs.rows, &mut network.outputs, OUTPUT),
            (
                &mut self.query.rows[HIDDEN..],
                &mut network.query_biases,
                BIAS,
            ),
        ] {
            visit_all(rows.as_flattened_mut(), numbers.as_flattened_mut(), format);
        }
    }
}
