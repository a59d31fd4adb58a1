//! Fits the policy tables by softmax regression, so that the search's choice is ordered first.
//!
//! The weights lie in one vector, as four tables. Each has a number for every code and then for
//! every distance class:
//!
//! | Table | Policy | Code | Distance from |
//! |---|---|---|---|
//! | 0 | free move | the mover's | the last move |
//! | 1 | free move | the opponent's | the move before |
//! | 2 | against a fork | the mover's | the last move |
//! | 3 | against a fork | the opponent's | the move before |

use super::adam::{Adam, cosine_decay};
use super::factors::{FACTORS, factors_of};
use super::logits::softmax;
use tictactoe_search::engine::SeededRng;
use tictactoe_search::engine::search::{MoveFeatures, SearchState};
use tictactoe_search::eval::patterns::{CODES, PatternCode, Point};
use tictactoe_search::eval::weights::{DISTANCES, SCORE_SCALE, Weights};

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.03;
const WEIGHT_DECAY: f32 = 0.002;

const TABLES: usize = 4;
const TABLE_SIZE: usize = CODES + DISTANCES;
const TABLE_FACTORS: usize = FACTORS + DISTANCES;

pub(super) struct PolicySample {
    /// For each candidate, the chosen one first, its four places in the tables.
    moves: Box<[[u16; 4]]>,
}

impl PolicySample {
    /// `None` if there are no `candidates`.
    pub fn of(state: &SearchState, candidates: &[Point]) -> Option<PolicySample> {
        let first = 2 * TABLE_SIZE * usize::from(state.faces_fork());
        let second = first + TABLE_SIZE;
        let places = |&point: &Point| {
            let MoveFeatures { codes, distances } = state.move_features(point);
            let places = [
                first + codes[0],
                first + CODES + distances[0],
                second + codes[1],
                second + CODES + distances[1],
            ];
            places.map(|place| place as u16)
        };
        (!candidates.is_empty()).then(|| PolicySample {
            moves: candidates.iter().map(places).collect(),
        })
    }

    /// The probability of each candidate.
    fn chances(&self, tables: &[f32]) -> Vec<f32> {
        let logit =
            |places: &[u16; 4]| places.iter().map(|&place| tables[usize::from(place)]).sum();
        let mut numbers: Vec<f32> = self.moves.iter().map(logit).collect();
        softmax(&mut numbers);
        numbers
    }
}

struct PolicyTrainer {
    factors: Adam,
    /// For each place in the tables, the factors that sum to it.
    sources: Vec<Vec<usize>>,
}

impl PolicyTrainer {
    fn new() -> PolicyTrainer {
        let mut sources = Vec::new();
        for table in 0..TABLES {
            let start = table * TABLE_FACTORS;
            for code in PatternCode::all() {
                sources.push(factors_of(code).map(|factor| start + factor).to_vec());
            }
            for class in 0..DISTANCES {
                sources.push(vec![start + FACTORS + class]);
            }
        }
        PolicyTrainer {
            factors: Adam::new(vec![0.0; TABLES * TABLE_FACTORS]),
            sources,
        }
    }

    fn tables(&self) -> Vec<f32> {
        let values = &self.factors.values;
        let sum = |factors: &Vec<usize>| factors.iter().map(|&factor| values[factor]).sum();
        self.sources.iter().map(sum).collect()
    }

    fn learn(&mut self, batch: &[PolicySample], rate: f32) {
        let tables = self.tables();
        let mut gradient = vec![0.0; TABLES * TABLE_SIZE];
        for sample in batch {
            for (candidate, chance) in sample.chances(&tables).into_iter().enumerate() {
                let error = chance - f32::from(candidate == 0);
                for place in sample.moves[candidate] {
                    gradient[usize::from(place)] += error;
                }
            }
        }
        for (factors, slope) in self.sources.iter().zip(gradient) {
            for &factor in factors {
                self.factors.gradient[factor] += slope;
            }
        }
        self.factors.step(rate, WEIGHT_DECAY);
    }
}

pub(super) fn fit(samples: &mut [PolicySample], epochs: usize, weights: &mut Weights) {
    let mut rng = SeededRng::new(2, 0);
    let mut trainer = PolicyTrainer::new();
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(samples);
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            let rate = cosine_decay(LEARNING_RATE, epoch * batches + number, epochs * batches);
            trainer.learn(batch, rate);
        }
    }
    let tables = trainer.tables();
    let loss = cross_entropy(samples, &tables);
    eprintln!("policy: cross-entropy {loss:.4}");
    quantise(&tables, weights);
}

fn cross_entropy(samples: &[PolicySample], tables: &[f32]) -> f64 {
    let loss = |sample: &PolicySample| -f64::from(sample.chances(tables)[0]).ln();
    samples.iter().map(loss).sum::<f64>() / samples.len().max(1) as f64
}

fn quantise(tables: &[f32], weights: &mut Weights) {
    for (number, table) in tables.chunks(TABLE_SIZE).enumerate() {
        let policy = &mut weights.policies[number / 2];
        let codes = policy.codes[number % 2].iter_mut();
        let targets = codes.chain(&mut policy.distances[number % 2]);
        for (target, value) in targets.zip(table) {
            *target = (value * SCORE_SCALE as f32).round() as i16;
        }
    }
}
