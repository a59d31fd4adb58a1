//! A position as a positional game: cells are the vertices, and each side's lines its edges.
//! `mod.rs` defines the terms.

use super::bitboard::Bitboard;
use crate::geometry::{off_centre, open_lines};
use tictactoe_rules::{Board, Cell, Mark, Transform};

/// The empty cells that lie on a line which someone can still complete.
///
/// Their order breaks ties between moves: the centre first, and the same way on a board and its
/// transpose.
pub(super) fn live_cells(board: &Board) -> Vec<Cell> {
    let shape = board.shape();
    let mut live = vec![false; shape.area()];
    for line in shape.lines() {
        let is_open = |mark| board.missing(line, mark).is_some();
        if is_open(Mark::X) || is_open(Mark::O) {
            for index in board.gaps(line) {
                live[index] = true;
            }
        }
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
        (off_centre(shape, cell), place)
    });
    cells
}

/// A position without its geometry. The search knows a cell by its place in `cells`.
pub(super) struct Hypergraph<B> {
    pub cells: Vec<Cell>,
    /// Each mark's lines. No line contains another of the same mark.
    pub lines: [Vec<B>; 2],
    /// Each symmetry of the position but the identity, as the image of every cell.
    symmetries: Vec<Vec<u8>>,
}

/// Some of a hypergraph's symmetries, a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Symmetries(u64);

impl Symmetries {
    pub const NONE: Symmetries = Symmetries(0);

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.cells()
    }
}

impl<B: Bitboard> Hypergraph<B> {
    /// `cells` must be the board's live cells, and fit in `B`.
    pub fn new(board: &Board, cells: Vec<Cell>) -> Hypergraph<B> {
        let shape = board.shape();
        let mut numbers = vec![0u8; shape.area()];
        for (number, &cell) in cells.iter().enumerate() {
            numbers[shape.index(cell)] = number as u8;
        }
        let lines = Mark::BOTH.map(|mark| minimal_lines(board, mark, &numbers));
        let mut symmetries = Vec::new();
        for transform in Transform::all_but_identity(shape) {
            let image = |cell| transform.apply(shape, cell);
            let keeps = |(cell, mark)| board.get(image(cell)) == Some(mark);
            if board.marks().all(keeps) {
                let images = cells.iter().map(|&cell| numbers[shape.index(image(cell))]);
                symmetries.push(images.collect());
            }
        }
        Hypergraph {
            cells,
            lines,
            symmetries,
        }
    }

    /// A game in which only x has lines.
    pub fn of_lines(cells: Vec<Cell>, lines: Vec<B>) -> Hypergraph<B> {
        Hypergraph {
            cells,
            lines: [minimal(lines, !B::NONE), Vec::new()],
            symmetries: Vec::new(),
        }
    }

    pub fn all_cells(&self) -> B {
        B::collect(0..self.cells.len())
    }

    /// `None` if the cell is not live.
    pub fn number_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&live| live == cell)
    }

    /// The symmetries that leave both of `sets` as they are.
    pub fn symmetries_of(&self, sets: [B; 2]) -> Symmetries {
        let keeps = |&symmetry: &usize| sets.iter().all(|&set| self.image(symmetry, set) == set);
        Symmetries(u64::collect((0..self.symmetries.len()).filter(keeps)))
    }

    pub fn image(&self, symmetry: usize, set: B) -> B {
        B::collect(set.cells().map(|cell| self.image_of_cell(symmetry, cell)))
    }

    /// The lowest of `cell` and its images.
    pub fn canonical_cell(&self, symmetries: Symmetries, cell: usize) -> usize {
        symmetries
            .iter()
            .map(|symmetry| self.image_of_cell(symmetry, cell))
            .fold(cell, usize::min)
    }

    pub fn image_of_cell(&self, symmetry: usize, cell: usize) -> usize {
        usize::from(self.symmetries[symmetry][cell])
    }
}

/// Returns `mark`'s open lines as sets of gaps, without any set that contains another.
fn minimal_lines<B: Bitboard>(board: &Board, mark: Mark, numbers: &[u8]) -> Vec<B> {
    let all = open_lines(board, mark)
        .map(|(line, _)| B::collect(board.gaps(line).map(|index| usize::from(numbers[index]))))
        .collect();
    minimal(all, !B::NONE)
}

/// The lines whose gaps contain those of no other line, the shortest first.
pub(super) fn minimal<B: Bitboard>(mut lines: Vec<B>, empty: B) -> Vec<B> {
    lines.sort_by_key(|&line| ((line & empty).count(), line.fold()));
    let mut kept: Vec<B> = Vec::new();
    for line in lines {
        if !kept.iter().any(|&other| (other & empty).is_subset_of(line)) {
            kept.push(line);
        }
    }
    kept
}
