//! Perfect play on tiny boards that also makes the most of a fallible opponent.

use crate::{Cell, Outcome, Position, Value, Verdict};
use std::collections::HashMap;

/// Whether searching every line of play takes no time worth metering.
pub(super) fn is_tiny(position: &Position) -> bool {
    position.board().empty_count() <= 9 && position.shape().area() <= 25
}

/// How a position stands for the hero, the side that the moves are chosen for.
#[derive(Clone, Copy)]
struct Standing {
    /// 0 for a draw; otherwise `HORIZON` less the plies to the end, negative for a loss.
    score: i32,
    /// The chance of winning against `random` and against `casual`.
    odds: [f64; 2],
}

const HORIZON: i32 = 100;

impl Standing {
    /// Value and distance first, then the two chances weighted equally, rounded so that equals compare equal.
    fn merit(self) -> (i32, i64) {
        (self.score, ((self.odds[0] + self.odds[1]) * 1e9).round() as i64)
    }
}

struct Odds {
    position: Position,
    cells: Vec<Cell>,
    /// By the added marks in base 3, which also fix whose turn it is.
    known: HashMap<u32, Standing>,
}

/// The position's verdict, and every move that is best in value, distance and winning chances.
pub(super) fn best_moves(position: &Position) -> (Verdict, Vec<Cell>) {
    let cells = position.board().empty_cells().collect();
    let mut options = Odds { position: position.clone(), cells, known: HashMap::new() }.options(0, true);
    // Against a double threat every move loses as fast, but a block is still what anyone would expect.
    let obvious = position.board().obvious_moves(position.turn());
    options.retain(|(cell, _)| obvious.is_empty() || obvious.contains(cell));
    let best = options.iter().map(|(_, standing)| standing.merit()).max().unwrap_or_default();
    let plies = Some((HORIZON - best.0.abs()) as usize);
    let verdict = match best.0 {
        0 => Verdict { value: Value::Draw, plies: None },
        1.. => Verdict { value: Value::Win, plies },
        _ => Verdict { value: Value::Loss, plies },
    };
    (verdict, options.iter().filter(|(_, standing)| standing.merit() == best).map(|&(cell, _)| cell).collect())
}

impl Odds {
    fn options(&mut self, key: u32, hero_moves: bool) -> Vec<(Cell, Standing)> {
        let mut options = Vec::with_capacity(self.cells.len());
        for place in 0..self.cells.len() {
            let cell = self.cells[place];
            if self.position.board().get(cell).is_some() {
                continue;
            }
            let key = key + 3u32.pow(place as u32) * (1 + u32::from(hero_moves));
            let mut standing = self.known.get(&key).copied().unwrap_or_else(|| self.after(cell, key, hero_moves));
            standing.score -= standing.score.signum();
            options.push((cell, standing));
        }
        options
    }

    fn after(&mut self, cell: Cell, key: u32, hero_moved: bool) -> Standing {
        self.position.play(cell).expect("an empty cell of an unfinished game");
        let standing = match self.position.outcome() {
            Some(Outcome::Draw) => Standing { score: 0, odds: [0.0; 2] },
            Some(Outcome::Win(_)) if hero_moved => Standing { score: HORIZON, odds: [1.0; 2] },
            Some(Outcome::Win(_)) => Standing { score: -HORIZON, odds: [0.0; 2] },
            None if hero_moved => self.against_opponent(key),
            None => {
                let standings = self.options(key, true).into_iter().map(|(_, standing)| standing);
                standings.max_by_key(|standing| standing.merit()).expect("an unfinished game has a move")
            }
        };
        self.position.take_back(cell);
        self.known.insert(key, standing);
        standing
    }

    fn against_opponent(&mut self, key: u32) -> Standing {
        let options = self.options(key, false);
        let obvious = self.position.board().obvious_moves(self.position.turn());
        let mean = |model: usize| {
            let played = options.iter().filter(|(cell, _)| model == 0 || obvious.is_empty() || obvious.contains(cell));
            played.clone().map(|(_, standing)| standing.odds[model]).sum::<f64>() / played.count() as f64
        };
        Standing {
            score: options.iter().map(|(_, standing)| standing.score).min().unwrap_or(0),
            odds: [mean(0), mean(1)],
        }
    }
}
