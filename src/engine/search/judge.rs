//! The convolutional network in the search, with a cache of its evaluations.

use super::state::SearchState;
use crate::eval::conv::{ConvNet, Evaluation, Evaluator};

const CACHE_SLOTS: usize = 1 << 15;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The upper half of the hash.
    key: u32,
    evaluation: Evaluation,
}

pub(super) struct ConvJudge<'a> {
    pub evaluator: Evaluator<'a>,
    cache: Vec<Slot>,
}

impl<'a> ConvJudge<'a> {
    pub fn new(network: &'a ConvNet, state: &SearchState) -> ConvJudge<'a> {
        ConvJudge {
            evaluator: Evaluator::new(network, &state.grid),
            cache: vec![Slot::default(); CACHE_SLOTS],
        }
    }

    /// Has `state` take the network's evaluation of it for its static evaluation.
    #[inline]
    pub fn correct(&mut self, state: &mut SearchState) {
        let hash = state.hash();
        let key = (hash >> 32) as u32;
        let slot = &mut self.cache[hash as usize % CACHE_SLOTS];
        if slot.key != key {
            let evaluation = self.evaluator.evaluate(&state.grid, state.turn);
            *slot = Slot { key, evaluation };
        }
        state.correct(slot.evaluation);
    }
}
