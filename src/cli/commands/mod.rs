//! The commands for scripts that work on positions and files.

mod analyze;
mod audit;
mod contest;
mod games;
mod puzzles;
mod review;
mod solve;
mod stream;
mod tournament;

pub use analyze::analyze;
pub use audit::audit;
pub use contest::run_match;
pub use games::games;
pub use puzzles::puzzles;
pub use review::review;
pub use solve::{solve, table};
pub use stream::stdin;
pub use tournament::tournament;

use crate::cli::args::{self, Usage};
use crate::cli::output::{to_json, warn};
use crate::cli::setup;
use crate::engine::Engine;
use crate::json;
use crate::record::{self, Format};
use crate::rules::{Outcome, Position};
use std::process::ExitCode;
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
