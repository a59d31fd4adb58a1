//! The standings of a round-robin tournament.

use super::matches::{MatchReport, Tally};
use serde::Serialize;

/// The fit stops when no strength changes by more than this factor, or after this many rounds.
const TOLERANCE: f64 = 1e-9;
const MAX_ROUNDS: usize = 100_000;

/// The JSON of `tournament`.
#[derive(Serialize)]
pub struct TournamentJson {
    /// The players are sorted with the best first.
    pub players: Vec<StandingsRow>,
    pub seed: u64,
}

/// Returns every pair of indices below `players`.
pub fn pairings(players: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..players).flat_map(move |a| (a + 1..players).map(move |b| [a, b]))
}

pub struct Tournament {
    names: Vec<String>,
    /// This is indexed by player, and then by opponent.
    tallies: Vec<Vec<Tally>>,
    forfeits: Vec<u32>,
}

/// A line of the answer of `tournament`. Fields may be added, and never changed or taken away.
#[derive(Serialize)]
pub struct StandingsRow {
    pub player: String,
    pub points: f64,
    pub games: u32,
    /// The ratings of all the players average 0.
    pub elo: i32,
    pub forfeits: u32,
    /// The points against each player in the order of the standings, or `None` if no game was
    /// played.
    pub against: Vec<Option<f64>>,
}

impl Tournament {
    pub fn new(names: Vec<String>) -> Tournament {
        let count = names.len();
        Tournament {
            names,
            tallies: vec![vec![Tally::default(); count]; count],
            forfeits: vec![0; count],
        }
    }

    pub fn add(&mut self, [a, b]: [usize; 2], report: &MatchReport) {
        self.tallies[a][b] = report.tally;
        self.tallies[b][a] = report.tally.reversed();
        self.forfeits[a] += report.forfeits.a;
        self.forfeits[b] += report.forfeits.b;
    }

    /// The players are sorted with the best first.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let ratings = self.ratings();
        let mut order: Vec<usize> = (0..self.names.len()).collect();
        order.sort_by_key(|&player| std::cmp::Reverse(ratings[player]));
        // Points come first, since rounded ratings can be equal where points differ.
        order.sort_by(|&a, &b| self.points(b).total_cmp(&self.points(a)));
        let standing = |&player: &usize| {
            let tallies = &self.tallies[player];
            let against =
                |&other: &usize| (tallies[other].games() > 0).then(|| tallies[other].points());
            StandingsRow {
                player: self.names[player].clone(),
                points: self.points(player),
                games: tallies.iter().map(|tally| tally.games()).sum(),
                elo: ratings[player],
                forfeits: self.forfeits[player],
                against: order.iter().map(against).collect(),
            }
        };
        order.iter().map(standing).collect()
    }

    fn points(&self, player: usize) -> f64 {
        let tallies = self.tallies[player].iter();
        tallies.map(|tally| tally.points()).sum()
    }

    /// Finds the likeliest ratings under the Bradley–Terry model, by Zermelo's iteration. Each pair
    /// of players is given one extra draw, so that a perfect score has a finite rating.
    fn ratings(&self) -> Vec<i32> {
        let count = self.names.len();
        let mut strengths = vec![1.0; count];
        for _ in 0..MAX_ROUNDS {
            let mut change: f64 = 0.0;
            for player in 0..count {
                let points = self.points(player) + (count - 1) as f64 / 2.0;
                let weighted_games = |other: usize| {
                    f64::from(self.tallies[player][other].games() + 1)
                        / (strengths[player] + strengths[other])
                };
                let others = (0..count).filter(|&other| other != player);
                let strength = points / others.map(weighted_games).sum::<f64>();
                change = change.max((strength / strengths[player] - 1.0).abs());
                strengths[player] = strength;
            }
            if change < TOLERANCE {
                break;
            }
        }
        let elo = |strength: &f64| 400.0 * strength.log10();
        let mean = strengths.iter().map(elo).sum::<f64>() / count as f64;
        let rating = |strength| (elo(strength) - mean).round() as i32;
        strengths.iter().map(rating).collect()
    }
}
