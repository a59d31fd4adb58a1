//! Types moves for a student's code, and checks the function that reads them.

use super::boards;
use super::moves::{left_board, numbers, off_board, with_two_marks};
use super::results::{Check, Fault, Findings, Role};
use crate::protocol::{ErrorKind, EventKind, Reply, Request};
use crate::student::{StudentCode, request};
use std::collections::VecDeque;
use tictactoe_rules::{Board, Cell, Mark};

/// The ways to type a row and a column. The assignments leave that open, so each is tried.
pub const SEPARATORS: [&str; 3] = ["\n", " ", ","];
/// What is typed if the program asks for more after the game, as when it offers another.
pub const FAREWELLS: [&str; 2] = ["n", "no"];
/// The most lines of a dialogue that a remark shows.
const MAX_SHOWN_LINES: usize = 24;

/// The lines to type for a move.
pub fn lines([row, col]: [i64; 2], separator: &str) -> VecDeque<String> {
    format!("{row}{separator}{col}")
        .lines()
        .map(str::to_owned)
        .collect()
}

/// A call that starts the student's code afresh, with an open keyboard.
pub fn fresh(request: Request) -> Request {
    Request {
        is_fresh: true,
        ..request
    }
}

/// A dialogue as it would look on a screen.
#[derive(Default)]
pub struct Transcript(String);

impl Transcript {
    pub fn print(&mut self, text: &str) {
        self.0 += text;
    }

    /// Notes a line that is typed, and returns it as a reply. Without a line, the dialogue is ended.
    pub fn type_line(&mut self, line: Option<String>) -> Option<Reply> {
        self.0
            .extend(line.iter().map(|line| format!("[typed: {line}]\n")));
        Some(Reply::line(line))
    }

    /// Adds the end of the dialogue to a fault's example. Endless output would differ from run to run.
    pub fn explain(&self, fault: Fault, end: Option<ErrorKind>) -> Fault {
        let text = match (end, self.0.rfind("[typed: ")) {
            (Some(ErrorKind::Timeout | ErrorKind::Flood), Some(start)) => {
                &self.0[..self.0[start..].find('\n').map_or(start, |end| start + end)]
            }
            (Some(ErrorKind::Timeout | ErrorKind::Flood), None) => "",
            _ => self.0.trim_end(),
        };
        let mut lines: Vec<String> = text
            .lines()
            .rev()
            .take(MAX_SHOWN_LINES)
            .map(|line| format!("  {line:.100}"))
            .collect();
        lines.reverse();
        if lines.is_empty() {
            fault
        } else {
            fault
                .with("The dialogue ended like this:")
                .with(lines.join("\n"))
        }
    }
}

/// Types `moves` for a call, which has to write one x. If a cell is `expected`, it must be there.
fn type_moves(
    code: &mut StudentCode,
    call: &Request,
    board: &Board,
    moves: &[[i64; 2]],
    separator: &str,
    expected: Option<Cell>,
) -> Result<(), Fault> {
    let format = code.format();
    let mut script: VecDeque<String> = moves
        .iter()
        .flat_map(|&numbers| lines(numbers, separator))
        .collect();
    let mut transcript = Transcript::default();
    let event = code.converse(
        Request {
            arguments: vec![format.write(board)],
            ..call.clone()
        },
        |event| {
            transcript.print(&event.printed);
            (event.event == EventKind::Read).then(|| transcript.type_line(script.pop_front()))?
        },
    );
    let after = event.arguments.first().and_then(|value| format.read(value));
    let added = after.and_then(|after| boards::added_mark(board, &after));
    let fault = match (event.error_kind(), added) {
        (Some(ErrorKind::Stopped), _) => Fault::seen("It went on asking after a legal move."),
        (Some(_), _) => Fault::of_error(&event).unwrap_or_default(),
        (None, Some((cell, Mark::X))) if expected.is_none_or(|expected| expected == cell) => {
            return Ok(());
        }
        (None, _) => Fault::seen("It left:").with(left_board(code, event.arguments.first())),
    };
    Err(transcript.explain(
        fault.with("The board was:").with(format.grid(board)),
        event.error_kind(),
    ))
}

pub fn user_move(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    let later_call = request(function, Vec::new());
    let first_call = fresh(later_call.clone());
    // A function that reads the numbers, but swaps them, still shows how they are typed.
    let board = boards::empty(format.sizes[0]);
    let is_understood = |separator: &&str| {
        type_moves(code, &first_call, &board, &[[1, 1]], separator, None).is_ok()
    };
    let separator = SEPARATORS
        .into_iter()
        .find(is_understood)
        .unwrap_or(SEPARATORS[0]);
    for &size in &format.sizes {
        let board = with_two_marks(size);
        let mut case = |role, mistake, moves: &[[i64; 2]], expected| {
            findings.case(Check::new(role, mistake).on_size(size), || {
                type_moves(code, &first_call, &board, moves, separator, expected)
            });
        };
        let is_at_edge = |index| index < 2 || index == size - 1;
        for cell in board
            .empty_cells()
            .filter(|cell| is_at_edge(cell.row) && is_at_edge(cell.col))
        {
            case(
                Role::Main,
                "does not write x on the cell that was typed",
                &[numbers(cell)],
                Some(cell),
            );
        }
        let (target, corner) = (Cell::new(1, 0), [0, 0]);
        let taken: Vec<[i64; 2]> = board.marks().map(|(cell, _)| numbers(cell)).collect();
        for &bad in &taken {
            case(
                Role::Special,
                "does not ask again for a taken cell",
                &[bad, numbers(target)],
                Some(target),
            );
        }
        let outside = "does not ask again for a cell that is off the board";
        for bad @ [row, col] in off_board(size) {
            if row == col {
                case(
                    Role::Special,
                    outside,
                    &[bad, numbers(target)],
                    Some(target),
                );
            } else {
                // Code may ask again for the wrong number alone, so what follows fits any way of asking.
                case(
                    Role::Special,
                    outside,
                    &[bad, corner, corner],
                    Some(Cell::new(0, 0)).filter(|_| row == 0 || col == 0),
                );
            }
        }
        let many = [
            taken[0],
            [-1, -1],
            taken[1],
            [size as i64; 2],
            taken[0],
            numbers(target),
        ];
        case(
            Role::Mixed,
            "does not go on asking until the move is legal",
            &many,
            Some(target),
        );
        let again = Check::new(Role::Mixed, "works only the first time that it is called");
        findings.case(again.on_size(size), || {
            [&first_call, &later_call].into_iter().try_for_each(|call| {
                type_moves(
                    code,
                    call,
                    &board,
                    &[numbers(target)],
                    separator,
                    Some(target),
                )
            })
        });
    }
    findings
}
