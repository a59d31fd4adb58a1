//! The JSON of `match`. Fields may be added, and never changed or taken away.

use super::elo::Tally;
use super::report::{ForfeitCounts, MatchReport};
use super::sprt::Hypothesis;
use serde::Serialize;

/// JSON has no infinity, so an infinite rating difference is written as `null`.
#[derive(Serialize)]
pub struct MatchJson {
    #[serde(flatten)]
    tally: Tally,
    score: f64,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    forfeits: ForfeitCounts,
    timeouts: ForfeitCounts,
    seed: u64,
    pairs: [u32; 5],
    distinct_games: usize,
    #[serde(flatten)]
    test: Option<SprtJson>,
}

#[derive(Serialize)]
struct SprtJson {
    sprt: Option<Hypothesis>,
    llr: f64,
}

impl From<&MatchReport> for MatchJson {
    fn from(report: &MatchReport) -> MatchJson {
        let tally = report.tally;
        let [elo_low, elo_high] = report.elo_interval();
        MatchJson {
            tally,
            score: tally.score(),
            elo: tally.elo(),
            elo_low,
            elo_high,
            forfeits: report.forfeits,
            timeouts: report.timeouts,
            seed: report.seed,
            pairs: report.pairs,
            distinct_games: report.distinct_games(),
            test: report.log_likelihood_ratio().map(|llr| SprtJson {
                sprt: report.decision,
                llr: (llr * 1e3).round() / 1e3,
            }),
        }
    }
}
