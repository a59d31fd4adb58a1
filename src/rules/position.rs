use super::{Board, Cell, Mark, MoveError, Outcome, Shape};

/// A board and whose turn it is.
///
/// It parses from `ROWS [TURN] [K]`, and displays with all three parts:
///
/// ```
/// use tictactoe::{Cell, Position};
/// let mut position: Position = "X--/-O-/---".parse()?;
/// position.play(Cell::new(2, 0))?;
/// assert_eq!(position.to_string(), "x../.o./x.. o 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Mark,
}

impl Position {
    /// `board` with `turn` to move, whatever the counts of marks.
    pub fn new(board: Board, turn: Mark) -> Position {
        Position { board, turn }
    }

    /// The empty board with `first` to move.
    pub fn start(shape: Shape, first: Mark) -> Position {
        Position::new(Board::empty(shape), first)
    }

    /// The marks.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's size and line length.
    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The side to move.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The side to move after this many more moves.
    pub(crate) fn turn_after(&self, moves: usize) -> Mark {
        if moves.is_multiple_of(2) {
            self.turn
        } else {
            self.turn.other()
        }
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    /// Plays for the side to move. After an error the position is unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.board.place(cell, self.turn)?;
        self.turn = self.turn.other();
        Ok(())
    }

    /// The position after playing `cell`.
    pub fn after(&self, cell: Cell) -> Result<Position, MoveError> {
        let mut next = self.clone();
        next.play(cell)?;
        Ok(next)
    }

    /// Empties `cell` and gives the turn to the side that had it.
    pub(crate) fn take_back(&mut self, cell: Cell) {
        if let Some(mark) = self.board.remove(cell) {
            self.turn = mark;
        }
    }
}
