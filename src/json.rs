//! The JSON that the commands and the page share. Fields may be added, and never changed or taken away.

use crate::{coach, engine, game::Game, rules, solver};
use serde::{Deserialize, Serialize};

/// A row and a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl From<rules::Cell> for Cell {
    fn from(rules::Cell { row, col }: rules::Cell) -> Cell {
        Cell { row, col }
    }
}

impl From<Cell> for rules::Cell {
    fn from(Cell { row, col }: Cell) -> rules::Cell {
        rules::Cell { row, col }
    }
}

pub fn cells(cells: impl IntoIterator<Item = rules::Cell>) -> Vec<Cell> {
    cells.into_iter().map(Cell::from).collect()
}

/// A mark on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placed {
    #[serde(flatten)]
    pub cell: Cell,
    pub mark: char,
}

impl From<(rules::Cell, rules::Mark)> for Placed {
    fn from((cell, mark): (rules::Cell, rules::Mark)) -> Placed {
        Placed {
            cell: cell.into(),
            mark: mark.letter(),
        }
    }
}

/// `x`, `o` or `draw` for a finished game.
pub fn result(outcome: Option<rules::Outcome>) -> Option<String> {
    outcome.map(|outcome| outcome.to_string())
}

#[derive(Serialize)]
struct Verdict {
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<usize>,
}

impl From<solver::Verdict> for Verdict {
    fn from(verdict: solver::Verdict) -> Verdict {
        Verdict {
            value: verdict.value.to_string(),
            plies: verdict.plies,
        }
    }
}

#[derive(Serialize)]
struct Estimate {
    chance: f64,
    line: Vec<Cell>,
}

impl From<&engine::Estimate> for Estimate {
    fn from(estimate: &engine::Estimate) -> Estimate {
        Estimate {
            chance: (estimate.chance * 1e3).round() / 1e3,
            line: cells(estimate.line.iter().copied()),
        }
    }
}

/// The answer of `solve`.
#[derive(Serialize)]
pub struct Solution {
    value: String,
    r#move: Option<Cell>,
    nodes: u64,
    seconds: f64,
}

impl Solution {
    pub fn new(solution: solver::Solution, seconds: f64) -> Solution {
        Solution {
            value: solution.value.to_string(),
            r#move: solution.cell.map(Cell::from),
            nodes: solution.nodes,
            seconds,
        }
    }
}

/// The answer of `analyze`.
#[derive(Serialize)]
pub struct Survey {
    position: String,
    result: Option<String>,
    #[serde(flatten)]
    verdict: Verdict,
    moves: Vec<ValuedMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Estimate>,
}

#[derive(Serialize)]
struct ValuedMove {
    #[serde(flatten)]
    cell: Cell,
    #[serde(flatten)]
    verdict: Verdict,
}

impl Survey {
    pub fn new(position: &rules::Position, survey: &coach::Survey) -> Survey {
        let moves = survey
            .analysis
            .moves
            .iter()
            .map(|&(cell, verdict)| ValuedMove {
                cell: cell.into(),
                verdict: verdict.into(),
            });
        Survey {
            position: position.to_string(),
            result: result(position.outcome()),
            verdict: survey.analysis.verdict.into(),
            moves: moves.collect(),
            estimate: survey.estimate.as_ref().map(Estimate::from),
        }
    }
}

/// The answer of `review`.
#[derive(Serialize)]
pub struct Review {
    position: String,
    result: Option<String>,
    /// Counted from 1.
    losing_move: Option<usize>,
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct ReviewedMove {
    #[serde(flatten)]
    placed: Placed,
    before: String,
    after: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Estimate>,
}

impl Review {
    /// `base` affects only the comments.
    pub fn new(game: &Game, review: &coach::Review, base: usize) -> Review {
        let moves = review
            .moves
            .iter()
            .enumerate()
            .map(|(index, reviewed)| ReviewedMove {
                placed: (reviewed.cell, reviewed.mark).into(),
                before: reviewed.before.to_string(),
                after: reviewed.after.to_string(),
                fault: reviewed.fault.map(|fault| match fault {
                    coach::Fault::MissedWin => "missed_win",
                    coach::Fault::MissedBlock => "missed_block",
                    coach::Fault::Mistake => "mistake",
                }),
                better: reviewed.better.map(Cell::from),
                comment: review.comment(index, base),
                estimate: reviewed.estimate.as_ref().map(Estimate::from),
            });
        Review {
            position: game.position().to_string(),
            result: result(game.outcome()),
            losing_move: review.losing_move.map(|index| index + 1),
            moves: moves.collect(),
        }
    }
}
