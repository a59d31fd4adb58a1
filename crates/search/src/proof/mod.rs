//! The solver with the engine as its guide: one position, its proof, a proof in parts, and a table of
//! boards. Only [`solve`] is public API.

mod files;
mod parts;
mod recorded;
mod table;

pub use files::{FileInTheWay, Paths, solve_over_files, solve_with_files};
pub use parts::{Part, Parts};
pub use recorded::{Failure, Files, Recorded, Subject, solve_recorded};
pub use table::{TableRow, table};

use crate::budget::Budget;
use crate::engine::EngineGuide;
use crate::solver::{Aids, Solution, solve_with};
use tictactoe_rules::Position;

/// The value of a position under perfect play, and a move that achieves it.
///
/// A board with over 128 live cells is beyond the exact search. It gets a quick look if the budget
/// has no limit, and otherwise a search for a win that uses all of it.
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
    let aids = Aids {
        guide: Some(&mut EngineGuide::within(budget)),
        ..Aids::default()
    };
    solve_with(position, budget, aids).0
}
