//! Which moves are legal, and which of them answer a threat.

use super::{Board, Cell, Foul, Line, Mark, MoveError, Position, renju};

impl Board {
    /// Why x may not play `cell` under renju. `None` under the other rules, and for a cell that is
    /// not empty.
    ///
    /// ```
    /// use tictactoe::{Cell, Foul, Position};
    /// let position: Position = "g8 a1 i8 a3 h7 a5 h9 a7 renju".parse()?;
    /// assert_eq!(position.board().foul(Cell::new(7, 7)), Some(Foul::DoubleThree));
    /// # Ok::<(), tictactoe::NotationError>(())
    /// ```
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        if !self.shape().rule().restricts(Mark::X) || self.check_free(cell).is_err() {
            return None;
        }
        renju::foul(self.shape(), |cell| self.get(cell), cell)
    }

    /// The empty cells on which `mark` blocks the opponent's `line`. These are its gaps and, under
    /// caro, one end if `mark` holds the other.
    pub(crate) fn blocking_cells(&self, line: Line, mark: Mark) -> Vec<Cell> {
        let shape = self.shape();
        let mut cells: Vec<Cell> = self.gaps(line).map(|index| shape.cell(index)).collect();
        for (end, cell) in line.ends(shape).into_iter().enumerate() {
            let mut flanks = self.flanks(line);
            flanks[end] = Some(mark);
            if self.check_free(cell).is_ok() && !shape.rule().line_wins(mark.other(), flanks) {
                cells.push(cell);
            }
        }
        cells
    }

    /// The moves that win now for `mark` or, if there are none, those that block a win next turn.
    pub fn obvious_moves(&self, mark: Mark) -> Vec<Cell> {
        let wins = self.winning_moves(mark);
        if !wins.is_empty() {
            return wins;
        }
        match self.parries(mark) {
            None => Vec::new(),
            Some(parries) if !parries.is_empty() => parries,
            // Nothing stops every threat, so stopping one is all that can be done.
            Some(_) => {
                let mut blocks = self.winning_moves(mark.other());
                blocks.retain(|&cell| self.allows(cell, mark));
                blocks
            }
        }
    }

    /// A move that wins now for `mark`, or else one that blocks the opponent's win next turn.
    ///
    /// ```
    /// use tictactoe::{Board, Cell, Mark};
    /// let board: Board = "x../.o./xo.".parse()?;
    /// assert_eq!(board.obvious_move(Mark::O), Some(Cell::new(0, 1)));
    /// assert_eq!("x../.o./...".parse::<Board>()?.obvious_move(Mark::X), None);
    /// # Ok::<(), tictactoe::NotationError>(())
    /// ```
    pub fn obvious_move(&self, mark: Mark) -> Option<Cell> {
        self.obvious_moves(mark).first().copied()
    }
}

/// These are for this project's other crates, and may change.
impl Board {
    /// The cells of the threes, fours or overline that make a mark of x's on `cell` a foul, each with the
    /// direction of its line. The mark may be there already.
    pub fn foul_lines(&self, cell: Cell) -> Vec<(Cell, usize)> {
        renju::foul_lines(self.shape(), |cell| self.get(cell), cell)
    }

    /// x's forbidden cells, in reading order.
    pub fn fouls(&self) -> Vec<(Cell, Foul)> {
        if !self.shape().rule().restricts(Mark::X) {
            return Vec::new();
        }
        let with_foul = |cell| Some((cell, self.foul(cell)?));
        self.empty_cells().filter_map(with_foul).collect()
    }

    /// Fails if `cell` is off the board, taken, or forbidden to `mark`.
    pub fn check_move(&self, cell: Cell, mark: Mark) -> Result<(), MoveError> {
        self.check_free(cell)?;
        if self.shape().rule().restricts(mark)
            && let Some(foul) = self.foul(cell)
        {
            return Err(MoveError::Forbidden(foul));
        }
        Ok(())
    }

    /// Whether `mark` may play `cell`.
    pub fn allows(&self, cell: Cell, mark: Mark) -> bool {
        self.check_move(cell, mark).is_ok()
    }

    /// The cells that `mark` may play, in reading order, whether or not the game is over.
    pub fn legal_moves(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.shape()
            .cells()
            .filter(move |&cell| self.allows(cell, mark))
    }

    /// The same cells as [`legal_moves`](Board::legal_moves), several times sooner on a large board.
    pub fn legal_move_list(&self, mark: Mark) -> Vec<Cell> {
        // Every cell is written and only an empty one is kept, so that the loop has no branch.
        let mut cells = vec![Cell::new(0, 0); self.empty_count() + 1];
        let mut count = 0;
        self.shape().cells().for_each(|cell| {
            cells[count] = cell;
            count += usize::from(self.get(cell).is_none());
        });
        cells.truncate(count);
        if self.shape().rule().restricts(mark) {
            cells.retain(|&cell| self.allows(cell, mark));
        }
        cells
    }

    /// Whether there are empty cells, and all are forbidden to `mark`.
    pub fn must_pass(&self, mark: Mark) -> bool {
        self.shape().rule().restricts(mark)
            && !self.is_full()
            && self.legal_moves(mark).next().is_none()
    }

    /// The legal moves of `mark` after which the opponent cannot win at once, in reading order.
    /// `None` if the opponent threatens no such win.
    pub fn parries(&self, mark: Mark) -> Option<Vec<Cell>> {
        let mut threats = self.threats(mark.other());
        let mut cells = self.blocking_cells(threats.next()?, mark);
        for line in threats {
            let also_needed = self.blocking_cells(line, mark);
            cells.retain(|cell| also_needed.contains(cell));
        }
        cells.retain(|&cell| self.allows(cell, mark));
        cells.sort_unstable();
        Some(cells)
    }

    /// The opponent's winning lines that `mark` blocks by playing `cell`.
    pub fn threats_stopped_by(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Line> {
        self.threats(mark.other())
            .filter(move |&line| self.blocking_cells(line, mark).contains(&cell))
    }
}

/// These are for this project's other crates, and may change.
impl Position {
    /// Whether the mover has to block, and can in two ways, as happens under caro.
    pub fn has_choice_of_blocks(&self) -> bool {
        let (board, turn) = (self.board(), self.turn());
        board.threats(turn).next().is_none()
            && board.parries(turn).is_some_and(|parries| parries.len() > 1)
    }
}
