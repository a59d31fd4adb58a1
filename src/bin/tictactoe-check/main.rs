//! Checks the proofs that `tictactoe solve --proof` writes. It uses the standard library alone, so
//! `rustc --edition 2024 -O main.rs` builds it. `docs/proofs.md` has the format and the reasons.

mod check;

fn main() -> std::process::ExitCode {
    check::run(std::env::args_os().skip(1)).into()
}
