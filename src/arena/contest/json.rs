//! The JSON of `match`. Fields may be added, and never changed or taken away.

use super::report::{ForfeitCounts, MatchReport};
use serde::Serialize;

/// JSON has no infinity, so an infinite rating difference is written as `null`.
#[derive(Serialize)]
pub struct MatchJson {
    wins: u32,
    draws: u32,
    losses: u32,
    score: f64,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    forfeits: ForfeitCounts,
    timeouts: ForfeitCounts,
    seed: u64,
}

impl From<&MatchReport> for MatchJson {
    fn from(report: &MatchReport) -> MatchJson {
        let tally = report.tally;
        let [elo_low, elo_high] = tally.elo_interval();
        MatchJson {
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            score: tally.score(),
            elo: tally.elo(),
            elo_low,
            elo_high,
            forfeits: report.forfeits,
            timeouts: report.timeouts,
            seed: report.seed,
        }
    }
}
