//! Fits the network that values a position.

use super::adam::{Adam, cosine_decay};
use super::{Dice, PARTS, SearchState, is_input, parts_of, sigmoid};
use crate::eval::patterns::{CODES, MoveKind, PatternCode};
use crate::eval::weights::{HIDDEN, QUANTISATION, Weights};

const BATCH: usize = 1024;
/// Inputs are counted in this unit, which keeps their sums near 1.
const INPUT_SCALE: f32 = 0.1;

type Lanes = [f32; HIDDEN];

pub(super) struct ValueSample {
    /// Rows of the input table, twice the code plus 1 for the waiting side, and how many points
    /// have each.
    rows: Box<[(u16, u16)]>,
    label: f32,
}

impl ValueSample {
    pub fn of(state: &SearchState, label: f32) -> ValueSample {
        let mut rows = Vec::new();
        for (side, mark) in [state.turn, state.turn.other()].into_iter().enumerate() {
            let points = state.grid.moves(mark, MoveKind::Near).iter();
            rows.extend(
                points.map(|point| (2 * state.grid.code(point, mark).index() + side) as u16),
            );
        }
        rows.sort_unstable();
        ValueSample {
            rows: rows
                .chunk_by(|a, b| a == b)
                .map(|run| (run[0], run.len() as u16))
                .collect(),
            label,
        }
    }
}

struct Network {
    parts: Adam,
    /// The biases, then the output weights.
    head: Adam,
    /// The parts summed, by row.
    table: Vec<Lanes>,
    /// Each row of `table` that is an input, and where its parts start.
    sources: Vec<(usize, [usize; 6])>,
}

impl Network {
    fn new(dice: &mut Dice) -> Network {
        let mut noise = |size: f32| (dice.below(2001) as f32 / 1000.0 - 1.0) * size;
        let parts = (0..PARTS * 2 * HIDDEN)
            .map(|i| {
                if i < CODES * 2 * HIDDEN {
                    0.0
                } else {
                    noise(0.05)
                }
            })
            .collect();
        let head = (0..2 * HIDDEN)
            .map(|i| if i < HIDDEN { 0.5 } else { [0.5, -0.5][i % 2] })
            .collect();
        let rows = PatternCode::all()
            .filter(|&code| is_input(code))
            .flat_map(|code| [(code, 0), (code, 1)]);
        let sources = rows.map(|(code, side)| {
            (
                2 * code.index() + side,
                parts_of(code).map(|part| (2 * part + side) * HIDDEN),
            )
        });
        let table = vec![[0.0; HIDDEN]; 2 * CODES];
        Network {
            parts: Adam::new(parts),
            head: Adam::new(head),
            table,
            sources: sources.collect(),
        }
    }

    fn sum_parts(&mut self) {
        for (row, starts) in &self.sources {
            let mut sum = [0.0; HIDDEN];
            starts
                .iter()
                .for_each(|&start| add(&mut sum, &self.parts.values[start..], INPUT_SCALE));
            self.table[*row] = sum;
        }
    }

    fn forward(&self, sample: &ValueSample) -> (Lanes, f32) {
        let mut hidden = [0.0; HIDDEN];
        add(&mut hidden, &self.head.values, 1.0);
        sample.rows.iter().for_each(|&(row, count)| {
            add(&mut hidden, &self.table[usize::from(row)], f32::from(count))
        });
        let hidden = hidden.map(|sum| sum.max(0.0));
        (
            hidden,
            sigmoid(
                hidden
                    .iter()
                    .zip(&self.head.values[HIDDEN..])
                    .map(|(unit, weight)| unit * weight)
                    .sum(),
            ),
        )
    }

    fn learn(&mut self, batch: &[ValueSample], rate: f32) {
        let mut by_row = vec![[0.0; HIDDEN]; 2 * CODES];
        for sample in batch {
            let (hidden, guess) = self.forward(sample);
            let error = guess - sample.label;
            let hidden_gradient: Lanes = std::array::from_fn(|i| {
                if hidden[i] > 0.0 {
                    error * self.head.values[HIDDEN + i]
                } else {
                    0.0
                }
            });
            add(&mut self.head.gradient, &hidden_gradient, 1.0);
            add(&mut self.head.gradient[HIDDEN..], &hidden, error);
            sample.rows.iter().for_each(|&(row, count)| {
                add(
                    &mut by_row[usize::from(row)],
                    &hidden_gradient,
                    f32::from(count),
                )
            });
        }
        for (row, starts) in &self.sources {
            starts
                .iter()
                .for_each(|&start| add(&mut self.parts.gradient[start..], &by_row[*row], 1.0));
        }
        self.parts.step(rate, 0.02);
        self.head.step(rate / 2.0, 0.02);
        self.sum_parts();
    }

    fn error(&self, samples: &[ValueSample]) -> f32 {
        let sum: f64 = samples
            .iter()
            .map(|sample| f64::from(self.forward(sample).1 - sample.label).powi(2))
            .sum();
        (sum / samples.len().max(1) as f64) as f32
    }
}

#[inline]
fn add(sum: &mut [f32], lanes: &[f32], times: f32) {
    sum[..HIDDEN]
        .iter_mut()
        .zip(&lanes[..HIDDEN])
        .for_each(|(sum, lane)| *sum += times * lane);
}

/// The last twentieth of `samples` is held out, and the error on it reported.
pub(super) fn fit(samples: &mut [ValueSample], epochs: usize, weights: &mut Weights) {
    let mut dice = Dice::new(1, 0);
    let mut network = Network::new(&mut dice);
    network.sum_parts();
    let (training, held_out) = samples.split_at_mut(samples.len() * 19 / 20);
    let batches = training.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        dice.shuffle(training);
        for (number, batch) in training.chunks(BATCH).enumerate() {
            network.learn(
                batch,
                cosine_decay(
                    0.01,
                    (epoch * batches + number) as f32 / (epochs * batches) as f32,
                ),
            );
        }
    }
    eprintln!(
        "value: squared error {:.5}, held out {:.5}",
        network.error(training),
        network.error(held_out)
    );
    let fixed = |value: f32| (value * QUANTISATION as f32).round() as i16;
    for (number, value) in weights
        .inputs
        .iter_mut()
        .flatten()
        .zip(network.table.iter().flatten())
    {
        *number = fixed(*value);
    }
    for (number, value) in weights
        .bias
        .iter_mut()
        .chain(&mut weights.output)
        .zip(&network.head.values)
    {
        *number = fixed(*value);
    }
}
