//! The limits of a search as a user gives them, on the command line or in Python.

use std::time::Duration;
use tictactoe_search::budget::Budget;

#[derive(Clone, Copy)]
pub struct SearchLimits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: usize,
    /// The memory limit for the whole process, and not only for the search's tables.
    pub mebibytes: usize,
}

impl SearchLimits {
    /// `default_seconds` applies if neither time nor nodes are given.
    pub fn budget(self, default_seconds: Option<f64>) -> Budget {
        let mut budget = Budget::unlimited()
            .with_threads(self.threads)
            .within_mebibytes(self.mebibytes);
        let mut default_time = default_seconds.map(Duration::from_secs_f64);
        if let Some(nodes) = self.nodes {
            budget = budget.with_nodes(nodes);
            default_time = None;
        }
        match self.time.or(default_time) {
            Some(time) => budget.with_time(time),
            None => budget,
        }
    }

    pub fn for_a_move(self) -> Budget {
        self.budget(Some(1.0))
    }

    pub fn for_analysis(self) -> Budget {
        self.budget(Some(2.0))
    }
}
