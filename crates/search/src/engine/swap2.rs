//! The engine's part in swap2: placing stones that favour neither colour, and choosing a colour.

use super::{Engine, Level};
use crate::budget::Meter;
use tictactoe_rules::{Cell, Mark, Position};

/// The number of random openings that each round searches. The most even go on to the next round,
/// and every round gets the same share of the budget.
const OPENINGS_PER_ROUND: [usize; 3] = [48, 12, 3];
/// The node limit for one search, in case the budget has none.
const MAX_NODES: u64 = 20_000_000;
/// A stone goes within this many rows and columns of another.
const MAX_STONE_DISTANCE: usize = 3;
/// An expected score within this distance of 0.5 counts as even.
const EVEN_MARGIN: f64 = 0.04;

/// These are for this project's other crates, and may change.
impl Engine {
    /// Chooses the next `count` stones of a swap2 opening, which must be too few to fill the board
    /// or to win. `best` makes the position as even as it can.
    pub fn opening_stones(&mut self, position: &Position, count: usize) -> Vec<Cell> {
        if self.level != Level::Best {
            return self
                .random_stones(position, count, position.shape().centre())
                .0;
        }
        let mut meter = Meter::start(&self.budget);
        let shape = position.shape();
        // In the middle of the board Black is far ahead, so the first stone may go anywhere.
        let mut openings: Vec<(Vec<Cell>, Position)> = (0..OPENINGS_PER_ROUND[0])
            .map(|_| {
                let anchor = shape.cell(self.rng.below(shape.area()));
                self.random_stones(position, count, anchor)
            })
            .collect();
        let mut weight_left: usize = OPENINGS_PER_ROUND.len() * OPENINGS_PER_ROUND[0];
        for kept in OPENINGS_PER_ROUND {
            openings.truncate(kept);
            let weight = OPENINGS_PER_ROUND[0] / kept;
            let mut advantages = Vec::new();
            for opening in openings {
                let share = weight as f64 / weight_left as f64;
                weight_left -= weight;
                let advantage = match meter.check() {
                    Ok(()) => {
                        meter.portion(share, MAX_NODES, |meter| self.advantage(&opening.1, meter))
                    }
                    Err(_) => 1.0,
                };
                advantages.push((advantage.abs(), opening));
            }
            advantages.sort_by(|a, b| a.0.total_cmp(&b.0));
            openings = advantages.into_iter().map(|(_, opening)| opening).collect();
        }
        openings.swap_remove(0).0
    }

    /// Chooses the colour that looks better. Returns `None` if the colours look even and `may_pass`
    /// lets the engine leave the choice to its opponent.
    pub fn better_colour(&mut self, position: &Position, may_pass: bool) -> Option<Mark> {
        if self.level != Level::Best {
            return self.rng.pick(&Mark::BOTH);
        }
        let mut meter = Meter::start(&self.budget);
        let advantage = meter.capped(MAX_NODES, |meter| self.advantage(position, meter));
        match advantage {
            _ if may_pass && advantage.abs() < EVEN_MARGIN => None,
            0.0.. => Some(position.turn()),
            _ => Some(position.turn().other()),
        }
    }

    /// Returns the expected score of the side to move, minus 0.5.
    fn advantage(&mut self, position: &Position, meter: &mut Meter) -> f64 {
        let guess = self.estimate_excluding(position, &[], meter);
        guess.map_or(0.0, |guess| guess.chance - 0.5)
    }

    /// Places random stones, each near an existing stone or, on an empty board, near `anchor`.
    fn random_stones(
        &mut self,
        position: &Position,
        count: usize,
        anchor: Cell,
    ) -> (Vec<Cell>, Position) {
        let mut position = position.clone();
        let mut cells = Vec::new();
        for _ in 0..count {
            let stones: Vec<Cell> = position.board().marks().map(|(cell, _)| cell).collect();
            let centre = self.rng.pick(&stones).unwrap_or(anchor);
            let around = |middle: usize| {
                middle.saturating_sub(MAX_STONE_DISTANCE)..=middle + MAX_STONE_DISTANCE
            };
            let near: Vec<Cell> = around(centre.row)
                .flat_map(|row| around(centre.col).map(move |col| Cell::new(row, col)))
                .filter(|&cell| position.board().allows(cell, position.turn()))
                .collect();
            let cell = self
                .rng
                .pick(&near)
                .unwrap_or_else(|| self.rng.legal_move(&position));
            position.play(cell).expect("the move is legal");
            cells.push(cell);
        }
        (cells, position)
    }
}
