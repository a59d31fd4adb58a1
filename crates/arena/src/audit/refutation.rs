//! Finds a game that the audited player loses on the board. The player is to move at its end.

use super::positions::Filter;
use std::collections::{HashMap, HashSet, VecDeque};
use tictactoe_game::{Game, Player, Seat};
use tictactoe_rules::{Cell, Mark, Outcome, Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};

/// The node limit for each move of the level `best`, which plays against the audited player.
const OPPONENT_NODES: u64 = 20_000;
/// A game against `best` is given up after this many moves.
const MAX_GAME_LENGTH: usize = 60;

/// Each pairing is the mark that starts, and the audited player's mark.
const PAIRINGS: [(Mark, Mark); 4] = [
    (Mark::X, Mark::O),
    (Mark::X, Mark::X),
    (Mark::O, Mark::O),
    (Mark::O, Mark::X),
];

/// Finds the shortest lost game by breadth-first search, given the player's answer to every
/// position.
pub(super) fn shortest(
    games: Vec<(Game, Mark)>,
    answers: &HashMap<Position, Cell>,
) -> Option<Game> {
    let mut queue = VecDeque::from(games);
    let mut seen = HashSet::new();
    while let Some((game, audited)) = queue.pop_front() {
        let cells: Vec<Cell> = if game.position().turn() == audited {
            Vec::from_iter(answers.get(game.position()).copied())
        } else {
            game.board().empty_cells().collect()
        };
        for cell in cells {
            let mut next = game.clone();
            if next.play(cell).is_err() {
                continue;
            }
            if is_beaten(&next, audited) {
                return Some(next);
            }
            if next.outcome().is_none() && seen.insert((next.position().clone(), audited)) {
                queue.push_back((next, audited));
            }
        }
    }
    None
}

/// Plays a few games against the player at the level `best`, and returns its shortest loss.
pub(super) fn by_play(
    games: Vec<(Game, Mark)>,
    player: &mut dyn Player,
    monitor: &Monitor,
) -> Option<Game> {
    let mut losses = Vec::new();
    for (seed, (mut game, audited)) in (0..).zip(games) {
        let budget = Budget::unlimited().with_nodes(OPPONENT_NODES);
        let mut best = Engine::new(Level::Best, seed).with_budget(budget);
        while game.outcome().is_none()
            && game.moves().len() < MAX_GAME_LENGTH
            && !monitor.is_stopped()
        {
            let answer = if game.position().turn() == audited {
                player.answer(game.position(), monitor)
            } else {
                best.answer(game.position(), monitor)
            };
            _ = game.accept(answer);
        }
        if is_beaten(&game, audited) {
            losses.push(game);
        }
    }
    losses.into_iter().min_by_key(|game| game.moves().len())
}

/// Returns a new game and the audited player's mark for each pairing that the filter allows.
pub(super) fn new_games(shape: Shape, filter: Filter, seat: &Seat) -> Vec<(Game, Mark)> {
    let is_possible = |(first, audited): &(Mark, Mark)| {
        shape.rule().starters().contains(first) && filter.allows(*first, *audited)
    };
    let new_game = |(first, audited)| {
        let start = Position::start(shape, first);
        let mut game = Game::new(start, Seat::default(), Seat::default());
        game.set_seat(audited, seat.clone());
        (game, audited)
    };
    let possible = PAIRINGS.into_iter().filter(is_possible);
    possible.map(new_game).collect()
}

/// A forfeit does not count: the position's outcome is only what the board shows.
fn is_beaten(game: &Game, audited: Mark) -> bool {
    game.position().outcome() == Some(Outcome::Win(audited.other()))
}
