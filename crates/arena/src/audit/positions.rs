//! The positions that an audit asks about.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use std::collections::HashSet;
use std::hash::BuildHasher;
use tictactoe_game::{Game, Seat};
use tictactoe_rules::{Mark, Position, Shape};
use tictactoe_search::engine::{Engine, Level};

/// A board with more positions than this is sampled.
const MAX_POSITIONS: usize = 50_000;
/// Larger boards always have too many positions, unless the first move wins.
const MAX_AREA: usize = 36;
/// Sampled games stop here, so that a huge board costs no more than a large one.
const MAX_GAME_LENGTH: usize = 400;
/// If positions keep repeating, sampling gives up after this many games for each position wanted.
const ATTEMPTS_PER_POSITION: usize = 10;
/// How many of a game's last positions count as its end.
const ENDGAME_LENGTH: u32 = 3;

/// Lists every unfinished position that play can reach, or returns `None` if there are too many.
/// With `turn`, lists only those in which that mark is to move. The list is shuffled, so that a run
/// of failures is due to the player and not to similar positions.
pub(super) fn all(shape: Shape, turn: Option<Mark>, seed: u64) -> Option<Vec<Position>> {
    let starts = shape.rule().starters().iter();
    let mut positions: Vec<Position> = starts.map(|&first| Position::start(shape, first)).collect();
    // With a line of one, the first move ends the game.
    if shape.line() > 1 || !shape.plays_as_freestyle() {
        if shape.area() > MAX_AREA {
            return None;
        }
        positions = reachable_from(positions)?;
    }
    positions.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    positions.retain(|position| is_turn_of(turn, position));
    Some(positions)
}

fn is_turn_of(mark: Option<Mark>, position: &Position) -> bool {
    mark.is_none_or(|mark| mark == position.turn())
}

/// A breadth-first search, in which `positions` is both the queue and the result.
fn reachable_from(mut positions: Vec<Position>) -> Option<Vec<Position>> {
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(position) = positions.get(next).cloned() {
        for cell in position.legal_moves() {
            if let Ok(child) = position.after(cell)
                && child.outcome().is_none()
                && seen.insert(child.clone())
            {
                positions.push(child);
            }
        }
        if positions.len() > MAX_POSITIONS {
            return None;
        }
        next += 1;
    }
    Some(positions)
}

/// Yields up to `count` different positions from random games. Every second one comes from near its
/// game's end. They are made lazily, since a large sample might not fit in memory.
pub(super) fn sample(
    shape: Shape,
    turn: Option<Mark>,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let new_position = move |attempt: usize| {
        let mut game = random_game(shape, &mut rng);
        let length = game.moves().len() as u32;
        let earliest = if attempt.is_multiple_of(2) {
            0
        } else {
            length.saturating_sub(ENDGAME_LENGTH)
        };
        game.rewind(rng.random_range(earliest..length) as usize);
        let is_wanted = is_turn_of(turn, game.position())
            && seen.insert(seen.hasher().hash_one(game.position()));
        is_wanted.then(|| game.position().clone())
    };
    (0..ATTEMPTS_PER_POSITION * count)
        .filter_map(new_position)
        .take(count)
}

fn random_game(shape: Shape, rng: &mut ChaCha8Rng) -> Game {
    let first = if rng.random() || !shape.rule().starters().contains(&Mark::O) {
        Mark::X
    } else {
        Mark::O
    };
    let start = Position::start(shape, first);
    let mut game = Game::new(start, Seat::default(), Seat::default());
    let mut engine = Engine::new(Level::Random, rng.random());
    while game.moves().len() < MAX_GAME_LENGTH
        && let Some(cell) = engine.choose(game.position())
    {
        _ = game.play(cell);
    }
    game
}
