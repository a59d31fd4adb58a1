//! The sequential probability ratio test: play until one of two rating differences is far likelier.

use super::elo::score_of_elo;
use super::pentanomial::Pentanomial;
use serde::Serialize;
use std::str::FromStr;

const MAX_ELO: f64 = 1000.0;

/// The two rating differences that the test decides between, in logistic Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

#[derive(Debug, thiserror::Error)]
pub enum SprtError {
    #[error("give two rating differences, such as 0,20")]
    NotTwoNumbers,
    #[error("ELO0 must be below ELO1, and both from -{MAX_ELO} to {MAX_ELO}")]
    OutOfRange,
}

impl Sprt {
    /// The test ends at this log-likelihood ratio, ln(0.95 / 0.05), so either error has a chance of
    /// 5%.
    pub const BOUND: f64 = 2.944;

    pub fn new(elo0: f64, elo1: f64) -> Result<Sprt, SprtError> {
        if -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO {
            Ok(Sprt { elo0, elo1 })
        } else {
            Err(SprtError::OutOfRange)
        }
    }

    pub(super) fn log_likelihood_ratio(self, pairs: Pentanomial) -> f64 {
        pairs.log_likelihood_ratio(score_of_elo(self.elo0), score_of_elo(self.elo1))
    }

    pub(super) fn decide(log_likelihood_ratio: f64) -> Option<Hypothesis> {
        if log_likelihood_ratio >= Sprt::BOUND {
            Some(Hypothesis::H1)
        } else if log_likelihood_ratio <= -Sprt::BOUND {
            Some(Hypothesis::H0)
        } else {
            None
        }
    }
}

impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Sprt, SprtError> {
        let (elo0, elo1) = text.split_once(',').unwrap_or_default();
        match (elo0.trim().parse(), elo1.trim().parse()) {
            (Ok(elo0), Ok(elo1)) => Sprt::new(elo0, elo1),
            _ => Err(SprtError::NotTwoNumbers),
        }
    }
}
