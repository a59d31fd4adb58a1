//! What an audit found.

use super::bug::Diagnosis;
use super::judge::{Assessment, FaultKind, Judge, Standard, WrongAnswer};
use super::score::{PositionKind, Scorecard};
use std::cmp::Reverse;
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Mark, Position};

const EXAMPLES_PER_KIND: usize = 3;

/// Which positions a player was audited in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    All,
    /// The board has too many positions to try all.
    Sample,
    /// The user limited the number of positions.
    Limited,
    /// The audit stopped early, because the player's failures delayed the other players too long.
    CutShort,
}

#[derive(Default)]
pub struct AuditReport {
    pub standard: Standard,
    pub scope: Scope,
    /// The number of positions, including the unasked ones.
    pub positions: usize,
    /// The number of positions that count as unanswered because the player had stopped answering.
    pub unasked: usize,
    /// The number of answers that could be proven neither right nor wrong. They are not faults.
    pub unproven: usize,
    /// A game that beats the player, who is the side to move at its end.
    pub refutation: Option<Game>,
    pub diagnosis: Option<Diagnosis>,
    pub interrupted: bool,
    scorecard: Scorecard,
    /// This is indexed by `FaultKind`.
    counts: [usize; FaultKind::ALL.len()],
    /// This is indexed by `FaultKind`.
    examples: [Vec<WrongAnswer>; FaultKind::ALL.len()],
}

impl AuditReport {
    pub(super) fn new(standard: Standard, scope: Scope) -> AuditReport {
        AuditReport {
            standard,
            scope,
            ..AuditReport::default()
        }
    }

    pub fn faults(&self) -> usize {
        self.counts.iter().sum()
    }

    /// Returns a score from 0 to 1. Unasked positions do not count.
    pub fn score(&self) -> f64 {
        self.scorecard.score()
    }

    pub fn count(&self, kind: FaultKind) -> usize {
        self.counts[kind as usize]
    }

    /// Returns the simplest wrong answer of the most frequent kind.
    pub fn main_fault(&self) -> Option<&WrongAnswer> {
        self.examples()
            .min_by_key(|wrong| Reverse(self.count(wrong.kind)))
    }

    /// Returns the simplest few wrong answers of each kind, grouped by kind.
    pub fn examples(&self) -> impl Iterator<Item = &WrongAnswer> {
        self.examples.iter().flatten()
    }

    /// Returns the examples of all kinds in one list, with the simplest first.
    pub fn simplest_first(&self) -> Vec<&WrongAnswer> {
        let mut examples: Vec<&WrongAnswer> = self.examples().collect();
        examples.sort_by_key(|wrong| complexity(wrong));
        examples
    }

    /// Counts a position that the player was asked about.
    pub(super) fn add(&mut self, position: Position, played: Option<Cell>, assessment: Assessment) {
        self.positions += 1;
        self.scorecard
            .add(PositionKind::of(&position), assessment.grade());
        match assessment {
            Assessment::Right | Assessment::Harmless => {}
            Assessment::Unproven => self.unproven += 1,
            Assessment::Wrong(kind, reason) => {
                self.counts[kind as usize] += 1;
                let examples = &mut self.examples[kind as usize];
                examples.push(WrongAnswer {
                    kind,
                    position,
                    played,
                    right: None,
                    reason,
                });
                examples.sort_by_key(complexity);
                examples.truncate(EXAMPLES_PER_KIND);
            }
        }
    }

    pub(super) fn find_right_moves(&mut self, judge: &Judge) {
        for wrong in self.examples.iter_mut().flatten() {
            wrong.right = judge.right_move(&wrong.position);
        }
    }

    pub(super) fn add_unasked(&mut self) {
        self.positions += 1;
        self.unasked += 1;
        self.counts[FaultKind::NoAnswer as usize] += 1;
    }
}

/// Sorts the fewest marks first, and then x to move before o.
fn complexity(wrong: &WrongAnswer) -> (usize, Mark) {
    let position = &wrong.position;
    (position.board().marks().count(), position.turn())
}
