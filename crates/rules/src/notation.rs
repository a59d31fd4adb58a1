//! Positions as text: `ROWS [TURN] [K] [RULE] [FOUL]`, or a list of moves.

use super::{
    Board, BoardOptions, Cell, Contradiction, ErrorKind, Foul, LetteredCell, Mark, Position, Rule,
    Shape, ShapeError, move_list, starts_move_list,
};
use std::borrow::Cow;
use std::fmt;
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};
use tictactoe_text::{number_words, quote, whole_number};

/// Why some text is not a position, a board or a cell. The message says where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NotationError(#[from] Problem);

impl NotationError {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind()
    }
}

impl Problem {
    fn kind(&self) -> ErrorKind {
        match self {
            Problem::Empty
            | Problem::Ragged { .. }
            | Problem::Character { .. }
            | Problem::Word(_)
            | Problem::NotACell(_)
            | Problem::NotAMove(_) => ErrorKind::Malformed,
            Problem::Shape(error) => error.kind(),
            Problem::BothWon(..)
            | Problem::Counts { .. }
            | Problem::WinnerBehind(_)
            | Problem::NoSuchFoul(_) => ErrorKind::ImpossiblePosition,
            Problem::Contradiction(_) => ErrorKind::Contradiction,
            Problem::Move { .. } => ErrorKind::IllegalMove,
            Problem::InOneRow(problem) => problem.kind(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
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
        "unexpected {0} after the rows: \
         only the turn (x or o), the line length and the rule may follow, in that order"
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
    #[error(
        "x cannot have just lost by {0} here: that needs renju, o to move, no five, \
         and a stone of x's that makes it"
    )]
    NoSuchFoul(Foul),
    #[error("{0} (the board is read as one row, since it has no / between rows)")]
    InOneRow(Box<Problem>),
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    #[error("{0} is not a cell: give the row and then the column, counted from 0, as in 1 2")]
    NotACell(String),
    #[error("expected a move such as h8 at {0}")]
    NotAMove(String),
    #[error("move {number}, {written}: {problem}")]
    Move {
        number: usize,
        written: String,
        problem: String,
    },
}

/// `stated` holds the options that follow the rows in the text, and `given` those of the user.
fn parse_board(rows: &str, stated: BoardOptions, given: BoardOptions) -> Result<Board, Problem> {
    if rows.is_empty() {
        return Err(Problem::Empty);
    }
    let mut marks = Vec::new();
    let mut height = 0;
    let mut width = None;
    for (row, text) in rows.split('/').enumerate() {
        for (col, letter) in text.chars().enumerate() {
            let cell = Cell::new(row, col);
            match letter {
                // The size is refused below, and nothing need be kept until then.
                'x' | 'X' | 'o' | 'O' if row.max(col) >= Shape::MAX_SIDE => {}
                'x' | 'X' => marks.push((cell, Mark::X)),
                'o' | 'O' => marks.push((cell, Mark::O)),
                '.' | '-' | '_' => {}
                _ => {
                    return Err(Problem::Character {
                        letter: quote(&letter.to_string()),
                        cell,
                    });
                }
            }
        }
        let expected = *width.get_or_insert(text.len());
        if text.len() != expected {
            return Err(Problem::Ragged {
                row,
                found: text.len(),
                expected,
            });
        }
        height += 1;
    }
    let size = Some(Shape::new(height, width.unwrap_or(0))?);
    let mut board = Board::empty(given.complete(BoardOptions { size, ..stated })?.shape()?);
    for (cell, mark) in marks {
        board
            .place(cell, mark)
            .expect("each cell is named once, inside the shape");
    }
    board.check_one_winner().map_err(|error| error.0)?;
    Ok(board)
}

/// Parses `ROWS [TURN] [K] [RULE] [FOUL]`, with a warning if the user may have meant another board.
fn parse_rows(text: &str, given: BoardOptions) -> Result<(Position, Option<String>), Problem> {
    let mut words = text.split_whitespace().peekable();
    let rows = cut_into_rows(words.next().unwrap_or_default(), given);
    let turn = take(&mut words, Mark::from_word);
    let stated = BoardOptions {
        size: None,
        line: take(&mut words, |word| whole_number(word).flatten()),
        rule: take(&mut words, |word| word.parse().ok()),
    };
    let foul = take(&mut words, Foul::from_word);
    if let Some(word) = words.next() {
        return Err(Problem::Word(quote(word)));
    }
    let board = parse_board(&rows, stated, given)?;
    let turn = match turn {
        Some(turn) => turn,
        None => infer_turn(&board)?,
    };
    let known = given.complete(stated)?;
    let note = known.note_on_line(board.shape());
    let note = note.or_else(|| note_on_single_row(board.shape(), known));
    let position = match foul {
        None => Position::new(board, turn),
        Some(foul) => Position::lost_by(board, foul)
            .filter(|position| position.turn() == turn)
            .ok_or(Problem::NoSuchFoul(foul))?,
    };
    Ok((position, note))
}

/// Inserts the `/` between rows, if `cells` has none and is as long as the given size's area.
fn cut_into_rows(cells: &str, given: BoardOptions) -> Cow<'_, str> {
    let fits = |size: &Shape| !cells.contains('/') && cells.chars().count() == size.area();
    let Some(size) = given.size.filter(fits) else {
        return cells.into();
    };
    let letters: Vec<char> = cells.chars().collect();
    let rows: Vec<String> = letters.chunks(size.cols()).map(String::from_iter).collect();
    rows.join("/").into()
}

