//! Fits the network that values a position.

use super::adam::{Adam, cosine_decay};
use super::factors::{FACTORS, factors_of};
use super::logits::sigmoid;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::engine::search::SearchState;
use tictactoe_search::eval::patterns::{CODES, MoveKind, Pattern, PatternCode};
use tictactoe_search::eval::weights::{HIDDEN, QUANTISATION, Weights};

const BATCH: usize = 1024;
const LEARNING_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.02;
/// Inputs are counted in this unit, which keeps their sums near 1.
const INPUT_SCALE: f32 = 0.1;

/// A number for each hidden unit.
type Hidden = [f32; HIDDEN];

/// Codes without a mark on any of their lines have no weight, so that a board's size does not sway
/// its value.
pub(super) fn is_input(code: PatternCode) -> bool {
    code.patterns()[0] >= Pattern::Two
}

/// The row for a code or a factor. `side` is 0 for the mover and 1 for the opponent.
fn row_of(index: usize, side: usize) -> usize {
    2 * index + side
}

pub(super) struct ValueSample {
    /// Rows of the input table, and how many points have each.
    rows: Box<[(u16, u16)]>,
    label: f32,
}

impl ValueSample {
    pub fn of(state: &SearchState, label: f32) -> ValueSample {
        let mut rows = Vec::new();
        for (side, mark) in [state.turn, state.turn.other()].into_iter().enumerate() {
            for point in state.grid.moves(mark, MoveKind::Near).iter() {
                rows.push(row_of(state.grid.code(point, mark).index(), side) as u16);
            }
        }
        rows.sort_unstable();
        let runs = rows.chunk_by(|a, b| a == b);
        ValueSample {
            rows: runs.map(|run| (run[0], run.len() as u16)).collect(),
            label,
        }
    }
}

struct Network {
    /// `HIDDEN` numbers for each row of factors.
    factors: Adam,
    /// The biases, then the output weights.
    head: Adam,
    /// The factors summed, by row.
    table: Vec<Hidden>,
    /// Each row of `table` that is an input, and where its factors start.
    sources: Vec<(usize, [usize; 6])>,
}

impl Network {
    fn new(rng: &mut SeededRng) -> Network {
        // A code's own factor starts at zero, and the shared ones as noise.
        let mut factors = vec![0.0; FACTORS * 2 * HIDDEN];
        for factor in &mut factors[CODES * 2 * HIDDEN..] {
            *factor = (rng.below(2001) as f32 / 1000.0 - 1.0) * 0.05;
        }
        // Every other unit starts out counting against the mover.
        let mut head = vec![0.5; 2 * HIDDEN];
        for unit in (1..HIDDEN).step_by(2) {
            head[HIDDEN + unit] = -0.5;
        }
        let mut sources = Vec::new();
        for code in PatternCode::all().filter(|&code| is_input(code)) {
            for side in 0..2 {
                let starts = factors_of(code).map(|factor| row_of(factor, side) * HIDDEN);
                sources.push((row_of(code.index(), side), starts));
            }
        }
        let mut network = Network {
            factors: Adam::new(factors),
            head: Adam::new(head),
            table: vec![[0.0; HIDDEN]; 2 * CODES],
            sources,
        };
        network.sum_factors();
        network
    }

    fn sum_factors(&mut self) {
        for &(row, starts) in &self.sources {
            let mut sum = [0.0; HIDDEN];
            for start in starts {
                add(&mut sum, &self.factors.values[start..], INPUT_SCALE);
            }
            self.table[row] = sum;
        }
    }

    fn output_weights(&self) -> &[f32] {
        &self.head.values[HIDDEN..]
    }

    /// The hidden units after ReLU, and the expected score.
    fn forward(&self, sample: &ValueSample) -> (Hidden, f32) {
        let mut sums = [0.0; HIDDEN];
        add(&mut sums, &self.head.values, 1.0);
        for &(row, count) in &sample.rows {
            add(&mut sums, &self.table[usize::from(row)], f32::from(count));
        }
        let hidden = sums.map(|sum| sum.max(0.0));
        let weighted = hidden.iter().zip(self.output_weights());
        let logit = weighted.map(|(unit, weight)| unit * weight).sum();
        (hidden, sigmoid(logit))
    }

    /// One step of backpropagation on the cross-entropy.
    fn learn(&mut self, batch: &[ValueSample], rate: f32) {
        let mut row_gradients = vec![[0.0; HIDDEN]; 2 * CODES];
        for sample in batch {
            let (hidden, prediction) = self.forward(sample);
            let error = prediction - sample.label;
            let hidden_gradient: Hidden = std::array::from_fn(|unit| {
                if hidden[unit] > 0.0 {
                    error * self.output_weights()[unit]
                } else {
                    0.0
                }
            });
            add(&mut self.head.gradient, &hidden_gradient, 1.0);
            add(&mut self.head.gradient[HIDDEN..], &hidden, error);
            for &(row, count) in &sample.rows {
                let gradient = &mut row_gradients[usize::from(row)];
                add(gradient, &hidden_gradient, f32::from(count));
            }
        }
        for &(row, starts) in &self.sources {
            for start in starts {
                add(
                    &mut self.factors.gradient[start..],
                    &row_gradients[row],
                    1.0,
                );
            }
        }
        self.factors.step(rate, WEIGHT_DECAY);
        self.head.step(rate / 2.0, WEIGHT_DECAY);
        self.sum_factors();
    }

    fn mean_squared_error(&self, samples: &[ValueSample]) -> f32 {
        let mut sum = 0.0;
        for sample in samples {
            let (_, prediction) = self.forward(sample);
            sum += f64::from(prediction - sample.label).powi(2);
        }
        (sum / samples.len().max(1) as f64) as f32
    }

    fn quantise(&self, weights: &mut Weights) {
        let inputs = weights.inputs.iter_mut().flatten();
        let targets = inputs.chain(&mut weights.bias).chain(&mut weights.output);
        let values = self.table.iter().flatten().chain(&self.head.values);
        for (target, value) in targets.zip(values) {
            *target = (value * QUANTISATION as f32).round() as i16;
        }
    }
}

/// Adds `times` the first `HIDDEN` of `values` to the first `HIDDEN` of `sums`.
#[inline]
fn add(sums: &mut [f32], values: &[f32], times: f32) {
    for (sum, lane) in sums[..HIDDEN].iter_mut().zip(&values[..HIDDEN]) {
        *sum += times * lane;
    }
}

/// The last twentieth of `samples` is held out, and the error on it reported.
pub(super) fn fit(samples: &mut [ValueSample], epochs: usize, weights: &mut Weights) {
    let mut rng = SeededRng::new(1, 0);
    let mut network = Network::new(&mut rng);
    let (training, held_out) = samples.split_at_mut(samples.len() * 19 / 20);
    let batches = training.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(training);
        for (number, batch) in training.chunks(BATCH).enumerate() {
            let rate = cosine_decay(LEARNING_RATE, epoch * batches + number, epochs * batches);
            network.learn(batch, rate);
        }
    }
    eprintln!(
        "value: squared error {:.5}, held out {:.5}",
        network.mean_squared_error(training),
        network.mean_squared_error(held_out)
    );
    network.quantise(weights);
}
