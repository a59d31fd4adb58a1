//! What each level promises on every move.

use rand::RngExt;
use std::collections::{HashMap, HashSet};
use tictactoe::{Budget, Cell, Engine, Level, Mark, Monitor, Outcome, Player, Position, Shape};
use tictactoe_testing::reference::{self, Minimax};
use tictactoe_testing::*;

#[test]
fn casual_wins_or_else_blocks_in_every_small_position() {
    let (positions, lines) = (unfinished(), reference::lines(Shape::CLASSIC));
    assert_eq!(positions.len(), 9_040);
    let mut casual = Engine::new(Level::Casual, 1);
    for position in &positions {
        let (cell, obvious) = (
            casual.choose(position).unwrap(),
            reference::obvious_moves(position, &lines),
        );
        assert!(
            position.after(cell).is_ok() && (obvious.is_empty() || obvious.contains(&cell)),
            "{position}"
        );
        assert_eq!(
            position.board().obvious_move(position.turn()),
            obvious.first().copied()
        );
    }
}

#[test]
fn casual_and_random_are_otherwise_uniform() {
    // Here a smarter `casual` would stop the fork, and a smarter `random` would win.
    for (level, text) in [
        (Level::Casual, "x../.o./..x"),
        (Level::Random, "xx./.o./... x"),
    ] {
        let (position, mut engine, mut counts) =
            (position(text), Engine::new(level, 2), HashMap::new());
        (0..12_000).for_each(|_| {
            *counts
                .entry(engine.choose(&position).unwrap())
                .or_insert(0.0f64) += 1.0
        });
        let chi_squared: f64 = counts
            .values()
            .map(|count| (count - 2_000.0).powi(2) / 2_000.0)
            .sum();
        assert!(counts.len() == 6 && chi_squared < 20.5, "{counts:?}");
    }
}

#[test]
fn no_level_misses_a_win_or_a_block_in_odd_positions_on_any_shape() {
    let mut rng = rng(3);
    let mut urgent = 0;
    for round in 0..2400 {
        let board = random_shape(&mut rng, if round % 80 == 0 { 100 } else { 13 });
        let (marks, x_share) = (
            rng.random_range(0..=board.area() * 5 / 4),
            [0.5, 0.5, 0.9, 0.0][round % 4],
        );
        let (mut position, lines) = (
            scatter(&mut rng, board, marks, x_share),
            reference::lines(board),
        );
        let mut engine = engine(
            [
                Level::Best,
                Level::Best,
                Level::Hard,
                Level::Casual,
                Level::Best,
            ][round % 5],
            round as u64,
            300,
        );
        for _ in 0..if board.area() > 200 { 4 } else { 200 } {
            let Some(cell) = engine.choose(&position) else {
                assert!(position.outcome().is_some(), "{position}");
                break;
            };
            let obvious = reference::obvious_moves(&position, &lines);
            urgent += usize::from(!obvious.is_empty());
            assert!(obvious.is_empty() || obvious.contains(&cell), "{position}");
            position
                .play(cell)
                .unwrap_or_else(|error| panic!("{position}: {error}"));
        }
    }
    assert!(urgent > 2400, "{urgent}");
}

/// Whether some line of play beats the engine, which plays `mark`, on an empty n×n board where x
/// starts.
fn can_be_beaten(side: usize, mark: Mark, mut engine: Engine) -> bool {
    let board = shape(side, side, side);
    let (lines, mut seen) = (reference::lines(board), HashSet::new());
    let mut pending = vec![Position::start(board, Mark::X)];
    while let Some(position) = pending.pop() {
        let at = |cell: &Cell| position.board().get(*cell);
        let has_hope = lines
            .iter()
            .any(|line| line.iter().all(|cell| at(cell) != Some(mark)));
        match position.outcome() {
            Some(outcome) if outcome == Outcome::Win(mark.other()) => return true,
            None if has_hope && seen.insert(position.to_string()) => {
                match position.turn() == mark {
                    true => {
                        pending.push(position.after(engine.choose(&position).unwrap()).unwrap())
                    }
                    false => pending.extend(children(&position).map(|(_, child)| child)),
                }
            }
            _ => {}
        }
    }
    false
}

#[test]
fn no_line_of_play_beats_best_on_small_boards_even_without_a_budget() {
    for (side, mark) in [(3, Mark::X), (3, Mark::O), (4, Mark::X), (4, Mark::O)] {
        assert!(!can_be_beaten(side, mark, engine(Level::Best, 1, 0)));
    }
}

#[test]
fn no_line_of_play_beats_best_when_it_has_a_budget_to_set_traps() {
    for (side, mark) in [(3, Mark::X), (3, Mark::O), (4, Mark::X), (4, Mark::O)] {
        assert!(!can_be_beaten(side, mark, engine(Level::Best, 1, 300)));
    }
}

