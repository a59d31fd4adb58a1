//! Matches and audits with a player that is neither a level nor a program.

use super::audit::bug::Bug;
use super::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use tictactoe_game::{Forfeit, Player, Seat};
use tictactoe_rules::{Cell, Mark, Outcome, Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::{Engine, Level};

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
        mark: None,
        sample_size: 0,
        at_most: usize::MAX,
        always_seek_refutation: false,
        budget: Budget::default(),
        seed: 0,
    }
}

#[test]
fn a_match_alternates_colours_and_remakes_only_a_seeded_player() {
    let unseeded = CountingFactory::default();
    let seeded = CountingFactory {
        uses_seed: true,
        ..CountingFactory::default()
    };
    let mut marks = Vec::new();
    let on_game = |finished: &FinishedGame, _: &MatchReport| marks.push(finished.mark_of_a);
    let monitor = Monitor::default();
    let report = play_match(&match_settings(3), [&unseeded, &seeded], &monitor, on_game).unwrap();

    assert_eq!(marks, [Mark::X, Mark::O, Mark::X]);
    // Whoever starts takes the diagonal from 0 2 to 2 0.
    assert_eq!((report.tally.wins, report.tally.losses), (2, 1));
    assert_eq!(unseeded.players_made.into_inner(), 1);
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
    let b = PlayerSpec::Level(Level::Random);
    let report = play_match(&match_settings(1000), [&a, &b], &monitor, on_game).unwrap();

    assert_eq!(report.tally.games(), games_seen);
    assert!((1..1000).contains(&games_seen));
}

fn audit_with(
    settings: &AuditSettings,
    player: &dyn PlayerFactory,
    on_asked: fn(&Monitor),
) -> AuditReport {
    let (auditor, monitor) = (Auditor::new(settings), &Monitor::default());
    let mut found = None;
    let keep = |_, report| found = Some(report);
    let result = auditor.run(&[player], 1, monitor, || on_asked(monitor), keep);
    result.map(|()| found.unwrap()).unwrap()
}

fn audit(settings: &AuditSettings, player: &dyn PlayerFactory) -> AuditReport {
    audit_with(settings, player, |_| {})
}

#[test]
fn an_audit_finds_a_refutation() {
    let report = audit(&audit_settings(), &CountingFactory::default());
    assert_eq!(report.positions, 9040);
    let game = report.refutation.unwrap();
    let audited = game.position().turn();
    assert_eq!(game.seat(audited).name(), "first empty cell");
    assert_eq!(game.outcome(), Some(Outcome::Win(audited.other())));
}

#[test]
fn a_stopped_audit_reports_the_positions_that_were_judged() {
    let player = CountingFactory::default();
    let report = audit_with(&audit_settings(), &player, Monitor::stop);
    assert!(report.interrupted);
    assert_eq!(report.positions, 1);
}

type Strategy = fn(&mut Engine, &Position) -> Option<Cell>;

/// A bot that uses an engine of some level, but alters its questions or its answers.
struct StrategyFactory(Level, Strategy);

struct StrategyPlayer(Engine, Strategy);

impl Player for StrategyPlayer {
    fn answer(&mut self, position: &Position, _: &Monitor) -> Result<Cell, Forfeit> {
        self.1(&mut self.0, position).ok_or(Forfeit::new("it crashed"))
    }
}

impl PlayerFactory for StrategyFactory {
    fn seat(&self) -> Seat {
        Seat::outside("strategy")
    }

    fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player> {
        Box::new(StrategyPlayer(
            Engine::new(self.0, seed).with_budget(budget.clone()),
            self.1,
        ))
    }

    fn uses_seed(&self) -> bool {
        true
    }
}

const ONE_BASED: Strategy = |engine, position| {
    let cell = engine.choose(position)?;
    Some(Cell::new(cell.row + 1, cell.col + 1))
};
const SWAPPED: Strategy = |engine, position| {
    engine
        .choose(position)
        .map(|cell| Cell::new(cell.col, cell.row))
};
const ALWAYS_O: Strategy =
    |engine, position| engine.choose(&Position::new(position.board().clone(), Mark::O));
const ONLY_X: Strategy = |engine, position| {
    engine
        .choose(position)
        .filter(|_| position.turn() == Mark::X)
};

