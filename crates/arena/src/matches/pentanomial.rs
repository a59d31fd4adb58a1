//! Estimates a player's true score from the results of pairs of games.
//!
//! The two games of a pair share an opening, so the pair is the observation: it gives 0, ½, 1, 1½
//! or 2 points. The interval and the sequential test both come from the likelihood of these five
//! counts, with nothing assumed about their distribution but its mean.

/// Half of the 95% quantile of χ² with one degree of freedom.
const CRITICAL_VALUE: f64 = 1.9207;
/// This many steps find a score to within a thousandth of an Elo point.
const BISECTION_STEPS: usize = 40;

/// How many pairs had each of the five results. A pair may count as less than one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pentanomial(pub [f64; 5]);

impl Pentanomial {
    /// Returns the scores that occurred, from 0 to 1, with their counts.
    fn observed(self) -> impl Iterator<Item = (f64, f64)> {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter();
        scores.zip(self.0).filter(|&(_, count)| count > 0.0)
    }

    /// How much log-likelihood is lost by insisting that the true score is `mean`, which is
    /// strictly between 0 and 1.
    ///
    /// The likeliest distribution with that mean divides each frequency by 1 + λ(score − mean).
    /// At either end of the range of λ, it also gives weight to a result that has not occurred. So
    /// even a match in which every pair ended alike has an interval.
    fn evidence_against(self, mean: f64) -> f64 {
        let factor = |lambda: f64, score: f64| 1.0 + lambda * (score - mean);
        let is_rising = |lambda| {
            let slope = |(score, count)| count * (score - mean) / factor(lambda, score);
            self.observed().map(slope).sum::<f64>() > 0.0
        };
        let lambda = boundary(-1.0 / (1.0 - mean), 1.0 / mean, is_rising);
        let loss = |(score, count): (f64, f64)| count * factor(lambda, score).ln();
        self.observed().map(loss).sum()
    }

    /// The 95% profile likelihood interval of the true score.
    pub fn interval(self) -> [f64; 2] {
        let total: f64 = self.0.iter().sum();
        if total == 0.0 {
            return [0.0, 1.0];
        }
        let points = self.observed().map(|(score, count)| score * count);
        let mean = points.sum::<f64>() / total;
        let is_plausible = |score| self.evidence_against(score) < CRITICAL_VALUE;
        [0.0, 1.0].map(|end| {
            if mean == end {
                end
            } else {
                boundary(mean, end, is_plausible)
            }
        })
    }

    /// Returns the evidence for a true score of `alternative` rather than `null`.
    pub fn log_likelihood_ratio(self, null: f64, alternative: f64) -> f64 {
        self.evidence_against(null) - self.evidence_against(alternative)
    }
}

/// Finds by bisection the point between `inside` and `outside` at which `holds` stops being true.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..BISECTION_STEPS {
        let middle = f64::midpoint(inside, outside);
        if holds(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    f64::midpoint(inside, outside)
}

#[cfg(test)]
mod tests {
    use super::super::elo::score_of_elo;
    use super::super::sprt::{Hypothesis, Sprt};
    use super::*;
    use rand::RngExt;
    use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

    fn add_a_pair(pairs: &mut Pentanomial, chances: [f64; 5], rng: &mut ChaCha8Rng) {
        let mut left: f64 = rng.random();
        let result = chances.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        pairs.0[result.unwrap_or(4)] += 1.0;
    }

    #[test]
    fn the_interval_covers_the_truth_about_95_times_in_100() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let matches = [
            ("independent games", [0.16, 0.16, 0.36, 0.16, 0.16]),
            ("the opening decides", [0.04, 0.03, 0.8, 0.05, 0.08]),
            (
                "one player suits each opening",
                [0.4, 0.02, 0.06, 0.02, 0.5],
            ),
            ("mostly draws", [0.01, 0.15, 0.6, 0.22, 0.02]),
            ("one-sided", [0.01, 0.01, 0.2, 0.08, 0.7]),
        ];
        for (name, chances) in matches {
            let truth: f64 = Pentanomial(chances).observed().map(|(s, p)| s * p).sum();
            for (length, bounds) in [(10, 920..=1000), (50, 925..=985), (250, 930..=970)] {
                let is_covered = |_: &usize| {
                    let mut pairs = Pentanomial([0.0; 5]);
                    (0..length).for_each(|_| add_a_pair(&mut pairs, chances, rng));
                    let [low, high] = pairs.interval();
                    (low..=high).contains(&truth)
                };
                let covered = (0..2000).filter(is_covered).count() / 2;
                println!("{name}, {length} pairs: {covered} in 1,000");
                assert!(bounds.contains(&covered), "{name}, {length}: {covered}");
            }
        }
    }

    #[test]
    fn results_that_are_all_alike_still_have_an_interval() {
        // Ten wins of both games have the likelihood p¹⁰, and ten even pairs (1 − 2|p − ½|)¹⁰.
        let p = (-CRITICAL_VALUE / 10.0).exp();
        let [low, high] = Pentanomial([0.0, 0.0, 0.0, 0.0, 10.0]).interval();
        assert!((low - p).abs() < 1e-6 && high == 1.0);
        let [low, high] = Pentanomial([0.0, 0.0, 10.0, 0.0, 0.0]).interval();
        assert!((low - p / 2.0).abs() < 1e-6 && (low + high - 1.0).abs() < 1e-6);
    }

    #[test]
    fn the_sequential_test_errs_about_5_times_in_100() {
        let rng = &mut ChaCha8Rng::seed_from_u64(2);
        let sprt: Sprt = "0,40".parse().unwrap();
        for (elo, wrong) in [(0.0, Hypothesis::H1), (40.0, Hypothesis::H0)] {
            let lead = score_of_elo(elo) - 0.5;
            let chances = [0.15 - lead, 0.2, 0.3, 0.2, 0.15 + lead];
            let errs = |_: &usize| {
                let mut pairs = Pentanomial([0.0; 5]);
                loop {
                    add_a_pair(&mut pairs, chances, rng);
                    if let Some(decision) = Sprt::decide(sprt.log_likelihood_ratio(pairs)) {
                        return decision == wrong;
                    }
                }
            };
            let errors = (0..1000).filter(errs).count();
            println!("at {elo} Elo: {errors} errors in 1,000");
            assert!((25..=70).contains(&errors), "{elo}: {errors}");
        }
    }
}
