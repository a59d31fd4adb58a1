//! Checks the proofs that `tictactoe solve --proof` writes. It shares no code with the solver and uses
//! the standard library alone, so `rustc --edition 2024 -O lib.rs` builds it as a program.
//! `docs/proofs.md` has the format, and why each rule is sound.
//!
//! Each module uses only those before it in this order: `words`, `position`, `claim`, `lemmas`,
//! `tiles`, `strategy`, `unbounded`, `facts`, `steps`.

mod claim;
mod facts;
mod lemmas;
mod position;
pub mod steps;
mod strategy;
mod tiles;
mod unbounded;
mod words;

pub use facts::Facts;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Write};

/// A build by `rustc` alone has no version number.
const VERSION: &str = match option_env!("CARGO_PKG_VERSION") {
    Some(version) => version,
    None => "of no known version",
};

const USAGE: &str = "\
Check a proof from `tictactoe solve --proof`, or the parts of one together.

Usage: tictactoe-check FILE... [--json] [--memory MIB]

  --json        Answer in JSON, one line for each proven value
  --memory MIB  Refuse a proof that needs more than this [default: 4096]

Exit status: 0 if all is proven, 1 if not, 2 for a wrong command line.";

/// Runs `tictactoe-check` with the arguments of this process.
pub fn main() -> std::process::ExitCode {
    run(std::env::args_os().skip(1)).into()
}

/// Runs a command line, and returns the exit status.
pub fn run(mut arguments: impl Iterator<Item = OsString>) -> u8 {
    let mut paths = Vec::new();
    let mut json = false;
    let mut mebibytes: usize = 4096;
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("-h" | "--help") => return print(USAGE),
            Some("-V" | "--version") => return print(&format!("tictactoe-check {VERSION}")),
            Some("--json") => json = true,
            Some("--memory") => match arguments.next().and_then(|n| n.to_str()?.parse().ok()) {
                Some(number) => mebibytes = number,
                None => return fail(2, "--memory needs a number of MiB"),
            },
            Some(flag) if flag.starts_with('-') => {
                return fail(2, &format!("there is no flag {flag:?}\n\n{USAGE}"));
            }
            _ => paths.push(argument),
        }
    }
    if paths.is_empty() {
        return fail(2, &format!("no file was given\n\n{USAGE}"));
    }

    let mut facts = Facts::new(mebibytes.saturating_mul(1 << 20));
    for path in paths {
        let file = File::open(&path).map_err(|error| error.to_string());
        if let Err(reason) = file.and_then(|file| facts.read(BufReader::new(file))) {
            return fail(1, &format!("{path:?}: {reason}"));
        }
    }
    let answer = |(position, value): &(String, &str)| match json {
        true => format!(r#"{{"position":"{position}","value":"{value}"}}"#),
        false => format!("Proven: a {value} for the side to move in {position}"),
    };
    match facts.values() {
        Ok(values) => print(&values.iter().map(answer).collect::<Vec<_>>().join("\n")),
        Err(reason) => fail(1, &reason),
    }
}

fn print(text: &str) -> u8 {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(1, &error.to_string()),
        _ => 0,
    }
}

fn fail(status: u8, reason: &str) -> u8 {
    _ = writeln!(io::stderr(), "error: {reason}");
    status
}
