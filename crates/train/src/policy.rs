//! Fits the policy tables by softmax regression, so that the search's choice is ordered first.

use super::adam::cosine_decay;
use super::factors;
use super::layer::Layer;
use super::logits::softmax;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::engine::search::{MoveFeatures, SearchState};
use tictactoe_search::eval::patterns::Point;
use tictactoe_search::eval::weights::{DISTANCES, SCORE_SCALE, Weights};

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.03;
const WEIGHT_DECAY: f32 = 0.002;

/// The tables for the mover's code, the distance from the last move, the opponent's code, and the
/// distance from the move before. Each row has one number for each of the two policies.
type Tables = [Layer<2>; 4];

pub(super) struct PolicySample {
    /// 0 for a free move, and 1 against a fork.
    policy_index: usize,
    /// Each candidate's row in each table, with the chosen move first.
    moves: Box<[[u16; 4]]>,
}

impl PolicySample {
    /// Returns `None` if there are no `candidates`.
    pub fn of(state: &SearchState, candidates: &[Point]) -> Option<PolicySample> {
        let rows = |&point: &Point| {
            let MoveFeatures { codes, distances } = state.move_features(point);
            [codes[0], distances[0], codes[1], distances[1]].map(|row| row as u16)
        };
        (!candidates.is_empty()).then(|| PolicySample {
            policy_index: usize::from(state.faces_fork()),
            moves: candidates.iter().map(rows).collect(),
        })
    }

    /// The probability of each candidate.
    fn chances(&self, tables: &Tables) -> Vec<f32> {
        let weight =
            |(table, &row): (&Layer<2>, &u16)| table.rows[usize::from(row)][self.policy_index];
        let logit = |rows: &[u16; 4]| tables.iter().zip(rows).map(weight).sum();
        let mut numbers: Vec<f32> = self.moves.iter().map(logit).collect();
        softmax(&mut numbers);
        numbers
    }

    fn add_gradient(&self, tables: &mut Tables) {
        for (candidate, chance) in self.chances(tables).into_iter().enumerate() {
            let error = chance - f32::from(candidate == 0);
            for (table, row) in tables.iter_mut().zip(self.moves[candidate]) {
                table.gradient[usize::from(row)][self.policy_index] += error;
            }
        }
    }
}

pub(super) fn fit(samples: &mut [PolicySample], epochs: usize, weights: &mut Weights) {
    let mut rng = SeededRng::new(2, 0);
    let by_code = || Layer::new(factors::by_code(|_| true), 1.0);
    let by_distance = || Layer::plain(DISTANCES, 1.0);
    let mut tables = [by_code(), by_distance(), by_code(), by_distance()];
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(samples);
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            for sample in batch {
                sample.add_gradient(&mut tables);
            }
            let rate = cosine_decay(LEARNING_RATE, epoch * batches + number, epochs * batches);
            for table in &mut tables {
                table.step(rate, WEIGHT_DECAY);
            }
        }
    }
    let loss = |sample: &PolicySample| -f64::from(sample.chances(&tables)[0]).ln();
    let loss = samples.iter().map(loss).sum::<f64>() / samples.len().max(1) as f64;
    eprintln!("policy: cross-entropy {loss:.4}");
    quantise(&tables, weights);
}

fn quantise(tables: &Tables, weights: &mut Weights) {
    for (index, policy) in weights.policies.iter_mut().enumerate() {
        for (side, pair) in tables.chunks(2).enumerate() {
            let codes = policy.codes[side].iter_mut();
            let targets = codes.chain(&mut policy.distances[side]);
            for (target, row) in targets.zip(pair.iter().flat_map(|table| table.rows.iter())) {
                *target = (row[index] * SCORE_SCALE as f32).round() as i16;
            }
        }
    }
}
