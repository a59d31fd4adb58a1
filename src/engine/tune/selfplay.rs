//! Games of the search against itself, from random openings, at a fixed number of nodes a move.

use crate::budget::{Budget, Meter};
use crate::engine::ranking::ranked_cells;
use crate::engine::search::{Eval, MATE_THRESHOLD};
use crate::engine::{Dice, Engine, Level};
use crate::eval::weights::Weights;
use crate::rules::{Cell, Mark, Outcome, Position, Shape};
use std::{error::Error, fmt, str::FromStr};

const SIDE: usize = 15;
/// An opening is kept if a search of `OPENING_NODES` scores it within this of 0.
const BALANCE: Eval = 200;
const OPENING_NODES: u64 = 1_500;
/// The rest of a won game needs no more than this a move.
const WON_GAME_NODES: u64 = 3_000;
/// A game that lasts this long is counted a draw.
const LONGEST_GAME: usize = 160;

/// A game as one line: `row,col` for each move, with `,score` if it was searched.
pub(super) struct SelfPlayGame {
    pub moves: Vec<(Cell, Option<Eval>)>,
}

impl SelfPlayGame {
    pub fn end(&self) -> Position {
        replay(self.moves.iter().map(|&(cell, _)| cell))
    }
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (Cell { row, col }, score) in &self.moves {
            match score {
                Some(score) => write!(f, "{row},{col},{score} ")?,
                None => write!(f, "{row},{col} ")?,
            }
        }
        Ok(())
    }
}

impl FromStr for SelfPlayGame {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<SelfPlayGame, Box<dyn Error>> {
        let mut moves = Vec::new();
        let mut position = start();
        for word in line.split_whitespace() {
            let mut numbers = word.split(',');
            let row = numbers.next().unwrap_or("").parse()?;
            let col = numbers.next().unwrap_or("").parse()?;
            let cell = Cell::new(row, col);
            position.play(cell)?;
            let score = numbers.next().map(str::parse).transpose()?;
            moves.push((cell, score));
        }
        Ok(SelfPlayGame { moves })
    }
}

/// Where every game begins.
pub(super) fn start() -> Position {
    let shape = Shape::new(SIDE, SIDE).and_then(|shape| shape.with_line(5));
    Position::start(shape.expect("a valid shape"), Mark::X)
}

fn replay(cells: impl Iterator<Item = Cell>) -> Position {
    let mut position = start();
    for cell in cells {
        position.play(cell).expect("the moves are legal");
    }
    position
}

/// 1 for a win, 0 for a loss, and a half for a draw or an unfinished game.
pub(super) fn points(outcome: Option<Outcome>, mark: Mark) -> f32 {
    match outcome {
        Some(Outcome::Win(winner)) => f32::from(winner == mark),
        _ => 0.5,
    }
}

fn engine(weights: &'static Weights, nodes: u64, dice: &mut Dice) -> Engine {
    let mut engine = Engine::new(Level::Best, dice.below(1 << 30) as u64);
    engine.set_budget(Budget::unlimited().with_nodes(nodes));
    engine.networks = crate::engine::Networks::Small(weights);
    engine
}

/// The move, with its score unless it was obvious.
fn think(engine: &mut Engine, position: &Position) -> (Cell, Option<Eval>) {
    if let Some(cell) = position.board().obvious_move(position.turn()) {
        return (cell, None);
    }
    let cells = ranked_cells(position, &mut engine.dice);
    let result = engine.search(position, &cells, &mut Meter::start(&engine.budget));
    (result.pv[0], Some(result.score))
}

/// A few marks scattered over a random square, in a balanced position.
pub(super) fn opening(weights: &'static Weights, dice: &mut Dice) -> Vec<Cell> {
    let mut judge = engine(weights, OPENING_NODES, dice);
    loop {
        let width = 4 + dice.below(6);
        let top = dice.below(SIDE - width + 1);
        let left = dice.below(SIDE - width + 1);
        let mut cells: Vec<Cell> = (0..width * width)
            .map(|i| Cell::new(top + i / width, left + i % width))
            .collect();
        dice.shuffle(&mut cells);
        // At most eight, which is too few for a five.
        cells.truncate(2 + dice.below(7));
        let (_, score) = think(&mut judge, &replay(cells.iter().copied()));
        if score.is_some_and(|score| score.abs() <= BALANCE) {
            return cells;
        }
    }
}

/// `weights` are by mark.
pub(super) fn play(
    opening: &[Cell],
    weights: [&'static Weights; 2],
    nodes: u64,
    dice: &mut Dice,
) -> SelfPlayGame {
    let mut engines = weights.map(|weights| engine(weights, nodes, dice));
    let mut game = SelfPlayGame {
        moves: opening.iter().map(|&cell| (cell, None)).collect(),
    };
    let mut position = game.end();
    while position.outcome().is_none() && game.moves.len() < LONGEST_GAME {
        let engine = &mut engines[position.turn().index()];
        let (cell, score) = think(engine, &position);
        if score.is_some_and(|score| score >= MATE_THRESHOLD) {
            engine.set_budget(Budget::unlimited().with_nodes(nodes.min(WON_GAME_NODES)));
        }
        position.play(cell).expect("the search plays legal moves");
        game.moves.push((cell, score));
    }
    game
}

/// The first weights' share of the points, with each opening played both ways, and its 95% margin.
pub(super) fn duel(
    first: &'static Weights,
    second: &'static Weights,
    games: usize,
    nodes: u64,
) -> (f64, f64) {
    let mut dice = Dice::new(u64::MAX, 2);
    let mut pair_scores = Vec::new();
    for _ in 0..games.div_ceil(2) {
        let opening = opening(second, &mut dice);
        let as_x = play(&opening, [first, second], nodes, &mut dice).end();
        let as_o = play(&opening, [second, first], nodes, &mut dice).end();
        let total = points(as_x.outcome(), Mark::X) + points(as_o.outcome(), Mark::O);
        pair_scores.push(f64::from(total) / 2.0);
    }
    let count = pair_scores.len() as f64;
    let mean = pair_scores.iter().sum::<f64>() / count;
    let squares: f64 = pair_scores.iter().map(|score| (score - mean).powi(2)).sum();
    (mean, 1.96 * squares.sqrt() / count)
}
