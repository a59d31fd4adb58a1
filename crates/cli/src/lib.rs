//! The `tictactoe` program: arguments and thin front ends over the library.

mod args;
mod commands;
mod console;
pub mod disk;
mod drawing;
mod input;
mod interrupt;
mod output;
mod overwrite;
mod reports;
mod session;
mod setup;
mod tui;
mod web;

use args::{Cli, CliCommand};
use clap::{CommandFactory, Parser};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use tictactoe_app::dialogue::DialogueError;

/// Runs the command line.
pub fn main() -> ExitCode {
    // The shells of Windows leave a wildcard, as in `audit class/*.py`, to the program.
    run_parsed(Cli::parse_from(wild::args_os()))
}

/// Runs these arguments as the command line and returns the exit status. This is for a caller that
/// ends the process itself, such as the Python package.
pub fn run_line(arguments: Vec<OsString>) -> u8 {
    let status = run_parsed(Cli::parse_from(arguments));
    _ = io::stdout().flush();
    // An `ExitCode` has no method that returns its number.
    (0..=u8::MAX)
        .find(|&number| ExitCode::from(number) == status)
        .unwrap_or(1)
}

fn run_parsed(cli: Cli) -> ExitCode {
    tictactoe_arena::before_starting_a_program(interrupt::guard);
    let result = run(cli.command.unwrap_or(CliCommand::Play(cli.console)));
    tictactoe_arena::end_all_programs();
    match result {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::warn(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<args::UsageError>() { 2 } else { 1 })
        }
    }
}

fn run(command: CliCommand) -> anyhow::Result<ExitCode> {
    match command {
        CliCommand::Move(args) => return commands::choose(&args),
        CliCommand::Analyze(args) => return commands::analyze(&args),
        CliCommand::Solve(args) => return commands::solve(&args),
        CliCommand::Match(args) => return commands::run_match(&args),
        CliCommand::Tournament(args) => return commands::tournament(&args),
        CliCommand::Audit(args) => return commands::audit(&args),
        CliCommand::Grade(args) => return commands::grade(&args),
        CliCommand::Play(args) => console::play(&args)?,
        CliCommand::Classic(args) => console::classic(&args)?,
        CliCommand::Tui(args) => return tui::run(&args),
        CliCommand::Table(args) => commands::table(&args)?,
        CliCommand::Games(args) => commands::games(&args)?,
        CliCommand::Web(args) => web::run(&args)?,
        CliCommand::Review(args) => commands::review(&args)?,
        CliCommand::Puzzles(args) => commands::puzzles(&args)?,
        CliCommand::Convert(args) => commands::convert(&args)?,
        CliCommand::Engine(args) => {
            let engine = tictactoe_search::engine::Engine::new(args.level, args.seed.get())
                .with_budget(args.budget.for_a_move());
            let input = io::BufReader::new(io::stdin());
            tictactoe_gomocup::serve_interruptibly(input, io::stdout().lock(), engine)?;
        }
        CliCommand::Completions { shell } => {
            // The generator panics if it cannot write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tictactoe", &mut script);
            io::stdout().write_all(&script)?;
        }
        CliCommand::Man {
            folder: Some(folder),
            overwrite,
        } => commands::write_man_pages(&folder, overwrite)?,
        CliCommand::Man { folder: None, .. } => {
            clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    match (
        error.downcast_ref::<io::Error>(),
        error.downcast_ref::<DialogueError>(),
    ) {
        (Some(error), _) | (_, Some(DialogueError::Io(error))) => {
            error.kind() == ErrorKind::BrokenPipe
        }
        _ => false,
    }
}
