//! Checks the methods of the classic game's board object.
//!
//! An object may keep a count or other state beside its marks. So its methods are first tried in games
//! that are played through the object. Boards are written into it only if it has shown that it reads them.

use super::boards::{self, Aim};
use super::moves::{numbers, off_board};
use super::queries::{FALSE_WIN, MISSES_WINS, show, win_check};
use super::results::{Check, Fault, Findings, Role, returned};
use crate::assignment::Classic;
use crate::protocol::{Event, Request};
use crate::reference::{is_over, turn};
use crate::student::{StudentCode, request};
use serde_json::Value;
use tictactoe_app::classic::SECURITY_CODE;
use tictactoe_rules::{Board, Cell, Mark};

const GAMES: usize = 40;
/// Of the boards of a game without a winner, every this many is written into the object.
const BOARD_STEP: usize = 8;

pub fn classic<'a>(code: &StudentCode<'a>) -> &'a Classic {
    code.assignment
        .classic
        .as_ref()
        .expect("the assignment has been checked")
}

/// The marks in the object, as a call has left them.
pub fn marks(code: &StudentCode, event: &Event) -> Result<Board, Fault> {
    let board = code
        .format()
        .read(&event.board)
        .filter(|board| boards::size(board) == 3);
    board.ok_or_else(|| {
        Fault::named("does not keep its marks in a 3×3 array as the assignment describes")
    })
}

/// Makes an object, and returns its board. The computer is player 1 or 2.
fn construct(code: &mut StudentCode, computer: usize) -> Result<Board, Fault> {
    let event = code.call(
        &classic(code).constructor,
        vec![SECURITY_CODE.into(), computer.into()],
    );
    let event = returned(event).map_err(|fault| {
        Fault::named(format!(
            "cannot be tried, because the constructor {}",
            fault.mistake
        ))
    })?;
    marks(code, &event)
}

/// Calls `setValue`, and returns its answer and the board after it.
fn set(code: &mut StudentCode, [row, col]: [i64; 2]) -> Result<(Value, Board), Fault> {
    let event = returned(code.call(&classic(code).set_value, vec![row.into(), col.into()]))?;
    Ok((event.value.clone(), marks(code, &event)?))
}

/// The number that `setValue` has for the first row and column. It is 1 only if both corners show that.
fn base(code: &mut StudentCode) -> i64 {
    let mut lands = |number, index| {
        let after = construct(code, 2).and_then(|_| set(code, [number; 2]));
        after.is_ok_and(|(_, board)| {
            board.get(Cell::new(index, index)).is_some() && board.empty_count() == 8
        })
    };
    i64::from(lands(1, 0) && lands(3, 2))
}

fn computers_turn(code: &mut StudentCode) -> Result<Board, Fault> {
    let event = returned(code.call(&classic(code).computers_turn, Vec::new()))?;
    marks(code, &event)
}

/// Makes an object on which it is the person's turn.
fn start(code: &mut StudentCode, computer: usize) -> Result<Board, Fault> {
    let board = construct(code, computer)?;
    // Starters differ in what their parameter means, so the computer's mark shows who is first.
    if board.is_empty() && computers_turn(code)?.count(Mark::X) == 1 {
        construct(code, computer)?;
        return computers_turn(code);
    }
    construct(code, computer)
}

