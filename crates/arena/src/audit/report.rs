//! What an audit found.

use super::bug::Diagnosis;
use super::judge::{Assessment, FaultKind, Judge, Standard, WrongAnswer};
use super::score::Scorecard;
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Mark, Position};

const EXAMPLES_PER_KIND: usize = 3;

/// Which positions a player was audited in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    All,
    /// There are too many to try all.
    Sample,
    /// No more were asked for.
    Limited,
    /// The first of them, after which its failures had held up the class for too long.
    CutShort,
}

pub struct AuditReport {
    pub standard: Standard,
    pub scope: Scope,
    /// How many were judged, with the unasked ones.
    pub positions: usize,
    /// The positions that count as unanswered without having been put to the player.
    pub unasked: usize,
    /// The answers that could be proven neither right nor wrong. They are not faults.
    pub unproven: usize,
    /// A game that beats the player, who is the side to move at its end.
    pub refutation: Option<Game>,
    pub diagnosis: Option<Diagnosis>,
    pub interrupted: bool,
    scorecard: Scorecard,
    /// By kind.
    counts: [usize; FaultKind::ALL.len()],
    /// By kind.
    examples: [Vec<WrongAnswer>; FaultKind::ALL.len()],
}

impl AuditReport {
    pub(super) fn new(standard: Standard, scope: Scope) -> AuditReport {
        AuditReport {
            standard,
            scope,
            positions: 0,
            unasked: 0,
            unproven: 0,
            refutation: None,
            diagnosis: None,
            interrupted: false,
            scorecard: Scorecard::default(),
            counts: Default::default(),
            examples: Default::default(),
        }
    }

    pub fn faults(&self) -> usize {
        self.counts.iter().sum()
    }

    /// From 0 to 1, by the positions that were put to the player.
    pub fn score(&self) -> f64 {
        self.scorecard.score()
    }

    pub fn count(&self, kind: FaultKind) -> usize {
        self.counts[kind as usize]
    }

    /// The simplest few of each kind, kind after kind.
    pub fn examples(&self) -> impl Iterator<Item = &WrongAnswer> {
        self.examples.iter().flatten()
    }

    /// Whatever their kind.
    pub fn simplest_first(&self) -> Vec<&WrongAnswer> {
        let mut examples: Vec<&WrongAnswer> = self.examples().collect();
        examples.sort_by_key(|wrong| complexity(wrong));
        examples
    }

    /// Counts a position that was put to the player.
    pub(super) fn add(&mut self, position: Position, played: Option<Cell>, assessment: Assessment) {
        self.positions += 1;
        self.scorecard.add(&position, assessment.fault());
        match assessment {
            Assessment::Right => {}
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
