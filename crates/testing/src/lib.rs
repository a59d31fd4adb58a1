//! What the tests of several crates share: seeded inputs, and plain versions of the rules and of
//! minimax to compare with.

pub mod beginner;
pub mod plain;
pub mod reference;
pub mod variants;

use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use std::collections::HashSet;
use tictactoe::{Budget, Cell, Engine, Game, Level, Mark, Position, Seat, Shape};

const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// The minimax score of a game that is won. It is above any number of plies.
const WON: i32 = 1000;

/// A proptest configuration that runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn shape(rows: usize, cols: usize, line: usize) -> Shape {
    Shape::new(rows, cols).unwrap().with_line(line).unwrap()
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn nodes(nodes: u64) -> Budget {
    Budget::unlimited().with_nodes(nodes)
}

pub fn engine(level: Level, seed: u64, budget: u64) -> Engine {
    Engine::new(level, seed).with_budget(nodes(budget))
}

/// A game between two people after these moves, with x starting.
pub fn game(shape: Shape, moves: &[(usize, usize)]) -> Game {
    let mut game = Game::new(
        Position::start(shape, Mark::X),
        Seat::default(),
        Seat::second_person(),
    );
    moves
        .iter()
        .for_each(|&(row, col)| game.play(Cell::new(row, col)).unwrap());
    game
}

pub fn random_shape(rng: &mut ChaCha8Rng, max_side: usize) -> Shape {
    let (rows, cols) = (
        rng.random_range(1..=max_side),
        rng.random_range(1..=max_side),
    );
    let longest = if rng.random() {
        rows.max(cols)
    } else {
        rows.max(cols).min(7)
    };
    shape(rows, cols, rng.random_range(1..=longest))
}

/// An unfinished position with up to `marks` marks, each x with the chance `x_share`, and either
/// side to move.
pub fn scatter(rng: &mut ChaCha8Rng, shape: Shape, marks: usize, x_share: f64) -> Position {
    let mut board = tictactoe::Board::empty(shape);
    let mut cells: Vec<Cell> = shape.cells().collect();
    rand::seq::SliceRandom::shuffle(&mut cells[..], rng);
    for &cell in cells.iter().take(marks) {
        let mark = if rng.random_bool(x_share) {
            Mark::X
        } else {
            Mark::O
        };
        for mark in [mark, mark.other()] {
            board.place(cell, mark).unwrap();
            if board.outcome().is_none() {
                break;
            }
            board.remove(cell);
        }
    }
    Position::new(board, if rng.random() { Mark::X } else { Mark::O })
}

/// Every 3×3 position that play reaches with `first` starting.
pub fn reachable(first: Mark) -> Vec<Position> {
    let mut all = vec![Position::start(Shape::CLASSIC, first)];
    let (mut seen, mut next) = (HashSet::new(), 0);
    while let Some(position) = all.get(next).cloned() {
        all.extend(
            children(&position)
                .map(|(_, child)| child)
                .filter(|child| seen.insert(child.clone())),
        );
        next += 1;
    }
    all
}

/// Every unfinished 3×3 position, with either side starting.
pub fn unfinished() -> Vec<Position> {
    [Mark::X, Mark::O]
        .into_iter()
        .flat_map(reachable)
        .filter(|position| position.outcome().is_none())
        .collect()
}

pub fn children(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    position
        .board()
        .empty_cells()
        .filter_map(|cell| Some((cell, position.after(cell).ok()?)))
}

pub fn json_lines(text: &str) -> impl Iterator<Item = (Position, serde_json::Value)> {
    let read = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
    text.lines()
        .map(read)
        .map(|json| (position(json["position"].as_str().unwrap()), json))
}
