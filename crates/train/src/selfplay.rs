//! Games of the search against itself, from random openings, at a fixed number of nodes a move.

use super::games::{Advice, Move, SelfPlayGame};
use super::openings::{self, RandomOpening};
use std::cmp::Reverse;
use tictactoe_rules::{Cell, Outcome, Position, Rule};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::ranking::ranked_cells;
use tictactoe_search::engine::search::{Eval, MATE, SearchState, is_mate};
use tictactoe_search::engine::{Engine, Level, Networks, SeededRng};
use tictactoe_search::eval::weights::BUILT_IN;

/// The moves after the opening at which a training game ends, and at which a duel's is a draw.
const LONGEST_TRAINING_GAME: usize = 90;
const LONGEST_DUEL_GAME: usize = 160;
/// A search sees many positions after poor moves, so some in a hundred are picked at random from the
/// policy's best few, while the score is within a limit.
const RANDOM_MOVES: usize = 7;
const RANDOM_CHOICES: usize = 8;
const RANDOM_WITHIN: Eval = 600;

pub(super) fn engine(networks: Networks, nodes: u64, rng: &mut SeededRng) -> Engine {
    let mut budget = Budget::unlimited().with_nodes(nodes);
    budget.stops_at_first_mate = true;
    let mut engine = Engine::new(Level::Best, rng.below(1 << 30) as u64).with_budget(budget);
    engine.networks = networks;
    engine
}

pub(super) fn think(engine: &mut Engine, position: &Position) -> Move {
    if let Some(cell) = position.board().obvious_move(position.turn()) {
        return Move { cell, advice: None };
    }
    let cells = ranked_cells(position, &mut engine.rng);
    let mut meter = Meter::start(&engine.budget);
    let result = engine.search(position, &cells, &mut meter);
    let (best, score) = (result.pv[0], result.score);
    Move {
        cell: best,
        advice: Some(Advice { best, score }),
    }
}

pub(super) fn training_game(
    rule: Rule,
    networks: Networks,
    nodes: u64,
    rng: &mut SeededRng,
) -> SelfPlayGame {
    let RandomOpening {
        cells,
        mut position,
    } = openings::quick(rule, networks, rng);
    let mut moves: Vec<Move> = cells
        .into_iter()
        .map(|cell| Move { cell, advice: None })
        .collect();
    let mut engine = engine(networks, nodes, rng);
    for _ in 0..LONGEST_TRAINING_GAME {
        let mut step = think(&mut engine, &position);
        let margin = step.advice.map(|advice| advice.score.abs());
        if margin.is_some_and(|margin| margin < RANDOM_WITHIN) && rng.below(100) < RANDOM_MOVES {
            step.cell = plausible_move(&position, rng).unwrap_or(step.cell);
        }
        position
            .play(step.cell)
            .expect("the search plays legal moves");
        moves.push(step);
        // The patterns alone show the last plies, so no network is asked about them.
        if position.outcome().is_some() || margin.is_some_and(|margin| margin >= MATE - 4) {
            break;
        }
    }
    SelfPlayGame { rule, moves }
}

fn plausible_move(position: &Position, rng: &mut SeededRng) -> Option<Cell> {
    let state = SearchState::new(position, &BUILT_IN);
    let mut moves = Vec::new();
    state.for_each_candidate(|point| moves.push(point));
    let (board, turn) = (position.board(), position.turn());
    moves.retain(|&point| board.allows(state.grid.cell(point), turn));
    moves.sort_by_key(|&point| Reverse(state.policy_score(point, state.faces_fork())));
    moves.truncate(RANDOM_CHOICES);
    rng.pick(&moves).map(|point| state.grid.cell(point))
}

/// The points of the first of `engines`, which is to move.
fn duel_game(mut position: Position, mut engines: [Engine; 2]) -> f64 {
    let first = position.turn();
    for _ in 0..LONGEST_DUEL_GAME {
        let is_firsts = position.turn() == first;
        let step = think(&mut engines[usize::from(!is_firsts)], &position);
        let mover_points = |wins| f64::from(wins == is_firsts);
        if let Some(advice) = step.advice.filter(|advice| is_mate(advice.score)) {
            return mover_points(advice.score > 0);
        }
        position
            .play(step.cell)
            .expect("the search plays legal moves");
        match position.outcome() {
            Some(Outcome::Win(winner)) => return f64::from(winner == first),
            Some(Outcome::Draw) => break,
            None => {}
        }
    }
    0.5
}

/// The first player's share of the points, with each opening played both ways, and its 95% margin.
/// Each has its networks and its nodes a move.
pub(super) fn duel(rule: Rule, players: [(Networks, u64); 2], games: usize) -> (f64, f64) {
    let mut rng = SeededRng::new(u64::MAX, 2);
    let mut pair_scores = Vec::new();
    for _ in 0..games.div_ceil(2) {
        let position = openings::quick(rule, players[1].0, &mut rng).position;
        let mut engines = || players.map(|(networks, nodes)| engine(networks, nodes, &mut rng));
        let ([a, b], [c, d]) = (engines(), engines());
        let total = duel_game(position.clone(), [a, b]) + 1.0 - duel_game(position, [d, c]);
        pair_scores.push(total / 2.0);
    }
    let count = pair_scores.len() as f64;
    let mean = pair_scores.iter().sum::<f64>() / count;
    let squares: f64 = pair_scores.iter().map(|score| (score - mean).powi(2)).sum();
    (mean, 1.96 * squares.sqrt() / count)
}
