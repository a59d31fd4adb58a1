//! A game that beats the audited player.

use crate::budget::{Budget, Monitor};
use crate::engine::{Engine, Level};
use crate::game::{Game, Player, Seat};
use crate::rules::{Cell, Mark, Outcome, Position, Shape};
use std::collections::{HashMap, HashSet, VecDeque};

/// On a sampled board: how many games `best` tries, with what budget, and for how many moves.
const TRIES: u64 = 4;
const TRY_NODES: u64 = 20_000;
const TRY_MOVES: usize = 60;

/// The player has the mark that is not a person's.
fn new_game(shape: Shape, first: Mark, mark: Mark, seat: &Seat) -> Game {
    let mut game = Game::new(
        Position::start(shape, first),
        Seat::default(),
        Seat::default(),
    );
    game.set_seat(mark, seat.clone());
    game
}

fn is_beaten(game: &Game) -> bool {
    matches!(game.position().outcome(), Some(Outcome::Win(mark)) if game.seat(mark).is_person())
}

fn starts(shape: Shape, seat: &Seat) -> impl Iterator<Item = Game> {
    let sides = [
        (Mark::X, Mark::O),
        (Mark::X, Mark::X),
        (Mark::O, Mark::O),
        (Mark::O, Mark::X),
    ];
    sides
        .into_iter()
        .map(move |(first, mark)| new_game(shape, first, mark, seat))
}

/// The shortest of all, given the player's answer to every position.
pub(super) fn shortest(
    shape: Shape,
    seat: &Seat,
    answers: &HashMap<Position, Cell>,
) -> Option<Game> {
    let mut queue: VecDeque<Game> = starts(shape, seat).collect();
    let mut seen = HashSet::new();
    while let Some(game) = queue.pop_front() {
        let cells: Vec<Cell> = if game.awaits_computer() {
            answers.get(game.position()).copied().into_iter().collect()
        } else {
            game.board().empty_cells().collect()
        };
        for cell in cells {
            let mut next = game.clone();
            if next.play(cell).is_ok() && is_beaten(&next) {
                return Some(next);
            }
            if next.outcome().is_none()
                && seen.insert((next.position().clone(), next.awaits_computer()))
            {
                queue.push_back(next);
            }
        }
    }
    None
}

/// The shortest of a few games that `best` plays against the player.
pub(super) fn by_play(
    shape: Shape,
    seat: &Seat,
    player: &mut dyn Player,
    monitor: &Monitor,
) -> Option<Game> {
    let play = |(seed, mut game): (u64, Game)| {
        let mut best =
            Engine::new(Level::Best, seed).with_budget(Budget::unlimited().with_nodes(TRY_NODES));
        while game.outcome().is_none() && game.moves().len() < TRY_MOVES && !monitor.is_stopped() {
            let mover: &mut dyn Player = if game.awaits_computer() {
                player
            } else {
                &mut best
            };
            _ = game.accept(mover.answer(game.position(), monitor));
        }
        game
    };
    (0..TRIES)
        .zip(starts(shape, seat))
        .map(play)
        .filter(is_beaten)
        .min_by_key(|game| game.moves().len())
}
