//! The board as the protocol has it. Stones are ours or the opponent's, and colours are never named.

use tictactoe_rules::{Board, Cell, FIVE, Mark, Position, Rule, Shape};
use tictactoe_text::{quote, whole_number};

pub(super) const OWN: Mark = Mark::X;
pub(super) const THEIRS: Mark = Mark::O;

/// The text that stands for a pass in place of a cell, as Rapfi writes it.
pub const PASS: &str = "-1,-1";

/// Whether `text` is a pass, ignoring spaces.
pub fn is_pass(text: &str) -> bool {
    text.split(',').map(str::trim).eq(PASS.split(','))
}

/// Which number of a pair comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axes {
    /// Gomocup's order.
    ColumnFirst,
    /// Yixin-Board's order.
    RowFirst,
}

impl Axes {
    pub fn cell(self, [first, second]: [usize; 2]) -> Cell {
        match self {
            Axes::ColumnFirst => Cell::new(second, first),
            Axes::RowFirst => Cell::new(first, second),
        }
    }

    /// Reads a cell, or `None` for a pass.
    pub fn read_move(self, text: &str) -> Result<Option<Cell>, String> {
        if is_pass(text) {
            return Ok(None);
        }
        Ok(Some(self.cell(numbers(text, "x,y")?)))
    }

    pub fn pair(self, cell: Cell) -> [usize; 2] {
        match self {
            Axes::ColumnFirst => [cell.col, cell.row],
            Axes::RowFirst => [cell.row, cell.col],
        }
    }

    pub fn text(self, cell: Cell) -> String {
        let [first, second] = self.pair(cell);
        format!("{first},{second}")
    }

    pub fn list(self, cells: &[Cell]) -> String {
        let texts: Vec<String> = cells.iter().map(|&cell| self.text(cell)).collect();
        texts.join(" ")
    }
}

/// Parses `N` numbers with commas between them. `wanted` describes them in the error.
pub(super) fn numbers<const N: usize>(text: &str, wanted: &str) -> Result<[usize; N], String> {
    let numbers: Option<Vec<usize>> = text
        .split(',')
        .map(|word| whole_number(word.trim()).flatten())
        .collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("expected {wanted}, found {}", quote(text)))
}

#[derive(Clone)]
pub(super) struct Stones {
    /// The board's marks are [`OWN`] and [`THEIRS`]. It has no rule, since `INFO rule` may come
    /// later.
    board: Board,
    pub axes: Axes,
    /// Who has passed, the earliest first.
    passes: Vec<Mark>,
    /// The side that did not make the last move.
    pub to_move: Mark,
}

impl Stones {
    pub fn new(rows: usize, cols: usize, axes: Axes) -> Result<Stones, String> {
        let shape = Shape::new(rows, cols).and_then(|shape| shape.with_line(FIVE));
        Ok(Stones {
            board: Board::empty(shape.map_err(|error| error.to_string())?),
            axes,
            passes: Vec::new(),
            to_move: OWN,
        })
    }

    pub fn cleared(&self) -> Stones {
        Stones {
            board: Board::empty(self.board.shape()),
            axes: self.axes,
            passes: Vec::new(),
            to_move: OWN,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.board.is_empty()
    }

    pub fn add(&mut self, cell: Cell, owner: Mark) -> Result<(), String> {
        let placed = self.board.place(cell, owner);
        placed.map_err(|error| format!("{}: {error}", self.axes.text(cell)))?;
        self.to_move = owner.other();
        Ok(())
    }

    /// Places a stone, or passes if `cell` is `None`.
    pub fn play(&mut self, cell: Option<Cell>, owner: Mark) -> Result<(), String> {
        if let Some(cell) = cell {
            return self.add(cell, owner);
        }
        if self.passes.len() == self.board.shape().area() {
            return Err("there are more passes than cells".to_owned());
        }
        self.passes.push(owner);
        self.to_move = owner.other();
        Ok(())
    }

    /// Takes back the stone on `cell`, or the last pass if `cell` is `None`.
    pub fn take_back(&mut self, cell: Option<Cell>) -> Result<(), String> {
        let Some(cell) = cell else {
            self.to_move = self.passes.pop().ok_or("there is no pass to take back")?;
            return Ok(());
        };
        let owner = self.board.remove(cell);
        self.to_move =
            owner.ok_or_else(|| format!("there is no stone on {}", self.axes.text(cell)))?;
        Ok(())
    }

    /// Gives each side the other's stones.
    pub fn exchange(&mut self) {
        self.board = recoloured(&self.board, self.board.shape(), true);
        for owner in &mut self.passes {
            *owner = owner.other();
        }
        self.to_move = self.to_move.other();
    }

    /// Under renju x has to be Black, who has made more moves, or as many and is to move. A pass
    /// counts as a move.
    pub fn position(&self, rule: Rule) -> Position {
        let shape = self
            .board
            .shape()
            .with_rule(rule)
            .expect("the line is five");
        let passes = |owner| self.passes.iter().filter(|&&side| side == owner).count();
        let moves = |owner| self.board.count(owner) + passes(owner);
        let lead = |owner| (moves(owner), owner == self.to_move);
        let swaps = rule.restricts(Mark::X) && lead(THEIRS) > lead(OWN);
        let turn = if swaps {
            self.to_move.other()
        } else {
            self.to_move
        };
        Position::new(recoloured(&self.board, shape, swaps), turn)
    }
}

fn recoloured(board: &Board, shape: Shape, swaps: bool) -> Board {
    let mut copy = Board::empty(shape);
    for (cell, mark) in board.marks() {
        let mark = if swaps { mark.other() } else { mark };
        copy.place(cell, mark).expect("the boards have one size");
    }
    copy
}
