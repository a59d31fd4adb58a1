//! The claims and values that all the files of a proof establish together.

use super::claim::{Claim, Goal};
use super::position::{Position, other};
use super::words::{Checked, require};
use std::collections::BTreeSet;

pub struct Facts {
    proven: BTreeSet<(Position, u8, Goal)>,
    /// The claims that are proven `by moves`. Like the values, they may depend on unread files.
    pub(super) waiting: Vec<Claim>,
    pub(super) values: Vec<(Position, &'static str)>,
    /// The lines with which the first player is proven to win the unbounded board, and is stated to.
    pub(super) unbounded_wins: BTreeSet<usize>,
    pub(super) unbounded_values: BTreeSet<usize>,
    /// The bytes that may still be used.
    pub(super) memory: usize,
}

impl Facts {
    pub fn new(memory: usize) -> Facts {
        Facts {
            proven: BTreeSet::new(),
            waiting: Vec::new(),
            values: Vec::new(),
            unbounded_wins: BTreeSet::new(),
            unbounded_values: BTreeSet::new(),
            memory,
        }
    }

    pub(super) fn add(&mut self, claim: &Claim) {
        let position = claim.position.canonical();
        self.proven
            .insert((position.clone(), claim.prover, claim.goal));
        self.proven.insert((position, claim.prover, Goal::Holds));
    }

    /// Returns each stated value with its position, or fails if any value is unproven.
    pub fn values(mut self) -> Checked<Vec<(String, &'static str)>> {
        // A claim depends on positions with fewer empty cells or, after a pass, on the same board
        // with the opponent to move. So those are checked first.
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.sort_by_key(|claim| {
            let is_provers_turn = claim.position.turn == claim.prover;
            (claim.position.empty_cells().count(), is_provers_turn)
        });
        for claim in waiting {
            if claim.position.turn == claim.prover {
                self.require(&claim.start, claim.prover, claim.goal)?;
            } else {
                for cell in claim.start.empty_cells() {
                    self.require(&claim.start.after(cell), claim.prover, claim.goal)?;
                }
            }
            self.add(&claim);
        }
        require(
            !self.values.is_empty() || !self.unbounded_values.is_empty(),
            "no `value` is stated, so these are only parts of a proof",
        )?;
        let mut values = Vec::new();
        for (position, value) in &self.values {
            let (mover, next) = (position.turn, other(position.turn));
            match *value {
                "win" => self.require(position, mover, Goal::Wins)?,
                "loss" => self.require(position, next, Goal::Wins)?,
                _ => {
                    self.require(position, mover, Goal::Holds)?;
                    self.require(position, next, Goal::Holds)?;
                }
            }
            values.push((position.to_string(), *value));
        }
        for line in &self.unbounded_values {
            let fault = format!("nothing proves that x wins the unbounded board with {line}");
            require(self.unbounded_wins.contains(line), &fault)?;
            values.push((format!("unbounded x {line}"), "win"));
        }
        Ok(values)
    }

    fn require(&self, position: &Position, prover: u8, goal: Goal) -> Checked {
        let is_true = match goal {
            _ if !position.is_over() => self.proven.contains(&(position.canonical(), prover, goal)),
            Goal::Wins => position.has_line(prover),
            Goal::Holds => !position.has_line(other(prover)),
        };
        let verb = if goal == Goal::Wins { "wins" } else { "holds" };
        let fault = format!("nothing proves that {} {verb}", char::from(prover));
        require(is_true, &format!("{fault} in {position}"))
    }
}