/// Whether `text` looks like a board, and is read as one row although no such size was given.
fn lacks_slashes(text: &str, given: BoardOptions) -> bool {
    let cells = text.split_whitespace().next().unwrap_or_default();
    let is_sized = |size: Shape| size.rows() == 1 || size.area() == cells.chars().count();
    cells.starts_with(['x', 'X', 'o', 'O', '.', '-', '_'])
        && !text.contains('/')
        && !given.size.is_some_and(is_sized)
}

/// Whether `text` has a `/` that is not part of the result `1/2-1/2`.
fn has_rows(text: &str) -> bool {
    text.matches('/').count() > text.matches("1/2").count()
}

/// Takes the next word if `parse` accepts it.
fn take<T>(words: &mut Peekable<SplitWhitespace>, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let value = parse(words.peek()?)?;
    words.next();
    Some(value)
}

fn note_on_single_row(shape: Shape, known: BoardOptions) -> Option<String> {
    let (length, side) = (shape.cols(), shape.cols().isqrt());
    let is_square = side > 1 && side * side == length;
    (shape.rows() == 1 && is_square && known.line.is_none()).then(|| {
        format!(
            "this is read as one row of {length} cells, with {} in a row: \
             for {side}x{side}, put / between the rows",
            shape.line()
        )
    })
}

/// Parses a list of moves, which the name of a rule may follow.
fn parse_moves(text: &str, given: BoardOptions) -> Result<Position, Problem> {
    let mut moves = Vec::new();
    let mut stated = BoardOptions::default();
    for item in move_list(text) {
        match item {
            // One more than the largest board has cells is sure to be refused.
            Ok(_) if moves.len() > Shape::MAX_SIDE * Shape::MAX_SIDE => break,
            Ok(cell) => moves.push(cell),
            Err(rest) => {
                let unreadable = |_| Problem::NotAMove(quote(rest));
                stated.rule = Some(rest.parse().map_err(unreadable)?);
            }
        }
    }
    let mut position = Position::start(given.complete(stated)?.for_moves()?, Mark::X);
    for (number, written) in (1..).zip(moves) {
        let shape = position.shape();
        position
            .replay(written.on(shape))
            .map_err(|error| Problem::Move {
                number,
                written: quote(written.text),
                problem: LetteredCell::refusal(error, shape),
            })?;
    }
    Ok(position)
}

impl Position {
    /// Parses a position, with `given` for what the text leaves out. It also returns a warning, as
    /// a clause, if the position may not be the one that was meant.
    pub fn read(
        text: &str,
        given: BoardOptions,
    ) -> Result<(Position, Option<String>), NotationError> {
        let text = text.trim_start_matches('\u{feff}');
        if starts_move_list(text) && !has_rows(text) {
            Ok((parse_moves(text, given)?, None))
        } else {
            let explain = |problem| {
                if lacks_slashes(text, given) {
                    Problem::InOneRow(Box::new(problem))
                } else {
                    problem
                }
            };
            Ok(parse_rows(text, given).map_err(explain)?)
        }
    }
}

fn infer_turn(board: &Board) -> Result<Mark, Problem> {
    let x = board.count(Mark::X);
    let o = board.count(Mark::O);
    if x.abs_diff(o) > 1 {
        return Err(Problem::Counts { x, o });
    }
    // x's overline under renju loses, with x a mark ahead.
    if let Some(winner) = board.winner()
        && board.complete_lines(winner).next().is_some()
        && board.count(winner) < board.count(winner.other())
    {
        return Err(Problem::WinnerBehind(winner));
    }
    Ok(if x > o { Mark::O } else { Mark::X })
}

/// These are for this project's other crates, and may change.
impl Board {
    /// The rows, joined by `/`.
    pub fn notation(&self) -> String {
        self.rows('.')
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join("/")
    }

    /// Fails if both marks have a winning line.
    pub fn check_one_winner(&self) -> Result<(), NotationError> {
        let start = |mark| {
            self.complete_lines(mark)
                .flat_map(|line| line.cells(self.shape()))
                .next()
        };
        match (start(Mark::X), start(Mark::O)) {
            (Some(x), Some(o)) => Err(Problem::BothWon(x, o).into()),
            _ => Ok(()),
        }
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Cell, NotationError> {
        let mut numbers = number_words(text).map(|word| whole_number(word).flatten());
        match [numbers.next(), numbers.next(), numbers.next()] {
            [Some(Some(row)), Some(Some(col)), None] => Ok(Cell::new(row, col)),
            _ => Err(Problem::NotACell(quote(text)).into()),
        }
    }
}

impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Board, NotationError> {
        let no_options = BoardOptions::default();
        Ok(parse_board(text.trim(), no_options, no_options)?)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        Position::read(text, BoardOptions::default()).map(|(position, _)| position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, rows) = (self.shape(), self.board().notation());
        write!(f, "{rows} {} {}", self.turn(), shape.line())?;
        if shape.rule() != Rule::default() {
            write!(f, " {}", shape.rule())?;
        }
        self.foul()
            .map_or(Ok(()), |foul| write!(f, " {}", foul.word()))
    }
}
