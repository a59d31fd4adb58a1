//! The root position's empty cells as bits, and its lines in terms of them.
//! `solver/mod.rs` defines line and gap.

use crate::geometry::{off_centre, open_lines};
use crate::solver::exact::Bitboard;
use tictactoe_rules::{Board, Cell, Line, Mark, Position, Shape, renju};

/// This bounds the depth of the search.
const MAX_EMPTY: usize = 256;

/// A bit for each of the layout's cells.
pub(super) type Cells = u64;

/// The cells that each mark has taken since the root position.
pub(super) type AddedMarks = [Cells; 2];

/// One side's line that could still win at the root.
#[derive(Clone, Copy)]
pub(super) struct RootLine {
    pub gaps: Cells,
    /// What each end holds at the root, and its bit if it is empty.
    ends: [(Option<Mark>, Cells); 2],
}

impl RootLine {
    pub fn can_win(&self, shape: Shape, mark: Mark, added: AddedMarks) -> bool {
        let flanks = self.ends.map(|(at_root, bit)| {
            let holds = |mark: &Mark| added[mark.index()] & bit != 0;
            at_root.or(Mark::BOTH.into_iter().find(holds))
        });
        self.gaps & added[mark.other().index()] == 0 && shape.rule().line_wins(mark, flanks)
    }

    /// The cells that decide whether the line can win.
    pub fn support(&self) -> Cells {
        self.gaps | self.ends[0].1 | self.ends[1].1
    }
}

pub(super) struct Layout {
    pub shape: Shape,
    pub turn: Mark,
    board: Board,
    /// The empty cells that can matter, the most central first.
    pub cells: Vec<Cell>,
    /// The other empty cells. A move on one only passes the turn, and is never forbidden.
    pub spare: Vec<Cell>,
    /// The bit of each cell of the board, or 0 for a cell that has none.
    bits: Vec<Cells>,
    /// Each mark's lines.
    pub lines: [Vec<RootLine>; 2],
    /// Under renju, the gaps of each six in a row that x could still make.
    pub overlines: Vec<Cells>,
}

impl Layout {
    /// `None` if too many cells can matter.
    pub fn new(position: &Position) -> Option<Layout> {
        let (board, shape) = (position.board(), position.shape());
        if board.empty_count() > MAX_EMPTY {
            return None;
        }
        let sixes = possible_overlines(board);
        let mut matters = vec![false; shape.area()];
        let lines = Mark::BOTH
            .into_iter()
            .flat_map(|mark| open_lines(board, mark));
        let on_lines = lines.flat_map(|(line, _)| line.cells(shape).chain(line.ends(shape)));
        for cell in on_lines.chain(sixes.iter().flatten().copied()) {
            if shape.contains(cell) {
                matters[shape.index(cell)] = true;
            }
        }
        let (mut cells, spare): (Vec<Cell>, Vec<Cell>) = board
            .empty_cells()
            .partition(|&cell| matters[shape.index(cell)]);
        if cells.len() > Cells::BITS as usize {
            return None;
        }
        cells.sort_by_key(|&cell| off_centre(shape, cell));

        let mut bits = vec![0; shape.area()];
        for (number, &cell) in cells.iter().enumerate() {
            bits[shape.index(cell)] = 1 << number;
        }
        let bit = |cell| {
            if shape.contains(cell) {
                bits[shape.index(cell)]
            } else {
                0
            }
        };
        let live_line = |(line, _): (Line, usize)| RootLine {
            gaps: line.cells(shape).map(bit).sum(),
            ends: line.ends(shape).map(|end| (board.get(end), bit(end))),
        };
        Some(Layout {
            shape,
            turn: position.turn(),
            board: board.clone(),
            lines: Mark::BOTH.map(|mark| open_lines(board, mark).map(live_line).collect()),
            overlines: sixes
                .iter()
                .map(|six| six.iter().copied().map(bit).sum())
                .collect(),
            cells,
            spare,
            bits,
        })
    }

    pub fn all_cells(&self) -> Cells {
        Cells::collect(0..self.cells.len())
    }

    /// The bit of `cell`, or 0 if it is a spare cell.
    pub fn bit(&self, cell: Cell) -> Cells {
        self.bits[self.shape.index(cell)]
    }

    /// Whether `mark` may play the empty cell with this number.
    pub fn allows(&self, number: usize, mark: Mark, added: AddedMarks) -> bool {
        let mark_at = |cell| {
            let holds = |mark: &Mark| added[mark.index()] & self.bit(cell) != 0;
            self.board.get(cell).or(Mark::BOTH.into_iter().find(holds))
        };
        !self.shape.rule().restricts(mark)
            || renju::foul(self.shape, mark_at, self.cells[number]).is_none()
    }
}

fn possible_overlines(board: &Board) -> Vec<Vec<Cell>> {
    let shape = board.shape();
    if !shape.rule().restricts(Mark::X) {
        return Vec::new();
    }
    let with_next = |line: Line| line.cells(shape).chain([line.ends(shape)[1]]).collect();
    let is_usable = |&cell: &Cell| shape.contains(cell) && board.get(cell) != Some(Mark::O);
    let sixes = shape.lines().map(with_next);
    sixes
        .filter(|six: &Vec<Cell>| six.iter().all(is_usable))
        .collect()
}
