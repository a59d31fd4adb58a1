//! Advice in the words that every front end uses.

use super::Hint;
use crate::engine::Estimate;
use crate::rules::{Cell, Mark};
use crate::solver::{Value, Verdict};

/// As it is typed, with rows and columns numbered from `base`.
pub(crate) fn cell_name(cell: Cell, base: usize) -> String {
    format!("{} {}", cell.row + base, cell.col + base)
}

pub(crate) fn hint_text(hint: &Hint, base: usize) -> String {
    format!(
        "Hint: {} {}.",
        cell_name(hint.cell(), base),
        hint.reason(base)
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
pub(crate) fn estimate_text(estimate: &Estimate, mover: Mark, base: usize, moves: usize) -> String {
    let line: Vec<String> = estimate
        .line
        .iter()
        .take(moves)
        .map(|&cell| cell_name(cell, base))
        .collect();
    let percent = 100.0 * estimate.chance;
    format!(
        "Estimate, not proven: {percent:.0}% for {mover}. Main line: {}.",
        line.join(", ")
    )
}
