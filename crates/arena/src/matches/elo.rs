//! A match score as a rating difference.

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Returns the share of the points, or a half if no game was played.
    pub fn score(self) -> f64 {
        if self.games() == 0 {
            return 0.5;
        }
        self.points() / f64::from(self.games())
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// Returns the same results from the opponent's side.
    pub fn reversed(self) -> Tally {
        Tally {
            wins: self.losses,
            draws: self.draws,
            losses: self.wins,
        }
    }

    /// The rating difference, as a whole number. It is infinite for a score of 0 or 1.
    pub fn elo(self) -> f64 {
        elo_of_score(self.score())
    }
}

/// Converts a score from 0 to 1 into a rating difference, rounded to a whole number.
pub(super) fn elo_of_score(score: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (400.0 * (score / (1.0 - score)).log10()).round() + 0.0
}

pub(super) fn score_of_elo(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}
