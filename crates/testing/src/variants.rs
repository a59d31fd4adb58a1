//! Test positions and checks for the rules other than freestyle.

use crate::engine;
use crate::plain::Plain;
use crate::reference::verdict;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tictactoe::{Board, Budget, Cell, Level, Mark, Position, Rule, Shape, Value, analyze, solve};

/// Every rule but freestyle, which comes first.
pub const OTHER_RULES: [Rule; Rule::ALL.len() - 1] = *Rule::ALL.last_chunk().unwrap();

pub fn ruled(rows: usize, cols: usize, line: usize, rule: Rule) -> Shape {
    crate::shape(rows, cols, line).with_rule(rule).unwrap()
}

/// The cell of a 15×15 board with a name such as `h8`.
pub fn at(name: &str) -> Cell {
    let rank: usize = name[1..].parse().unwrap();
    Cell::new(15 - rank, usize::from(name.as_bytes()[0] - b'a'))
}

pub fn stones(black: &str, white: &str, turn: Mark, rule: Rule) -> Position {
    let mut board = Board::empty(ruled(15, 15, 5, rule));
    for (names, mark) in [(black, Mark::X), (white, Mark::O)] {
        for name in names.split_whitespace() {
            board.place(at(name), mark).unwrap();
        }
    }
    Position::new(board, turn)
}

/// An unfinished position in which nobody wins at once, with about `empty` cells left. Those that
/// are left tend to be the ones that matter, since a mark there would have made a threat.
pub fn crowded(rng: &mut ChaCha8Rng, shape: Shape, empty: usize) -> Option<Position> {
    let mut board = Board::empty(shape);
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.shuffle(rng);
    let x_share = rng.random_range(0.3..0.8);
    let is_quiet =
        |board: &Board| board.winner().is_none() && board.obvious_move(Mark::O).is_none();
    let mut left = shape.area();
    for cell in cells {
        if left == empty {
            break;
        }
        let mark = if rng.random_bool(x_share) {
            Mark::X
        } else {
            Mark::O
        };
        board.place(cell, mark).unwrap();
        if is_quiet(&board) {
            left -= 1;
        } else {
            board.remove(cell);
        }
    }
    let turn = if rng.random() { Mark::X } else { Mark::O };
    let position = Position::new(board, turn);
    (left == empty && position.outcome().is_none()).then_some(position)
}

/// Checks every value, distance and move against minimax, and returns the position's value.
pub fn check_against_minimax(position: &Position, budget: &Budget) -> Value {
    let (mut plain, mut known) = (Plain::of(position), HashMap::new());
    let legal = plain.legal_moves(position.turn()).into_iter();
    let scores: Vec<(Cell, i32)> = legal
        .map(|cell| (cell, plain.score(cell, position.turn(), &mut known)))
        .collect();
    let best = plain.best(position.turn(), &mut known);

    let analysis = analyze(position, budget);
    let found = analysis
        .moves
        .iter()
        .map(|&(cell, v)| (cell, (v.value, v.plies)));
    let expected = scores.iter().map(|&(cell, score)| (cell, verdict(score)));
    assert_eq!(
        found.collect::<Vec<_>>(),
        expected.collect::<Vec<_>>(),
        "{position}"
    );
    assert_eq!(
        (analysis.verdict.value, analysis.verdict.plies),
        verdict(best),
        "{position}"
    );

    let solution = solve(position, budget);
    assert_eq!(solution.value, verdict(best).0, "{position}");
    for cell in [
        solution.cell,
        engine(Level::Best, 1, 1_000_000).choose(position),
    ] {
        if scores.is_empty() {
            assert_eq!(cell, None, "{position}");
            continue;
        }
        let (_, score) = scores
            .iter()
            .find(|&&(legal, _)| Some(legal) == cell)
            .unwrap();
        assert_eq!(score.signum(), best.signum(), "{position} {cell:?}");
    }
    solution.value
}
