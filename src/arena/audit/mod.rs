//! An audit: a player's answer to every position, judged.

mod json;
mod judge;
mod positions;
mod refutation;
mod report;

pub use json::AuditJson;
pub use judge::{FaultKind, Standard, WrongAnswer};
pub use report::AuditReport;

use crate::arena::PlayerFactory;
use crate::budget::{Budget, Monitor};
use crate::rules::{Position, Shape};
use judge::Judge;
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// A player is asked no further after failing to answer this many times in a row.
const MAX_FAILURES: u32 = 50;
/// Nor after this many in a row, if together they took longer than `MAX_FAILURE_TIME`.
const MAX_SLOW_FAILURES: u32 = 3;
const MAX_FAILURE_TIME: Duration = Duration::from_secs(10);

pub struct AuditSettings {
    pub shape: Shape,
    pub standard: Standard,
    /// How many positions to try on a board that has too many to try all.
    pub sample_size: usize,
    /// For each of the player's moves.
    pub budget: Budget,
    /// Fixes the positions, their order and the player's seed.
    pub seed: u64,
}

/// An audit that has chosen its positions, and is ready to run.
pub struct Auditor<'a> {
    settings: &'a AuditSettings,
    /// `None` if there are too many.
    all_positions: Option<Vec<Position>>,
}

impl<'a> Auditor<'a> {
    pub fn new(settings: &'a AuditSettings) -> Auditor<'a> {
        Auditor {
            settings,
            all_positions: positions::all(settings.shape, settings.seed),
        }
    }

    /// The most positions that will be put to the player.
    pub fn position_count(&self) -> usize {
        match &self.all_positions {
            Some(all) => all.len(),
            None => self.settings.sample_size,
        }
    }

    /// `on_judged` gets each position that was put to the player, with the answer if it was wrong.
    /// Once `monitor` is stopped, the report has the positions judged so far.
    pub fn run(
        self,
        factory: &dyn PlayerFactory,
        monitor: &Monitor,
        mut on_judged: impl FnMut(&Position, Option<&WrongAnswer>),
    ) -> AuditReport {
        let AuditSettings {
            shape,
            standard,
            sample_size,
            ref budget,
            seed,
        } = *self.settings;
        let exhaustive = self.all_positions.is_some();
        let positions: Box<dyn Iterator<Item = Position>> = match self.all_positions {
            Some(all) => Box::new(all.into_iter()),
            None => Box::new(positions::sample(shape, sample_size, seed)),
        };
        let mut player = factory.player(budget, seed);
        let mut judge = Judge::new(standard, exhaustive);
        let mut report = AuditReport::new(standard, !exhaustive);
        let mut answers = HashMap::new();
        let mut failures = FailureStreak::default();

        for position in positions {
            if failures.is_too_long() {
                report.add_unasked();
                continue;
            }
            let asked_at = Instant::now();
            let answer = player.answer(&position, monitor);
            if monitor.is_stopped() {
                break;
            }
            match answer {
                Ok(_) => failures = FailureStreak::default(),
                Err(_) => failures.add(asked_at.elapsed()),
            }
            let wrong = judge.judge(&position, &answer);
            on_judged(&position, wrong.as_ref());
            report.add(wrong);
            if exhaustive && let Ok(cell) = answer {
                answers.insert(position, cell);
            }
        }

        if standard == Standard::Perfect && report.faults() > 0 {
            let seat = factory.seat();
            if exhaustive {
                report.refutation = refutation::shortest(shape, &seat, &answers);
            } else if failures.count == 0 {
                report.refutation = refutation::by_play(shape, &seat, player.as_mut(), monitor);
            }
        }
        report.unproven = judge.unproven;
        report.interrupted = monitor.is_stopped();
        report
    }
}

/// The player's failures to answer since its last answer.
#[derive(Default)]
struct FailureStreak {
    count: u32,
    time: Duration,
}

impl FailureStreak {
    fn add(&mut self, time: Duration) {
        self.count += 1;
        self.time += time;
    }

    fn is_too_long(&self) -> bool {
        self.count >= MAX_FAILURES
            || (self.count >= MAX_SLOW_FAILURES && self.time > MAX_FAILURE_TIME)
    }
}
