//! A match score as a rating difference.

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points; a half if nothing was played.
    pub fn score(self) -> f64 {
        if self.games() == 0 {
            0.5
        } else {
            (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
        }
    }

    /// Wilson's 95% interval for the score, narrowed by the draws. Unlike the plain normal interval, it does not
    /// shrink to nothing when every game ends the same way.
    pub fn interval(self) -> [f64; 2] {
        let (games, score) = (f64::from(self.games()), self.score());
        let variance =
            (score * (1.0 - score) - f64::from(self.draws) / games.max(1.0) / 4.0).max(0.0);
        let centre = (games * score + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (games * variance + Z * Z / 4.0).sqrt() / (games + Z * Z);
        [
            if score == 0.0 { 0.0 } else { centre - reach },
            if score == 1.0 { 1.0 } else { centre + reach },
        ]
    }
}

/// Infinite for a score of 0 or 1.
pub(super) fn elo(score: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (400.0 * (score / (1.0 - score)).log10()).round() + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_draws_the_interval_is_wilsons() {
        let [low, high] = Tally {
            wins: 75,
            draws: 0,
            losses: 25,
        }
        .interval();
        assert_eq!(
            [low, high].map(|bound| (bound * 1e3).round()),
            [657.0, 825.0]
        );
        assert_eq!((elo(0.75), elo(0.5), elo(0.25)), (191.0, 0.0, -191.0));
    }

    #[test]
    fn one_sided_results_still_have_an_interval() {
        assert_eq!(
            Tally {
                wins: 10,
                draws: 0,
                losses: 0
            }
            .interval()
            .map(elo),
            [166.0, f64::INFINITY]
        );
        assert_eq!(
            Tally {
                wins: 0,
                draws: 10,
                losses: 0
            }
            .interval()
            .map(elo),
            [-99.0, 99.0]
        );
    }
}
