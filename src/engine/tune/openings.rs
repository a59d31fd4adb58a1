//! Balanced openings: quick ones for self-play, and a book of careful ones for matches.

use super::games::{SIDE, start};
use super::selfplay::{engine, think};
use crate::engine::search::Eval;
use crate::engine::{Dice, Networks};
use crate::rules::{Cell, Position};
use std::ops::RangeInclusive;

/// How an opening is made and judged.
struct Recipe {
    /// At most eight, which is too few for a five.
    marks: RangeInclusive<usize>,
    /// Searches of so many nodes in turn have to score it within so much of 0.
    tests: &'static [(u64, Eval)],
}

const QUICK: Recipe = Recipe {
    marks: 2..=8,
    tests: &[(1_500, 200)],
};

pub(super) struct RandomOpening {
    pub cells: Vec<Cell>,
    pub position: Position,
}

pub(super) fn quick(networks: Networks, dice: &mut Dice) -> RandomOpening {
    balanced(&start(), &QUICK, networks, dice)
}

fn balanced(
    empty: &Position,
    recipe: &Recipe,
    networks: Networks,
    dice: &mut Dice,
) -> RandomOpening {
    loop {
        let cells = scatter(&recipe.marks, dice);
        let mut position = empty.clone();
        if cells.iter().any(|&cell| position.play(cell).is_err()) {
            continue;
        }
        let passes = |&(nodes, most): &(u64, Eval)| {
            let advice = think(&mut engine(networks, nodes, dice), &position).advice;
            advice.is_some_and(|advice| advice.score.abs() <= most)
        };
        if recipe.tests.iter().all(passes) {
            return RandomOpening { cells, position };
        }
    }
}

/// A few cells of a random square.
fn scatter(count: &RangeInclusive<usize>, dice: &mut Dice) -> Vec<Cell> {
    let width = 4 + dice.below(6);
    let top = dice.below(SIDE - width + 1);
    let left = dice.below(SIDE - width + 1);
    let mut cells: Vec<Cell> = (0..width * width)
        .map(|i| Cell::new(top + i / width, left + i % width))
        .collect();
    dice.shuffle(&mut cells);
    cells.truncate(count.start() + dice.below(count.clone().count()));
    cells
}
