//! Small positions for the solver's tests.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use tictactoe_rules::{Mark, Position, Rule, Shape};

/// Rows, columns and line.
const SHAPES: [(usize, usize, usize); 7] = [
    (4, 4, 3),
    (5, 5, 4),
    (5, 6, 4),
    (6, 6, 4),
    (4, 8, 4),
    (7, 7, 5),
    (8, 8, 5),
];

/// An unfinished position. Both sides have marks all over it, so the defender's own threats are
/// always in play.
pub(super) fn random_position(rng: &mut ChaCha8Rng, rule: Rule) -> Position {
    let shapes = SHAPES
        .into_iter()
        .filter(|&(_, _, line)| line == 5 || !rule.needs_five());
    let (rows, cols, line) = shapes.choose(rng).unwrap();
    let size = Shape::new(rows, cols).unwrap();
    let shape = size.with_line(line).unwrap().with_rule(rule).unwrap();
    let mut position = Position::start(shape, Mark::X);
    for _ in 0..2 + rng.random_range(0..shape.area() / 2) {
        let board = position.board();
        let cell = board
            .obvious_move(position.turn())
            .or_else(|| position.legal_moves().choose(rng));
        let next = position.after(cell.unwrap()).unwrap();
        if next.outcome().is_none() {
            position = next;
        }
    }
    position
}
