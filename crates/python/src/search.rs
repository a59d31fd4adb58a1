//! The solver and the engine.

use crate::convert::{Integer, to_json, value_error};
use crate::position::Position;
use crate::worker;
use parking_lot::Mutex;
use pyo3::prelude::*;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use tictactoe::{Budget, Level, Monitor, Player};
use tictactoe_arena::SearchLimits;
use tictactoe_coach::json::{SolutionJson, SurveyJson};
use tictactoe_search::proof::{Paths, Subject, solve_with_files};

/// The limits of a search.
#[pyclass(frozen)]
pub struct Limits(pub SearchLimits);

#[pymethods]
impl Limits {
    /// The time is in seconds, and the memory in MiB.
    #[new]
    fn new(
        time: Option<f64>,
        nodes: Option<Integer>,
        threads: Integer,
        memory: Integer,
    ) -> PyResult<Limits> {
        let max = Budget::MAX_SECONDS;
        if time.is_some_and(|seconds| !(0.0..=max).contains(&seconds)) {
            return Err(value_error(format!("time must be from 0 to {max} seconds")));
        }
        let nodes = nodes.map(|nodes| nodes.within("nodes", 0..=u64::MAX));
        Ok(Limits(SearchLimits {
            time: time.map(|seconds| Duration::from_secs_f64(seconds.abs())),
            nodes: nodes.transpose()?,
            threads: threads.within("threads", 1..=Budget::MAX_THREADS as u64)? as usize,
            mebibytes: memory.within("memory", 1..=1 << 20)? as usize,
        }))
    }
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    position: &Position,
    limits: &Limits,
    proof: Option<PathBuf>,
    checkpoint: Option<PathBuf>,
) -> PyResult<String> {
    let paths = Paths {
        proof: proof.as_deref(),
        checkpoint: checkpoint.as_deref(),
    };
    let began = Instant::now();
    let recorded = worker::run(py, |monitor, _| {
        let budget = limits.0.budget(None).with_monitor(monitor);
        solve_with_files(&position.0, Subject::Value, &budget, paths)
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
    limits: &Limits,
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
    fn new(level: &str, seed: Integer, limits: &Limits) -> PyResult<Engine> {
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
