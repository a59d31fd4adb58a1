//! A move to suggest, and its reason.

use tictactoe_messages::{Label, Reason};
use tictactoe_rules::{Cell, Labels, Position};
use tictactoe_search::budget::Budget;
use tictactoe_search::engine::{Engine, Level};
use tictactoe_search::solver::{Value, Verdict};

/// A suggested move and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Hint {
    cell: Cell,
    verdict: Verdict,
    /// The direction of the line that the move blocks.
    blocks: Option<usize>,
}

impl Hint {
    /// The move.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The reason in plain words, such as `wins in 3`, with rows and columns numbered from `base`.
    pub fn reason(&self, base: usize) -> String {
        self.reason_in(Labels::Numbers { base }).to_string()
    }

    pub(crate) fn reason_in(&self, labels: Labels) -> Reason {
        let (row, col) = (labels.row(self.cell.row), labels.col(self.cell.col));
        let blocked = self.blocks.map(|direction| match direction {
            0 => Label::Row { row },
            1 => Label::Column { col },
            _ => Label::Diagonals { count: 1 },
        });
        match (blocked, self.verdict.value, self.verdict.plies) {
            (_, Value::Win, Some(1)) => Reason::WinsNow,
            (Some(line), Value::Win, Some(plies)) => Reason::BlocksAndWins { line, plies },
            (Some(line), ..) => Reason::Blocks { line },
            (_, Value::Win, Some(plies)) => Reason::WinsIn { plies },
            (_, Value::Win, None) => Reason::Wins,
            (_, Value::Draw, _) => Reason::Draws,
            (_, Value::Loss, Some(plies)) => Reason::LosesIn { plies },
            (_, Value::Loss, None) => Reason::Loses,
            (_, Value::Unknown, _) => Reason::LooksBest,
        }
    }

    /// The reason as a board gives it, where only the winner's moves count.
    pub(crate) fn reason_on_board(&self, labels: Labels) -> Reason {
        match self.reason_in(labels) {
            Reason::BlocksAndWins { line, plies } => Reason::BlocksAndWinsInMoves {
                line,
                moves: plies.div_ceil(2),
            },
            Reason::WinsIn { plies } => Reason::WinsInMoves {
                moves: plies.div_ceil(2),
            },
            Reason::LosesIn { plies } => Reason::LosesInMoves { moves: plies / 2 },
            other => other,
        }
    }
}

/// These are for this project's other crates, and may change.
impl Hint {
    /// The hint to play `cell`, which is worth `verdict` to the mover.
    pub fn new(position: &Position, cell: Cell, verdict: Verdict) -> Hint {
        let stopped = position.board().threats_stopped_by(cell, position.turn());
        let blocks = stopped.map(|line| line.direction).min();
        Hint {
            cell,
            verdict,
            blocks,
        }
    }
}

/// The move that `best` would play, and why; `None` if the game is over or x has to pass.
///
/// ```
/// let hint = tictactoe::hint(&".x./.../oo. x".parse()?, &Default::default()).unwrap();
/// assert_eq!((hint.cell(), hint.reason(0).as_str()), (tictactoe::Cell::new(2, 2), "blocks row 2"));
/// # Ok::<(), tictactoe::NotationError>(())
/// ```
pub fn hint(position: &Position, budget: &Budget) -> Option<Hint> {
    if position.outcome().is_some() || position.must_pass() {
        return None;
    }
    let (cell, verdict) = Engine::new(Level::Best, 0)
        .with_budget(budget.clone())
        .best_move(position);
    Some(Hint::new(position, cell, verdict))
}
