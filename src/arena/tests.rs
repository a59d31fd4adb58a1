//! Matches and audits with a player that is neither a level nor a program.

use super::*;
use crate::budget::{Budget, Monitor};
use crate::engine::Level;
use crate::game::{Forfeit, Player, Seat};
use crate::rules::{Cell, Mark, Outcome, Position, Shape};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

struct FirstEmptyCell;

impl Player for FirstEmptyCell {
    fn answer(&mut self, position: &Position, _: &Monitor) -> Result<Cell, Forfeit> {
        Ok(position.board().empty_cells().next().unwrap())
    }
}

#[derive(Default)]
struct CountingFactory {
    uses_seed: bool,
    players_made: AtomicU32,
}

impl PlayerFactory for CountingFactory {
    fn seat(&self) -> Seat {
        Seat::outside("first empty cell")
    }

    fn player(&self, _: &Budget, _: u64) -> Box<dyn Player> {
        self.players_made.fetch_add(1, Relaxed);
        Box::new(FirstEmptyCell)
    }

    fn uses_seed(&self) -> bool {
        self.uses_seed
    }
}

fn match_settings(games: u32) -> MatchSettings {
    MatchSettings {
        shape: Shape::CLASSIC,
        games,
        sprt: None,
        terms: Default::default(),
        openings: Openings::None,
        jobs: 1,
        budget: Budget::default(),
        seed: 0,
    }
}

fn audit_settings() -> AuditSettings {
    AuditSettings {
        shape: Shape::CLASSIC,
        standard: Standard::Perfect,
        sample_size: 0,
        budget: Budget::default(),
        seed: 0,
    }
}

#[test]
fn a_match_alternates_colours_and_remakes_only_a_seeded_player() {
    let kept = CountingFactory::default();
    let seeded = CountingFactory {
        uses_seed: true,
        ..CountingFactory::default()
    };
    let mut marks = Vec::new();
    let on_game = |finished: &FinishedGame, _: &MatchReport| marks.push(finished.mark_of_a);
    let monitor = Monitor::default();
    let report = play_match(&match_settings(3), [&kept, &seeded], &monitor, on_game).unwrap();

    assert_eq!(marks, [Mark::X, Mark::O, Mark::X]);
    // Whoever starts takes the diagonal from 0 2 to 2 0.
    assert_eq!((report.tally.wins, report.tally.losses), (2, 1));
    assert_eq!(kept.players_made.into_inner(), 1);
    assert_eq!(seeded.players_made.into_inner(), 3);
}

#[test]
fn a_stopped_match_reports_the_games_that_were_finished() {
    let monitor = Monitor::default();
    let mut games_seen = 0;
    let on_game = |_: &FinishedGame, _: &MatchReport| {
        games_seen += 1;
        monitor.stop();
    };
    let a = CountingFactory::default();
    let b = Contender::Level(Level::Random);
    let report = play_match(&match_settings(1000), [&a, &b], &monitor, on_game).unwrap();

    assert_eq!(report.tally.games(), games_seen);
    assert!((1..1000).contains(&games_seen));
}

#[test]
fn an_audit_passes_on_every_fault_and_finds_a_refutation() {
    let settings = audit_settings();
    let auditor = Auditor::new(&settings);
    assert_eq!(auditor.position_count(), 9040);
    let mut faults_seen = 0;
    let report = auditor.run(
        &CountingFactory::default(),
        &Monitor::default(),
        |_, wrong| {
            faults_seen += usize::from(wrong.is_some());
        },
    );

    assert_eq!(report.faults(), faults_seen);
    let game = report.refutation.unwrap();
    let audited = game.position().turn();
    assert_eq!(game.seat(audited).name(), "first empty cell");
    assert_eq!(game.outcome(), Some(Outcome::Win(audited.other())));
}

#[test]
fn a_stopped_audit_reports_the_positions_that_were_judged() {
    let settings = audit_settings();
    let monitor = Monitor::default();
    let factory = CountingFactory::default();
    let report = Auditor::new(&settings).run(&factory, &monitor, |_, _| monitor.stop());

    assert!(report.interrupted);
    assert_eq!(report.positions, 1);
}
