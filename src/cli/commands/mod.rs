//! The commands for scripts that work on positions and files.

mod analyze;
mod audit;
mod contest;
mod games;
mod puzzles;
mod review;
mod stream;
mod tournament;

pub use analyze::analyze;
pub use audit::audit;
pub use contest::run_match;
pub use games::games;
pub use puzzles::puzzles;
pub use review::review;
pub use stream::stdin;
pub use tournament::tournament;

use crate::cli::args::{self, Usage};
use crate::cli::output::{Progress, to_json, warn};
use crate::cli::{interrupt, setup};
use crate::engine::Engine;
use crate::json;
use crate::record::{self, Format};
use crate::rules::{Labels, Mark, Outcome, Position};
use crate::solver::{Solution, Value};
use std::process::ExitCode;
use std::time::Instant;
use stream::{Printout, answer_each};

pub fn choose(args: &args::MoveArgs) -> anyhow::Result<ExitCode> {
    let mut engine = Engine::new(args.level, args.seed.get()).with_budget(args.budget.for_a_move());
    answer_each(args.positions.text(), &args.positions, |position| {
        let cell = engine
            .choose(position)
            .ok_or_else(|| format!("there is no move: {}", finished(position)))?;
        Ok(Printout::whole(if args.positions.json {
            to_json(&json::CellJson::from(cell))
        } else {
            args.positions.labels(position).cell(cell)
        }))
    })
}

pub fn solve(args: &args::SolveArgs) -> anyhow::Result<ExitCode> {
    let empty_board = || {
        args.positions
            .board
            .shape(false)
            .map(|shape| Position::start(shape, Mark::X).to_string())
    };
    answer_each(
        Some(args.positions.text().map_or_else(empty_board, Ok)?),
        &args.positions,
        |position| {
            interrupt::gently(|monitor| {
                let (_progress, started) = (Progress::of_search(monitor), Instant::now());
                let solution =
                    crate::solver::solve(position, &args.budget.budget(None).with_monitor(monitor));
                let seconds = started.elapsed().as_micros() as f64 / 1e6;
                Ok(if args.positions.json {
                    Printout::json(
                        json::SolutionJson::new(solution, seconds),
                        monitor.is_stopped(),
                    )
                } else {
                    let finding = sentence(position, solution, args.positions.labels(position));
                    let text = format!("{finding} ({} positions, {seconds:.3} s).", solution.nodes);
                    Printout::text(text, monitor.is_stopped())
                })
            })
        },
    )
}

fn sentence(position: &Position, solution: Solution, labels: Labels) -> String {
    let (turn, cell) = (
        position.turn(),
        solution
            .cell
            .map_or(String::new(), |cell| labels.cell(cell)),
    );
    match solution.value {
        _ if position.outcome().is_some() => format!("Nothing to solve: {}", finished(position)),
        Value::Win => format!("A win for {turn}, who plays {cell}"),
        Value::Draw => format!("A draw: {turn} keeps it by playing {cell}"),
        Value::Loss => format!("A loss for {turn}, whatever {turn} plays"),
        Value::Unknown => "The value is unknown: no proof was found".to_owned(),
    }
}

fn finished(position: &Position) -> String {
    if let Some(foul) = position.foul() {
        return format!("the game is over, and o has won, since x made {foul}");
    }
    match position.outcome() {
        Some(Outcome::Win(mark)) => format!("the game is over, and {mark} has won"),
        _ => "the game is over, and it is a draw".to_owned(),
    }
}

pub fn convert(args: &args::ConvertArgs) -> anyhow::Result<()> {
    let Some(format) = Format::of_path(&args.output) else {
        let path = args.output.display();
        return Err(Usage(format!("{path}: the extension must be .ttt, .psq or .sgf")).into());
    };
    let tree = setup::load_game(&args.input, args.game, args.board.given())?;
    crate::store::Store::of_user().protect(&args.output, &tree)?;
    record::save_tree(&args.output, &tree)?;
    if let Some(omission) = record::omission(&tree, format) {
        warn(format_args!("note: {omission}"));
    }
    Ok(())
}
