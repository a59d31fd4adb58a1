//! What the threads of one search have in common.

use super::cached_evaluator::EvaluationCache;
use super::ordering::History;
use super::state::SearchState;
use super::tt::TranspositionTable;
use crate::busy::BusyMoves;
use crate::eval::conv::ConvNet;

pub(super) struct Shared<'a> {
    pub tt: &'a TranspositionTable,
    pub history: History,
    /// The cache is empty if the convolutional network is not used.
    pub evaluations: EvaluationCache,
    /// It is `None` in a search on one thread.
    pub busy: Option<BusyMoves>,
}

impl<'a> Shared<'a> {
    pub fn new(
        state: &SearchState,
        conv: Option<&'a ConvNet>,
        tt: &'a TranspositionTable,
        threads: usize,
    ) -> Shared<'a> {
        Shared {
            tt,
            history: History::new(state),
            evaluations: conv.map(|_| EvaluationCache::new()).unwrap_or_default(),
            busy: (threads > 1).then(BusyMoves::new),
        }
    }
}
