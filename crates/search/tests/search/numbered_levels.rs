//! Levels 1 to 10. `cargo bench --bench coach` measures each step; these tests take larger ones.

use crate::strength::score;
use rand::RngExt;
use std::time::Duration;
use tictactoe::{Budget, Cell, Engine, ErrorKind, Game, Level, Mark, Position, Seat, Shape};
use tictactoe_game::record::{self, Format};
use tictactoe_testing::variants::{OTHER_RULES, ruled};
use tictactoe_testing::*;
use tictactoe_testing::{beginner, reference};

fn self_play(mut engine: Engine, shape: Shape, max_moves: usize) -> Vec<Cell> {
    let mut position = Position::start(shape, Mark::X);
    let play = || {
        let cell = engine.choose(&position)?;
        position.play(cell).unwrap();
        Some(cell)
    };
    std::iter::from_fn(play).take(max_moves).collect()
}

#[test]
fn a_seed_gives_the_same_game_whatever_the_budget() {
    for &level in Level::LADDER {
        let game = |seed, budget| {
            self_play(
                Engine::new(level, seed).with_budget(budget),
                shape(15, 15, 5),
                10,
            )
        };
        let hurried = Budget::default().with_time(Duration::ZERO).with_nodes(1);
        let usual = game(1, Budget::default());
        assert_eq!(usual, game(1, hurried), "{level}");
        assert_eq!(
            usual,
            game(1, Budget::unlimited().with_threads(2)),
            "{level}"
        );
        assert_ne!(usual, game(2, Budget::default()), "{level}");
    }
}

#[test]
fn every_level_takes_a_win_and_plays_legally_on_any_shape() {
    let mut rng = rng(13);
    let mut wins_taken = 0;
    for round in 0..600 {
        let board = random_shape(&mut rng, if round % 97 == 0 { 100 } else { 12 });
        let marks = rng.random_range(0..=board.area());
        let position = scatter(&mut rng, board, marks, [0.5, 0.5, 0.9][round % 3]);
        let level = Level::LADDER[round % 10];
        let cell = Engine::new(level, round as u64).choose(&position).unwrap();
        let wins =
            reference::winning_moves(position.board(), &reference::lines(board), position.turn());
        assert!(position.after(cell).is_ok(), "{level} {position}");
        assert!(
            wins.is_empty() || wins.contains(&cell),
            "{level} {position}"
        );
        wins_taken += usize::from(!wins.is_empty());
    }
    assert!(wins_taken > 100);
}

#[test]
fn the_weak_levels_stay_near_the_play_and_never_foul() {
    for (seed, rule) in (0..40).zip(OTHER_RULES.into_iter().cycle()) {
        let engine = Engine::new(Level::LADDER[seed % 5], seed as u64);
        let moves = self_play(engine, ruled(15, 15, 5, rule), usize::MAX);
        for (index, cell) in moves.iter().enumerate().skip(1) {
            let is_near = |other: &Cell| {
                cell.row
                    .abs_diff(other.row)
                    .max(cell.col.abs_diff(other.col))
                    <= 2
            };
            assert!(moves[..index].iter().any(is_near), "{rule} {moves:?}");
        }
    }
}

#[test]
fn a_split_diagonal_four_is_overlooked_more_often_than_a_plain_one() {
    let misses = |level, x: [(usize, usize); 4], block: (usize, usize)| {
        let o = [(3, 3), (7, 3), (12, 1)];
        let moves = [x[0], o[0], x[1], o[1], x[2], o[2], x[3]];
        let position = game(shape(15, 15, 5), &moves).position().clone();
        let is_missed = |&seed: &u64| {
            Engine::new(level, seed).choose(&position) != Some(Cell::new(block.0, block.1))
        };
        (0..200).filter(is_missed).count()
    };
    let plain = |level| misses(level, [(7, 4), (7, 5), (7, 6), (7, 7)], (7, 8));
    let hidden = |level| misses(level, [(4, 4), (5, 5), (7, 7), (8, 8)], (6, 6));
    assert!(2 * hidden(Level::Two) > 3 * plain(Level::Two));
    assert!(plain(Level::Two) > 2 * plain(Level::Five));
    assert_eq!(hidden(Level::Eight), 0);
}

#[test]
fn a_higher_level_is_the_stronger() {
    for pair in [[3, 0], [6, 3], [9, 6]] {
        let levels = pair.map(|index| Level::LADDER[index]);
        let scores = [
            score(levels, Shape::CLASSIC, 300),
            score(levels, shape(6, 6, 4), 40),
            score(levels, shape(15, 15, 5), 16),
        ];
        assert!(
            scores[0] > 0.5 && scores[1] > 0.6 && scores[2] > 0.7,
            "{levels:?}: {scores:?}"
        );
    }
}

#[test]
fn a_beginner_beats_level_1_and_loses_to_level_8() {
    let wins = |level| {
        let is_won = |&seed: &u64| {
            let (mut engine, mut rng) = (Engine::new(level, seed), rng(seed));
            let mut position =
                Position::start(shape(15, 15, 5), [Mark::X, Mark::O][seed as usize % 2]);
            while position.outcome().is_none() {
                let cell = match position.turn() {
                    Mark::X => beginner::choose(&position, &mut rng),
                    Mark::O => engine.choose(&position).unwrap(),
                };
                position.play(cell).unwrap();
            }
            position.board().winner() == Some(Mark::X)
        };
        (0..20).filter(is_won).count()
    };
    assert!(wins(Level::One) > 15 && wins(Level::Eight) < 5);
}

#[test]
fn a_numbered_level_is_saved_in_version_2_and_comes_back() {
    for &level in Level::LADDER {
        assert_eq!(level.to_string().parse(), Ok(level));
        let start = Position::start(Shape::CLASSIC, Mark::X);
        let game = Game::new(start, Seat::default(), Seat::computer(level));
        let text = record::write(&game, Format::Ttt).unwrap();
        assert!(text.starts_with("tictactoe 2\n"), "{text}");
        assert_eq!(record::read(text.as_bytes(), 1).unwrap().game, game);
    }
    for text in ["0", "11", "1.5", "auto"] {
        let error = text.parse::<Level>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Malformed);
    }
}