pub fn set_value(code: &mut StudentCode) -> Findings {
    let (mut findings, format, base) = (Findings::default(), code.format(), base(code));
    for computer in [2, 1] {
        let cells = boards::empty(3).shape().cells().map(numbers);
        for (numbers, is_second_try) in cells
            .chain(off_board(3))
            .flat_map(|numbers| [(numbers, false), (numbers, true)])
        {
            let cell = crate::reference::read_cell(&numbers.map(Value::from))
                .expect("these are two numbers");
            let typed = numbers.map(|number| number + base);
            let mut before = start(code, computer);
            if is_second_try
                && let Ok(board) = &before
                && board.check_free(cell).is_ok()
            {
                before = set(code, typed).and_then(|_| computers_turn(code));
            }
            let is_free = before
                .as_ref()
                .is_ok_and(|board| board.check_free(cell).is_ok());
            let check = match boards::empty(3).check_free(cell) {
                Err(_) => Check::new(
                    Role::Special,
                    "does not refuse a cell that is off the board",
                ),
                Ok(()) if is_free || before.is_err() => Check::new(
                    Role::Main,
                    "does not play the person's mark on a free cell and return true",
                ),
                Ok(()) => Check::new(Role::Special, "does not refuse a taken cell"),
            };
            findings.case(check, || {
                let before = before?;
                let call = format!(
                    "It was called with ({}, {}) on this board:",
                    typed[0], typed[1]
                );
                let example = |fault: Fault| fault.with(&call).with(format.grid(&before));
                let (answer, after) = set(code, typed).map_err(example)?;
                let is_right = match is_free {
                    true => boards::added_mark(&before, &after) == Some((cell, turn(&before))),
                    false => boards::is_same(&before, &after),
                };
                let seen = format!("It returned {}, and left:", show(&answer));
                (is_right && answer == is_free)
                    .then_some(())
                    .ok_or_else(|| {
                        example(Fault::default())
                            .with(seen)
                            .with(format.grid(&after))
                    })
            });
        }
    }
    // The computer's cell is taken too.
    findings.case(
        Check::new(Role::Special, "does not refuse a taken cell"),
        || {
            start(code, 2)?;
            set(code, [1 + base, base])?;
            let before = computers_turn(code)?;
            before.marks().try_for_each(|(cell, _)| {
                let (answer, after) = set(code, numbers(cell).map(|number| number + base))?;
                let seen = format!(
                    "It accepted row {}, column {} of this board:",
                    cell.row, cell.col
                );
                (answer == false && boards::is_same(&before, &after))
                    .then_some(())
                    .ok_or_else(|| Fault::seen(seen).with(format.grid(&before)))
            })
        },
    );
    findings
}

/// Plays games through the object, and calls `visit` with each board. A game stops if a move fails.
fn play_games(code: &mut StudentCode, mut visit: impl FnMut(&mut StudentCode, &Board)) {
    let base = base(code);
    for number in 0..GAMES {
        let (aim, mut rng) = (Aim::of_game(number), boards::rng(number));
        let mut next = start(code, 2 - number / 4 % 2);
        let (mut is_persons_turn, mut empty_count) = (true, usize::MAX);
        while let Some(board) = next.ok().filter(|board| board.empty_count() < empty_count) {
            visit(code, &board);
            if is_over(&board) {
                break;
            }
            // A refused move must leave no trace, also in a count that the object keeps.
            if is_persons_turn && number % 5 == 0 {
                let taken = board
                    .marks()
                    .map(|(cell, _)| numbers(cell).map(|number| number + base));
                let mut answers = taken.take(1).map(|numbers| set(code, numbers));
                if answers
                    .any(|answer| !answer.is_ok_and(|(_, after)| boards::is_same(&after, &board)))
                {
                    break;
                }
            }
            next = match is_persons_turn {
                true => set(
                    code,
                    numbers(aim.choose(&board, turn(&board), &mut rng)).map(|number| number + base),
                )
                .map(|(_, after)| after),
                false => computers_turn(code),
            };
            (is_persons_turn, empty_count) = (!is_persons_turn, board.empty_count());
        }
    }
}

/// Calls a method that takes no arguments. If `is_written`, a new object gets the board's marks first.
fn ask(
    code: &mut StudentCode,
    function: &str,
    board: &Board,
    is_written: bool,
) -> Result<Value, Fault> {
    if is_written {
        construct(code, 2)?;
    }
    let marks = is_written.then(|| code.format().write(board));
    let event = returned(code.call_with(Request {
        board: marks,
        ..request(function, Vec::new())
    }));
    let event = event.and_then(|event| match event.board == code.format().write(board) {
        true => Ok(event.value),
        false => Err(Fault::named(
            "changes its marks when it is asked a question",
        )),
    });
    event.map_err(|fault| fault.with("The board was:").with(code.format().grid(board)))
}

fn expect(
    code: &mut StudentCode,
    function: &str,
    board: &Board,
    is_written: bool,
    right: bool,
) -> Result<(), Fault> {
    let answer = ask(code, function, board, is_written)?;
    let name = function.rsplit('.').next().unwrap_or(function);
    let seen = format!("For this board {name} returns {}:", show(&answer));
    (answer == right)
        .then_some(())
        .ok_or_else(|| Fault::seen(seen).with(code.format().grid(board)))
}

