use super::bitboard::Bitboard;
use crate::rules::{Board, Cell, Mark, Shape};

/// The empty cells that lie on a line which someone can still complete.
///
/// Their order breaks ties between moves: the centre first, and the same way on a board and its transpose.
pub(super) fn live_cells(board: &Board) -> Vec<Cell> {
    let shape = board.shape();
    let mut live = vec![false; shape.area()];
    for line in shape.lines().filter(|&line| {
        Mark::BOTH
            .iter()
            .any(|&mark| board.missing(line, mark).is_some())
    }) {
        board.gaps(line).for_each(|index| live[index] = true);
    }
    let mut cells: Vec<Cell> = shape
        .cells()
        .filter(|&cell| live[shape.index(cell)])
        .collect();
    cells.sort_by_key(|&cell| {
        let place = if shape.rows() > shape.cols() {
            (cell.col, cell.row)
        } else {
            (cell.row, cell.col)
        };
        (shape.off_centre(cell), place)
    });
    cells
}

/// A position without its geometry: the live cells, and each side's lines as sets of them.
pub(super) struct Hypergraph<B> {
    pub cells: Vec<Cell>,
    /// By mark. No line contains another of the same side.
    pub lines: [Vec<B>; 2],
    /// Each symmetry of the position but the identity, as the image of every cell.
    symmetries: Vec<Vec<u8>>,
}

impl<B: Bitboard> Hypergraph<B> {
    pub fn new(board: &Board, cells: Vec<Cell>) -> Hypergraph<B> {
        let shape = board.shape();
        let mut numbers = vec![0u8; shape.area()];
        for (number, &cell) in cells.iter().enumerate() {
            numbers[shape.index(cell)] = number as u8;
        }
        let lines = Mark::BOTH.map(|mark| {
            let as_set =
                |(line, _)| B::collect(board.gaps(line).map(|index| usize::from(numbers[index])));
            let mut all: Vec<B> = board.open_lines(mark).map(as_set).collect();
            all.sort_by_key(|line| (line.count(), line.fold()));
            let mut least: Vec<B> = Vec::new();
            for line in all {
                if least.iter().all(|&shorter| (shorter & !line).any()) {
                    least.push(line);
                }
            }
            least
        });
        let symmetries = (1..if shape.rows() == shape.cols() { 8 } else { 4 })
            .filter(|&turn| {
                board
                    .marks()
                    .all(|(cell, mark)| board.get(reflect(shape, turn, cell)) == Some(mark))
            })
            .map(|turn| {
                cells
                    .iter()
                    .map(|&cell| numbers[shape.index(reflect(shape, turn, cell))])
                    .collect()
            })
            .collect();
        Hypergraph {
            cells,
            lines,
            symmetries,
        }
    }

    pub fn all_cells(&self) -> B {
        B::collect(0..self.cells.len())
    }

    /// A bit for each symmetry that leaves every one of `sets` as it is.
    pub fn symmetries_of(&self, sets: [B; 2]) -> u8 {
        let keeps = |&number: &usize| sets.iter().all(|&set| self.image(number, set) == set);
        (0..self.symmetries.len())
            .filter(keeps)
            .map(|number| 1 << number)
            .sum()
    }

    pub fn image(&self, symmetry: usize, set: B) -> B {
        B::collect(
            set.cells()
                .map(|cell| usize::from(self.symmetries[symmetry][cell])),
        )
    }
}

/// The bits of `turn` flip the rows, flip the columns, and swap the two.
fn reflect(shape: Shape, turn: u8, cell: Cell) -> Cell {
    let row = if turn & 1 == 0 {
        cell.row
    } else {
        shape.rows() - 1 - cell.row
    };
    let col = if turn & 2 == 0 {
        cell.col
    } else {
        shape.cols() - 1 - cell.col
    };
    if turn & 4 == 0 {
        Cell::new(row, col)
    } else {
        Cell::new(col, row)
    }
}
