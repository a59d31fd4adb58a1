//! The commands for scripts that work on positions and files.

mod analyze;
mod audit;
mod choose;
mod convert;
mod games;
mod grade;
mod man;
mod matches;
mod puzzles;
mod review;
mod solve;
mod stream;
mod tournament;

pub use analyze::analyze;
pub use audit::audit;
pub use choose::choose;
pub use convert::convert;
pub use games::games;
pub use grade::grade;
pub use man::write_man_pages;
pub use matches::run_match;
pub use puzzles::puzzles;
pub use review::review;
pub use solve::{solve, table};
pub use tournament::tournament;

use tictactoe_rules::{Outcome, Position};

fn game_over_text(position: &Position) -> String {
    if let Some(foul) = position.foul() {
        return format!("the game is over, and o has won, since x made {foul}");
    }
    match position.outcome() {
        Some(Outcome::Win(mark)) => format!("the game is over, and {mark} has won"),
        _ => "the game is over, and it is a draw".to_owned(),
    }
}
