//! The proof checker.

fn main() -> std::process::ExitCode {
    // The shells of Windows leave a wildcard, as in `parts/*.proof`, to the program.
    tictactoe_check::run(wild::args_os().skip(1)).into()
}
