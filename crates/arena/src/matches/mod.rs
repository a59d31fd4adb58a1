//! A match: two players, game after game.

mod elo;
mod json;
mod openings;
mod pentanomial;
mod report;
mod sprt;

pub use elo::Tally;
pub use json::MatchJson;
pub use openings::Openings;
pub use report::{FinishedGame, GameResult, MatchReport};
pub use sprt::{Hypothesis, Sprt};

use super::pool::{ResourceError, run_in_order};
use super::{PlayerFactory, stopwatch};
use std::ops::Range;
use std::time::Duration;
use tictactoe_game::record;
use tictactoe_game::{Forfeit, Game, Player, Terms};
use tictactoe_rules::{Mark, Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};

const DEFAULT_GAMES: u32 = 20;
const MAX_SPRT_GAMES: u32 = 100_000;

pub struct MatchSettings {
    pub shape: Shape,
    pub games: u32,
    /// With a test, the match ends as soon as that is decided.
    pub sprt: Option<Sprt>,
    /// Under swap2 it must be `None`.
    pub openings: Openings,
    pub terms: Terms,
    /// How many games are played at once. 0 counts as 1.
    pub jobs: usize,
    /// For each move.
    pub budget: Budget,
    /// Fixes the random openings and the players' seeds.
    pub seed: u64,
}

impl MatchSettings {
    /// How many games are played if nobody says.
    pub fn usual_games(sprt: Option<Sprt>) -> u32 {
        sprt.map_or(DEFAULT_GAMES, |_| MAX_SPRT_GAMES)
    }

    /// Whether the board is one of five in a row if nobody says, given a file of openings or none.
    pub fn implies_five(terms: Terms, openings: Option<&[u8]>) -> bool {
        terms.swap2.is_some() || openings.is_some_and(record::is_lettered_list)
    }

    /// Refuses settings that contradict each other, or that a player cannot play.
    pub fn check(&self, players: &[&dyn PlayerFactory]) -> Result<(), String> {
        if self.terms.swap2.is_some() && !matches!(self.openings, Openings::None) {
            return Err(
                "under swap2 the players make the openings, so they cannot be given too".to_owned(),
            );
        }
        self.terms.check(self.shape)?;
        players
            .iter()
            .try_for_each(|player| player.check(self.shape))
    }
}

/// Plays `a` against `b`, who take turns to start, `a` first.
///
/// `on_game` gets each finished game in order, and the report so far, on the calling thread. Once
/// `monitor` is stopped, the games in progress are dropped and the report has those that were
/// finished.
pub fn play_match(
    settings: &MatchSettings,
    players: [&dyn PlayerFactory; 2],
    monitor: &Monitor,
    mut on_game: impl FnMut(&FinishedGame, &MatchReport),
) -> Result<MatchReport, ResourceError> {
    let monitor = monitor.child();
    let mut report = MatchReport::new(settings);
    play_games(
        settings,
        players,
        0..settings.games.into(),
        &monitor,
        |finished| {
            if !report.is_complete() {
                report.add(&GameResult::from(&finished));
                on_game(&finished, &report);
            }
            if report.is_complete() {
                monitor.stop();
            }
        },
    )?;
    Ok(report)
}

/// Some games of a match, by number. Each is the same wherever it is played.
pub fn play_games(
    settings: &MatchSettings,
    [a, b]: [&dyn PlayerFactory; 2],
    numbers: Range<u64>,
    monitor: &Monitor,
    mut on_game: impl FnMut(FinishedGame),
) -> Result<(), ResourceError> {
    let runner = &MatchRunner {
        settings,
        a,
        b,
        monitor,
    };
    let new_worker = || {
        let (mut cached_a, mut cached_b) = (None, None);
        move |number: u64| {
            let seed = settings.seed.rotate_left(32).wrapping_add(2 * number);
            let a = runner.player_for_game(a, &mut cached_a, seed);
            let b = runner.player_for_game(b, &mut cached_b, seed.wrapping_add(1));
            runner.play_game(number, a, b)
        }
    };
    run_in_order(numbers, settings.jobs, monitor, new_worker, |finished| {
        if let Some(finished) = finished {
            on_game(finished);
        }
    })
}

/// What a match's threads share.
struct MatchRunner<'a> {
    settings: &'a MatchSettings,
    a: &'a dyn PlayerFactory,
    b: &'a dyn PlayerFactory,
    monitor: &'a Monitor,
}

impl MatchRunner<'_> {
    /// The player cached from this thread's last game, or a new one if it takes a seed.
    fn player_for_game<'p>(
        &self,
        factory: &dyn PlayerFactory,
        cached: &'p mut Option<Box<dyn Player>>,
        seed: u64,
    ) -> &'p mut dyn Player {
        if factory.uses_seed() {
            *cached = None;
        }
        cached
            .get_or_insert_with(|| factory.player(&self.settings.budget, seed))
            .as_mut()
    }

    /// `None` if it was stopped.
    fn play_game(
        &self,
        number: u64,
        a: &mut dyn Player,
        b: &mut dyn Player,
    ) -> Result<Option<FinishedGame>, ResourceError> {
        let settings = self.settings;
        let (first_seat_of_a, x, o) = if number.is_multiple_of(2) {
            (Mark::X, self.a, self.b)
        } else {
            (Mark::O, self.b, self.a)
        };
        let start = Position::start(settings.shape, Mark::X);
        let mut game = Game::new(start, x.seat(), o.seat());
        settings.openings.play(&mut game, number / 2, settings.seed);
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
                    a.act(&game, self.monitor)
                } else {
                    b.act(&game, self.monitor)
                }
            };
            let (answer, time) = match settings.terms.clock {
                Some(_) => stopwatch::timed(act),
                None => (act(), Duration::ZERO),
            };
            if self.monitor.is_stopped() {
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
}
