//! What stands on the cells.

use super::words::GUESSES;
use crate::coach::{Survey, verdict_label};
use crate::controller::Controller;
use crate::json::{self, CellJson, Placed};
use crate::rules::{Cell, Foul, Notation};
use crate::solver::{Value, Verdict};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub rows: usize,
    pub cols: usize,
    pub notation: Notation,
    /// From the top, and from the left.
    pub row_names: Vec<String>,
    pub col_names: Vec<String>,
    /// To send back with a move.
    pub position_key: u64,
    pub marks: Vec<Placed>,
    pub last: Option<CellJson>,
    pub winning: Vec<CellJson>,
    /// On empty cells, in reading order.
    pub labels: Vec<Label>,
    pub suggestion: Option<Suggestion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Label {
    #[serde(flatten)]
    pub cell: CellJson,
    pub kind: LabelKind,
    /// A few letters, such as `W5`.
    pub text: String,
    /// The same in words.
    pub spoken: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LabelKind {
    Win,
    Draw,
    Loss,
    /// On the main line of an estimate.
    Guess,
    /// To x, under renju.
    Forbidden,
}

/// A hint, or the better move of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Suggestion {
    #[serde(flatten)]
    pub cell: CellJson,
    pub spoken: &'static str,
}

impl Controller {
    pub(super) fn board_view(&self) -> BoardView {
        let position = self.shown_position();
        let node = self.tree.node(self.shown);
        // After a resignation, the last move is the one before it.
        let last = node
            .cell()
            .or_else(|| self.tree.node(node.parent()?).cell());
        let hint = self.hint.get().map(|hint| (hint.cell(), "hint"));
        let better = self
            .review_of(self.shown)
            .and_then(|(_, _, reviewed)| reviewed.better);
        let suggestion = hint.or(better.map(|cell| (cell, "better move")));
        let mut labels = self.values.get().map(labels).unwrap_or_default();
        if position.outcome().is_none() {
            labels.extend(position.board().fouls().into_iter().map(forbidden));
            // A value comes first, and stays.
            labels.sort_by_key(|label| Cell::from(label.cell));
            labels.dedup_by_key(|label| label.cell);
        }
        let (shape, names) = (position.shape(), self.labels());
        BoardView {
            rows: shape.rows(),
            cols: shape.cols(),
            notation: self.notation(),
            row_names: (0..shape.rows()).map(|row| names.row(row)).collect(),
            col_names: (0..shape.cols()).map(|col| names.col(col)).collect(),
            position_key: self.position_key(),
            marks: position.board().marks().map(Placed::from).collect(),
            last: last.map(CellJson::from),
            winning: json::cells(position.board().winning_line()),
            labels,
            suggestion: suggestion.map(|(cell, spoken)| Suggestion {
                cell: cell.into(),
                spoken,
            }),
        }
    }
}

fn forbidden((cell, foul): (Cell, Foul)) -> Label {
    Label {
        cell: cell.into(),
        kind: LabelKind::Forbidden,
        text: "×".to_owned(),
        spoken: format!("forbidden to x: {foul}"),
    }
}

/// Each proven value, and where there is none, the cell's place in the estimate's main line.
fn labels(survey: &Survey) -> Vec<Label> {
    let guesses = survey
        .estimate
        .as_ref()
        .map_or(&[][..], |estimate| &estimate.line);
    let label = |&(cell, verdict): &(_, Verdict)| {
        let proven = |kind| (kind, verdict_label(verdict), verdict.to_string());
        let (kind, text, spoken) = match verdict.value {
            Value::Win => proven(LabelKind::Win),
            Value::Draw => proven(LabelKind::Draw),
            Value::Loss => proven(LabelKind::Loss),
            Value::Unknown => {
                let place = guesses
                    .iter()
                    .take(GUESSES)
                    .position(|&guess| guess == cell)?
                    + 1;
                (
                    LabelKind::Guess,
                    format!("{place}?"),
                    format!("move {place} of the estimate"),
                )
            }
        };
        Some(Label {
            cell: CellJson::from(cell),
            kind,
            text,
            spoken,
        })
    };
    survey.analysis.moves.iter().filter_map(label).collect()
}
