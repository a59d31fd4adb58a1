//! Games of the search against itself, from random openings, at a fixed number of nodes a move.

use super::boards::Boards;
use super::games::{Move, SelfPlayGame};
use super::openings::{self, RandomOpening};
use std::cmp::Reverse;
use tictactoe_rules::{Cell, Outcome, Position, Shape};
use tictactoe_search::budget::Budget;
use tictactoe_search::engine::search::{Eval, MATE, SearchState, is_mate};
use tictactoe_search::engine::{Engine, Level, Networks, SeededRng};
use tictactoe_search::eval::weights::BUILT_IN;

/// The moves after the opening at which a training game ends, and at which a duel's is a draw.
const MAX_TRAINING_MOVES: usize = 90;
const MAX_DUEL_MOVES: usize = 160;
/// A search meets many positions after poor moves, so training games need them too. While the score
/// is within `MAX_RANDOM_SCORE`, this percentage of moves is picked at random from the policy's
/// best `RANDOM_CHOICES`.
const RANDOM_PERCENT: usize = 7;
const RANDOM_CHOICES: usize = 8;
const MAX_RANDOM_SCORE: Eval = 600;
/// A game records this many of the best moves in each position.
const MAX_SCORED_MOVES: usize = 10;

pub(super) fn engine(networks: Networks, nodes: usize, rng: &mut SeededRng) -> Engine {
    let mut budget = Budget::unlimited().with_nodes(nodes as u64);
    budget.stops_at_first_mate = true;
    let engine = Engine::new(Level::Best, rng.below(1 << 30) as u64);
    engine.with_budget(budget).with_networks(networks)
}

pub(super) fn search_move(engine: &mut Engine, position: &Position) -> Move {
    if let Some(cell) = position.board().obvious_move(position.turn()) {
        return Move::unsearched(cell);
    }
    let mut scored = engine.scored_moves(position);
    scored.truncate(MAX_SCORED_MOVES);
    let cell = scored[0].0;
    Move { cell, scored }
}

pub(super) fn training_game(
    shape: Shape,
    networks: Networks,
    nodes: usize,
    rng: &mut SeededRng,
) -> SelfPlayGame {
    let RandomOpening {
        cells,
        mut position,
    } = openings::quick(shape, networks, rng);
    let mut moves: Vec<Move> = cells.into_iter().map(Move::unsearched).collect();
    let mut engine = engine(networks, nodes, rng);
    for _ in 0..MAX_TRAINING_MOVES {
        let mut step = search_move(&mut engine, &position);
        let margin = step.score().map(Eval::abs);
        if margin.is_some_and(|margin| margin < MAX_RANDOM_SCORE) && rng.below(100) < RANDOM_PERCENT
        {
            step.cell = plausible_move(&position, rng).unwrap_or(step.cell);
        }
        position
            .play(step.cell)
            .expect("the search plays legal moves");
        moves.push(step);
        // The patterns alone show the last plies, so no network is asked about them.
        let is_over =
            position.outcome().is_some() || position.board().is_dead() || position.must_pass();
        if is_over || margin.is_some_and(|margin| margin >= MATE - 4) {
            break;
        }
    }
    SelfPlayGame { shape, moves }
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
    for _ in 0..MAX_DUEL_MOVES {
        let is_firsts = position.turn() == first;
        let step = search_move(&mut engines[usize::from(!is_firsts)], &position);
        let mover_points = |wins| f64::from(wins == is_firsts);
        if let Some(score) = step.score().filter(|&score| is_mate(score)) {
            return mover_points(score > 0);
        }
        position
            .play(step.cell)
            .expect("the search plays legal moves");
        match position.outcome() {
            Some(Outcome::Win(winner)) => return f64::from(winner == first),
            Some(Outcome::Draw) => break,
            None if position.board().is_dead() || position.must_pass() => break,
            None => {}
        }
    }
    0.5
}

/// Plays each opening both ways, and formats the first player's score with its 95% margin. A player
/// is given by its networks and its nodes for each move.
pub(super) fn duel(boards: Boards, players: [(Networks, usize); 2], games: usize) -> String {
    let mut rng = SeededRng::new(u64::MAX, 2);
    let mut pair_scores = Vec::new();
    for _ in 0..games.div_ceil(2) {
        let position = openings::quick(boards.pick(&mut rng), players[1].0, &mut rng).position;
        let mut engines = || players.map(|(networks, nodes)| engine(networks, nodes, &mut rng));
        let ([a, b], [c, d]) = (engines(), engines());
        let total = duel_game(position.clone(), [a, b]) + 1.0 - duel_game(position, [d, c]);
        pair_scores.push(total / 2.0);
    }
    let count = pair_scores.len() as f64;
    let mean = pair_scores.iter().sum::<f64>() / count;
    let squares: f64 = pair_scores.iter().map(|score| (score - mean).powi(2)).sum();
    let margin = 1.96 * squares.sqrt() / count;
    format!("{:.1}% ± {:.1}", 100.0 * mean, 100.0 * margin)
}
