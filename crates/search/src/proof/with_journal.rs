//! A search that writes a proof, keeps a checkpoint, or both.

use crate::budget::Budget;
use crate::engine::EngineGuides;
use crate::solver::{Claim, Journal, Solution, SolveOptions, Value, solve_with};
use std::fs::File;
use std::io::{self, Write};
use tictactoe_rules::{FreestylePosition, Mark, Position, Rule};

pub(super) const HEADER: &str = "tictactoe-proof 1";

/// What is to be proven about a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProofTarget {
    Value,
    /// Only whether this mark wins, as a part of a proof asks. Any other result is given as a draw.
    WinOf(Mark),
}

pub struct OpenFiles<'a> {
    /// The file that receives the steps as they are proven. It must be open for reading too.
    pub journal: File,
    /// Whether the journal is a checkpoint. Any other journal must be empty.
    pub is_checkpoint: bool,
    pub proof: Option<&'a mut dyn Write>,
}

pub struct SolveReport {
    pub solution: Solution,
    /// Whether the proof was written whole.
    pub has_proof: bool,
    /// The bytes of the checkpoint that this run newly found to be cut short or damaged.
    pub lost_bytes: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum ProofError {
    #[error("proofs and checkpoints are for freestyle only, and this position is {0}")]
    Rule(Rule),
    #[error(transparent)]
    Journal(io::Error),
    #[error(transparent)]
    Proof(io::Error),
}

/// A proof's text names no rule, so it is not enough that the board plays as freestyle.
pub(super) fn require_freestyle(position: &Position) -> Result<FreestylePosition<'_>, ProofError> {
    let rule = position.shape().rule();
    let freestyle = FreestylePosition::new(position).filter(|_| rule.is_freestyle());
    freestyle.ok_or(ProofError::Rule(rule))
}

pub fn solve_with_journal(
    position: &Position,
    subject: ProofTarget,
    budget: &Budget,
    files: OpenFiles,
) -> Result<SolveReport, ProofError> {
    let freestyle = require_freestyle(position)?;
    let monitor = budget.monitor().child();
    let opened = if files.is_checkpoint {
        Journal::checkpoint(files.journal, freestyle, files.proof.is_some(), &monitor)
    } else {
        Journal::for_proof(files.journal, &monitor).map(|journal| (journal, 0))
    };
    let (journal, lost_bytes) = opened.map_err(ProofError::Journal)?;
    let mut guides = EngineGuides::within(budget);
    let options = SolveOptions {
        guides: guides.lend(),
        journal: Some(&journal),
        ignored: match subject {
            ProofTarget::Value => None,
            ProofTarget::WinOf(mark) => Some(mark.other()),
        },
    };
    let (solution, claims) = solve_with(position, &budget.clone().with_monitor(&monitor), options);
    journal.finish().map_err(ProofError::Journal)?;

    let mut has_proof = false;
    if let Some((out, claims)) = files.proof.zip(claims) {
        let value = (subject == ProofTarget::Value).then_some((position, solution.value));
        let claims = claims.iter().map(|claim| (freestyle, claim));
        write_proof(value, claims, Some(&journal), out).map_err(ProofError::Proof)?;
        has_proof = true;
    }
    Ok(SolveReport {
        solution,
        has_proof,
        lost_bytes,
    })
}

pub(super) fn write_proof<'a>(
    value: Option<(&Position, Value)>,
    claims: impl Iterator<Item = (FreestylePosition<'a>, &'a Claim)>,
    journal: Option<&Journal>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{HEADER}")?;
    if let Some((position, value)) = value {
        writeln!(out, "value {value} {position}")?;
    }
    for (position, claim) in claims {
        claim.write(position, journal, out)?;
    }
    writeln!(out, "end")?;
    out.flush()
}
