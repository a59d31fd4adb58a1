//! The convolutional network in the search, with a cache of its evaluations.

use super::state::SearchState;
use crate::eval::conv::{ByMover, Evaluation, Evaluator};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const CACHE_SLOTS: usize = 1 << 15;

/// A slot has the upper half of the hash and then the evaluation, in one word so that threads need
/// no lock.
#[derive(Default)]
pub(super) struct EvaluationCache(Vec<AtomicU64>);

impl EvaluationCache {
    pub fn new() -> EvaluationCache {
        EvaluationCache((0..CACHE_SLOTS).map(|_| AtomicU64::new(0)).collect())
    }
}

pub(super) struct ConvJudge<'a> {
    pub evaluator: Evaluator<'a>,
    cache: &'a EvaluationCache,
}

impl<'a> ConvJudge<'a> {
    pub fn new(
        networks: ByMover<'a>,
        cache: &'a EvaluationCache,
        state: &SearchState,
    ) -> ConvJudge<'a> {
        ConvJudge {
            evaluator: Evaluator::new(networks, &state.grid),
            cache,
        }
    }

    /// Has `state` take the network's evaluation of it for its static evaluation.
    #[inline]
    pub fn correct(&mut self, state: &mut SearchState) {
        let hash = state.hash();
        let slot = &self.cache.0[hash as usize % CACHE_SLOTS];
        let mut word = slot.load(Relaxed);
        if word >> 32 != hash >> 32 {
            let evaluation = self.evaluator.evaluate(&state.grid, state.turn);
            word = (hash >> 32 << 32) | u64::from(evaluation.to_bits());
            slot.store(word, Relaxed);
        }
        state.correct(Evaluation::from_bits(word as u32));
    }
}
