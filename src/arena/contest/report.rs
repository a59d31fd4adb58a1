//! The results of a match.

use super::elo::Tally;
use crate::game::{Concession, Forfeit, Game};
use crate::rules::{Mark, Outcome};
use serde::Serialize;

pub struct FinishedGame {
    /// Counted from 0. Games may finish in any order.
    pub number: u64,
    pub game: Game,
    pub mark_of_a: Mark,
    /// Why the loser lost, if it gave no usable move in time.
    pub forfeit: Option<Forfeit>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchReport {
    /// From player A's side.
    pub tally: Tally,
    pub forfeits: ForfeitCounts,
    /// Those of the forfeits that were losses on time.
    pub timeouts: ForfeitCounts,
    pub seed: u64,
}

impl MatchReport {
    pub(super) fn new(seed: u64) -> MatchReport {
        MatchReport {
            tally: Tally::default(),
            forfeits: ForfeitCounts::default(),
            timeouts: ForfeitCounts::default(),
            seed,
        }
    }

    pub(super) fn add(&mut self, finished: &FinishedGame) {
        match finished.game.outcome() {
            Some(Outcome::Win(mark)) if mark == finished.mark_of_a => self.tally.wins += 1,
            Some(Outcome::Win(_)) => self.tally.losses += 1,
            _ => self.tally.draws += 1,
        }
        if let Some((loser, how)) = finished.game.concession() {
            self.forfeits.add(loser == finished.mark_of_a);
            if how == Concession::TimedOut {
                self.timeouts.add(loser == finished.mark_of_a);
            }
        }
    }
}
