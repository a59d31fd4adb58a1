//! Matches and audits with a player that is neither a level nor a program.

use super::audit::bug::{Bug, Direction};
use super::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use tictactoe_game::{Forfeit, Player, Seat};
use tictactoe_rules::{Cell, Mark, Outcome, Position, Rule, Shape};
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
        first: None,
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
        StrategyFactory(Level::Random, NEVER_BLOCKS),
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

fn settings_on(side: usize, line: usize, rule: Rule, standard: Standard) -> AuditSettings {
    let shape = Shape::new(side, side).unwrap().with_line(line).unwrap();
    AuditSettings {
        shape: shape.with_rule(rule).unwrap(),
        standard,
        sample_size: 300,
        ..audit_settings()
    }
}

fn diagnosed_bug(settings: &AuditSettings, level: Level, strategy: Strategy) -> Option<Bug> {
    let report = audit(settings, &StrategyFactory(level, strategy));
    report.diagnosis.map(|found| found.bug)
}

/// Wins or blocks, but not along the directions whose bits are set in `BLIND`.
fn overlooking<const BLIND: u8>(engine: &mut Engine, position: &Position) -> Option<Cell> {
    let (board, turn) = (position.board(), position.turn());
    let lines = board.threats(turn).chain(board.threats(turn.other()));
    let seen = lines.filter(|line| BLIND >> line.direction & 1 == 0);
    let mut gaps = seen
        .flat_map(|line| board.gaps(line))
        .map(|index| board.shape().cell(index));
    gaps.find(|&cell| board.allows(cell, turn))
        .or_else(|| engine.choose(position))
}

const BLOCKS_FIRST: Strategy = |engine, position| {
    let (board, turn) = (position.board(), position.turn());
    let mut blocks = board.winning_moves(turn.other()).into_iter();
    blocks
        .find(|&cell| board.allows(cell, turn))
        .or_else(|| engine.choose(position))
};
/// It looks for wins and blocks in one loop, and takes whichever comes first.
const ONE_LOOP: Strategy = |engine, position| {
    let cells = Mark::BOTH
        .map(|mark| position.board().winning_moves(mark))
        .concat();
    let legal = cells
        .into_iter()
        .filter(|&cell| position.after(cell).is_ok());
    legal.min().or_else(|| engine.choose(position))
};
const NEVER_BLOCKS: Strategy = |engine, position| {
    let wins = position.board().winning_moves(position.turn());
    wins.first().copied().or_else(|| engine.choose(position))
};
const COUNTS_MARKS: Strategy = |engine, position| {
    let board = position.board();
    let is_x = board.count(Mark::X) <= board.count(Mark::O);
    engine.choose(&Position::new(
        board.clone(),
        if is_x { Mark::X } else { Mark::O },
    ))
};

#[test]
fn a_pattern_of_faults_is_named_on_any_board_and_a_weak_bot_has_none() {
    let misses = |direction| Some(Bug::MissesDirection(direction));
    let cases: [(Level, Strategy, Option<Bug>); 10] = [
        (Level::Random, overlooking::<1>, misses(Direction::Rows)),
        (Level::Random, overlooking::<2>, misses(Direction::Columns)),
        (
            Level::Random,
            overlooking::<4>,
            misses(Direction::FallingDiagonals),
        ),
        (
            Level::Random,
            overlooking::<8>,
            misses(Direction::RisingDiagonals),
        ),
        (
            Level::Random,
            overlooking::<12>,
            misses(Direction::BothDiagonals),
        ),
        (Level::Casual, BLOCKS_FIRST, Some(Bug::BlocksFirst)),
        (Level::Casual, ONE_LOOP, Some(Bug::BlocksFirst)),
        (Level::Random, BLOCKS_FIRST, None),
        (Level::Random, NEVER_BLOCKS, None),
        (Level::Random, Engine::choose, None),
    ];
    for mut settings in [
        settings_on(3, 3, Rule::Freestyle, Standard::Perfect),
        settings_on(3, 3, Rule::Freestyle, Standard::Obvious),
        settings_on(6, 6, Rule::Freestyle, Standard::Obvious),
        settings_on(9, 5, Rule::Renju, Standard::Obvious),
    ] {
        settings.at_most = 1000;
        for (mark, first) in [(None, None), (Some(Mark::O), None), (None, Some(Mark::X))] {
            (settings.mark, settings.first) = (mark, first);
            for (case, (level, strategy, bug)) in cases.into_iter().enumerate() {
                let found = diagnosed_bug(&settings, level, strategy);
                let (shape, standard) = (settings.shape, settings.standard);
                assert_eq!(
                    found, bug,
                    "case {case}, {shape}, {standard:?}, {mark:?}, {first:?}"
                );
            }
        }
    }
}

#[test]
fn a_weak_bot_shows_no_pattern_by_chance_in_a_built_sample() {
    for seed in 0..60 {
        let settings = AuditSettings {
            seed,
            sample_size: [5, 12, 30, 100][seed as usize % 4],
            mark: [None, Some(Mark::X), Some(Mark::O)][seed as usize % 3],
            ..settings_on(7 + seed as usize % 5, 4, Rule::Freestyle, Standard::Obvious)
        };
        for (case, strategy) in [Engine::choose, NEVER_BLOCKS, BLOCKS_FIRST]
            .into_iter()
            .enumerate()
        {
            let found = diagnosed_bug(&settings, Level::Random, strategy);
            assert_eq!(found, None, "case {case}, seed {seed}");
        }
    }
}

#[test]
fn a_bot_that_counts_the_marks_is_right_only_if_x_starts() {
    for (mut settings, level) in [
        (audit_settings(), Level::Best),
        (
            settings_on(9, 4, Rule::Standard, Standard::Obvious),
            Level::Casual,
        ),
    ] {
        assert_eq!(
            diagnosed_bug(&settings, level, COUNTS_MARKS),
            Some(Bug::XStarts)
        );
        settings.first = Some(Mark::X);
        let report = audit(&settings, &StrategyFactory(level, COUNTS_MARKS));
        assert_eq!((report.faults(), report.score()), (0, 1.0));
    }
}

#[test]
fn the_game_that_beats_a_bot_starts_with_the_first_mark() {
    for first in Mark::BOTH {
        let settings = AuditSettings {
            first: Some(first),
            ..audit_settings()
        };
        let report = audit(&settings, &CountingFactory::default());
        assert_eq!(report.positions, 4520);
        assert_eq!(report.refutation.unwrap().start().turn(), first);
    }
}

#[test]
fn on_a_large_board_only_a_bot_that_looks_scores_well() {
    for (side, line, standard) in [
        (100, 100, Standard::Obvious),
        (100, 5, Standard::Obvious),
        (8, 8, Standard::Perfect),
        (8, 3, Standard::Perfect),
    ] {
        let settings = AuditSettings {
            sample_size: 30,
            ..settings_on(side, line, Rule::Freestyle, standard)
        };
        let score = audit(&settings, &CountingFactory::default()).score();
        assert!(score < 0.5, "{side}, {line}: {score}");
        let level = match standard {
            Standard::Obvious => Level::Casual,
            Standard::Perfect => Level::Best,
        };
        let settings = AuditSettings {
            budget: Budget::unlimited().with_nodes(5000),
            ..settings
        };
        assert_eq!(
            audit(&settings, &PlayerSpec::Level(level)).score(),
            1.0,
            "{side}, {line}"
        );
    }
}
