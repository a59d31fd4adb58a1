//! Fits the engine's weights to self-play: `cargo run --release -p tictactoe-train --example tune`.

use clap::Parser;
use std::process::ExitCode;

// This is an example, because `cargo install --git` needs to find only one package with binaries.
fn main() -> ExitCode {
    match tictactoe_train::Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
