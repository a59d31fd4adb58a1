//! The solver and the engine.

use crate::convert::{Integer, Limits, to_json, value_error};
use crate::position::Position;
use crate::worker;
use parking_lot::Mutex;
use pyo3::prelude::*;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Instant;
use tictactoe::{Level, Monitor, Player};
use tictactoe_coach::json::{SolutionJson, SurveyJson};
use tictactoe_search::proof::{ProofPaths, ProofTarget, solve_with_files};

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    position: &Position,
    limits: Limits,
    proof: Option<PathBuf>,
    checkpoint: Option<PathBuf>,
) -> PyResult<String> {
    let paths = ProofPaths {
        proof: proof.as_deref(),
        checkpoint: checkpoint.as_deref(),
    };
    let began = Instant::now();
    let recorded = worker::run(py, |monitor, _| {
        let budget = limits.0.budget(None).with_monitor(monitor);
        solve_with_files(&position.0, ProofTarget::Value, &budget, paths)
    })?;
    match recorded {
        Ok(recorded) => Ok(to_json(&SolutionJson::new(
            recorded.solution,
            began.elapsed().as_secs_f64(),
        ))),
        Err(error) if error.kind() == ErrorKind::InvalidInput => Err(value_error(error)),
        Err(error) => Err(error.into()),
    }
}

#[pyfunction]
pub fn analyze(
    py: Python<'_>,
    position: &Position,
    lines: Integer,
    limits: Limits,
) -> PyResult<String> {
    let lines = lines.within("lines", 0..=100)? as usize;
    worker::run(py, |monitor, _| {
        let budget = limits.0.for_analysis().with_monitor(monitor);
        let survey = tictactoe_coach::survey_with_lines(&position.0, lines, &budget);
        to_json(&SurveyJson::with_lines(&position.0, &survey))
    })
}

#[pyclass(frozen)]
pub struct Engine {
    engine: Mutex<tictactoe::Engine>,
    level: Level,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(level: &str, seed: Integer, limits: Limits) -> PyResult<Engine> {
        let level = level.parse().map_err(value_error)?;
        let engine = tictactoe::Engine::new(level, seed.seed()?).with_budget(limits.0.for_a_move());
        Ok(Engine {
            engine: Mutex::new(engine),
            level,
        })
    }

    fn choose(&self, py: Python<'_>, position: &Position) -> PyResult<(usize, usize)> {
        let choose = |monitor: &Monitor| self.engine.lock().answer(&position.0, monitor);
        // These levels do not search, and starting a thread would take longer than their move.
        let answer = if matches!(self.level, Level::Random | Level::Casual) {
            choose(&Monitor::default())
        } else {
            worker::run(py, |monitor, _| choose(monitor))?
        };
        let cell = answer.map_err(value_error)?;
        Ok((cell.row, cell.col))
    }
}
