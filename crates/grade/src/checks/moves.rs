//! Checks the functions that make a move.

use super::boards;
use super::queries::{is_true, show, unfinished};
use super::results::{Check, Fault, Findings, Role, returned};
use crate::protocol::{ErrorKind, Event};
use crate::reference::{turn, with_mark};
use crate::student::StudentCode;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use tictactoe_rules::{Board, Cell, Mark};

/// Of the boards of a game, `result` is tried on every this many.
const RESULT_STEP: usize = 7;

/// Rows and columns just off each edge of a board, and far off it.
pub fn off_board(size: usize) -> [[i64; 2]; 8] {
    let size = size as i64;
    [
        [size, 0],
        [0, size],
        [-1, 0],
        [0, -1],
        [size, size],
        [-1, -1],
        [size + 6, 1],
        [1, -size - 6],
    ]
}

pub fn numbers(cell: Cell) -> [i64; 2] {
    [cell.row as i64, cell.col as i64]
}

/// A board with an x in the first row and an o in the last.
pub fn with_two_marks(size: usize) -> Board {
    let mut board = boards::empty(size);
    _ = board.place(Cell::new(0, 1), Mark::X);
    _ = board.place(Cell::new(size - 1, size - 1), Mark::O);
    board
}

/// Describes the board that a call has left, for a remark.
pub fn left_board(code: &StudentCode, value: Option<&Value>) -> String {
    let value = value.unwrap_or(&Value::Null);
    code.format()
        .read(value)
        .map_or(show(value), |board| code.format().grid(&board))
}

/// The message of the exception that refused a move. It must be of the assignment's kind, if that names one.
fn refusal(event: &Event, kind: Option<&String>) -> Result<String, Fault> {
    match &event.error {
        None => Err(Fault::default()),
        Some(error)
            if error.kind == ErrorKind::Exception
                && kind.is_none_or(|kind| error.types.contains(kind)) =>
        {
            Ok(error.message.clone())
        }
        Some(_) => Err(Fault::of_error(event).unwrap_or_default()),
    }
}

pub fn write_mark(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    let exception = code.assignment.exception.as_ref();
    // The messages without their numbers, for cells that are off the board and for cells that are taken.
    let mut messages = [BTreeSet::new(), BTreeSet::new()];
    for &size in &format.sizes {
        let board = with_two_marks(size);
        let on_board = board
            .shape()
            .cells()
            .map(|cell| (numbers(cell), Some(cell)));
        let cases: Vec<_> = on_board
            .chain(off_board(size).map(|numbers| (numbers, None)))
            .collect();
        for (&([row, col], cell), mark) in cases
            .iter()
            .flat_map(|case| Mark::BOTH.map(|mark| (case, mark)))
        {
            let after = cell.and_then(|cell| with_mark(&board, cell, mark).ok());
            let check = match (&after, cell) {
                (Some(_), _) => Check::new(Role::Main, "does not write the mark on its cell"),
                (None, Some(_)) => Check::new(
                    Role::Special,
                    "does not throw an exception for a taken cell",
                ),
                (None, None) => Check::new(
                    Role::Special,
                    "does not throw an exception for a cell that is off the board",
                ),
            };
            findings.case(check.on_size(size), || {
                let arguments = vec![
                    format.write(&board),
                    format.mark(Some(mark)),
                    row.into(),
                    col.into(),
                ];
                let event = code.call(function, arguments);
                let is_as_expected = event.arguments.first()
                    == Some(&format.write(after.as_ref().unwrap_or(&board)));
                let result = match &after {
                    Some(_) => returned(event.clone())
                        .and_then(|_| is_as_expected.then_some(()).ok_or_else(Fault::default)),
                    None => refusal(&event, exception).and_then(|message| {
                        messages[usize::from(cell.is_some())].insert(
                            message
                                .replace(|letter: char| letter.is_numeric() || letter == '-', ""),
                        );
                        is_as_expected.then_some(()).ok_or_else(|| {
                            Fault::named("changes the board although it refuses the move")
                        })
                    }),
                };
                let call = format!(
                    "It was asked to write {} at row {row}, column {col} of this board:",
                    format.letter(Some(mark))
                );
                result.map_err(|fault| fault.with(call).with(format.grid(&board)))
            });
        }
    }
    for &size in &format.sizes {
        let check = Check::new(
            Role::Special,
            "gives the same message off the board and on a taken cell",
        );
        findings.case(check.on_size(size), || {
            messages[0]
                .is_disjoint(&messages[1])
                .then_some(())
                .ok_or_else(Fault::default)
        });
    }
    findings
}

