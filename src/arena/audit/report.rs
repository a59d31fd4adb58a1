//! What an audit found.

use super::judge::{FaultKind, Standard, WrongAnswer};
use crate::game::Game;
use crate::rules::Mark;

const EXAMPLES_PER_KIND: usize = 3;

pub struct AuditReport {
    pub standard: Standard,
    /// Whether the positions were a sample, and not all that there are.
    pub sampled: bool,
    /// How many were judged, with the unasked ones.
    pub positions: usize,
    /// The positions that count as unanswered without having been put to the player.
    pub unasked: usize,
    /// The answers that could be proven neither right nor wrong. They are not faults.
    pub unproven: usize,
    /// A game that beats the player, who is the side to move at its end.
    pub refutation: Option<Game>,
    pub interrupted: bool,
    /// By kind.
    counts: [usize; FaultKind::ALL.len()],
    /// By kind.
    examples: [Vec<WrongAnswer>; FaultKind::ALL.len()],
}

impl AuditReport {
    pub(super) fn new(standard: Standard, sampled: bool) -> AuditReport {
        AuditReport {
            standard,
            sampled,
            positions: 0,
            unasked: 0,
            unproven: 0,
            refutation: None,
            interrupted: false,
            counts: Default::default(),
            examples: Default::default(),
        }
    }

    pub fn faults(&self) -> usize {
        self.counts.iter().sum()
    }

    pub fn count(&self, kind: FaultKind) -> usize {
        self.counts[kind as usize]
    }

    /// The simplest few of each kind, kind after kind.
    pub fn examples(&self) -> impl Iterator<Item = &WrongAnswer> {
        self.examples.iter().flatten()
    }

    /// Counts a position that was put to the player.
    pub(super) fn add(&mut self, wrong: Option<WrongAnswer>) {
        self.positions += 1;
        let Some(wrong) = wrong else { return };
        self.counts[wrong.kind as usize] += 1;
        let examples = &mut self.examples[wrong.kind as usize];
        examples.push(wrong);
        examples.sort_by_key(complexity);
        examples.truncate(EXAMPLES_PER_KIND);
    }

    pub(super) fn add_unasked(&mut self) {
        self.positions += 1;
        self.unasked += 1;
        self.counts[FaultKind::NoAnswer as usize] += 1;
    }
}

/// Sorts the fewest marks first, and then x to move before o.
pub(super) fn complexity(wrong: &WrongAnswer) -> (usize, Mark) {
    let position = &wrong.position;
    (position.board().marks().count(), position.turn())
}
