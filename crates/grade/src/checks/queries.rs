//! Checks the functions that answer a question about a board, and must leave it as it is.

use super::boards;
use super::results::{Check, Fault, Findings, Role, returned};
use crate::protocol::Event;
use crate::reference;
use crate::student::StudentCode;
use rand::seq::IteratorRandom;
use serde_json::Value;
use tictactoe_rules::{Board, Cell, Mark};
use tictactoe_text::quote_at_most;

/// For boards with 0 to 3 marks, how many are given to a search. Fuller boards are all tried.
const SEARCHES_BY_MARKS: [usize; 4] = [1, 3, 12, 60];
/// On those fuller boards, a search gets this share of its time.
const SMALL_SEARCH_SHARE: f64 = 0.05;

/// Calls a function with a board, and fails if it does not return or changes the board.
pub fn ask(code: &mut StudentCode, function: &str, board: &Board) -> Result<Event, Fault> {
    let given = code.format().write(board);
    let event = returned(code.call(function, vec![given.clone()]));
    let event = event.and_then(|event| match event.arguments.first() == Some(&given) {
        true => Ok(event),
        false => Err(Fault::named("changes the board that it is given")),
    });
    event.map_err(|fault| fault.with("The board was:").with(code.format().grid(board)))
}

/// A value as a remark shows it.
pub fn show(value: &Value) -> String {
    match value {
        Value::Null => "nothing".to_owned(),
        Value::String(text) => quote_at_most(text, 40),
        // Tuples and lists look alike here, and either is accepted.
        Value::Array(pair) if pair.len() == 2 && pair[0].is_number() => {
            format!("({}, {})", pair[0], pair[1])
        }
        other => other.to_string().chars().take(100).collect(),
    }
}

/// Checks one answer. `expected` describes the right one.
fn expect(
    code: &mut StudentCode,
    function: &str,
    board: &Board,
    expected: String,
    is_right: impl FnOnce(&Value) -> bool,
) -> Result<(), Fault> {
    let value = ask(code, function, board)?.value;
    let seen = format!(
        "For this board it returns {}, and the right answer is {expected}:",
        show(&value)
    );
    is_right(&value)
        .then_some(())
        .ok_or_else(|| Fault::seen(seen).with(code.format().grid(board)))
}

/// The check for a board that has a winner.
pub fn win_check(board: &Board, mistake: &'static str) -> Option<Check> {
    let mark = board.winner()?;
    let direction = boards::winning_direction(board, mark);
    // On a full board, or with lines in two directions, a fault may have another cause.
    let role = if direction.is_some() && !board.is_full() {
        Role::Main
    } else {
        Role::Mixed
    };
    Some(
        match role {
            Role::Main => Check {
                mark: Some(mark),
                direction,
                ..Check::new(role, mistake)
            },
            _ if board.is_full() => Check::new(role, "misses a win on a full board"),
            _ => Check::new(role, "misses a win by two lines at once"),
        }
        .on_size(boards::size(board)),
    )
}

pub const MISSES_WINS: &str = "misses {whose}wins{where}";
pub const FALSE_WIN: &str = "sees a winner where there is none";

pub fn winner(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, format) = (Findings::default(), code.format());
    for board in boards::all(format) {
        let check = win_check(&board, MISSES_WINS)
            .unwrap_or(Check::new(Role::Special, FALSE_WIN).on_size(boards::size(&board)));
        let (right, loser) = (
            format.mark(board.winner()),
            board.winner().map(|mark| format.mark(Some(mark.other()))),
        );
        findings.case(check, || {
            let mut mistake = "";
            let result = expect(code, function, &board, show(&right), |value| {
                if Some(value) == loser.as_ref() {
                    mistake = "names the wrong winner";
                } else if loser.is_none()
                    && Mark::BOTH
                        .iter()
                        .all(|&mark| *value != format.mark(Some(mark)))
                {
                    mistake = "returns the wrong value when nobody has won";
                }
                *value == right
            });
            result.map_err(|fault| match mistake {
                "" => fault,
                named => Fault::named(named).with(fault.example),
            })
        });
    }
    findings
}

/// Whether Python would take a value for true.
pub fn is_true(value: &Value) -> bool {
    ![
        Value::Null,
        false.into(),
        0.into(),
        "".into(),
        Value::Array(Vec::new()),
    ]
    .contains(value)
}

pub fn is_over(code: &mut StudentCode, function: &str) -> Findings {
    let mut findings = Findings::default();
    for board in boards::all(code.format()) {
        let other = match board.is_full() {
            true => Check::new(Role::Main, "does not see that a drawn game is over"),
            false => Check::new(Role::Special, "ends a game that is not over"),
        };
        let check = win_check(&board, MISSES_WINS).unwrap_or(other.on_size(boards::size(&board)));
        let right = reference::is_over(&board);
        findings.case(check, || {
            expect(code, function, &board, right.to_string(), |value| {
                is_true(value) == right
            })
        });
    }
    findings
}

