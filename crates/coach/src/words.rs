//! Advice in the words that every front end uses.

use super::{Candidate, Hint};
use tictactoe_rules::{Cell, Labels, Mark};
use tictactoe_search::engine::Estimate;
use tictactoe_search::solver::{Value, Verdict};

pub fn hint_text(hint: &Hint, labels: Labels) -> String {
    format!(
        "Hint: {} {}.",
        labels.cell(hint.cell()),
        hint.reason_in(labels)
    )
}

/// A verdict in a few letters: `W5`, `L4`, `D` or `?`.
pub fn verdict_label(verdict: Verdict) -> String {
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
pub fn estimate_text(estimate: &Estimate, mover: Mark, labels: Labels, moves: usize) -> String {
    format!(
        "Estimate, not proven: {} for {mover}. Main line: {}.",
        percent(estimate.chance),
        line_text(&estimate.line, labels, moves)
    )
}

pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

/// The first `most` of the moves.
pub fn line_text(moves: &[Cell], labels: Labels, most: usize) -> String {
    let names = moves.iter().take(most).map(|&cell| labels.cell(cell));
    names.collect::<Vec<_>>().join(", ")
}

/// `win in 5`, or `62%`.
pub fn candidate_worth(candidate: &Candidate) -> String {
    match candidate.verdict.value {
        Value::Unknown => percent(candidate.chance),
        _ => candidate.verdict.to_string(),
    }
}

/// What a puzzle asks. Unlike plies, `moves` counts the winner's alone.
pub fn task_text(mover: Mark, moves: usize) -> String {
    format!("{mover} to move and win in {}", count_of_moves(moves))
}

pub fn count_of_moves(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
