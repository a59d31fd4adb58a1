//! A match is a series of games between two players.

mod elo;
mod json;
mod openings;
mod pentanomial;
mod report;
mod settings;
mod sprt;

pub use elo::Tally;
pub use json::MatchJson;
pub use openings::Openings;
pub use report::{FinishedGame, GameResult, MatchReport};
pub use settings::{MatchOptions, MatchOptionsError, MatchSettings};
pub use sprt::{Hypothesis, Sprt, SprtError};

use super::pool::{ResourceError, run_in_order};
use super::{PlayerFactory, stopwatch};
use std::ops::Range;
use std::time::Duration;
use tictactoe_game::{Forfeit, Game, Player, Seat};
use tictactoe_rules::{Mark, Position};
use tictactoe_search::budget::Monitor;

/// Plays `a` against `b`, who take turns to start, `a` first.
///
/// `on_game` is called on this thread with each finished game in order, and the report so far. If
/// `monitor` is stopped, the games in progress are dropped and the report has the finished ones.
pub fn play_match(
    settings: &MatchSettings,
    players: [&dyn PlayerFactory; 2],
    monitor: &Monitor,
    mut on_game: impl FnMut(&FinishedGame, &MatchReport),
) -> Result<MatchReport, ResourceError> {
    let monitor = monitor.child();
    let mut report = MatchReport::new(settings);
    let add_game = |finished: FinishedGame| {
        if !report.is_complete() {
            report.add(&GameResult::from(&finished));
            on_game(&finished, &report);
        }
        if report.is_complete() {
            monitor.stop();
        }
    };
    let numbers = 0..settings.games.into();
    play_games(settings, players, numbers, &monitor, add_game)?;
    Ok(report)
}

/// Plays the games of a match that have these numbers. A game's opening and seeds depend only on
/// its number, so a match can be spread over several machines.
pub fn play_games(
    settings: &MatchSettings,
    [a, b]: [&dyn PlayerFactory; 2],
    numbers: Range<u64>,
    monitor: &Monitor,
    mut on_game: impl FnMut(FinishedGame),
) -> Result<(), ResourceError> {
    let seats = &[a.seat(), b.seat()];
    let new_worker = || {
        let (mut cached_a, mut cached_b) = (None, None);
        move |number: u64| {
            let seed = settings.seed.rotate_left(32).wrapping_add(2 * number);
            let a = player_for_game(settings, a, &mut cached_a, seed);
            let b = player_for_game(settings, b, &mut cached_b, seed.wrapping_add(1));
            play_game(settings, number, seats.clone(), [a, b], monitor)
        }
    };
    let take = |game: Option<FinishedGame>| game.into_iter().for_each(&mut on_game);
    run_in_order(numbers, settings.jobs, monitor, new_worker, take)
}

/// Returns the player from this thread's last game, or a new one if the player uses a seed.
fn player_for_game<'p>(
    settings: &MatchSettings,
    factory: &dyn PlayerFactory,
    cached: &'p mut Option<Box<dyn Player>>,
    seed: u64,
) -> &'p mut dyn Player {
    if factory.uses_seed() {
        *cached = None;
    }
    cached
        .get_or_insert_with(|| factory.player(&settings.budget, seed))
        .as_mut()
}

/// Plays one game. Returns `None` if the monitor stopped it.
fn play_game(
    settings: &MatchSettings,
    number: u64,
    [seat_a, seat_b]: [Seat; 2],
    [a, b]: [&mut dyn Player; 2],
    monitor: &Monitor,
) -> Result<Option<FinishedGame>, ResourceError> {
    let (first_seat_of_a, x, o) = if number.is_multiple_of(2) {
        (Mark::X, seat_a, seat_b)
    } else {
        (Mark::O, seat_b, seat_a)
    };
    let start = Position::start(settings.shape, Mark::X);
    let mut game = Game::new(start, x, o);
    settings.openings.play(&mut game, number / 2, settings.seed);
    game.end_set_opening();
    let mut game = game.with_terms(settings.terms);

    // Under swap2 the players may change seats.
    let mark_of_a = |game: &Game| match game.terms().opener() {
        Mark::X => first_seat_of_a,
        Mark::O => first_seat_of_a.other(),
    };
    let mut forfeit = None;
    while game.outcome().is_none() {
        let mut act = || {
            if game.actor() == mark_of_a(&game) {
                a.act(&game, monitor)
            } else {
                b.act(&game, monitor)
            }
        };
        let (answer, time) = match settings.terms.clock {
            Some(_) => stopwatch::timed(act),
            None => (act(), Duration::ZERO),
        };
        if monitor.is_stopped() {
            return Ok(None);
        }
        let answer = ResourceError::extract(answer)?;
        game.spend(time);
        forfeit = match game.outcome() {
            None => game.accept_action(answer).err(),
            Some(_) => Some(Forfeit::new("it ran out of time")),
        };
    }
    Ok(Some(FinishedGame {
        number,
        mark_of_a: mark_of_a(&game),
        game,
        forfeit,
    }))
}
