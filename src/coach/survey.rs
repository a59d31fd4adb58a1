//! The value of every move in a position.

use crate::budget::Budget;
use crate::engine::{Estimate, estimate};
use crate::rules::Position;
use crate::solver::{Analysis, Value, analyze};

/// All that can be said of a position: what is proven and, where its value is not, a guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Survey {
    /// What is proven.
    pub analysis: Analysis,
    /// Present only if the position's value is unknown.
    pub estimate: Option<Estimate>,
}

/// [`analyze`], then [`estimate`] if that leaves the value unknown, both within one budget.
pub fn survey(position: &Position, budget: &Budget) -> Survey {
    let analysis = analyze(position, &budget.share(1.0 - ESTIMATE_SHARE));
    Survey {
        estimate: estimate_if_unknown(position, analysis.verdict.value, budget),
        analysis,
    }
}

/// The part of a budget that is held back for an estimate.
pub(super) const ESTIMATE_SHARE: f64 = 0.3;
/// An estimate never finishes by itself, so it needs a limit even if the budget has none.
const MOST_ESTIMATE_NODES: u64 = 2_000_000;

pub(super) fn estimate_if_unknown(
    position: &Position,
    value: Value,
    budget: &Budget,
) -> Option<Estimate> {
    let budget = budget.share(ESTIMATE_SHARE);
    let nodes = MOST_ESTIMATE_NODES.min(budget.node_limit() as u64);
    if value != Value::Unknown || budget.is_stopped() {
        return None;
    }
    estimate(position, &budget.with_nodes(nodes))
}
