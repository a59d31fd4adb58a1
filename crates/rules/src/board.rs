use super::{
    Cell, DIRECTIONS, ErrorKind, Flanks, Foul, Line, Mark, Outcome, Rule, Shape, ShapeError,
};
use std::{collections::BTreeSet, fmt};

/// Any arrangement of marks, reachable in play or not. For whose turn it is, see
/// [`Position`](crate::Position).
///
/// It parses from rows joined by `/`, and displays as the bare grid:
///
/// ```
/// let board: tictactoe::Board = "o.x/.x.".parse()?;
/// assert_eq!(board.to_string(), "+-+-+-+\n|o| |x|\n+-+-+-+\n| |x| |\n+-+-+-+");
/// # Ok::<(), tictactoe::NotationError>(())
/// ```
#[derive(Clone)]
pub struct Board {
    shape: Shape,
    cells: Vec<Option<Mark>>,
    marks: [usize; 2],
    /// How many marks each side has on each line, by `Line::id`. A move changes at most 4K counts.
    line_counts: Vec<[u8; 2]>,
    /// For each side, the number of lines that the other side has not touched. This field and the
    /// next two ignore the rule, which is applied when they are read.
    open: [usize; 2],
    /// Per side, the open lines that lack exactly one mark.
    threats: [BTreeSet<Line>; 2],
    /// Complete lines, the oldest first.
    complete: Vec<(Mark, Line)>,
}

/// Why a mark cannot go on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell is outside the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("that cell is already taken")]
    Taken,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Renju forbids the cell to x.
    #[error("that cell is forbidden to x: it makes {0}")]
    Forbidden(Foul),
    /// The swap2 opening waits for a choice.
    #[error("a colour has to be chosen first")]
    ChoiceDue,
}

impl MoveError {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::IllegalMove
    }
}

impl Board {
    /// An empty board on which the line is as long as the shorter side.
    ///
    /// ```
    /// use tictactoe::Board;
    /// assert_eq!(Board::new(4, 4)?.empty_cells().count(), 16);
    /// assert!(Board::new(0, 4).unwrap_err().to_string().contains("1 to 100"));
    /// # Ok::<(), tictactoe::ShapeError>(())
    /// ```
    pub fn new(rows: usize, cols: usize) -> Result<Board, ShapeError> {
        Shape::new(rows, cols).map(Board::empty)
    }

    /// An empty board of any shape.
    pub fn empty(shape: Shape) -> Board {
        let threats: BTreeSet<Line> = match shape.line() {
            1 => shape.lines().collect(),
            _ => BTreeSet::new(),
        };
        Board {
            shape,
            cells: vec![None; shape.area()],
            marks: [0; 2],
            line_counts: vec![[0; 2]; shape.area() * DIRECTIONS.len()],
            open: [shape.line_count(); 2],
            threats: [threats.clone(), threats],
            complete: Vec::new(),
        }
    }

