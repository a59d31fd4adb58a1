//! What stands on the cells.

use crate::controller::Controller;
use serde::Serialize;
use tictactoe_coach::json::{self, CellJson, Placed};
use tictactoe_coach::{Survey, percent, verdict_label};
use tictactoe_rules::{Cell, Foul, Notation};
use tictactoe_search::solver::{Value, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
    /// Whether it is a board for five in a row, which may be drawn with stones.
    pub takes_stones: bool,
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
    /// The marks that a hint is about.
    pub highlights: Vec<CellJson>,
    /// The moves in the order played, if their numbers are to be shown.
    pub numbered: Vec<CellJson>,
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
    /// One of the best moves, with its estimated chance.
    Guess,
    /// To x, under renju.
    Forbidden,
}

/// A hint, or the better move of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    #[serde(flatten)]
    pub cell: CellJson,
    /// Otherwise it is the better move.
    pub is_hint: bool,
    pub spoken: &'static str,
}

impl Controller {
    pub(super) fn board_view(&self) -> BoardView {
        let position = self.shown_position();
        let moves = self.shown_moves();
        let lesson = self.hint.get();
        let hint = lesson
            .filter(|_| self.gives_answer)
            .map(|lesson| lesson.hint.cell());
        let suggestion = hint.or(self.better_on_board());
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
            line: shape.line(),
            takes_stones: shape.is_for_stones(),
            notation: self.notation(),
            row_names: (0..shape.rows()).map(|row| names.row(row)).collect(),
            col_names: (0..shape.cols()).map(|col| names.col(col)).collect(),
            position_key: self.position_key(),
            marks: position.board().marks().map(Placed::from).collect(),
            last: moves.last().map(|&cell| cell.into()),
            highlights: json::cells(
                lesson
                    .iter()
                    .flat_map(|lesson| lesson.marks.iter().copied()),
            ),
            numbered: json::cells(moves.into_iter().filter(|_| self.shows_numbers())),
            winning: json::cells(position.board().winning_line()),
            labels,
            suggestion: suggestion.map(|cell| Suggestion {
                cell: cell.into(),
                is_hint: hint.is_some(),
                spoken: if hint.is_some() {
                    "hint"
                } else {
                    "better move"
                },
            }),
        }
    }

    /// Those that lead to the position on the board.
    pub(super) fn shown_moves(&self) -> Vec<Cell> {
        if self.aside.is_some() {
            return self
                .exercise()
                .map_or(Vec::new(), |exercise| exercise.moves().to_vec());
        }
        let path = self.tree.path(self.shown).into_iter();
        path.filter_map(|node| self.tree.node(node).cell())
            .collect()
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

/// Each proven value, and the chances of the best moves that have none.
fn labels(survey: &Survey) -> Vec<Label> {
    let label = |&(cell, verdict): &(_, Verdict)| {
        let proven = |kind| (kind, verdict_label(verdict), verdict.to_string());
        let (kind, text, spoken) = match verdict.value {
            Value::Win => proven(LabelKind::Win),
            Value::Draw => proven(LabelKind::Draw),
            Value::Loss => proven(LabelKind::Loss),
            Value::Unknown => {
                let chance = percent(
                    survey
                        .lines
                        .iter()
                        .find(|line| line.moves[0] == cell)?
                        .chance,
                );
                let spoken = format!("an estimated chance of {chance}");
                (LabelKind::Guess, chance, spoken)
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
