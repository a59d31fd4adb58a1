//! A match score as a rating difference.

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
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
            return 0.5;
        }
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        points / f64::from(self.games())
    }

    /// The rating difference, as a whole number. It is infinite for a score of 0 or 1.
    pub fn elo(self) -> f64 {
        elo_of_score(self.score())
    }

    /// The low and the high end of a 95% interval for the rating difference.
    pub fn elo_interval(self) -> [f64; 2] {
        self.score_interval().map(elo_of_score)
    }

    /// Wilson's 95% interval, narrowed by the draws. Unlike the plain normal interval, it does not
    /// shrink to nothing when every game ends the same way.
    fn score_interval(self) -> [f64; 2] {
        let games = f64::from(self.games());
        let score = self.score();
        let draw_rate = f64::from(self.draws) / games.max(1.0);
        let variance = (score * (1.0 - score) - draw_rate / 4.0).max(0.0);
        let centre = (games * score + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (games * variance + Z * Z / 4.0).sqrt() / (games + Z * Z);
        let low = if score == 0.0 { 0.0 } else { centre - margin };
        let high = if score == 1.0 { 1.0 } else { centre + margin };
        [low, high]
    }
}

fn elo_of_score(score: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (400.0 * (score / (1.0 - score)).log10()).round() + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: u32, draws: u32, losses: u32) -> Tally {
        Tally {
            wins,
            draws,
            losses,
        }
    }

    #[test]
    fn without_draws_the_interval_is_wilsons() {
        let interval = tally(75, 0, 25).score_interval();
        assert_eq!(interval.map(|end| (end * 1e3).round()), [657.0, 825.0]);
        assert_eq!([0.75, 0.5, 0.25].map(elo_of_score), [191.0, 0.0, -191.0]);
    }

    #[test]
    fn one_sided_results_still_have_an_interval() {
        assert_eq!(tally(10, 0, 0).elo_interval(), [166.0, f64::INFINITY]);
        assert_eq!(tally(0, 10, 0).elo_interval(), [-99.0, 99.0]);
    }
}
