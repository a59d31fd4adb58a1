//! The results of a match.

use super::MatchSettings;
use super::elo::{Tally, elo_of_score};
use super::pentanomial::Pentanomial;
use super::sprt::{Hypothesis, Sprt};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use tictactoe_game::{Concession, Forfeit, Game};
use tictactoe_rules::{Mark, Outcome};

/// A sequential test is given up after this many pairs in a row that were played before.
const MAX_REPEATS: u32 = 100;

pub struct FinishedGame {
    /// Games are numbered from 0.
    pub number: u64,
    pub game: Game,
    pub mark_of_a: Mark,
    /// Why the loser lost, if it gave no usable move in time.
    pub forfeit: Option<Forfeit>,
}

/// The parts of a game that a report needs, in a form that can be sent between machines.
#[derive(Serialize, Deserialize)]
pub struct GameResult {
    number: u64,
    mark_of_a: char,
    /// Player A's points, which are 0, ½ or 1.
    points: f64,
    moves: Vec<tictactoe_rules::Cell>,
    forfeit: Option<String>,
    timed_out: bool,
}

impl From<&FinishedGame> for GameResult {
    fn from(finished: &FinishedGame) -> GameResult {
        let game = &finished.game;
        GameResult {
            number: finished.number,
            mark_of_a: finished.mark_of_a.letter(),
            points: match game.outcome() {
                Some(Outcome::Win(mark)) => f64::from(mark == finished.mark_of_a),
                _ => 0.5,
            },
            moves: game.moves().to_vec(),
            forfeit: finished.forfeit.as_ref().map(Forfeit::to_string),
            timed_out: matches!(game.concession(), Some((_, Concession::TimedOut))),
        }
    }
}

/// How many games each player forfeited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ForfeitCounts {
    pub a: u32,
    pub b: u32,
}

impl ForfeitCounts {
    pub fn total(self) -> u32 {
        self.a + self.b
    }

    fn add(&mut self, is_a: bool) {
        if is_a {
            self.a += 1;
        } else {
            self.b += 1;
        }
    }
}

/// The results of a match, from player A's side.
#[derive(Default)]
pub struct MatchReport {
    pub tally: Tally,
    /// How many pairs of games gave 0, ½, 1, 1½ and 2 points.
    pub pairs: [u32; 5],
    pub forfeits: ForfeitCounts,
    /// How many of the forfeits were losses on time.
    pub timeouts: ForfeitCounts,
    pub seed: u64,
    pub sprt: Option<Sprt>,
    pub decision: Option<Hypothesis>,
    games_wanted: u32,
    /// For each pair that has only one finished game, that game's half points and hash.
    unpaired: BTreeMap<u64, (usize, u64)>,
    game_hashes: HashSet<u64>,
    pair_hashes: HashSet<[u64; 2]>,
    repeats_in_a_row: u32,
}

impl MatchReport {
    pub fn new(settings: &MatchSettings) -> MatchReport {
        MatchReport {
            seed: settings.seed,
            sprt: settings.sprt,
            games_wanted: settings.games,
            ..MatchReport::default()
        }
    }

    /// Counts a game. Games must be added in order, or a sequential test would favour short games.
    pub fn add(&mut self, game: &GameResult) {
        let half_points = (2.0 * game.points) as usize;
        match half_points {
            0 => self.tally.losses += 1,
            1 => self.tally.draws += 1,
            _ => self.tally.wins += 1,
        }
        if game.forfeit.is_some() {
            self.forfeits.add(half_points == 0);
        }
        if game.timed_out {
            self.timeouts.add(half_points == 0);
        }
        let hash = self.game_hashes.hasher().hash_one(&game.moves);
        self.game_hashes.insert(hash);
        match self.unpaired.remove(&(game.number / 2)) {
            None => _ = self.unpaired.insert(game.number / 2, (half_points, hash)),
            Some((first_half_points, first_hash)) => {
                self.add_pair(first_half_points + half_points, [first_hash, hash]);
            }
        }
    }

    fn add_pair(&mut self, half_points: usize, hashes: [u64; 2]) {
        self.pairs[half_points] += 1;
        if self.pair_hashes.insert(hashes) {
            self.repeats_in_a_row = 0;
        } else {
            self.repeats_in_a_row += 1;
        }
        self.decision = self.log_likelihood_ratio().and_then(Sprt::decide);
    }

    /// Whether the match needs no more games.
    pub fn is_complete(&self) -> bool {
        self.tally.games() >= self.games_wanted
            || self.decision.is_some()
            || self.sprt.is_some() && self.repeats_in_a_row >= MAX_REPEATS
    }

    /// The number of different sequences of moves.
    pub fn distinct_games(&self) -> usize {
        self.game_hashes.len()
    }

    /// Returns a warning if too many games or pairs were repeats.
    pub fn warning(&self) -> Option<String> {
        let (games, distinct) = (self.tally.games() as usize, self.distinct_games());
        (2 * distinct <= games && games > 0 || self.distinct_pair_share() < 0.9).then(|| {
            format!(
                "{} of the {games} games are repeats, and a repeated pair is no new evidence: \
                 vary the openings more",
                games - distinct
            )
        })
    }

    /// The low and the high end of a 95% interval for the rating difference.
    pub fn elo_interval(&self) -> [f64; 2] {
        self.evidence().interval().map(elo_of_score)
    }

    /// Returns `None` unless the match is a sequential test.
    pub fn log_likelihood_ratio(&self) -> Option<f64> {
        Some(self.sprt?.log_likelihood_ratio(self.evidence()))
    }

    /// The share of the pairs that repeated no earlier one.
    fn distinct_pair_share(&self) -> f64 {
        match self.pairs.iter().sum::<u32>() {
            0 => 1.0,
            pairs => self.pair_hashes.len() as f64 / f64::from(pairs),
        }
    }

    /// Returns the counts of pairs, scaled down so that repeated pairs add no weight. A game
    /// without a partner counts as half of a pair.
    fn evidence(&self) -> Pentanomial {
        let mut counts = self.pairs.map(f64::from);
        for &(half_points, _) in self.unpaired.values() {
            counts[2 * half_points] += 0.5;
        }
        Pentanomial(counts.map(|count| count * self.distinct_pair_share()))
    }
}
