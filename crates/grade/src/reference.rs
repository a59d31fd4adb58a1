//! The right answer for each operation. The checks compare with it. It also stands in for a
//! student's wrong function while another function that calls it is checked.

use crate::assignment::{Assignment, Operation};
use crate::protocol::{Event, Reply};
use serde_json::{Value, json};
use tictactoe_app::classic::SECURITY_CODE;
use tictactoe_rules::{Board, Cell, Mark, MoveError, Position, Shape};
use tictactoe_search::budget::Budget;
use tictactoe_search::solver::analyze;

/// Whose turn it is in a game that x started.
pub fn turn(board: &Board) -> Mark {
    if board.count(Mark::X) > board.count(Mark::O) {
        Mark::O
    } else {
        Mark::X
    }
}

pub fn is_over(board: &Board) -> bool {
    board.winner().is_some() || board.is_full()
}

pub fn utility(board: &Board) -> i64 {
    match board.winner() {
        Some(Mark::X) => 1,
        Some(Mark::O) => -1,
        None => 0,
    }
}

/// The moves that keep the value of a game that x started.
pub fn best_moves(board: &Board) -> Vec<Cell> {
    let analysis = analyze(
        &Position::new(board.clone(), turn(board)),
        &Budget::unlimited(),
    );
    let keeps = analysis
        .moves
        .into_iter()
        .filter(|(_, verdict)| verdict.value == analysis.verdict.value);
    keeps.map(|(cell, _)| cell).collect()
}

/// The board with one more mark.
pub fn with_mark(board: &Board, cell: Cell, mark: Mark) -> Result<Board, MoveError> {
    let mut after = board.clone();
    after.place(cell, mark)?;
    Ok(after)
}

/// Reads a row and a column. A negative number comes out as off every board.
pub fn read_cell(numbers: &[Value]) -> Option<Cell> {
    let index = |number: &Value| Some(number.as_i64()?.try_into().unwrap_or(usize::MAX));
    let [row, col] = numbers else { return None };
    Some(Cell::new(index(row)?, index(col)?))
}

/// The right answer to a watched call. It is `None` if the arguments are not those of the operation,
/// as with an overloaded method, which then runs as the student wrote it.
pub fn answer(assignment: &Assignment, operation: Operation, call: &Event) -> Option<Reply> {
    use Operation as Op;
    let format = &assignment.board;
    let (board, rest) = match (operation, &call.arguments[..]) {
        (Op::ClassicSecurityCode, _) => return Some(Reply::value(SECURITY_CODE)),
        (Op::CreateBoard, [size]) => {
            let size = size.as_u64()? as usize;
            return Some(Reply::value(
                format.write(&Board::empty(Shape::new(size, size).ok()?)),
            ));
        }
        (_, arguments) if operation >= Op::ClassicRuns => (format.read(&call.board)?, arguments),
        (_, [board, rest @ ..]) => (format.read(board)?, rest),
        (_, []) => return None,
    };
    let writes = |cell, mark, value: Value| match with_mark(&board, cell, mark) {
        Ok(after) => Reply {
            board: Some(format.write(&after)),
            ..Reply::value(value)
        },
        Err(error) => Reply {
            throw: Some(error.to_string()),
            ..Reply::default()
        },
    };
    let obvious = board.obvious_move(Mark::O);
    let pair = |cell: Cell| json!([cell.row, cell.col]);
    Some(match (operation, rest) {
        (Op::DisplayBoard, []) => Reply {
            print: Some(format.grid(&board) + "\n"),
            ..Reply::value(())
        },
        (Op::WriteMark, [mark, cell @ ..]) => {
            let mark = Mark::BOTH
                .into_iter()
                .find(|&each| format.mark(Some(each)) == *mark)?;
            writes(read_cell(cell)?, mark, Value::Null)
        }
        (Op::ObviousMove, []) => obvious.map_or(Reply::value(false), |cell| {
            writes(cell, Mark::O, true.into())
        }),
        (Op::ComputerMove, []) => {
            // The cell depends on the board, so that the games differ.
            let scatter: usize = board
                .marks()
                .map(|(cell, _)| 7 * cell.row + 3 * cell.col + 1)
                .sum();
            let any = board
                .empty_cells()
                .nth(scatter % board.empty_count().max(1));
            writes(obvious.or(any)?, Mark::O, Value::Null)
        }
        (Op::Winner, []) => Reply::value(format.mark(board.winner())),
        (Op::IsOver, []) => Reply::value(is_over(&board)),
        (Op::Turn, []) => Reply::value(format.mark(Some(turn(&board)))),
        (Op::LegalMoves, []) => Reply {
            is_cells: true,
            ..Reply::value(Value::from_iter(board.empty_cells().map(pair)))
        },
        (Op::Result, [cell]) => {
            let mut reply = writes(read_cell(cell.as_array()?)?, turn(&board), Value::Null);
            reply.value = reply.board.take();
            reply
        }
        (Op::Utility, []) => Reply::value(utility(&board)),
        (Op::BestMove, []) => Reply::value(best_moves(&board).first().copied().map(pair)),
        (Op::ClassicSetValue, cell) => match writes(read_cell(cell)?, turn(&board), true.into()) {
            Reply { throw: Some(_), .. } => Reply::value(false),
            written => written,
        },
        (Op::ClassicHasSquares, []) => Reply::value(!board.is_full()),
        (Op::ClassicWinner, []) if call.function == assignment.classic.as_ref()?.has_winner => {
            Reply::value(board.winner().is_some())
        }
        (Op::ClassicWinner, []) => Reply::value(format.mark(board.winner())),
        _ => return None,
    })
}
