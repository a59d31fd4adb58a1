//! A search that writes a proof, keeps a checkpoint, or both.

use crate::budget::Budget;
use crate::engine::EngineGuides;
use crate::solver::{Claim, Journal, Solution, SolveOptions, Value, solve_with, unbounded};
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
    /// That the first player wins the unbounded board. The position has to be from
    /// [`unbounded_start`](super::unbounded_start), and the solution is for the first player.
    Unbounded,
}

impl ProofTarget {
    /// The text after the value in a proof's `value` step.
    pub(super) fn subject(self, position: &Position) -> String {
        match self {
            ProofTarget::Unbounded => format!("unbounded x {}", position.shape().line()),
            _ => position.to_string(),
        }
    }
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
    let budget = budget.clone().with_monitor(&monitor);
    let (solution, written) = if subject == ProofTarget::Unbounded {
        let (solution, answers) =
            unbounded::solve(position, &budget, guides.lend(), Some(&journal));
        journal.finish().map_err(ProofError::Journal)?;
        let written = files.proof.zip(answers).map(|(out, answers)| {
            let value = Some((subject.subject(position), solution.value));
            write_text(value, out, |out| answers.write(position, &journal, out))
        });
        (solution, written)
    } else {
        let options = SolveOptions {
            guides: guides.lend(),
            journal: Some(&journal),
            ignored: match subject {
                ProofTarget::WinOf(mark) => Some(mark.other()),
                _ => None,
            },
        };
        let (solution, claims) = solve_with(position, &budget, options);
        journal.finish().map_err(ProofError::Journal)?;
        let written = files.proof.zip(claims).map(|(out, claims)| {
            let value = (subject == ProofTarget::Value).then_some((position, solution.value));
            let claims = claims.iter().map(|claim| (freestyle, claim));
            write_proof(value, claims, Some(&journal), out)
        });
        (solution, written)
    };
    let has_proof = written.transpose().map_err(ProofError::Proof)?.is_some();
    Ok(SolveReport {
        solution,
        has_proof,
        lost_bytes,
    })
}

pub(super) fn write_proof<'a>(
    value: Option<(&Position, Value)>,
    mut claims: impl Iterator<Item = (FreestylePosition<'a>, &'a Claim)>,
    journal: Option<&Journal>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let value = value.map(|(position, value)| (position.to_string(), value));
    write_text(value, out, |out| {
        claims.try_for_each(|(position, claim)| claim.write(position, journal, out))
    })
}

/// Writes a whole proof, with the value of a subject if one is given.
fn write_text(
    value: Option<(String, Value)>,
    out: &mut dyn Write,
    write_claims: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    writeln!(out, "{HEADER}")?;
    if let Some((subject, value)) = value {
        writeln!(out, "value {value} {subject}")?;
    }
    write_claims(out)?;
    writeln!(out, "end")?;
    out.flush()
}
