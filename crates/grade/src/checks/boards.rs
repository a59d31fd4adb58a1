//! The boards that functions are tried on. They are the same for every student, and the simplest come first.

use crate::assignment::BoardFormat;
use crate::reference::{is_over, turn, with_mark};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use std::sync::LazyLock;
use tictactoe_rules::{Board, Cell, Mark, Shape};

/// How many boards of each size are filled at random. 3×3 gets four times as many.
const RANDOM_BOARDS: usize = 80;

pub fn empty(size: usize) -> Board {
    Board::empty(Shape::new(size, size).expect("the assignment's sizes have been checked"))
}

pub fn size(board: &Board) -> usize {
    board.shape().rows()
}

pub fn rng(seed: usize) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed as u64)
}

/// All boards for an assignment, size by size. None has lines of both marks.
pub fn all(format: &BoardFormat) -> Vec<Board> {
    if format.x_starts {
        return reachable();
    }
    format
        .sizes
        .iter()
        .flat_map(|&size| arrangements(size))
        .collect()
}

/// Every board of a 3×3 game that x starts.
pub fn reachable() -> Vec<Board> {
    static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(find_reachable);
    BOARDS.clone()
}

fn find_reachable() -> Vec<Board> {
    let (mut boards, mut seen) = (vec![empty(3)], HashSet::new());
    let mut next = 0;
    while let Some(board) = boards.get(next).cloned() {
        next += 1;
        for cell in board.empty_cells().filter(|_| !is_over(&board)) {
            let after = with_mark(&board, cell, turn(&board)).expect("the cell is empty");
            if seen.insert(after.to_string()) {
                boards.push(after);
            }
        }
    }
    boards
}

/// Boards with each line complete, open in each cell, and blocked in each cell. There are also full boards,
/// boards with one empty cell, and boards filled at random.
fn arrangements(size: usize) -> Vec<Board> {
    let (shape, mut rng) = (empty(size).shape(), rng(size));
    let mut boards = vec![empty(size)];
    let mut threats = [Vec::new(), Vec::new()];
    for (line, mark) in shape
        .lines()
        .flat_map(|line| Mark::BOTH.map(|mark| (line, mark)))
    {
        let mut whole = empty(size);
        line.cells(shape)
            .for_each(|cell| _ = whole.place(cell, mark));
        for gap in line.cells(shape) {
            let mut open = whole.clone();
            open.remove(gap);
            boards.extend(with_mark(&open, gap, mark.other()));
            boards.push(open.clone());
            threats[mark.index()].push(open);
        }
        boards.push(filled(whole.clone(), 0.5, &mut rng));
        boards.push(filled(whole.clone(), 1.0, &mut rng));
        boards.push(whole);
    }
    // Both marks threaten to win, on lines that lie in either order.
    for own in &threats[Mark::O.index()] {
        for other in threats[Mark::X.index()].sample(&mut rng, if size == 3 { 24 } else { 3 }) {
            let mut both = own.clone();
            other
                .marks()
                .for_each(|(cell, mark)| _ = both.place(cell, mark));
            boards.push(both);
        }
    }
    for cell in shape.cells() {
        let mut nearly_full = filled(empty(size), 1.0, &mut rng);
        boards.push(nearly_full.clone());
        nearly_full.remove(cell);
        boards.push(nearly_full);
    }
    for _ in 0..if size == 3 {
        4 * RANDOM_BOARDS
    } else {
        RANDOM_BOARDS
    } {
        let share = rng.random_range(0.1..1.0);
        boards.push(filled(empty(size), share, &mut rng));
    }
    let mut seen = HashSet::new();
    boards.retain(|board| seen.insert(board.to_string()));
    boards.sort_by_key(|board| std::cmp::Reverse(board.empty_count()));
    boards
}

/// Puts marks on about this share of the empty cells, and completes no line.
fn filled(mut board: Board, share: f64, rng: &mut ChaCha8Rng) -> Board {
    let cells: Vec<Cell> = board.empty_cells().collect();
    for cell in cells {
        let is_safe = |mark: &Mark| !board.winning_moves(*mark).contains(&cell);
        if let Some(mark) = Mark::BOTH.into_iter().filter(is_safe).choose(rng)
            && rng.random_bool(share)
        {
            _ = board.place(cell, mark);
        }
    }
    board
}

/// The only mark that `after` has more than `before`, if nothing else has changed.
pub fn added_mark(before: &Board, after: &Board) -> Option<(Cell, Mark)> {
    let (cell, mark) = after
        .marks()
        .find(|&(cell, _)| before.get(cell).is_none())?;
    is_same(&with_mark(before, cell, mark).ok()?, after).then_some((cell, mark))
}

pub fn is_same(one: &Board, other: &Board) -> bool {
    one.shape() == other.shape() && one.marks().eq(other.marks())
}

/// The direction of `mark`'s complete lines, if they all have one.
pub fn winning_direction(board: &Board, mark: Mark) -> Option<usize> {
    let mut directions = board.complete_lines(mark).map(|line| line.direction);
    directions
        .next()
        .filter(|&first| directions.all(|direction| direction == first))
}

/// How the person in a game chooses moves, so that the games end in every way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    Lose,
    Draw,
    /// One side or the other wins with the last move.
    LastMoveWins,
}

impl Aim {
    pub fn of_game(number: usize) -> Aim {
        [Aim::Win, Aim::Lose, Aim::Draw, Aim::LastMoveWins][number % 4]
    }

    /// Chooses the move of `mark` on a board that has an empty cell.
    pub fn choose(self, board: &Board, mark: Mark, rng: &mut ChaCha8Rng) -> Cell {
        let (wins, blocks) = (board.winning_moves(mark), board.winning_moves(mark.other()));
        let is_fork = |cell| {
            with_mark(board, cell, mark).is_ok_and(|after| after.winning_moves(mark).len() > 1)
        };
        let rating = |cell: Cell| {
            let (wins, blocks) = (
                i32::from(wins.contains(&cell)),
                i32::from(blocks.contains(&cell)),
            );
            match (self, board.empty_count()) {
                (Aim::Win, _) | (Aim::LastMoveWins, 3) => {
                    (if self == Aim::Win { 4 } else { -4 }) * wins
                        + 2 * blocks
                        + i32::from(is_fork(cell))
                }
                (Aim::Lose, _) | (Aim::LastMoveWins, 2) => -2 * wins - blocks,
                (Aim::Draw | Aim::LastMoveWins, _) => blocks - 2 * wins,
            }
        };
        let best = board.empty_cells().map(rating).max();
        let cells = board
            .empty_cells()
            .filter(|&cell| Some(rating(cell)) == best);
        cells.choose(rng).expect("the board has an empty cell")
    }
}
