//! Threat-space search: proves wins on boards of any size by following forcing moves, after at
//! most one quiet one. Finding none proves nothing.
//! `solver/mod.rs` defines threat, quiet move, VCF and zone.

mod failures;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;

pub(crate) use vcf::Vcf;
pub use vcf::run_of_fours;
pub use vct::run_of_threats;
pub(super) use vct::{MAX_DEPTH, ThreatSearch};

use crate::eval::patterns::Point;

/// A proven win that ends within `plies`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ThreatWin {
    /// The attacker's move, if the attacker is to move.
    pub point: Option<Point>,
    pub plies: usize,
}

impl ThreatWin {
    fn starting_with(point: Point, plies: usize) -> ThreatWin {
        ThreatWin {
            point: Some(point),
            plies,
        }
    }
}
