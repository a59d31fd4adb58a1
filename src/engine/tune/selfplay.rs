//! Games of the search against itself, from random openings, at a fixed number of nodes a move.

use super::{Dice, Eval, MATE_THRESHOLD, Weights, replay};
use crate::budget::Budget;
use crate::budget::Meter;
use crate::engine::ranking::ranked_cells;
use crate::engine::{Engine, Level};
use crate::rules::{Cell, Mark, Outcome, Position, Shape};
use std::{error::Error, fmt, str::FromStr};

const SIDE: usize = 15;
/// An opening is kept if a short search scores it within this.
const BALANCE: Eval = 200;
/// A game that lasts this long is counted a draw.
const LONGEST_GAME: usize = 160;

/// A game as one line: `row,col` for each move, with `,score` if it was searched.
pub(super) struct SelfPlayGame {
    pub moves: Vec<(Cell, Option<Eval>)>,
}

fn start() -> Position {
    Position::start(
        Shape::new(SIDE, SIDE)
            .and_then(|shape| shape.with_line(5))
            .expect("a valid shape"),
        Mark::X,
    )
}

impl SelfPlayGame {
    pub fn start(&self) -> Position {
        start()
    }

    pub fn end(&self) -> Position {
        replay(self.moves.iter().map(|&(cell, _)| cell), start())
    }
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|(cell, score)| {
            write!(
                f,
                "{},{}{} ",
                cell.row,
                cell.col,
                score.map_or(String::new(), |score| format!(",{score}"))
            )
        })
    }
}

impl FromStr for SelfPlayGame {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<SelfPlayGame, Box<dyn Error>> {
        let (mut moves, mut position) = (Vec::new(), start());
        for word in line.split_whitespace() {
            let mut numbers = word.split(',');
            let cell = Cell::new(
                numbers.next().unwrap_or("").parse()?,
                numbers.next().unwrap_or("").parse()?,
            );
            position.play(cell)?;
            moves.push((cell, numbers.next().map(str::parse).transpose()?));
        }
        Ok(SelfPlayGame { moves })
    }
}

fn engine(weights: &'static Weights, nodes: u64, dice: &mut Dice) -> Engine {
    let engine = Engine::new(Level::Best, dice.below(1 << 30) as u64)
        .with_budget(Budget::unlimited().with_nodes(nodes));
    Engine {
        weights: Some(weights),
        ..engine
    }
}

fn think(engine: &mut Engine, position: &Position) -> (Cell, Option<Eval>) {
    if let Some(cell) = position.board().obvious_move(position.turn()) {
        return (cell, None);
    }
    let cells = ranked_cells(position, &mut engine.dice);
    let search = engine.search(position, &cells, &mut Meter::start(&engine.budget));
    (search.pv[0], Some(search.score))
}

/// A few marks scattered round a random point.
pub(super) fn opening(weights: &'static Weights, dice: &mut Dice) -> Vec<Cell> {
    let mut judge = engine(weights, 1_500, dice);
    loop {
        let width = 4 + dice.below(6);
        let corner = [(); 2].map(|()| dice.below(SIDE - width + 1));
        let mut cells: Vec<Cell> = (0..width * width)
            .map(|i| Cell::new(corner[0] + i / width, corner[1] + i % width))
            .collect();
        dice.shuffle(&mut cells);
        cells.truncate(2 + dice.below(7));
        if think(&mut judge, &replay(cells.clone(), start()))
            .1
            .is_some_and(|score| score.abs() <= BALANCE)
        {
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
            // The rest of a won game needs little thought.
            engine.set_budget(Budget::unlimited().with_nodes(nodes.min(3_000)));
        }
        position.play(cell).expect("the search plays legal moves");
        game.moves.push((cell, score));
    }
    game
}

/// The first weights' share of the points, with each opening played both ways, and its 95% margin.
pub(super) fn duel([first, second]: [&'static Weights; 2], games: usize, nodes: u64) -> (f64, f64) {
    let mut dice = Dice::new(u64::MAX, 2);
    let points = |game: SelfPlayGame, mark: Mark| match game.end().outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == mark),
        _ => 0.5,
    };
    let pair = |_| {
        let opening = opening(second, &mut dice);
        let as_x = points(play(&opening, [first, second], nodes, &mut dice), Mark::X);
        (as_x + points(play(&opening, [second, first], nodes, &mut dice), Mark::O)) / 2.0
    };
    let scores: Vec<f64> = (0..games.div_ceil(2)).map(pair).collect();
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    (
        mean,
        1.96 * scores
            .iter()
            .map(|score| (score - mean).powi(2))
            .sum::<f64>()
            .sqrt()
            / count,
    )
}
