//! The proof checker.

fn main() -> std::process::ExitCode {
    tictactoe_check::main()
}
