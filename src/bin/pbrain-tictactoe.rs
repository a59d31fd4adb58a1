//! `tictactoe engine` under the name that Gomocup managers look for.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufReader, ErrorKind};
use std::process::ExitCode;
use tictactoe::{Engine, Level, gomocup};

fn main() -> ExitCode {
    let engine = Engine::new(Level::Best, RandomState::new().hash_one(0));
    match gomocup::serve_interruptibly(BufReader::new(io::stdin()), io::stdout().lock(), engine) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
