//! The convolutional network in the search, with a cache of its evaluations.

use super::state::SearchState;
use crate::eval::conv::{ConvNet, Evaluation, Evaluator};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const CACHE_SLOTS: usize = 1 << 16;

/// A slot holds the upper half of the hash and the evaluation in one word, so that threads need no
/// lock.
#[derive(Default)]
pub(super) struct EvaluationCache(Vec<AtomicU64>);

impl EvaluationCache {
    pub fn new() -> EvaluationCache {
        EvaluationCache((0..CACHE_SLOTS).map(|_| AtomicU64::new(0)).collect())
    }
}

pub(super) struct CachedEvaluator<'a> {
    pub evaluator: Evaluator<'a>,
    cache: &'a EvaluationCache,
}

impl<'a> CachedEvaluator<'a> {
    pub fn new(
        network: &'a ConvNet,
        cache: &'a EvaluationCache,
        state: &SearchState,
    ) -> CachedEvaluator<'a> {
        CachedEvaluator {
            evaluator: Evaluator::new(network, &state.grid),
            cache,
        }
    }

    /// Evaluates `state` with the convolutional network, and makes the result its static
    /// evaluation.
    #[inline]
    pub fn evaluate(&mut self, state: &mut SearchState) {
        let hash = state.hash();
        let slot = &self.cache.0[hash as usize % CACHE_SLOTS];
        let mut word = slot.load(Relaxed);
        if word >> 32 != hash >> 32 {
            let evaluation = self.evaluator.evaluate(&state.grid, state.turn);
            word = (hash >> 32 << 32) | u64::from(evaluation.to_bits());
            slot.store(word, Relaxed);
        }
        state.set_evaluation(Evaluation::from_bits(word as u32));
    }
}
