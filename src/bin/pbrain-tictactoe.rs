//! `tictactoe engine` under the name that Gomocup managers look for.

fn main() -> std::process::ExitCode {
    tictactoe_pbrain::run(std::env::args_os().skip(1)).into()
}
