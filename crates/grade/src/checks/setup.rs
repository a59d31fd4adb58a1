//! Checks making a board and showing it.

use super::boards;
use super::queries::ask;
use super::results::{Check, Fault, Findings, Role, returned};
use crate::student::StudentCode;
use tictactoe_text::quote_at_most;

/// Of the boards of each size, every this many is displayed.
const DISPLAY_STEP: usize = 9;

pub fn create_board(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    for &size in &format.sizes {
        let example = |fault: Fault| fault.with(format!("It was called for size {size}."));
        let event = returned(code.call(function, vec![size.into()])).map_err(example);
        let shape = Check::new(Role::Main, "does not return a board of the size asked for");
        findings.case(shape.on_size(size), || {
            let rows = event.as_ref().map_err(Fault::clone)?.value.as_array();
            let is_row =
                |row: &serde_json::Value| row.as_array().is_some_and(|row| row.len() == size);
            let is_square = rows.is_some_and(|rows| rows.len() == size && rows.iter().all(is_row));
            is_square
                .then_some(())
                .ok_or_else(|| example(Fault::default()))
        });
        let cells = Check::new(Role::Mixed, "does not make every cell empty");
        findings.case(cells.on_size(size), || {
            let value = &event.as_ref().map_err(Fault::clone)?.value;
            let seen = format!(
                "An empty cell is {}, and it returned {}.",
                format.mark(None),
                quote_at_most(&value.to_string().replace('"', "'"), 120)
            );
            (*value == format.write(&boards::empty(size)))
                .then_some(())
                .ok_or(Fault::seen(seen))
        });
        let rows = Check::new(
            Role::Mixed,
            "uses one array for several rows, so a mark appears in all of them",
        );
        findings.case(rows.on_size(size), || {
            let is_shared = event.as_ref().map_err(Fault::clone)?.has_shared_rows;
            (!is_shared)
                .then_some(())
                .ok_or_else(|| example(Fault::default()))
        });
    }
    findings
}

pub fn display_board(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    for board in boards::all(format).iter().step_by(DISPLAY_STEP) {
        let (size, expected) = (boards::size(board), format.grid(board));
        let printed = ask(code, function, board).map(|event| {
            let lines: Vec<&str> = event
                .printed
                .trim_matches(['\r', '\n'])
                .trim_end()
                .lines()
                .map(str::trim_end)
                .collect();
            lines.join("\n")
        });
        let marks = |text: &str| text.replace(['+', '-', '|', ' ', '\n'], "");
        let mut compare = |check: Check, is_right: &dyn Fn(&str) -> bool| {
            findings.case(check.on_size(size), || {
                let printed = printed.as_ref().map_err(Fault::clone)?;
                let shown: Vec<String> = printed
                    .lines()
                    .take(2 * size + 3)
                    .map(|line| line.chars().take(80).collect())
                    .collect();
                let fault = Fault::seen("It should print:")
                    .with(&expected)
                    .with("It printed:")
                    .with(shown.join("\n"));
                is_right(printed).then_some(()).ok_or(fault)
            });
        };
        if !board.is_empty() {
            compare(
                Check::new(Role::Main, "does not show each mark in its place"),
                &|printed| marks(printed) == marks(&expected),
            );
        }
        compare(
            Check::new(Role::Special, "does not print the grid exactly"),
            &|printed| printed == expected,
        );
    }
    findings
}
