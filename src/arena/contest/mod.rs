//! A match: two players, game after game.

mod elo;
mod json;
mod openings;
mod report;

pub use json::MatchJson;
pub use openings::Openings;
pub use report::{FinishedGame, MatchReport};

use crate::arena::PlayerFactory;
use crate::budget::{Budget, Monitor};
use crate::game::{Forfeit, Game, Player, Terms};
use crate::rules::{Mark, Position, Shape};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::time::Instant;
use std::{io, thread};

pub struct MatchSettings {
    pub shape: Shape,
    pub games: u32,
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

/// Plays `a` against `b`, who take turns to start, `a` first.
///
/// `on_game` gets each finished game and the report so far, on the calling thread. Once `monitor`
/// is stopped, the games in progress are dropped and the report has those that were finished. The
/// only error is that a thread could not be started.
pub fn play_match(
    settings: &MatchSettings,
    a: &dyn PlayerFactory,
    b: &dyn PlayerFactory,
    monitor: &Monitor,
    mut on_game: impl FnMut(&FinishedGame, &MatchReport),
) -> io::Result<MatchReport> {
    let contest = &Contest {
        settings,
        a,
        b,
        monitor,
        next_game: AtomicU64::new(0),
    };
    let jobs = settings.jobs.min(settings.games as usize).max(1);
    thread::scope(|scope| {
        let (sender, finished_games) = mpsc::sync_channel(jobs);
        for _ in 0..jobs {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || contest.play_games(&sender))?;
        }
        drop(sender);

        let mut report = MatchReport::new(settings.seed);
        for finished in finished_games {
            report.add(&finished);
            on_game(&finished, &report);
        }
        Ok(report)
    })
}

/// What a match's threads share.
struct Contest<'a> {
    settings: &'a MatchSettings,
    a: &'a dyn PlayerFactory,
    b: &'a dyn PlayerFactory,
    monitor: &'a Monitor,
    next_game: AtomicU64,
}

impl Contest<'_> {
    /// One thread's work: it takes the next game until there is none.
    fn play_games(&self, results: &SyncSender<FinishedGame>) {
        let mut kept_a = None;
        let mut kept_b = None;
        loop {
            let number = self.next_game.fetch_add(1, Relaxed);
            if number >= u64::from(self.settings.games) {
                return;
            }
            let seed = self.settings.seed.rotate_left(32).wrapping_add(2 * number);
            let a = self.player_for_game(self.a, &mut kept_a, seed);
            let b = self.player_for_game(self.b, &mut kept_b, seed.wrapping_add(1));
            let finished = self.play_game(number, a, b);
            if self.monitor.is_stopped() || results.send(finished).is_err() {
                return;
            }
        }
    }

    /// The player kept from this thread's last game, or a new one if it takes a seed.
    fn player_for_game<'p>(
        &self,
        factory: &dyn PlayerFactory,
        kept: &'p mut Option<Box<dyn Player>>,
        seed: u64,
    ) -> &'p mut dyn Player {
        if factory.uses_seed() {
            *kept = None;
        }
        kept.get_or_insert_with(|| factory.player(&self.settings.budget, seed))
            .as_mut()
    }

    fn play_game(&self, number: u64, a: &mut dyn Player, b: &mut dyn Player) -> FinishedGame {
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
        while game.outcome().is_none() && !self.monitor.is_stopped() {
            let asked_at = Instant::now();
            let answer = if game.actor() == mark_of_a(&game) {
                a.act(&game, self.monitor)
            } else {
                b.act(&game, self.monitor)
            };
            game.spend(asked_at.elapsed());
            forfeit = match game.outcome() {
                None => game.accept_action(answer).err(),
                Some(_) => Some(Forfeit::new("it ran out of time")),
            };
        }
        FinishedGame {
            number,
            mark_of_a: mark_of_a(&game),
            game,
            forfeit,
        }
    }
}