pub fn utility(code: &mut StudentCode, function: &str) -> Findings {
    let mut findings = Findings::default();
    for board in boards::reachable()
        .iter()
        .filter(|board| reference::is_over(board))
    {
        let check = win_check(board, "gives the wrong value for {whose}wins{where}");
        let check = check.unwrap_or(Check::new(
            Role::Special,
            "gives the wrong value for a draw",
        ));
        let right = reference::utility(board);
        findings.case(check, || {
            expect(code, function, board, right.to_string(), |value| {
                value.as_f64() == Some(right as f64)
            })
        });
    }
    findings
}

pub fn unfinished() -> impl Iterator<Item = Board> {
    boards::reachable()
        .into_iter()
        .filter(|board| !reference::is_over(board))
}

pub fn turn(code: &mut StudentCode, function: &str) -> Findings {
    let mut findings = Findings::default();
    for board in unfinished() {
        let mark = reference::turn(&board);
        let check = match board.is_empty() {
            true => Check::new(Role::Special, "does not give the first move to x"),
            false => Check {
                mark: Some(mark),
                ..Check::new(Role::Main, "names the wrong player")
            },
        };
        let right = code.format().mark(Some(mark));
        findings.case(check, || {
            expect(code, function, &board, show(&right), |value| {
                *value == right
            })
        });
    }
    findings
}

fn read_cell(value: &Value) -> Option<Cell> {
    reference::read_cell(value.as_array()?)
}

fn show_cells(cells: &[Cell], separator: &str) -> String {
    let names: Vec<String> = cells
        .iter()
        .map(|cell| format!("({}, {})", cell.row, cell.col))
        .collect();
    names.join(separator)
}

pub fn legal_moves(code: &mut StudentCode, function: &str) -> Findings {
    let mut findings = Findings::default();
    for board in unfinished() {
        let right: Vec<Cell> = board.empty_cells().collect();
        let answer = ask(code, function, &board).map(|event| event.value);
        let mut compare = |check, is_right: &dyn Fn(&[Cell]) -> bool| {
            findings.case(check, || {
                let value = answer.as_ref().map_err(Fault::clone)?;
                let cells: Option<Vec<Cell>> = value
                    .as_array()
                    .and_then(|cells| cells.iter().map(read_cell).collect());
                let fault = match cells {
                    Some(cells) if is_right(&cells) => return Ok(()),
                    Some(_) => Fault::default(),
                    None => Fault::named("does not return a collection of (row, col)"),
                };
                let seen = format!(
                    "For this board it returns {}, and the empty cells are {}:",
                    show(value),
                    show_cells(&right, ", ")
                );
                Err(fault.with(seen).with(code.format().grid(&board)))
            });
        };
        compare(
            Check::new(Role::Main, "leaves out an empty cell"),
            &|cells| right.iter().all(|cell| cells.contains(cell)),
        );
        compare(
            Check::new(Role::Special, "offers a cell that is not empty"),
            &|cells| cells.iter().all(|cell| right.contains(cell)),
        );
    }
    findings
}

pub fn best_move(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, seconds) = (Findings::default(), code.seconds);
    let (finished, all): (Vec<Board>, Vec<Board>) = boards::reachable()
        .into_iter()
        .partition(reference::is_over);
    // Fuller boards come first, since they are quick to search and easy to understand.
    for marks in (0..=9).rev() {
        let count = SEARCHES_BY_MARKS.get(marks);
        if count.is_some() && findings.has_fault() {
            break;
        }
        code.seconds = count.map_or(SMALL_SEARCH_SHARE * seconds, |_| seconds);
        let with_marks = all.iter().filter(|board| board.empty_count() == 9 - marks);
        for board in with_marks.sample(&mut boards::rng(marks), *count.unwrap_or(&all.len())) {
            let (mark, right) = (reference::turn(board), reference::best_moves(board));
            let (role, mistake) = match board.obvious_move(mark) {
                _ if right.len() == board.empty_count() => {
                    (Role::Special, "does not return an empty cell")
                }
                Some(_) if board.winning_moves(mark).is_empty() => (
                    Role::Main,
                    "does not block the opponent's win on {whose}turn",
                ),
                Some(_) => (Role::Main, "gives up a win on {whose}turn"),
                None => (Role::Main, "does not look far enough ahead on {whose}turn"),
            };
            let check = Check {
                mark: Some(mark),
                ..Check::new(role, mistake)
            };
            let is_right =
                |value: &Value| read_cell(value).is_some_and(|cell| right.contains(&cell));
            findings.case(check, || {
                expect(code, function, board, show_cells(&right, " or "), is_right)
            });
        }
    }
    // These come last, so that an endless loop on them does not use up the time of the others.
    code.seconds = SMALL_SEARCH_SHARE * seconds;
    for board in &finished {
        let check = Check::new(Role::Special, "gives a move when the game is over");
        findings.case(check, || {
            expect(code, function, board, show(&Value::Null), Value::is_null)
        });
    }
    findings
}
