//! Runs the solver with the engine as its guide. It solves one position, writes its proof whole or
//! in parts, or solves a range of empty boards.

mod empty_boards;
#[cfg(not(target_family = "wasm"))]
mod files;
mod parts;
mod with_journal;

pub use crate::solver::unbounded::{UNBOUNDED_LINES, unbounded_start};
pub use empty_boards::{SolvedBoard, solve_empty_boards};
#[cfg(not(target_family = "wasm"))]
pub use files::{ProofPaths, WouldOverwriteFile, solve_replacing_files, solve_with_files};
pub use parts::{Part, Parts};
pub use with_journal::{OpenFiles, ProofError, ProofTarget, SolveReport, solve_with_journal};

use crate::budget::Budget;
use crate::engine::EngineGuides;
use crate::solver::{Solution, SolveOptions, solve_with};
use tictactoe_rules::Position;

/// The value of a position under perfect play, and a move that achieves it.
///
/// A board with over 128 live cells is beyond the exact search. It gets only a short search if the
/// budget has no limit, and otherwise a search for a win that uses the whole budget.
///
/// ```
/// use tictactoe::{Budget, Mark, Position, Shape, UnsolvedReason, Value, solve};
/// let position = Position::start(Shape::new(5, 6)?.with_line(4)?, Mark::X);
/// assert_eq!(solve(&position, &Budget::unlimited()).value, Value::Win);
/// let hurried = solve(&position, &Budget::unlimited().with_nodes(10));
/// assert_eq!((hurried.value, hurried.reason), (Value::Unknown, Some(UnsolvedReason::OutOfNodes)));
/// # Ok::<(), tictactoe::ShapeError>(())
/// ```
pub fn solve(position: &Position, budget: &Budget) -> Solution {
    let mut guides = EngineGuides::within(budget);
    let options = SolveOptions {
        guides: guides.lend(),
        ..SolveOptions::default()
    };
    solve_with(position, budget, options).0
}
