use super::{Board, Cell, Foul, Mark, MoveError, Outcome, Shape, renju};

/// A board and whose turn it is.
///
/// It parses from `ROWS [TURN] [K] [RULE]`, or from moves such as `h8i9j10` on 15×15 with a line of
/// five. It displays with the first three parts, and the rule unless that is freestyle:
///
/// ```
/// use tictactoe::{Cell, Position};
/// let mut position: Position = "X--/-O-/---".parse()?;
/// position.play(Cell::new(2, 0))?;
/// assert_eq!(position.to_string(), "x../.o./x.. o 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// If x has lost a renju game by a forbidden move, the text ends with `double-three`, `double-four`
/// or `overline`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Mark,
    /// Why the last move was forbidden, if a record has x play one. The board alone cannot show it.
    foul: Option<Foul>,
}

impl Position {
    /// `board` with `turn` to move, whatever the counts of marks.
    pub fn new(board: Board, turn: Mark) -> Position {
        Position {
            board,
            turn,
            foul: None,
        }
    }

    /// `board` just after x has lost by `foul`. `None` if none of x's stones can have been that move.
    pub(super) fn lost_by(board: Board, foul: Foul) -> Option<Position> {
        let shape = board.shape();
        let has_line = |mark| board.complete_lines(mark).next().is_some();
        let was_foul = |(last, mark): (Cell, Mark)| {
            let before = |cell| board.get(cell).filter(|_| cell != last);
            shape.rule().restricts(mark) && renju::foul(shape, before, last) == Some(foul)
        };
        let is_possible = !Mark::BOTH.into_iter().any(has_line) && board.marks().any(was_foul);
        is_possible.then_some(Position {
            board,
            turn: Mark::O,
            foul: Some(foul),
        })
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

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.foul.is_some() {
            return Some(Outcome::Win(Mark::O));
        }
        self.board.outcome()
    }

    fn pass_if_due(&mut self) {
        if self.must_pass() {
            self.turn = self.turn.other();
        }
    }

    /// The cells that the side to move may play, in reading order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let moves = self
            .outcome()
            .is_none()
            .then(|| self.board.legal_moves(self.turn));
        moves.into_iter().flatten()
    }

    /// Plays for the side to move. After an error the position is unchanged. Under renju, if that
    /// leaves x only forbidden cells, x passes and o is to move again.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        self.advance(cell)
    }

    fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.board.check_move(cell, self.turn)
    }

    fn advance(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.board.place(cell, self.turn)?;
        self.turn = self.turn.other();
        self.pass_if_due();
        Ok(())
    }

    /// The position after playing `cell`.
    pub fn after(&self, cell: Cell) -> Result<Position, MoveError> {
        let mut next = self.clone();
        next.play(cell)?;
        Ok(next)
    }
}

/// These are for this project's other crates, and may change.
impl Position {
    /// Whether x is to move under renju, and every empty cell is forbidden. Only a position that
    /// was set up can be so, since [`play`](Position::play) makes the pass by itself.
    pub fn must_pass(&self) -> bool {
        self.board.must_pass(self.turn) && self.outcome().is_none()
    }

    /// The position with o to move if x [has to pass](Position::must_pass), and otherwise the same.
    ///
    /// ```
    /// use tictactoe::{Mark, Position};
    /// let position: Position = "xxx.xx x 5 renju".parse()?;
    /// assert!(position.must_pass());
    /// assert_eq!(position.after_pass().turn(), Mark::O);
    /// # Ok::<(), tictactoe::NotationError>(())
    /// ```
    #[must_use]
    pub fn after_pass(&self) -> Position {
        let mut next = self.clone();
        next.pass_if_due();
        next
    }

    /// Plays a move that has been made elsewhere. A forbidden one stands, and loses the game.
    pub fn replay(&mut self, cell: Cell) -> Result<(), MoveError> {
        match self.check(cell) {
            Err(MoveError::Forbidden(foul)) => self.foul = Some(foul),
            other => other?,
        }
        self.advance(cell)
    }

    /// Why the last move lost the game, if it was forbidden.
    pub fn foul(&self) -> Option<Foul> {
        self.foul
    }

    /// Empties `cell` and gives the turn to the side that had it.
    pub fn take_back(&mut self, cell: Cell) {
        if let Some(mark) = self.board.remove(cell) {
            self.turn = mark;
            self.foul = None;
        }
    }
}

/// A position that [plays as freestyle](Shape::plays_as_freestyle). Code that is sound only while an
/// extra mark never hurts its owner takes this type instead of a [`Position`].
#[derive(Clone, Copy)]
pub struct FreestylePosition<'a>(&'a Position);

impl<'a> FreestylePosition<'a> {
    /// Returns `None` unless `position` plays as freestyle.
    pub fn new(position: &'a Position) -> Option<FreestylePosition<'a>> {
        let is_freestyle = position.shape().plays_as_freestyle();
        is_freestyle.then_some(FreestylePosition(position))
    }

    /// Whether strategy stealing shows that the side to move cannot lose. If the second player could
    /// win on the empty board, the first could play the same strategy with a mark to spare.
    pub fn allows_stealing(self) -> bool {
        self.board().is_empty()
    }
}

impl std::ops::Deref for FreestylePosition<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.0
    }
}
