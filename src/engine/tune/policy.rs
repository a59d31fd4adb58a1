//! Fits the tables that rank moves, so that the move which the search chose comes first.

use super::adam::{Adam, cosine_decay};
use super::{Dice, PARTS, SearchState, parts_of};
use crate::engine::search::MoveFeatures;
use crate::eval::patterns::{CODES, PatternCode};
use crate::eval::weights::{DISTANCES, SCORE_SCALE, Weights};
use crate::rules::Cell;

const BATCH: usize = 512;
/// A table holds a number for each code, then for each distance class. There are two for each of
/// the two policies.
const TABLE: usize = CODES + DISTANCES;
const TABLE_PARTS: usize = PARTS + DISTANCES;

pub(super) struct PolicySample {
    /// For each candidate, the chosen one first, its four places in the tables.
    moves: Box<[[u16; 4]]>,
}

impl PolicySample {
    pub fn of(state: &SearchState, chosen: Cell) -> Option<PolicySample> {
        let mut points = Vec::new();
        state.for_each_candidate(|point| points.push(point));
        let place = points
            .iter()
            .position(|&point| point == state.grid.point(chosen))?;
        points.swap(0, place);
        let base = 2 * TABLE * usize::from(state.faces_fork());
        let places = |point| {
            let MoveFeatures { codes, distances } = state.move_features(point);
            [
                codes[0],
                CODES + distances[0],
                TABLE + codes[1],
                TABLE + CODES + distances[1],
            ]
            .map(|place| (base + place) as u16)
        };
        (points.len() > 1).then(|| PolicySample {
            moves: points.into_iter().map(places).collect(),
        })
    }

    fn chances(&self, tables: &[f32]) -> Vec<f32> {
        let logit = |places: &[u16; 4]| {
            places
                .iter()
                .map(|&place| tables[usize::from(place)])
                .sum::<f32>()
        };
        let mut chances: Vec<f32> = self
            .moves
            .iter()
            .map(|places| logit(places).exp())
            .collect();
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        chances
    }
}

/// For each place in the tables, the parts that sum to it.
fn sources() -> Vec<Vec<usize>> {
    let one_table = |table: usize| {
        let codes = PatternCode::all().map(|code| parts_of(code).to_vec());
        let parts = codes.chain((0..DISTANCES).map(|class| vec![PARTS + class]));
        parts.map(move |parts| {
            parts
                .into_iter()
                .map(|part| table * TABLE_PARTS + part)
                .collect()
        })
    };
    (0..4).flat_map(one_table).collect()
}

pub(super) fn fit(samples: &mut [PolicySample], epochs: usize, weights: &mut Weights) {
    let (sources, mut dice) = (sources(), Dice::new(2, 0));
    let mut parts = Adam::new(vec![0.0; 4 * TABLE_PARTS]);
    let sum = |parts: &Adam| {
        sources
            .iter()
            .map(|own| own.iter().map(|&part| parts.values[part]).sum())
            .collect::<Vec<f32>>()
    };
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        dice.shuffle(samples);
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            let (tables, mut gradient) = (sum(&parts), vec![0.0; 4 * TABLE]);
            for sample in batch {
                for (rank, (places, chance)) in
                    sample.moves.iter().zip(sample.chances(&tables)).enumerate()
                {
                    places.iter().for_each(|&place| {
                        gradient[usize::from(place)] += chance - f32::from(rank == 0)
                    });
                }
            }
            for (own, slope) in sources.iter().zip(gradient) {
                own.iter().for_each(|&part| parts.gradient[part] += slope);
            }
            parts.step(
                cosine_decay(
                    0.03,
                    (epoch * batches + number) as f32 / (epochs * batches) as f32,
                ),
                0.002,
            );
        }
    }
    let tables = sum(&parts);
    let cross_entropy: f64 = samples
        .iter()
        .map(|sample| -f64::from(sample.chances(&tables)[0]).ln())
        .sum();
    eprintln!(
        "policy: cross-entropy {:.4}",
        cross_entropy / samples.len().max(1) as f64
    );
    for (number, table) in tables.chunks(TABLE).enumerate() {
        let policy = &mut weights.policies[number / 2];
        for (fixed, value) in policy.codes[number % 2]
            .iter_mut()
            .chain(&mut policy.distances[number % 2])
            .zip(table)
        {
            *fixed = (value * SCORE_SCALE as f32).round() as i16;
        }
    }
}
