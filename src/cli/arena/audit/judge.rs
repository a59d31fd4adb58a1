//! Whether an answer is a fault.

use crate::budget::Budget;
use crate::cli::args::Standard;
use crate::coach::Fault;
use crate::game::Forfeit;
use crate::rules::{Cell, Position};
use crate::solver::{Solution, Value, solve};
use std::collections::HashMap;

/// For each position of a sample. A fixed number of nodes gives every machine the same verdicts.
const SAMPLE_NODES: u64 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    NoAnswer,
    Illegal,
    MissedWin,
    MissedBlock,
    Mistake,
}

impl Kind {
    pub const ALL: [Kind; 5] = [
        Kind::NoAnswer,
        Kind::Illegal,
        Kind::MissedWin,
        Kind::MissedBlock,
        Kind::Mistake,
    ];

    /// Its name in JSON, and for people.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Kind::NoAnswer => ("no_answer", "no usable answer"),
            Kind::Illegal => ("illegal", "illegal move"),
            Kind::MissedWin => ("missed_win", "missed win"),
            Kind::MissedBlock => ("missed_block", "missed block"),
            Kind::Mistake => ("mistake", "other move that lowers the value"),
        }
    }
}

pub(super) struct Finding {
    pub kind: Kind,
    pub position: Position,
    pub played: Option<Cell>,
    pub right: Option<Cell>,
    pub reason: String,
}

pub(super) struct Judge {
    standard: Standard,
    exhaustive: bool,
    /// Only in an exhaustive audit, where every position comes up again as the result of a move.
    known: HashMap<Position, Solution>,
    /// The answers that could be proven neither right nor wrong.
    pub unproven: usize,
}

impl Judge {
    pub fn new(standard: Standard, exhaustive: bool) -> Judge {
        Judge {
            standard,
            exhaustive,
            known: HashMap::new(),
            unproven: 0,
        }
    }

    fn solve(&mut self, position: &Position) -> Solution {
        if !self.exhaustive {
            return solve(position, &Budget::unlimited().with_nodes(SAMPLE_NODES));
        }
        self.known.get(position).copied().unwrap_or_else(|| {
            *self
                .known
                .entry(position.clone())
                .or_insert(solve(position, &Budget::unlimited()))
        })
    }

    pub fn judge(
        &mut self,
        position: &Position,
        answer: &Result<Cell, Forfeit>,
    ) -> Option<Finding> {
        let (kind, reason) = match answer.as_ref().map(|&cell| (cell, position.after(cell))) {
            Err(forfeit) => (Kind::NoAnswer, forfeit.to_string()),
            Ok((_, Err(error))) => (Kind::Illegal, error.to_string()),
            Ok((cell, Ok(next))) => self.judge_move(position, cell, &next)?,
        };
        let obvious = position.board().obvious_move(position.turn());
        let right = obvious
            .or_else(|| (self.standard == Standard::Perfect).then(|| self.solve(position).cell)?);
        Some(Finding {
            kind,
            position: position.clone(),
            played: answer.clone().ok(),
            right,
            reason,
        })
    }

    fn judge_move(
        &mut self,
        position: &Position,
        cell: Cell,
        next: &Position,
    ) -> Option<(Kind, String)> {
        let (kind, reason) = match Fault::obvious(position, cell) {
            Some(Fault::MissedWin) => (Kind::MissedWin, "it could have won"),
            Some(_) => (Kind::MissedBlock, "it had to block"),
            // Winning now, or making a block that is forced, lowers nothing.
            None if self.standard == Standard::Obvious
                || position.board().obvious_move(position.turn()).is_some() =>
            {
                return None;
            }
            None => (Kind::Mistake, ""),
        };
        if self.standard == Standard::Obvious {
            return Some((kind, reason.to_owned()));
        }
        let after = self.solve(next).value.opposite();
        let before = if after == Value::Win {
            after
        } else {
            self.solve(position).value
        };
        self.unproven +=
            usize::from(before != Value::Loss && [before, after].contains(&Value::Unknown));
        after
            .is_below(before)
            .then(|| (kind, format!("that turns a {before} into a {after}")))
    }
}
