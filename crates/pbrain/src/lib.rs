//! The program `pbrain-tictactoe`, which is `tictactoe engine` under the name that Gomocup managers
//! look for. The Rust binary and the Python package both run it from here.

use std::ffi::OsString;
use std::io::{self, BufReader, ErrorKind, Write};
use tictactoe_gomocup::serve_interruptibly;
use tictactoe_search::engine::{Engine, Level};

const ABOUT: &str = concat!(
    "pbrain-tictactoe ",
    env!("CARGO_PKG_VERSION"),
    "\nSpeaks the Gomocup protocol on standard input and output. For flags, use `tictactoe engine`."
);

/// Runs the program with the arguments that follow its name, and returns the exit status.
pub fn run(arguments: impl Iterator<Item = OsString>) -> u8 {
    if asks_for_help(arguments) {
        _ = writeln!(io::stdout(), "{ABOUT}");
        return 0;
    }
    let engine = Engine::new(Level::Best, getrandom::u64().unwrap_or_default());
    match serve_interruptibly(BufReader::new(io::stdin()), io::stdout().lock(), engine) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            1
        }
        _ => 0,
    }
}

/// Whether `--help` or `--version` is given. Other arguments are ignored, since a manager may pass
/// its own.
fn asks_for_help(mut arguments: impl Iterator<Item = OsString>) -> bool {
    arguments.any(|word| word == "--help" || word == "--version")
}

#[test]
fn only_help_and_version_keep_the_engine_from_starting() {
    let asks = |line: &str| asks_for_help(line.split_whitespace().map(OsString::from));
    assert!(asks("--help") && asks("-p 1 --version"));
    assert!(!asks("") && !asks("-p 1 --time 5"));
}
