//! Proofs in parts, and the checker.

use tictactoe_check as check;

use crate::convert::{Integer, Limits, value_error};
use crate::errors::InvalidProof;
use crate::position::Position;
use crate::worker;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use std::ffi::OsString;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use tictactoe::{Mark, Value};
use tictactoe_search::proof::{self, Part, ProofPaths, ProofTarget};

fn mark(is_x: bool) -> Mark {
    if is_x { Mark::X } else { Mark::O }
}

/// A proof that is split into parts. Python sees a part as a position and a flag, which is true if
/// the part asks whether x wins, and false if it asks whether o wins.
#[pyclass]
pub struct Parts(proof::Parts);

#[pymethods]
impl Parts {
    /// The limits are only checked, so that bad ones are refused before any part is sent out.
    #[new]
    fn new(position: &Position, plies: Integer, limits: Limits) -> PyResult<Parts> {
        _ = limits;
        let plies = plies.within("plies", 0..=6)? as usize;
        proof::Parts::new(&position.0, plies)
            .map(Parts)
            .map_err(value_error)
    }

    fn pending(&self, py: Python<'_>) -> Vec<(Position, bool)> {
        let pending = py.detach(|| self.0.pending()).into_iter();
        pending
            .map(|part| (Position(part.position), part.attacker == Mark::X))
            .collect()
    }

    fn answer(&mut self, position: &Position, is_x: bool, value: &str) {
        let part = Part {
            position: position.0.clone(),
            attacker: mark(is_x),
        };
        let mut values = [Value::Win, Value::Draw, Value::Loss].into_iter();
        let value = values.find(|known| known.to_string() == value);
        self.0.answer(part, value.unwrap_or(Value::Unknown));
    }

    /// Returns the value, and the contents of the proof file that joins the parts.
    fn conclude(&self) -> PyResult<(String, Vec<u8>)> {
        let mut text = Vec::new();
        Ok((self.0.conclude(&mut text)?.to_string(), text))
    }
}

/// Proves one part into `path`. Returns its value, or `unknown` if no proof was written.
#[pyfunction]
pub fn prove_part(
    py: Python<'_>,
    position: &Position,
    is_x: bool,
    limits: Limits,
    path: PathBuf,
) -> PyResult<String> {
    let paths = ProofPaths {
        proof: Some(&path),
        checkpoint: None,
    };
    let recorded = worker::run(py, |monitor, _| {
        let budget = limits.0.budget(None).with_monitor(monitor);
        proof::solve_with_files(&position.0, ProofTarget::WinOf(mark(is_x)), &budget, paths)
    })??;
    let value = recorded.has_proof.then_some(recorded.solution.value);
    Ok(value.unwrap_or(Value::Unknown).to_string())
}

/// Checks the files, and returns each proven position with its value. The memory is in MiB.
#[pyfunction]
pub fn check_proof(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    memory: Integer,
) -> PyResult<Vec<(String, &'static str)>> {
    let memory = memory.within("memory", 1..=1 << 20)? as usize;
    let mut facts = check::Facts::new(memory.saturating_mul(1 << 20));
    for path in paths {
        let about = |reason| format!("{}: {reason}", path.display());
        let file = File::open(&path)
            .map_err(|error| std::io::Error::new(error.kind(), about(error.to_string())))?;
        let read = py.detach(|| facts.read(BufReader::new(file)));
        read.map_err(|reason| {
            if reason.ends_with(check::steps::TOO_LARGE) {
                PyMemoryError::new_err(about(reason))
            } else {
                InvalidProof::new_err(about(reason))
            }
        })?;
        py.check_signals()?;
    }
    facts.values().map_err(InvalidProof::new_err)
}

/// Runs `tictactoe-check`, and returns its exit status.
#[pyfunction]
pub fn run_checker(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| check::run(arguments.into_iter()))
}
