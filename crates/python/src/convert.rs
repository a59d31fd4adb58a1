//! Converts Python's values to the library's. A value of the wrong type is a `TypeError`, and any
//! other bad value is a `ValueError`.

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyTuple};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;
use tictactoe::{Budget, Cell, Mark, Shape};
use tictactoe_arena::SearchLimits;
use tictactoe_rules::BoardOptions;
use tictactoe_text::quote;

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// A Python integer of any size. It holds `None` if the integer does not fit in a `u64`.
pub struct Integer(Option<u64>);

impl<'py> FromPyObject<'_, 'py> for Integer {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Integer> {
        match object.extract::<u64>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => Ok(Integer(None)),
            number => Ok(Integer(Some(number?))),
        }
    }
}

impl Integer {
    pub fn within(self, name: &str, range: RangeInclusive<u64>) -> PyResult<u64> {
        let (min, max) = (range.start(), range.end());
        (self.0.filter(|number| range.contains(number)))
            .ok_or_else(|| value_error(format!("{name} must be from {min} to {max}")))
    }

    pub fn seed(self) -> PyResult<u64> {
        self.within("seed", 0..=u64::MAX)
    }

    /// Returns a size for the library to check. An integer that does not fit becomes `usize::MAX`,
    /// which is too large for any board.
    pub fn size(self) -> usize {
        self.0
            .and_then(|number| number.try_into().ok())
            .unwrap_or(usize::MAX)
    }
}

/// The package's `Limits`: the time in seconds, the nodes, the threads and the memory in MiB.
pub struct Limits(pub SearchLimits);

impl<'py> FromPyObject<'_, 'py> for Limits {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Limits> {
        let (time, nodes, threads, memory): (Option<f64>, Option<Integer>, Integer, Integer) =
            object.extract()?;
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

/// Reads a cell from any sequence of two integers, or from an action: `row * cols + col`.
pub fn cell(given: &Bound<'_, PyAny>, shape: Shape) -> PyResult<Cell> {
    let of_pair = |[row, col]: [Integer; 2]| Cell::new(row.size(), col.size());
    if given.is_instance_of::<PyTuple>() {
        if let Ok(pair) = given.extract::<(Integer, Integer)>() {
            return Ok(of_pair(pair.into()));
        }
    } else if given.is_instance_of::<PyBool>() {
        // A bot that returns False means that it has no move, and not the first cell.
    } else if let Ok(action) = given.extract::<Integer>() {
        let action = action.0.and_then(|action| usize::try_from(action).ok());
        return Ok(action.map_or(Cell::new(usize::MAX, usize::MAX), |action| {
            Cell::new(action / shape.cols(), action % shape.cols())
        }));
    } else if let Ok(pair) = given.extract() {
        return Ok(of_pair(pair));
    }
    Err(PyTypeError::new_err(format!(
        "a move is two integers, (row, col), or the one integer row * cols + col, not {}",
        quote(&format!("{given:?}"))
    )))
}

pub fn mark(word: &str) -> PyResult<Mark> {
    Mark::from_word(word)
        .ok_or_else(|| value_error(format!("a mark is x or o, not {}", quote(word))))
}

/// The arguments `size`, `line` and `rule`, each of which may be left out.
pub type BoardArguments = (Option<String>, Option<Integer>, Option<String>);

pub fn given((size, line, rule): BoardArguments) -> PyResult<BoardOptions> {
    Ok(BoardOptions {
        size: parse(size)?,
        line: line.map(Integer::size),
        rule: parse(rule)?,
    })
}

/// Parses an argument that may have been left out.
pub fn parse<T: FromStr<Err: Display>>(text: Option<String>) -> PyResult<Option<T>> {
    text.map(|text| text.parse().map_err(value_error))
        .transpose()
}

pub fn to_json(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("our answers have only plain fields")
}

/// Reads a struct from an object's attributes. PyO3 wraps the error of any field in a `TypeError`, so
/// this returns the field's own error instead.
pub fn from_fields<'py, T>(object: &Bound<'py, PyAny>) -> PyResult<T>
where
    T: for<'a> FromPyObject<'a, 'py, Error = PyErr>,
{
    object.extract().map_err(|mut error: PyErr| {
        while let Some(cause) = error.cause(object.py()) {
            error = cause;
        }
        error
    })
}
