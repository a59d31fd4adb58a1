//! Converts the library's errors to Python exceptions, and its notes to warnings.

use pyo3::prelude::*;
use std::fmt::Display;
use tictactoe::MoveError;

pyo3::import_exception!(tictactoe_mnk._errors, IllegalMove);
pyo3::import_exception!(tictactoe_mnk._errors, InvalidProof);
pyo3::import_exception!(tictactoe_mnk._errors, NotationError);

pub fn illegal_move(cell: impl Display, error: MoveError) -> PyErr {
    let kind = match error {
        MoveError::OffBoard => "off_board",
        MoveError::Taken => "taken",
        MoveError::Forbidden(_) => "forbidden",
        _ => "game_over",
    };
    IllegalMove::new_err((format!("cannot play {cell}: {error}"), kind))
}

/// Issues a note as a Python warning. The commands print such notes on standard error.
pub fn warn(py: Python<'_>, note: Option<String>) -> PyResult<()> {
    if let Some(note) = note {
        let note = note.replace("add --line 5", "give the line as 5");
        py.import("warnings")?.call_method1("warn", (note,))?;
    }
    Ok(())
}
