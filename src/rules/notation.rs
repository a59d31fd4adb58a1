//! Positions as text: `ROWS [TURN] [K]`.

use super::{Board, Cell, Mark, Position, Shape, ShapeError};
use crate::text::{quote, whole_number};
use std::{fmt, str::FromStr};

/// Why some text is not a position. The message says where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NotationError(#[from] NotationErrorKind);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum NotationErrorKind {
    #[error("the position is empty: give its rows joined by /, as in x../.o./...")]
    Empty,
    #[error("the rows are ragged: row {row} has length {found}, but row 0 has length {expected}")]
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error(
        "unknown character {letter} at row {row}, column {col}: use x, o, or . for an empty cell",
        row = .cell.row,
        col = .cell.col
    )]
    Character { letter: String, cell: Cell },
    #[error(
        "unexpected {0} after the rows: only the turn (x or o) and then the line length may follow"
    )]
    Word(String),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(
        "both marks have a line: x from row {}, column {} and o from row {}, column {}",
        .0.row, .0.col, .1.row, .1.col
    )]
    BothWon(Cell, Cell),
    #[error(
        "x has {x} marks and o has {o}, more than one apart: add the turn (x or o) if this is meant"
    )]
    Counts { x: usize, o: usize },
    #[error("{0} has won with fewer marks than the loser: add the turn (x or o) if this is meant")]
    WinnerBehind(Mark),
}

fn parse_board(rows: &str, line: Option<usize>) -> Result<Board, NotationErrorKind> {
    if rows.is_empty() {
        return Err(NotationErrorKind::Empty);
    }
    let mut marks = Vec::new();
    let mut height = 0;
    let mut width = None;
    for (row, text) in rows.split('/').enumerate() {
        for (col, letter) in text.chars().enumerate() {
            let cell = Cell::new(row, col);
            match letter {
                'x' | 'X' => marks.push((cell, Mark::X)),
                'o' | 'O' => marks.push((cell, Mark::O)),
                '.' | '-' | '_' => {}
                _ => {
                    return Err(NotationErrorKind::Character {
                        letter: quote(&letter.to_string()),
                        cell,
                    });
                }
            }
        }
        let expected = *width.get_or_insert(text.len());
        if text.len() != expected {
            return Err(NotationErrorKind::Ragged {
                row,
                found: text.len(),
                expected,
            });
        }
        height += 1;
    }
    let shape = Shape::new(height, width.unwrap_or(0))?;
    let mut board = Board::empty(shape.with_line(line.unwrap_or(shape.line()))?);
    for (cell, mark) in marks {
        board
            .place(cell, mark)
            .expect("each cell is named once, inside the shape");
    }
    board.check_one_winner().map_err(|error| error.0)?;
    Ok(board)
}

fn parse_position(text: &str) -> Result<Position, NotationErrorKind> {
    let mut words = text.split_whitespace().peekable();
    let rows = words.next().unwrap_or_default();
    let turn = words
        .next_if(|word| Mark::from_word(word).is_some())
        .and_then(Mark::from_word);
    let line = words.next().map(parse_line_length).transpose()?;
    if let Some(word) = words.next() {
        return Err(NotationErrorKind::Word(quote(word)));
    }
    let board = parse_board(rows, line)?;
    let turn = match turn {
        Some(turn) => turn,
        None => infer_turn(&board)?,
    };
    Ok(Position::new(board, turn))
}

fn parse_line_length(word: &str) -> Result<usize, NotationErrorKind> {
    whole_number(word)
        .flatten()
        .ok_or_else(|| NotationErrorKind::Word(quote(word)))
}

fn infer_turn(board: &Board) -> Result<Mark, NotationErrorKind> {
    let x = board.count(Mark::X);
    let o = board.count(Mark::O);
    if x.abs_diff(o) > 1 {
        return Err(NotationErrorKind::Counts { x, o });
    }
    if let Some(winner) = board.winner()
        && board.count(winner) < board.count(winner.other())
    {
        return Err(NotationErrorKind::WinnerBehind(winner));
    }
    Ok(if x > o { Mark::O } else { Mark::X })
}

impl Board {
    /// The rows, joined by `/`.
    pub(crate) fn notation(&self) -> String {
        self.rows('.')
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join("/")
    }

    pub(crate) fn check_one_winner(&self) -> Result<(), NotationError> {
        let start = |mark| {
            self.complete_lines(mark)
                .flat_map(|line| line.cells(self.shape()))
                .next()
        };
        match (start(Mark::X), start(Mark::O)) {
            (Some(x), Some(o)) => Err(NotationErrorKind::BothWon(x, o).into()),
            _ => Ok(()),
        }
    }
}

impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Board, NotationError> {
        Ok(parse_board(text.trim(), None)?)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        Ok(parse_position(text.trim_start_matches('\u{feff}'))?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.board().notation(),
            self.turn(),
            self.shape().line()
        )
    }
}
