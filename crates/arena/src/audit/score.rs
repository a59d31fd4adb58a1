//! The score that ranks bots.
//!
//! The number of faults would rank them badly. Most positions offer a win in one, so that number
//! hardly notices a bot that never blocks. It also makes a crash no worse than a subtle mistake.

use super::judge::{FaultKind, Grade};
use tictactoe_rules::Position;

/// What the side to move has to do in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PositionKind {
    Win,
    Block,
    Choose,
}

impl PositionKind {
    pub fn of(position: &Position) -> PositionKind {
        let (board, turn) = (position.board(), position.turn());
        if !board.winning_moves(turn).is_empty() {
            PositionKind::Win
        } else if board.obvious_move(turn).is_some() {
            PositionKind::Block
        } else {
            PositionKind::Choose
        }
    }
}

/// Counts of a player's answers.
#[derive(Clone, Copy, Default)]
pub(super) struct Scorecard {
    /// This is indexed by `PositionKind`.
    asked: [usize; 3],
    /// This is indexed by `PositionKind`.
    faults: [usize; 3],
    /// This is indexed by `PositionKind`.
    harmless: [usize; 3],
    /// The number of faults that would forfeit a game.
    pub unusable: usize,
}

impl Scorecard {
    pub fn add(&mut self, kind: PositionKind, grade: Grade) {
        let (kind, fault) = (kind as usize, grade.fault());
        self.harmless[kind] += usize::from(grade == Grade::Harmless);
        self.asked[kind] += 1;
        self.faults[kind] += usize::from(fault.is_some());
        self.unusable += usize::from(fault.is_some_and(FaultKind::is_unusable));
    }

    pub fn asked(&self) -> usize {
        self.asked.iter().sum()
    }

    pub fn faults(&self) -> usize {
        self.faults.iter().sum()
    }

    /// Returns the share of right answers times the share of legal ones. Each kind of position has
    /// the same weight. The score is rounded down to four places, so that only a faultless player
    /// has 1.
    pub fn score(&self) -> f64 {
        let share = |wrong: usize, of: usize| 1.0 - wrong as f64 / of as f64;
        let counted =
            (self.asked.into_iter().zip(self.harmless)).map(|(all, harmless)| all - harmless);
        let shares: Vec<f64> = (self.faults.into_iter().zip(counted))
            .filter(|&(_, asked)| asked > 0)
            .map(|(faults, asked)| share(faults, asked))
            .collect();
        if shares.is_empty() {
            return if self.asked() == 0 { 0.0 } else { 1.0 };
        }
        let right = shares.iter().sum::<f64>() / shares.len() as f64;
        (right * share(self.unusable, self.asked()) * 1e4).floor() / 1e4
    }
}
