//! `tictactoe engine` under the name that Gomocup managers look for.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::ExitCode;
use tictactoe::{Engine, Level, gomocup};

const ABOUT: &str = concat!(
    "pbrain-tictactoe ",
    env!("CARGO_PKG_VERSION"),
    "\nSpeaks the Gomocup protocol on standard input and output. For flags, use `tictactoe engine`."
);

fn main() -> ExitCode {
    // A manager may pass arguments of its own, and those mean nothing here.
    if std::env::args_os().any(|word| word == "--help" || word == "--version") {
        _ = writeln!(io::stdout(), "{ABOUT}");
        return ExitCode::SUCCESS;
    }
    let engine = Engine::new(Level::Best, RandomState::new().hash_one(0));
    match gomocup::serve_interruptibly(BufReader::new(io::stdin()), io::stdout().lock(), engine) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
