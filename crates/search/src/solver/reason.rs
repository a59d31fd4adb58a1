use crate::budget::{Budget, Meter};
use std::fmt;

/// Why a value is unknown. It displays as a clause that says what could help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnsolvedReason {
    /// The board is beyond the exact search, and a search with no limit might never end.
    NoLimit,
    /// The time ran out.
    OutOfTime,
    /// The nodes ran out.
    OutOfNodes,
    /// The search for a win has filled its memory.
    OutOfMemory,
    /// The [`Monitor`](crate::budget::Monitor) stopped the search.
    Interrupted,
    /// No win is left to look for, and the board is too large for a draw to be proven.
    NoWinFound,
}

/// These are for this project's other crates, and may change.
impl UnsolvedReason {
    /// The reason's name in JSON, such as `out_of_time`.
    pub fn name(self) -> &'static str {
        match self {
            UnsolvedReason::NoLimit => "no_limit",
            UnsolvedReason::OutOfTime => "out_of_time",
            UnsolvedReason::OutOfNodes => "out_of_nodes",
            UnsolvedReason::OutOfMemory => "out_of_memory",
            UnsolvedReason::Interrupted => "interrupted",
            UnsolvedReason::NoWinFound => "no_win_found",
        }
    }
}

impl fmt::Display for UnsolvedReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            UnsolvedReason::NoLimit => {
                "the board is beyond the exact search; for a longer search, give it time with --time or --nodes"
            }
            UnsolvedReason::OutOfTime => "the time ran out; more --time may settle it",
            UnsolvedReason::OutOfNodes => "the nodes ran out; more --nodes may settle it",
            UnsolvedReason::OutOfMemory => "the memory is full; more --memory may settle it",
            UnsolvedReason::Interrupted => "the search was interrupted",
            UnsolvedReason::NoWinFound => "no win was found, and the board is too large to prove a draw",
        })
    }
}

impl UnsolvedReason {
    /// The limit of `budget` that has stopped `meter`.
    pub(super) fn limit_reached(budget: &Budget, meter: &Meter) -> UnsolvedReason {
        if budget.is_stopped() {
            UnsolvedReason::Interrupted
        } else if meter.nodes() as f64 >= budget.node_limit() {
            UnsolvedReason::OutOfNodes
        } else {
            UnsolvedReason::OutOfTime
        }
    }
}
