//! A table of weights in training.

use crate::adam::Adam;
use crate::factors::Factorisation;
use crate::vectors::{add, add_times, dot};
use aligned_vec::{AVec, avec};
use tictactoe_search::engine::SeededRng;

/// Each row is its starting value plus a sum of learnt factors. Weight decay therefore leads back
/// to the start, which keeps what an earlier network knew about a rare code.
pub(super) struct Layer<const N: usize> {
    /// All zero in a new layer. Other starting values can be set before the first step. The rows are
    /// aligned, so that no vector straddles two cache lines.
    pub rows: AVec<[f32; N]>,
    pub gradient: AVec<[f32; N]>,
    /// The rows as they were before the factors first changed.
    start: Option<Vec<[f32; N]>>,
    factors: Adam,
    factorisation: Factorisation,
    /// The multiplier of each factor, which sets how fast the rows change.
    scale: f32,
    /// No weight goes further from zero than this.
    limit: f32,
}

impl<const N: usize> Layer<N> {
    pub fn new(factorisation: Factorisation, scale: f32) -> Layer<N> {
        let factors = factorisation
            .iter()
            .flatten()
            .max()
            .map_or(0, |last| last + 1);
        Layer {
            rows: avec![[0.0; N]; factorisation.len()],
            gradient: avec![[0.0; N]; factorisation.len()],
            start: None,
            factors: Adam::new(vec![0.0; factors * N]),
            factorisation,
            scale,
            limit: f32::INFINITY,
        }
    }

    pub fn with_limit(self, limit: f32) -> Layer<N> {
        Layer { limit, ..self }
    }

    /// Each row has one factor of its own.
    pub fn plain(rows: usize, scale: f32) -> Layer<N> {
        Layer::new((0..rows).map(|row| vec![row]).collect(), scale)
    }

    /// Sets factors to random values up to `size`. A row's first factor stays zero if it has others.
    pub fn randomise(&mut self, size: f32, rng: &mut SeededRng) {
        let (values, _) = self.factors.values.as_chunks_mut::<N>();
        for factors in &self.factorisation {
            for &factor in factors.iter().skip(usize::from(factors.len() > 1)) {
                values[factor].fill_with(|| (rng.below(2001) as f32 / 1000.0 - 1.0) * size);
            }
        }
        self.sum_factors();
    }

    /// As a dense layer: the sum of the first rows, each times its input.
    #[inline(always)]
    pub fn forward(&self, inputs: &[f32]) -> [f32; N] {
        let mut sums = [0.0; N];
        for (row, &input) in self.rows.iter().zip(inputs) {
            add_times(&mut sums, row, input);
        }
        sums
    }

    /// Adds to the gradient of those rows, and returns that of the `INPUTS` inputs.
    #[inline(always)]
    pub fn backward<const INPUTS: usize>(
        &mut self,
        inputs: &[f32],
        of_sums: &[f32; N],
    ) -> [f32; INPUTS] {
        std::array::from_fn(|row| {
            add_times(&mut self.gradient[row], of_sums, inputs[row]);
            dot(&self.rows[row], of_sums)
        })
    }

    /// Applies the gradient and clears it.
    pub fn step(&mut self, rate: f32, decay: f32) {
        let (of_factors, _) = self.factors.gradient.as_chunks_mut::<N>();
        for (gradient, factors) in self.gradient.iter_mut().zip(&self.factorisation) {
            for &factor in factors {
                add(&mut of_factors[factor], gradient);
            }
            *gradient = [0.0; N];
        }
        self.factors.step(rate, decay);
        self.sum_factors();
    }

    fn sum_factors(&mut self) {
        let start = self.start.get_or_insert_with(|| self.rows.to_vec());
        let (values, _) = self.factors.values.as_chunks::<N>();
        for ((row, start), factors) in self.rows.iter_mut().zip(start).zip(&self.factorisation) {
            let mut sum = *start;
            for &factor in factors {
                add_times(&mut sum, &values[factor], self.scale);
            }
            *row = sum.map(|weight| weight.max(-self.limit).min(self.limit));
        }
    }
}
