//! What stands on the cells.

use crate::controller::Controller;
use crate::controller::preferences::is_for_stones;
use serde::Serialize;
use tictactoe_coach::Survey;
use tictactoe_coach::json::Placed;
use tictactoe_messages::{Label, chance};
use tictactoe_rules::{Cell, Foul, Notation};
use tictactoe_search::solver::{Value, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
    /// Whether it is a board for five in a row, which may be drawn with stones.
    pub takes_stones: bool,
    pub notation: Notation,
    /// The names of the rows from the top, and of the columns from the left.
    pub row_names: Vec<String>,
    pub col_names: Vec<String>,
    /// A front end sends this back with a move, so that a move in an older position is dropped.
    pub position_key: u64,
    pub marks: Vec<Placed>,
    pub last: Option<Cell>,
    pub winning: Vec<Cell>,
    /// The labels on empty cells, in reading order.
    pub labels: Vec<CellLabel>,
    pub suggestion: Option<Suggestion>,
    /// The marks that a hint is about.
    pub highlights: Vec<Cell>,
    /// The moves in the order played, if their numbers are to be shown.
    pub numbered: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellLabel {
    #[serde(flatten)]
    pub cell: Cell,
    pub kind: LabelKind,
    /// A few letters, such as `W5`.
    pub text: Label,
    /// The same in words.
    pub spoken: Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LabelKind {
    Win,
    Draw,
    Loss,
    /// One of the best moves, with its estimated chance.
    Guess,
    /// The cell is forbidden to x under renju.
    Forbidden,
}

/// A hint, or the better move of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    #[serde(flatten)]
    pub cell: Cell,
    /// Whether it is a hint, and not the review's better move.
    pub is_hint: bool,
    pub spoken: Label,
}

impl Controller {
    pub(super) fn board_view(&self) -> BoardView {
        let position = self.shown_position();
        let moves = self.shown_moves();
        let explanation = self.advice.hint.get();
        let hint = explanation
            .filter(|_| self.advice.shows_move)
            .map(|hint| hint.hint.cell());
        let suggestion = hint.or(self.better_on_board());
        let mut labels = self.advice.values.get().map(labels).unwrap_or_default();
        if position.outcome().is_none() {
            labels.extend(position.board().fouls().into_iter().map(forbidden));
            // Where a forbidden cell has a value, the value is shown.
            labels.sort_by_key(|label| label.cell);
            labels.dedup_by_key(|label| label.cell);
        }
        let (shape, names) = (position.shape(), self.labels());
        BoardView {
            rows: shape.rows(),
            cols: shape.cols(),
            line: shape.line(),
            takes_stones: is_for_stones(shape),
            notation: self.notation(),
            row_names: (0..shape.rows()).map(|row| names.row(row)).collect(),
            col_names: (0..shape.cols()).map(|col| names.col(col)).collect(),
            position_key: self.position_key(),
            marks: position.board().marks().map(Placed::from).collect(),
            last: moves.last().copied(),
            highlights: explanation.map_or(Vec::new(), |explanation| explanation.marks.clone()),
            numbered: if self.shows_numbers() {
                moves
            } else {
                Vec::new()
            },
            winning: position.board().winning_line(),
            labels,
            suggestion: suggestion.map(|cell| Suggestion {
                cell,
                is_hint: hint.is_some(),
                spoken: if hint.is_some() {
                    Label::Hint
                } else {
                    Label::BetterMove
                },
            }),
        }
    }

    /// The moves that lead to the position on the board.
    pub(super) fn shown_moves(&self) -> Vec<Cell> {
        if !self.mode.shows_game() {
            return self
                .exercise()
                .map_or(Vec::new(), |exercise| exercise.moves().to_vec());
        }
        let path = self.open.tree.path(self.open.shown).into_iter();
        path.filter_map(|node| self.open.tree.node(node).cell())
            .collect()
    }
}

fn forbidden((cell, foul): (Cell, Foul)) -> CellLabel {
    CellLabel {
        cell,
        kind: LabelKind::Forbidden,
        text: Label::ForbiddenSign,
        spoken: Label::Forbidden { foul },
    }
}

/// Each proven value, and the chances of the best moves that have none.
fn labels(survey: &Survey) -> Vec<CellLabel> {
    let label = |&(cell, verdict): &(_, Verdict)| {
        let proven = |kind| (kind, Label::short_value(verdict), Label::value(verdict));
        let (kind, text, spoken) = match verdict.value {
            Value::Win => proven(LabelKind::Win),
            Value::Draw => proven(LabelKind::Draw),
            Value::Loss => proven(LabelKind::Loss),
            Value::Unknown => {
                let line = survey.lines.iter().find(|line| line.moves[0] == cell)?;
                let chance = chance(line.chance);
                (
                    LabelKind::Guess,
                    Label::Chance { chance },
                    Label::EstimatedChance { chance },
                )
            }
        };
        Some(CellLabel {
            cell,
            kind,
            text,
            spoken,
        })
    };
    survey.analysis.moves.iter().filter_map(label).collect()
}
