//! Decides whether an answer is a fault.

use parking_lot::RwLock;
use serde::Serialize;
use std::collections::HashMap;
use tictactoe_coach::Fault;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::Budget;
use tictactoe_search::solver::{Solution, Value, solve_unguided};

/// The node limit for solving a sampled position. Unlike a timeout, it gives the same verdicts on
/// every machine.
const SAMPLE_NODES: u64 = 20_000;
/// Solutions are cached until their boards have this many cells in all.
const MAX_CACHED_CELLS: usize = 4_000_000;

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
    pub const ALL: [Standard; 2] = [Standard::Obvious, Standard::Perfect];

    pub fn name(self) -> &'static str {
        match self {
            Standard::Obvious => "obvious",
            Standard::Perfect => "perfect",
        }
    }
}

/// A wrong answer counts as the first of these kinds that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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

    /// Whether such an answer would forfeit a game.
    pub(super) fn is_unusable(self) -> bool {
        matches!(self, FaultKind::NoAnswer | FaultKind::Illegal)
    }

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
    /// Why the answer is wrong, as in "it had to block".
    pub reason: String,
}

pub(super) enum Assessment {
    Right,
    /// The answer can be proven neither right nor wrong, so it is not a fault.
    Unproven,
    /// See [`Grade::Harmless`].
    Harmless,
    /// The text gives the reason, as in "it had to block".
    Wrong(FaultKind, String),
}

impl Assessment {
    pub fn grade(&self) -> Grade {
        match self {
            Assessment::Right | Assessment::Unproven => Grade::Right,
            Assessment::Harmless => Grade::Harmless,
            Assessment::Wrong(kind, _) => Grade::Wrong(*kind),
        }
    }
}

/// How an answer counts in the score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grade {
    Right,
    /// In a sample, the answer missed a win or a block and is proven to keep the value. It is no
    /// fault. It earns nothing either, since on some large boards nearly every move does that.
    Harmless,
    Wrong(FaultKind),
}

impl Grade {
    pub fn fault(self) -> Option<FaultKind> {
        match self {
            Grade::Wrong(kind) => Some(kind),
            Grade::Right | Grade::Harmless => None,
        }
    }
}

/// One judge serves every player of a class, so that a position is solved once.
pub(super) struct Judge {
    standard: Standard,
    is_small: bool,
    budget: Budget,
    cache: RwLock<HashMap<Position, Solution>>,
}

impl Judge {
    /// A board that `is_small` is solved without a limit.
    pub fn new(standard: Standard, is_small: bool) -> Judge {
        let mut budget = Budget::unlimited();
        if !is_small {
            budget = budget.with_nodes(SAMPLE_NODES);
        }
        Judge {
            standard,
            is_small,
            budget,
            cache: RwLock::default(),
        }
    }

    pub fn judge(&self, position: &Position, cell: Cell) -> Assessment {
        let next = match position.after(cell) {
            Ok(next) => next,
            Err(error) => return Assessment::Wrong(FaultKind::Illegal, error.to_string()),
        };
        let missed = match Fault::obvious(position, cell) {
            Some(Fault::MissedWin) => Some((FaultKind::MissedWin, "it could have won")),
            Some(_) => Some((FaultKind::MissedBlock, "it had to block")),
            None => None,
        };
        match (self.standard, missed) {
            (Standard::Obvious, None) => Assessment::Right,
            (Standard::Obvious, Some((kind, reason))) => Assessment::Wrong(kind, reason.to_owned()),
            (Standard::Perfect, Some((kind, reason))) => match self.by_value(position, &next, kind)
            {
                // Few values can be proven on a large board, so a miss is a fault unless it is proven harmless.
                Assessment::Unproven => Assessment::Wrong(kind, reason.to_owned()),
                Assessment::Right if !self.is_small => Assessment::Harmless,
                proven => proven,
            },
            // An immediate win or a forced block never lowers the value.
            (Standard::Perfect, None) if has_forced_move(position) => Assessment::Right,
            (Standard::Perfect, None) => self.by_value(position, &next, FaultKind::Mistake),
        }
    }

    /// A move is a fault of this kind if it is proven to lower the mover's value.
    fn by_value(&self, position: &Position, next: &Position, kind: FaultKind) -> Assessment {
        let after = self.solve(next).value.seen_by(position.turn(), next);
        if after == Value::Win {
            return Assessment::Right;
        }
        let before = self.solve(position).value;
        if after.is_below(before) {
            Assessment::Wrong(kind, format!("that turns a {before} into a {after}"))
        } else if before != Value::Loss && (before == Value::Unknown || after == Value::Unknown) {
            Assessment::Unproven
        } else {
            Assessment::Right
        }
    }

    /// A move that meets the standard, if one is known.
    pub fn right_move(&self, position: &Position) -> Option<Cell> {
        let obvious = position.board().obvious_move(position.turn());
        match self.standard {
            Standard::Obvious => obvious,
            Standard::Perfect if has_forced_move(position) => obvious,
            Standard::Perfect => self.solve(position).cell,
        }
    }

    fn solve(&self, position: &Position) -> Solution {
        if let Some(&solution) = self.cache.read().get(position) {
            return solution;
        }
        let solution = solve_unguided(position, &self.budget);
        let mut cache = self.cache.write();
        if cache.len() * position.shape().area() < MAX_CACHED_CELLS {
            cache.insert(position.clone(), solution);
        }
        solution
    }
}

/// Whether the mover can win or must block, and all such moves are equally good. Under caro they
/// need not be: one of two blocks may lose.
fn has_forced_move(position: &Position) -> bool {
    position.board().obvious_move(position.turn()).is_some() && !position.has_choice_of_blocks()
}
