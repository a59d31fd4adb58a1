//! Balanced openings: quick ones for self-play, and a book of careful ones for matches.

use super::selfplay::{engine, search_move};
use std::ops::RangeInclusive;
use tictactoe_rules::{Cell, Mark, Position, Shape};
use tictactoe_search::engine::search::Eval;
use tictactoe_search::engine::{Networks, SeededRng, renju_bias};

/// How an opening is made and judged.
struct OpeningSettings {
    /// The number of marks. It is at most eight, which is too few for a five.
    marks: RangeInclusive<usize>,
    /// Pairs of a node limit and a margin. Each search in turn has to score the opening within its
    /// margin of even.
    tests: &'static [(usize, Eval)],
}

const QUICK: OpeningSettings = OpeningSettings {
    marks: 2..=8,
    tests: &[(600, 250)],
};
/// With so many marks, self-play is very unlikely to meet the same opening.
const CAREFUL: OpeningSettings = OpeningSettings {
    marks: 5..=8,
    tests: &[(1_500, 120), (30_000, 70), (400_000, 50)],
};

pub(super) struct RandomOpening {
    pub cells: Vec<Cell>,
    pub position: Position,
}

pub(super) fn quick(shape: Shape, networks: Networks, rng: &mut SeededRng) -> RandomOpening {
    balanced(shape, &QUICK, networks, rng)
}

/// Generates openings as lines of a Gomocup list, which hold the marks' offsets from the centre,
/// across and down.
pub(super) fn book(shape: Shape) -> impl Iterator<Item = String> {
    let mut rng = SeededRng::new(u64::MAX - 1, shape.rule() as u64);
    std::iter::repeat_with(move || {
        let offset = |place: usize| place as isize - shape.rows() as isize / 2;
        let word = |cell: &Cell| format!("{},{}", offset(cell.col), offset(cell.row));
        let opening = balanced(shape, &CAREFUL, Networks::BuiltIn, &mut rng);
        opening
            .cells
            .iter()
            .map(word)
            .collect::<Vec<_>>()
            .join(", ")
    })
}

fn balanced(
    shape: Shape,
    settings: &OpeningSettings,
    networks: Networks,
    rng: &mut SeededRng,
) -> RandomOpening {
    loop {
        let cells = scatter(shape.rows(), &settings.marks, rng);
        let mut position = Position::start(shape, Mark::X);
        if cells.iter().any(|&cell| position.play(cell).is_err()) {
            continue;
        }
        let passes = |&(nodes, max): &(usize, Eval)| {
            let score = search_move(&mut engine(networks, nodes, rng), &position).score();
            score.is_some_and(|score| (score - renju_bias(&position)).abs() <= max)
        };
        if settings.tests.iter().all(passes) {
            return RandomOpening { cells, position };
        }
    }
}

/// A few cells of a random square.
fn scatter(side: usize, count: &RangeInclusive<usize>, rng: &mut SeededRng) -> Vec<Cell> {
    let width = 4 + rng.below(6);
    let top = rng.below(side - width + 1);
    let left = rng.below(side - width + 1);
    let mut cells: Vec<Cell> = (0..width * width)
        .map(|i| Cell::new(top + i / width, left + i % width))
        .collect();
    rng.shuffle(&mut cells);
    cells.truncate(count.start() + rng.below(count.clone().count()));
    cells
}