pub fn result(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    let all: Vec<Board> = unfinished().collect();
    for (index, board) in all
        .iter()
        .enumerate()
        .filter(|(index, _)| *index < 10 || index % RESULT_STEP == 0)
    {
        let on_board = board
            .shape()
            .cells()
            .map(|cell| (numbers(cell), Some(cell)));
        let outside = off_board(3)
            .into_iter()
            .filter(|_| index < 10)
            .map(|numbers| (numbers, None));
        for ([row, col], cell) in on_board.chain(outside) {
            let after = cell.and_then(|cell| with_mark(board, cell, turn(board)).ok());
            let check = match (&after, cell) {
                (Some(_), _) => Check {
                    mark: Some(turn(board)),
                    ..Check::new(Role::Main, "does not return the board after the move")
                },
                (None, Some(_)) => Check::new(
                    Role::Special,
                    "does not raise an exception for a taken cell",
                ),
                (None, None) if row < 0 || col < 0 => Check::new(
                    Role::Special,
                    "does not raise an exception for a negative row or column",
                ),
                (None, None) => Check::new(
                    Role::Special,
                    "does not raise an exception for a cell that is off the board",
                ),
            };
            let event = code.call(function, vec![format.write(board), json!([row, col])]);
            let example = |fault: Fault| {
                fault
                    .with(format!("The action was ({row}, {col}), on this board:"))
                    .with(format.grid(board))
            };
            findings.case(check, || match &after {
                Some(after) if event.error.is_none() && event.value == format.write(after) => {
                    Ok(())
                }
                Some(_) if event.error.is_none() => Err(example(Fault::default())
                    .with("It returned:")
                    .with(left_board(code, Some(&event.value)))),
                Some(_) => returned(event.clone()).map(drop).map_err(example),
                None => refusal(&event, None).map(drop).map_err(example),
            });
            findings.case(
                Check::new(Role::Special, "changes the board that it is given"),
                || {
                    let is_changed = event
                        .arguments
                        .first()
                        .is_some_and(|left| *left != format.write(board));
                    (!is_changed).then_some(()).ok_or_else(|| {
                        let left = left_board(code, event.arguments.first());
                        example(Fault::default())
                            .with("Afterwards that board was:")
                            .with(left)
                    })
                },
            );
        }
    }
    findings
}

/// The check for o's move on a board, and the cells that are right.
fn move_check(board: &Board, is_obvious_only: bool) -> (Check, Vec<Cell>) {
    let (wins, blocks) = (board.winning_moves(Mark::O), board.winning_moves(Mark::X));
    let along = |mark, mistake| {
        let directions: BTreeSet<usize> = board.threats(mark).map(|line| line.direction).collect();
        match directions.first() {
            Some(&direction) if directions.len() == 1 => Check {
                direction: Some(direction),
                ..Check::new(Role::Main, mistake)
            },
            _ => Check::new(Role::Mixed, "goes wrong when two lines are nearly complete"),
        }
    };
    let check = match (wins.is_empty(), blocks.is_empty()) {
        (false, true) => along(Mark::O, "misses wins{where}"),
        (false, false) => Check::new(Role::Mixed, "blocks when it could win"),
        (true, false) => along(Mark::X, "misses blocks{where}"),
        (true, true) if is_obvious_only => {
            Check::new(Role::Special, "moves when there is no obvious move")
        }
        (true, true) => Check::new(Role::Main, "does not put one o on an empty cell"),
    };
    let quiet = board.empty_cells().filter(|_| !is_obvious_only).collect();
    let right = [wins, blocks, quiet]
        .into_iter()
        .find(|cells| !cells.is_empty());
    (
        check.on_size(boards::size(board)),
        right.unwrap_or_default(),
    )
}

/// Checks the computer's move. A function that makes only obvious moves returns whether it has moved.
pub fn computer_move(code: &mut StudentCode, function: &str, is_obvious_only: bool) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    let is_open = |board: &Board| board.winner().is_none() && (is_obvious_only || !board.is_full());
    for board in boards::all(format).into_iter().filter(is_open) {
        let (check, right) = move_check(&board, is_obvious_only);
        findings.case(check, || {
            let example = |fault: Fault| fault.with("The board was:").with(format.grid(&board));
            let event =
                returned(code.call(function, vec![format.write(&board)])).map_err(example)?;
            let after = event.arguments.first().and_then(|value| format.read(value));
            let has_moved = after
                .as_ref()
                .is_none_or(|after| !boards::is_same(after, &board));
            let fault = match after.and_then(|after| boards::added_mark(&board, &after)) {
                None if has_moved => Fault::named("changes more than one empty cell"),
                Some((_, Mark::X)) => Fault::named("writes x instead of o"),
                Some((cell, _)) if !right.contains(&cell) => Fault::default(),
                None if !right.is_empty() => Fault::default(),
                _ if is_obvious_only && is_true(&event.value) != has_moved => {
                    Fault::named(if has_moved {
                        "returns false although it has moved"
                    } else {
                        "returns true although it has not moved"
                    })
                }
                _ => return Ok(()),
            };
            Err(match has_moved {
                true => example(fault)
                    .with("It left:")
                    .with(left_board(code, event.arguments.first())),
                false => example(fault).with("It made no move."),
            })
        });
    }
    findings
}
