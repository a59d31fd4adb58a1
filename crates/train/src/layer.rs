//! A table of weights in training.

use crate::adam::Adam;
use crate::factors::{FACTORS, factors_of};
use crate::vectors::{add, add_times};
use tictactoe_search::engine::SeededRng;
use tictactoe_search::eval::patterns::{CODES, PatternCode};

/// Each row is its starting value plus a sum of learnt factors. Weight decay therefore leads back
/// to the start, which keeps what an earlier network knew about a rare code.
pub(super) struct Layer<const N: usize> {
    /// All zero in a new layer. Other starting values can be set before the first step.
    pub rows: Vec<[f32; N]>,
    pub gradient: Vec<[f32; N]>,
    /// The rows as they were before the factors first changed.
    start: Option<Vec<[f32; N]>>,
    factors: Adam,
    /// The rows that are learnt, with their factors.
    sources: Vec<(usize, Vec<usize>)>,
    /// The multiplier of each factor, which sets how fast the rows change.
    scale: f32,
}

impl<const N: usize> Layer<N> {
    /// Each row has one factor of its own.
    pub fn plain(rows: usize, scale: f32) -> Layer<N> {
        let sources = (0..rows).map(|row| (row, vec![row])).collect();
        Layer::new(rows, rows, sources, scale)
    }

    /// A row for each code, of which those that are `wanted` are learnt.
    pub fn by_code(scale: f32, wanted: fn(PatternCode) -> bool) -> Layer<N> {
        let codes = PatternCode::all().filter(|&code| wanted(code));
        let sources = codes.map(|code| (code.index(), factors_of(code).to_vec()));
        Layer::new(CODES, FACTORS, sources.collect(), scale)
    }

    fn new(rows: usize, factors: usize, sources: Vec<(usize, Vec<usize>)>, scale: f32) -> Layer<N> {
        Layer {
            rows: vec![[0.0; N]; rows],
            gradient: vec![[0.0; N]; rows],
            start: None,
            factors: Adam::new(vec![0.0; factors * N]),
            sources,
            scale,
        }
    }

    /// Sets the factors to random values up to `size`. A code's own factor stays zero.
    pub fn randomise(&mut self, size: f32, rng: &mut SeededRng) {
        let is_by_code = self.factors.values.len() == FACTORS * N;
        let first = if is_by_code { CODES * N } else { 0 };
        for factor in &mut self.factors.values[first..] {
            *factor = (rng.below(2001) as f32 / 1000.0 - 1.0) * size;
        }
        self.sum_factors();
    }

    /// Applies the gradient and clears it.
    pub fn step(&mut self, rate: f32, decay: f32) {
        let (of_factors, _) = self.factors.gradient.as_chunks_mut::<N>();
        for (row, factors) in &self.sources {
            for &factor in factors {
                add(&mut of_factors[factor], &self.gradient[*row]);
            }
            self.gradient[*row] = [0.0; N];
        }
        self.factors.step(rate, decay);
        self.sum_factors();
    }

    fn sum_factors(&mut self) {
        let start = self.start.get_or_insert_with(|| self.rows.clone());
        let (values, _) = self.factors.values.as_chunks::<N>();
        for (row, factors) in &self.sources {
            let mut sum = start[*row];
            for &factor in factors {
                add_times(&mut sum, &values[factor], self.scale);
            }
            self.rows[*row] = sum;
        }
    }
}
