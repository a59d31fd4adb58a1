//! Advice in the words that every front end uses.

use super::Hint;
use crate::engine::Estimate;
use crate::rules::{Labels, Mark};
use crate::solver::{Value, Verdict};

pub(crate) fn hint_text(hint: &Hint, labels: Labels) -> String {
    format!(
        "Hint: {} {}.",
        labels.cell(hint.cell()),
        hint.reason_in(labels)
    )
}

/// A verdict in a few letters: `W5`, `L4`, `D` or `?`.
pub(crate) fn verdict_label(verdict: Verdict) -> String {
    let letter = match verdict.value {
        Value::Win => "W",
        Value::Draw => "D",
        Value::Loss => "L",
        Value::Unknown => "?",
    };
    match verdict.plies {
        Some(plies) => format!("{letter}{plies}"),
        None => letter.to_owned(),
    }
}

/// With at most `moves` moves of the main line.
pub(crate) fn estimate_text(
    estimate: &Estimate,
    mover: Mark,
    labels: Labels,
    moves: usize,
) -> String {
    let line: Vec<String> = estimate
        .line
        .iter()
        .take(moves)
        .map(|&cell| labels.cell(cell))
        .collect();
    let percent = 100.0 * estimate.chance;
    format!(
        "Estimate, not proven: {percent:.0}% for {mover}. Main line: {}.",
        line.join(", ")
    )
}