#[test]
fn a_bug_is_found_in_a_strong_or_weak_bot_with_the_score_that_it_would_have() {
    for (standard, level) in [
        (Standard::Perfect, Level::Best),
        (Standard::Perfect, Level::Casual),
        (Standard::Obvious, Level::Casual),
        (Standard::Perfect, Level::Random),
    ] {
        let settings = AuditSettings {
            standard,
            at_most: 1500,
            ..audit_settings()
        };
        let baseline = audit(&settings, &PlayerSpec::Level(level));
        assert!(baseline.diagnosis.is_none());
        for (strategy, bug) in [
            (ONE_BASED, Bug::OneBased),
            (SWAPPED, Bug::Swapped),
            (ALWAYS_O, Bug::OneMark(Mark::O)),
            (ONLY_X, Bug::OneMark(Mark::X)),
        ] {
            let found = audit(&settings, &StrategyFactory(level, strategy)).diagnosis;
            // A random player plays the same whichever mark it has.
            if (level, bug) == (Level::Random, Bug::OneMark(Mark::O)) {
                assert!(found.is_none());
                continue;
            }
            let found = found.unwrap_or_else(|| panic!("{level}, {bug:?}"));
            assert_eq!(found.bug, bug);
            let tolerance = if matches!(bug, Bug::OneMark(_)) && baseline.faults() > 0 {
                0.06
            } else {
                0.0
            };
            assert!(
                (found.score - baseline.score()).abs() <= tolerance,
                "{level}, {found:?}, {}",
                baseline.score()
            );
        }
    }
}

#[test]
fn a_bot_that_is_merely_bad_gets_no_diagnosis_on_any_sample() {
    let bots = [
        StrategyFactory(Level::Random, Engine::choose),
        StrategyFactory(Level::Casual, Engine::choose),
        StrategyFactory(Level::Random, |_, _| None),
        StrategyFactory(Level::Random, |_, _| Some(Cell::new(1, 1))),
        StrategyFactory(Level::Random, |_, _| Some(Cell::new(0, 2))),
        StrategyFactory(Level::Random, |engine, position| {
            engine.choose(&Position::start(position.shape(), Mark::X))
        }),
    ];
    for seed in 0..30 {
        let settings = AuditSettings {
            seed,
            at_most: [5, 12, 30, 100, 400][seed as usize % 5],
            mark: [None, Some(Mark::X), Some(Mark::O)][seed as usize % 3],
            ..audit_settings()
        };
        let players: Vec<&dyn PlayerFactory> = bots.iter().map(|bot| bot as _).collect();
        let check = |bot, report: AuditReport| {
            assert!(
                report.diagnosis.is_none(),
                "bot {bot}, seed {seed}: {:?}",
                report.diagnosis
            )
        };
        Auditor::new(&settings)
            .run(&players, 2, &Monitor::default(), || {}, check)
            .unwrap();
    }
}

#[test]
fn the_score_ranks_bots_as_their_games_would() {
    let best_first = [
        StrategyFactory(Level::Best, Engine::choose),
        StrategyFactory(Level::Casual, Engine::choose),
        // It takes a win, and never blocks.
        StrategyFactory(Level::Random, |engine, position| {
            let wins = position.board().winning_moves(position.turn());
            wins.first().copied().or_else(|| engine.choose(position))
        }),
        StrategyFactory(Level::Random, Engine::choose),
        StrategyFactory(Level::Best, SWAPPED),
        StrategyFactory(Level::Random, |_, _| None),
    ];
    let settings = AuditSettings {
        at_most: 3000,
        ..audit_settings()
    };
    let scores = best_first.map(|bot| audit(&settings, &bot).score());
    assert!(
        scores.is_sorted_by(|better, worse| better - worse > 0.05),
        "{scores:?}"
    );
    assert_eq!((scores[0], scores[5]), (1.0, 0.0));
}

#[test]
fn a_bot_for_one_mark_is_asked_only_about_that() {
    let settings = AuditSettings {
        mark: Some(Mark::X),
        ..audit_settings()
    };
    let report = audit(&settings, &StrategyFactory(Level::Best, ONLY_X));
    assert_eq!((report.positions, report.faults()), (4520, 0));
}