#[test]
fn a_careful_person_beats_hard() {
    assert!((0..10).all(|seed| can_be_beaten(3, Mark::O, Engine::new(Level::Hard, seed))));
}

/// The attacker's heaviest cell, and whether the bound holds with the attacker to move.
fn erdos_selfridge(position: &Position, lines: &[Vec<Cell>]) -> (Option<Cell>, bool) {
    let (mut total, mut weights) = (0u128, std::collections::BTreeMap::new());
    for line in lines.iter().filter(|line| {
        line.iter()
            .all(|&cell| position.board().get(cell) != Some(position.turn().other()))
    }) {
        let gaps: Vec<Cell> = line
            .iter()
            .copied()
            .filter(|&cell| position.board().get(cell).is_none())
            .collect();
        let weight = 1 << (100 - gaps.len());
        total += weight;
        gaps.into_iter()
            .for_each(|cell| *weights.entry(cell).or_insert(0) += weight);
    }
    let heaviest = weights.into_iter().max_by_key(|&(_, weight)| weight);
    (
        heaviest.map(|(cell, _)| cell),
        total + heaviest.map_or(0, |(_, weight)| weight) < 1 << 100,
    )
}

#[test]
fn best_keeps_the_bound_on_large_boards_until_it_is_winning() {
    for (round, side) in (5..14)
        .cycle()
        .take(90)
        .chain([20, 33, 64, 65, 100, 100])
        .enumerate()
    {
        let (board, seed) = (shape(side, side, side), round as u64);
        let (mut position, lines) = (
            Position::start(board, [Mark::X, Mark::O][round % 2]),
            reference::lines(board),
        );
        let (mut best, mut casual, mut rng) = (
            engine(Level::Best, seed, [0, 2_000][round / 2 % 2]),
            Engine::new(Level::Casual, seed),
            rng(seed),
        );
        let mut gave_up_bound = false;
        for _ in 0..(5 * side).max(170) {
            let (heaviest, holds) = erdos_selfridge(&position, &lines);
            let cell = match position.turn() {
                _ if position.outcome().is_some() => break,
                Mark::O => best.choose(&position),
                Mark::X => {
                    gave_up_bound |= !holds;
                    heaviest
                        .filter(|_| round % 3 > 0 && rng.random_bool(0.8))
                        .or_else(|| casual.choose(&position))
                }
            };
            position.play(cell.unwrap()).unwrap();
        }
        let winner = position.board().winner();
        assert!(
            winner == Some(Mark::O) || winner.is_none() && !gave_up_bound,
            "{position}"
        );
    }
}

#[test]
fn best_takes_the_shortest_win_and_the_longest_loss() {
    let (mut rng, mut best) = (rng(4), engine(Level::Best, 1, 1_000_000));
    let mut minimax = Minimax::new(Shape::CLASSIC);
    for position in unfinished() {
        assert_eq!(
            minimax.score(&position, best.choose(&position).unwrap()),
            minimax.best(&position),
            "{position}"
        );
    }
    for board in [
        shape(4, 4, 3),
        shape(3, 5, 3),
        shape(4, 5, 4),
        shape(4, 4, 4),
    ] {
        let mut minimax = Minimax::new(board);
        for _ in 0..80 {
            let position = scatter(&mut rng, board, board.area() - 11, 0.5);
            assert_eq!(
                minimax.score(&position, best.choose(&position).unwrap()),
                minimax.best(&position),
                "{position}"
            );
        }
    }
}

#[test]
fn best_varies_its_play_and_a_seed_repeats_it() {
    for board in [
        Shape::CLASSIC,
        shape(4, 4, 4),
        shape(6, 6, 4),
        shape(12, 12, 12),
        shape(10, 10, 5),
    ] {
        let opening =
            |seed| engine(Level::Best, seed, 50_000).choose(&Position::start(board, Mark::X));
        assert!(
            (0..12).map(opening).collect::<HashSet<_>>().len() > 1,
            "{board}"
        );
        assert_eq!(opening(5), opening(5));
    }
}

#[test]
fn a_stopped_answer_does_not_cut_later_searches_short() {
    let mut position = Position::start(shape(15, 15, 5), Mark::X);
    position.play(Cell::new(7, 7)).unwrap();
    let own = Monitor::default();
    let budget = Budget::unlimited().with_nodes(20_000).with_monitor(&own);
    let mut best = Engine::new(Level::Best, 1).with_budget(budget);

    let stopped = Monitor::default();
    stopped.stop();
    best.answer(&position, &stopped).unwrap();
    assert_eq!(own.nodes(), 0);

    best.choose(&position).unwrap();
    assert!(own.nodes() > 10_000, "{} nodes", own.nodes());
}