    /// The board's size and line length.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The mark on `cell`; `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        if self.shape.contains(cell) {
            self.cells[self.shape.index(cell)]
        } else {
            None
        }
    }

    /// Writes a mark, in time proportional to the line length, even on a forbidden cell. After an
    /// error the board is unchanged.
    ///
    /// ```
    /// use tictactoe::{Board, Cell, Mark, MoveError};
    /// let mut board = Board::new(3, 3)?;
    /// assert_eq!(board.place(Cell::new(1, 2), Mark::X), Ok(()));
    /// assert_eq!(board.place(Cell::new(1, 2), Mark::O), Err(MoveError::Taken));
    /// assert_eq!(board.place(Cell::new(3, 0), Mark::O), Err(MoveError::OffBoard));
    /// assert_eq!(board.get(Cell::new(1, 2)), Some(Mark::X));
    /// # Ok::<(), tictactoe::ShapeError>(())
    /// ```
    pub fn place(&mut self, cell: Cell, mark: Mark) -> Result<(), MoveError> {
        self.check_free(cell)?;
        self.cells[self.shape.index(cell)] = Some(mark);
        self.marks[mark.index()] += 1;
        for line in self.shape.lines_through(cell) {
            self.update_counts(line, mark, 1);
        }
        Ok(())
    }

    /// Takes the mark off `cell` and returns it; `None` if there was none.
    pub fn remove(&mut self, cell: Cell) -> Option<Mark> {
        let mark = self.get(cell)?;
        self.cells[self.shape.index(cell)] = None;
        self.marks[mark.index()] -= 1;
        for line in self.shape.lines_through(cell) {
            self.update_counts(line, mark, -1);
        }
        Some(mark)
    }

    /// Changes the count of `mark` on `line`, and updates the open, threatening and complete lines.
    #[inline]
    fn update_counts(&mut self, line: Line, mark: Mark, change: i8) {
        let counts = &mut self.line_counts[line.id()];
        let (before, theirs) = (counts[mark.index()], counts[mark.other().index()]);
        let after = before.wrapping_add_signed(change);
        counts[mark.index()] = after;

        let length = self.shape.line();
        let missing = |own: u8, other: u8| (other == 0).then(|| length - usize::from(own));
        if theirs == 0 {
            self.reclassify(line, mark, missing(before, 0), missing(after, 0));
        }
        // The first mark on a line closes it to the other side, and taking the last off opens it.
        if before == 0 || after == 0 {
            let (was, is) = (missing(theirs, before), missing(theirs, after));
            self.reclassify(line, mark.other(), was, is);
        }
    }

    /// `before` and `after` are what [`missing`](Board::missing) gives for `side`, and differ.
    #[inline(always)]
    fn reclassify(&mut self, line: Line, side: Mark, before: Option<usize>, after: Option<usize>) {
        match before {
            None => self.open[side.index()] += 1,
            Some(0) => self.complete.retain(|&(_, other)| other != line),
            Some(1) => _ = self.threats[side.index()].remove(&line),
            Some(_) => {}
        }
        match after {
            None => self.open[side.index()] -= 1,
            Some(0) => self.complete.push((side, line)),
            Some(1) => _ = self.threats[side.index()].insert(line),
            Some(_) => {}
        }
    }

    pub(crate) fn flanks(&self, line: Line) -> Flanks {
        line.ends(self.shape).map(|cell| self.get(cell))
    }

    /// Whether `line`, if it were all `mark`'s, would win under the rule.
    #[inline]
    fn would_win(&self, line: Line, mark: Mark) -> bool {
        let rule = self.shape.rule();
        rule.is_freestyle() || rule.line_wins(mark, self.flanks(line))
    }

    /// The mark that has a line. If marks were placed until both have one, the first to get it.
    /// Under renju, x's overline without a five makes o the winner.
    ///
    /// ```
    /// use tictactoe::{Board, Mark};
    /// assert_eq!("xo./.o./xo.".parse::<Board>()?.winner(), Some(Mark::O));
    /// assert_eq!("x../.x./.ox".parse::<Board>()?.winner(), Some(Mark::X));
    /// assert_eq!("xo./.o./..x".parse::<Board>()?.winner(), None);
    /// # Ok::<(), tictactoe::NotationError>(())
    /// ```
    pub fn winner(&self) -> Option<Mark> {
        let mut lines = self.complete.iter();
        match lines.find(|&&(mark, line)| self.would_win(line, mark)) {
            Some(&(mark, _)) => Some(mark),
            // A complete line that does not win is part of an overline.
            None => (self.shape.rule().restricts(Mark::X) && !self.complete.is_empty())
                .then_some(Mark::O),
        }
    }

    /// Every cell on a line of the winner's, in reading order; empty if there is no winner,
    /// or if o has won by x's overline under renju.
    pub fn winning_line(&self) -> Vec<Cell> {
        let Some(winner) = self.winner() else {
            return Vec::new();
        };
        let lines = self.complete_lines(winner);
        let cells: BTreeSet<Cell> = lines.flat_map(|line| line.cells(self.shape)).collect();
        cells.into_iter().collect()
    }

    /// The result, if there is a winner or the board is full.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.winner() {
            Some(mark) => Some(Outcome::Win(mark)),
            None if self.is_full() => Some(Outcome::Draw),
            None => None,
        }
    }

    /// The empty cells on which `mark` would complete a line, in reading order.
    pub fn winning_moves(&self, mark: Mark) -> Vec<Cell> {
        let gaps = self.threats(mark).flat_map(|line| self.gaps(line));
        let mut cells: Vec<Cell> = gaps.map(|index| self.shape.cell(index)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// How many cells hold `mark`.
    pub fn count(&self, mark: Mark) -> usize {
        self.marks[mark.index()]
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.empty_count() == 0
    }

    /// Whether no cell holds a mark.
    pub fn is_empty(&self) -> bool {
        self.marks == [0, 0]
    }

    /// The empty cells, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// The cells that hold a mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.shape
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Each row as letters, with `empty` for an empty cell.
    pub(super) fn rows(&self, empty: char) -> impl Iterator<Item = impl Iterator<Item = char>> {
        self.cells
            .chunks(self.shape.cols())
            .map(move |row| row.iter().map(move |c| c.map_or(empty, Mark::letter)))
    }
}

/// These are for this project's other crates, and may change.
impl Board {
    /// Fails if `cell` is off the board or taken.
    pub fn check_free(&self, cell: Cell) -> Result<(), MoveError> {
        if !self.shape.contains(cell) {
            return Err(MoveError::OffBoard);
        }
        if self.get(cell).is_some() {
            return Err(MoveError::Taken);
        }
        Ok(())
    }

    /// The lines with which `mark` wins in one move.
    pub fn threats(&self, mark: Mark) -> impl Iterator<Item = Line> {
        let lines = self.threats[mark.index()].iter().copied();
        lines.filter(move |&line| self.would_win(line, mark))
    }

    /// The marks that `mark` still needs on `line`; `None` if it can never win with that line.
    #[inline]
    pub fn missing(&self, line: Line, mark: Mark) -> Option<usize> {
        let counts = self.line_counts[line.id()];
        (counts[mark.other().index()] == 0 && self.would_win(line, mark))
            .then(|| self.shape.line() - usize::from(counts[mark.index()]))
    }

    /// The lines that `mark` can still complete with exactly `count` more marks.
    pub fn lines_lacking(&self, mark: Mark, count: usize) -> Vec<Line> {
        let is_open = |&line: &Line| self.missing(line, mark) == Some(count);
        if count >= self.shape.line() {
            return self.shape.lines().filter(is_open).collect();
        }
        // Only a line that is on the board can have marks, so a scan of the counts finds them all.
        let own = self.shape.line() - count;
        let ids = self.line_counts.iter().enumerate();
        ids.filter(|(_, counts)| usize::from(counts[mark.index()]) == own)
            .map(|(id, _)| Line::from_id(id))
            .filter(is_open)
            .collect()
    }

    /// The indices of the empty cells of `line`.
    pub fn gaps(&self, line: Line) -> impl Iterator<Item = usize> {
        line.indices(self.shape)
            .filter(|&index| self.cells[index].is_none())
    }

    /// Whether every line holds both marks, so that nobody can win any more.
    pub fn is_dead(&self) -> bool {
        self.open == [0, 0]
    }

    /// The lines with which `mark` has won.
    pub fn complete_lines(&self, mark: Mark) -> impl Iterator<Item = Line> {
        self.complete
            .iter()
            .filter(move |&&(owner, line)| owner == mark && self.would_win(line, mark))
            .map(|&(_, line)| line)
    }

    /// Whether `cell` is part of K in a row that the rule does not let win.
    pub fn is_on_a_void_line(&self, cell: Cell) -> bool {
        self.complete.iter().any(|&(mark, line)| {
            !self.would_win(line, mark) && line.cells(self.shape).any(|other| other == cell)
        })
    }

    /// How many cells are empty.
    pub fn empty_count(&self) -> usize {
        self.shape.area() - self.marks[0] - self.marks[1]
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.shape == other.shape && self.cells == other.cells
    }
}

impl Eq for Board {}

impl std::hash::Hash for Board {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.shape, &self.cells).hash(state);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = "+-".repeat(self.shape.cols()) + "+";
        f.write_str(&rule)?;
        for row in self.rows(' ') {
            let cells: String = row.flat_map(|letter| ['|', letter]).collect();
            write!(f, "\n{cells}|\n{rule}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, rule) = (self.shape.line(), self.shape.rule());
        match rule == Rule::default() {
            true => write!(f, "Board({} {line})", self.notation()),
            false => write!(f, "Board({} {line} {rule})", self.notation()),
        }
    }
}