/// The boards that are written into an object: all finished ones, and some of the others.
fn written_boards() -> impl Iterator<Item = Board> {
    let all = boards::reachable().into_iter().enumerate();
    all.filter(|(index, board)| {
        board.empty_count() <= 1
            || board.winner().is_some() && index % 3 == 0
            || index % BOARD_STEP == 0
    })
    .map(|(_, board)| board)
}

pub fn has_squares(code: &mut StudentCode) -> Findings {
    let (mut findings, function) = (Findings::default(), &classic(code).has_squares);
    let mut has_seen_full = false;
    let mut case = |code: &mut StudentCode, board: &Board, is_written| {
        let check = match board.is_full() {
            true => Check::new(Role::Main, "says that a full board has a free square"),
            false => Check::new(
                Role::Special,
                "says that there is no free square when there is one",
            ),
        };
        // What it says of a game that has been won does not matter.
        if board.winner().is_none() {
            findings.case(check, || {
                expect(code, function, board, is_written, !board.is_full())
            });
        }
    };
    play_games(code, |code, board| {
        has_seen_full |= board.is_full() && board.winner().is_none();
        case(code, board, false);
    });
    let drawn = written_boards()
        .find(|board| board.is_full() && board.winner().is_none())
        .expect("a game can be drawn");
    if !has_seen_full || expect(code, function, &drawn, true, false).is_ok() {
        written_boards().for_each(|board| case(code, &board, true));
    }
    findings
}

/// The mark that an answer of `theWinnerIs` names, as a character or as a word of a sentence.
fn named_mark(code: &StudentCode, answer: &Value) -> Option<Mark> {
    let words: Vec<&str> = answer
        .as_str()?
        .split(|letter: char| !letter.is_alphanumeric())
        .collect();
    let is_named = |mark: &Mark| {
        words
            .iter()
            .any(|word| word.eq_ignore_ascii_case(&code.format().letter(Some(*mark))))
    };
    Mark::BOTH.into_iter().find(is_named)
}

pub fn winner(code: &mut StudentCode) -> Findings {
    let (mut findings, classic) = (Findings::default(), classic(code));
    let mut case = |code: &mut StudentCode, board: &Board, is_written| {
        let mut check =
            win_check(board, MISSES_WINS).unwrap_or(Check::new(Role::Special, FALSE_WIN));
        // The starter finds rows and columns, so they earn no points by themselves.
        if check.direction.is_some_and(|direction| direction < 2) {
            check = Check {
                role: Role::Special,
                mark: None,
                ..check
            };
        }
        findings.case(check, || {
            expect(
                code,
                &classic.has_winner,
                board,
                is_written,
                board.winner().is_some(),
            )?;
            let answer = match ask(code, &classic.winner, board, false) {
                // Code may refuse to name the winner of a game that has none.
                Err(fault)
                    if board.winner().is_none() && !fault.mistake.contains("NullPointer") =>
                {
                    return Ok(());
                }
                answer => answer?,
            };
            let named = named_mark(code, &answer);
            let fault = match named.is_some() && board.winner().is_some() {
                true => Fault::named("names the wrong winner"),
                false => Fault::default(),
            };
            let seen = format!(
                "For this board {} returns {}:",
                classic.winner.rsplit('.').next().unwrap_or_default(),
                show(&answer)
            );
            (named == board.winner())
                .then_some(())
                .ok_or_else(|| fault.with(seen).with(code.format().grid(board)))
        });
    };
    let with_row = written_boards()
        .find(|board| boards::winning_direction(board, Mark::X) == Some(0))
        .expect("a row can be won");
    let mut has_seen_win = false;
    let reads_marks = expect(code, &classic.has_winner, &with_row, true, true).is_ok();
    if !reads_marks {
        play_games(code, |code, board| {
            has_seen_win |= board.winner().is_some();
            case(code, board, false);
        });
    }
    if !has_seen_win {
        written_boards().for_each(|board| case(code, &board, true));
    }
    findings
}
