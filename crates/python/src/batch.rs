//! Many games at once. Arrays cross as bytes, so that the module needs no NumPy.

use crate::convert::{Integer, value_error};
use crate::position::Position;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

#[pyclass]
#[derive(Clone)]
pub struct Batch(tictactoe_game::batch::Batch);

fn integers(bytes: &[u8]) -> Vec<i64> {
    let words = bytes.as_chunks().0.iter();
    words.copied().map(i64::from_ne_bytes).collect()
}

#[pymethods]
impl Batch {
    #[new]
    fn new(start: &Position, games: Integer, seed: Integer) -> PyResult<Batch> {
        let batch = tictactoe_game::batch::Batch::new(start.0.shape(), games.size(), seed.seed()?);
        batch.map(Batch).map_err(value_error)
    }

    fn copy(&self) -> Batch {
        self.clone()
    }

    #[getter]
    fn random_state(&self) -> ([u8; 32], u128) {
        self.0.random_state()
    }

    #[setter]
    fn set_random_state(&mut self, state: ([u8; 32], u128)) {
        self.0.set_random_state(state);
    }

    fn positions(&self) -> Vec<Position> {
        self.0.positions().map(Position).collect()
    }

    /// Takes an `int64` for each game that is set, and their boards and turns as the batch gives them.
    fn set(&mut self, games: &[u8], boards: &[u8], turns: &[u8]) -> PyResult<()> {
        let games = integers(games);
        self.0.set(&games, boards, turns).map_err(value_error)
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn boards<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, self.0.boards())
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, self.0.masks())
    }

    fn turns<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &self.0.turns())
    }

    /// Returns an `int64` for each game.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let actions: Vec<[u8; 8]> = self.0.random_actions().map(i64::to_ne_bytes).collect();
        PyByteArray::new(py, actions.as_flattened())
    }

    /// Takes an `int64` action for each game, and returns a byte that says whether and how it
    /// ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        let actions = integers(actions);
        let endings = py.detach(|| self.0.step(&actions)).map_err(value_error)?;
        let bytes: Vec<u8> = endings.into_iter().map(|ending| ending as u8).collect();
        Ok(PyByteArray::new(py, &bytes))
    }
}
