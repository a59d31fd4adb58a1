//! The library as the Python module `tictactoe_mnk._core`. The package in `python/` wraps it, and
//! gets each answer as the JSON that the commands print.

mod arena;
mod batch;
mod convert;
mod encoding;
mod errors;
mod position;
mod proof;
mod search;
mod worker;

use pyo3::prelude::*;
use std::ffi::OsString;

/// Runs the `tictactoe` program on a whole command line, and returns its exit status.
#[pyfunction]
fn run_program(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tictactoe_cli::run_line(arguments))
}

/// Runs `pbrain-tictactoe`, and returns its exit status.
#[pyfunction]
fn run_pbrain(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tictactoe_pbrain::run(arguments.into_iter()))
}

/// Returns the whole command line of this process. On Windows its wildcards are expanded.
#[pyfunction]
fn command_line() -> Vec<OsString> {
    wild::args_os().collect()
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{
        arena::{Match, audit},
        batch::Batch,
        command_line,
        encoding::{marks, mask, planes},
        position::{Position, start},
        proof::{Parts, check_proof, prove_part, run_checker},
        run_pbrain, run_program,
        search::{Engine, analyze, solve},
    };

    #[pymodule_export]
    const MAX_FILE: usize = tictactoe_game::record::MAX_FILE;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
