//! The positions that an audit asks about.

use crate::engine::{Engine, Level};
use crate::game::{Game, Seat};
use crate::rules::{Mark, Position, Shape};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// A board with more positions than this is sampled.
const MOST: usize = 50_000;
/// Larger boards have too many, unless the line is so short that the first move wins.
const LARGEST_AREA: usize = 36;
/// Sampled games stop here, so that a huge board costs no more than a large one.
const LONGEST_GAME: usize = 400;

/// Every unfinished position that play can reach with either mark starting, if there are not too many.
/// They come shuffled, so that a run of failures says something about the player and not about the order.
pub(super) fn all(shape: Shape, seed: u64) -> Option<Vec<Position>> {
    if shape.area() > LARGEST_AREA && shape.line() > 1 {
        return None;
    }
    let mut positions = vec![
        Position::start(shape, Mark::X),
        Position::start(shape, Mark::O),
    ];
    let (mut seen, mut next) = (HashSet::new(), 0);
    while let Some(position) = positions.get(next).filter(|_| shape.line() > 1).cloned() {
        let children = position
            .board()
            .empty_cells()
            .filter_map(|cell| position.after(cell).ok());
        positions.extend(
            children.filter(|child| child.outcome().is_none() && seen.insert(child.clone())),
        );
        next += 1;
        if positions.len() > MOST {
            return None;
        }
    }
    positions.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    Some(positions)
}

/// Up to `count` different positions from random games, every other one from just before its game's end.
pub(super) fn sample(shape: Shape, count: usize, seed: u64) -> impl Iterator<Item = Position> {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let (mut seen, hasher) = (HashSet::new(), RandomState::new());
    let draw = move |number: usize| {
        let first = if dice.random() { Mark::X } else { Mark::O };
        let mut game = Game::new(
            Position::start(shape, first),
            Seat::default(),
            Seat::default(),
        );
        let mut engine = Engine::new(Level::Random, dice.random());
        while let Some(cell) = engine
            .choose(game.position())
            .filter(|_| game.moves().len() < LONGEST_GAME)
        {
            _ = game.play(cell);
        }
        let length = game.moves().len() as u32;
        game.rewind(dice.random_range(
            if number.is_multiple_of(2) {
                0
            } else {
                length.saturating_sub(3)
            }..length,
        ) as usize);
        seen.insert(hasher.hash_one(game.position()))
            .then(|| game.position().clone())
    };
    (0..10 * count).filter_map(draw).take(count)
}
