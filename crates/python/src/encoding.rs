//! A position as the bytes of an array, with its cells in reading order.

use crate::convert;
use crate::position::Position;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use tictactoe_game::batch::byte;

/// Returns 1 for x, -1 for o and 0 for an empty cell.
#[pyfunction]
pub fn marks<'py>(py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyByteArray>> {
    let shape = position.0.shape();
    PyByteArray::new_with(py, shape.area(), |bytes| {
        for (cell, mark) in position.0.board().marks() {
            bytes[shape.index(cell)] = byte(mark);
        }
        Ok(())
    })
}

/// Returns two bytes for each cell: whether `mark` holds it, and whether the opponent does.
#[pyfunction]
pub fn planes<'py>(
    py: Python<'py>,
    position: &Position,
    mark: &str,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (shape, own) = (position.0.shape(), convert::mark(mark)?);
    PyByteArray::new_with(py, 2 * shape.area(), |bytes| {
        for (cell, mark) in position.0.board().marks() {
            bytes[2 * shape.index(cell) + usize::from(mark != own)] = 1;
        }
        Ok(())
    })
}

/// Returns 1 for each legal move.
#[pyfunction]
pub fn mask<'py>(py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyByteArray>> {
    let shape = position.0.shape();
    PyByteArray::new_with(py, shape.area(), |bytes| {
        for cell in position.0.legal_moves() {
            bytes[shape.index(cell)] = 1;
        }
        Ok(())
    })
}
