//! Whether an answer is a fault.

use crate::budget::Budget;
use crate::coach::Fault;
use crate::game::Forfeit;
use crate::rules::{Cell, Position};
use crate::solver::{Solution, Value, solve};
use serde::Serialize;
use std::collections::HashMap;

/// For each position of a sample. A fixed number of nodes gives every machine the same verdicts.
const SAMPLE_NODES: u64 = 20_000;

/// What an audit asks of a player, beyond a legal move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standard {
    /// Win when you can, and otherwise block.
    Obvious,
    /// Never lower the value of the position.
    #[default]
    Perfect,
}

impl Standard {
    pub fn name(self) -> &'static str {
        match self {
            Standard::Obvious => "obvious",
            Standard::Perfect => "perfect",
        }
    }
}

/// A wrong answer is of the first of these kinds that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    NoAnswer,
    Illegal,
    MissedWin,
    MissedBlock,
    Mistake,
}

impl FaultKind {
    pub const ALL: [FaultKind; 5] = [
        FaultKind::NoAnswer,
        FaultKind::Illegal,
        FaultKind::MissedWin,
        FaultKind::MissedBlock,
        FaultKind::Mistake,
    ];

    pub fn description(self) -> &'static str {
        match self {
            FaultKind::NoAnswer => "no usable answer",
            FaultKind::Illegal => "illegal move",
            FaultKind::MissedWin => "missed win",
            FaultKind::MissedBlock => "missed block",
            FaultKind::Mistake => "other move that lowers the value",
        }
    }
}

pub struct WrongAnswer {
    pub kind: FaultKind,
    pub position: Position,
    pub played: Option<Cell>,
    /// A move that meets the standard, if one is known.
    pub right: Option<Cell>,
    /// A clause such as "it had to block".
    pub reason: String,
}

pub(super) struct Judge {
    standard: Standard,
    exhaustive: bool,
    /// Filled only in an exhaustive audit, where every position comes up again after some move.
    solved: HashMap<Position, Solution>,
    /// The answers that could be proven neither right nor wrong.
    pub unproven: usize,
}

impl Judge {
    pub fn new(standard: Standard, exhaustive: bool) -> Judge {
        Judge {
            standard,
            exhaustive,
            solved: HashMap::new(),
            unproven: 0,
        }
    }

    /// `None` unless the answer is proven wrong.
    pub fn judge(
        &mut self,
        position: &Position,
        answer: &Result<Cell, Forfeit>,
    ) -> Option<WrongAnswer> {
        let (kind, reason) = match *answer {
            Err(ref forfeit) => (FaultKind::NoAnswer, forfeit.to_string()),
            Ok(cell) => self.judge_move(position, cell)?,
        };
        Some(WrongAnswer {
            kind,
            position: position.clone(),
            played: answer.as_ref().ok().copied(),
            right: self.right_move(position),
            reason,
        })
    }

    fn judge_move(&mut self, position: &Position, cell: Cell) -> Option<(FaultKind, String)> {
        let next = match position.after(cell) {
            Ok(next) => next,
            Err(error) => return Some((FaultKind::Illegal, error.to_string())),
        };
        let missed = match Fault::obvious(position, cell) {
            Some(Fault::MissedWin) => Some((FaultKind::MissedWin, "it could have won")),
            Some(_) => Some((FaultKind::MissedBlock, "it had to block")),
            None => None,
        };
        if self.standard == Standard::Obvious {
            return missed.map(|(kind, reason)| (kind, reason.to_owned()));
        }
        let kind = match missed {
            Some((kind, _)) => kind,
            // Winning now, or making a block that is forced, lowers nothing.
            None if leaves_no_choice(position) => return None,
            None => FaultKind::Mistake,
        };
        let (before, after) = self.lowered_value(position, &next)?;
        Some((kind, format!("that turns a {before} into a {after}")))
    }

    /// The mover's value before and after a move, if the move is proven to lower it.
    fn lowered_value(&mut self, position: &Position, next: &Position) -> Option<(Value, Value)> {
        let after = self.solve(next).value.opposite();
        if after == Value::Win {
            return None;
        }
        let before = self.solve(position).value;
        if before != Value::Loss && (before == Value::Unknown || after == Value::Unknown) {
            self.unproven += 1;
        }
        after.is_below(before).then_some((before, after))
    }

    fn right_move(&mut self, position: &Position) -> Option<Cell> {
        let obvious = position.board().obvious_move(position.turn());
        match self.standard {
            Standard::Obvious => obvious,
            Standard::Perfect if leaves_no_choice(position) => obvious,
            Standard::Perfect => self.solve(position).cell,
        }
    }

    fn solve(&mut self, position: &Position) -> Solution {
        if !self.exhaustive {
            return solve(position, &Budget::unlimited().with_nodes(SAMPLE_NODES));
        }
        if let Some(&solution) = self.solved.get(position) {
            return solution;
        }
        let solution = solve(position, &Budget::unlimited());
        self.solved.insert(position.clone(), solution);
        solution
    }
}

/// Whether there are obvious moves, and all are as good as each other. Under caro, one of two
/// blocks may lose.
fn leaves_no_choice(position: &Position) -> bool {
    position.board().obvious_move(position.turn()).is_some() && !position.has_choice_of_blocks()
}
