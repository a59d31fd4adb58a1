//! How the levels do against each other. Budgets are in nodes, so every run plays the same games.

use std::collections::HashMap;
use tictactoe::{Engine, Level, Mark, Outcome, Position, Shape};
use tictactoe_testing::*;

/// The chance that `best`, as x, wins, summed over every move that the opponent can make.
fn chance(
    position: &Position,
    opponent: Level,
    best: &mut Engine,
    known: &mut HashMap<Position, f64>,
) -> f64 {
    if let Some(chance) = position
        .outcome()
        .map(|outcome| f64::from(outcome == Outcome::Win(Mark::X)))
        .or(known.get(position).copied())
    {
        return chance;
    }
    let mut cells = match (position.turn(), opponent) {
        (Mark::X, _) => vec![best.choose(position).unwrap()],
        (_, Level::Casual) => position.board().obvious_moves(Mark::O),
        _ => Vec::new(),
    };
    if cells.is_empty() {
        cells.extend(position.board().empty_cells());
    }
    let sum: f64 = cells
        .iter()
        .map(|&cell| chance(&position.after(cell).unwrap(), opponent, best, known))
        .sum();
    *known
        .entry(position.clone())
        .or_insert(sum / cells.len() as f64)
}

#[test]
fn best_plays_to_win_on_the_classic_board() {
    for seed in 0..5 {
        let rate = |(opponent, first)| {
            let start = Position::start(Shape::CLASSIC, first);
            (1000.0
                * chance(
                    &start,
                    opponent,
                    &mut Engine::new(Level::Best, seed),
                    &mut HashMap::new(),
                ))
            .round()
        };
        let rates = [
            (Level::Random, Mark::X),
            (Level::Random, Mark::O),
            (Level::Casual, Mark::X),
            (Level::Casual, Mark::O),
        ]
        .map(rate);
        assert_eq!(rates, [987.0, 887.0, 927.0, 210.0]);
    }
}

pub fn score(levels: [Level; 2], shape: Shape, games: u64) -> f64 {
    let play = |seed: u64| {
        let mut position = Position::start(
            shape,
            if seed.is_multiple_of(2) {
                Mark::X
            } else {
                Mark::O
            },
        );
        let mut engines = [
            engine(levels[0], seed, 10_000),
            engine(levels[1], !seed, 10_000),
        ];
        while let Some(cell) = engines[usize::from(position.turn() == Mark::O)].choose(&position) {
            position.play(cell).unwrap();
        }
        position
            .board()
            .winner()
            .map_or(0.5, |winner| f64::from(winner == Mark::X))
    };
    (0..games).map(play).sum::<f64>() / games as f64
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let levels = [pair[1], pair[0]];
        let scores = [
            score(levels, Shape::CLASSIC, 200),
            score(levels, shape(6, 6, 4), 100),
            score(levels, shape(15, 15, 5), 30),
        ];
        println!("{levels:?}: {scores:?}");
        assert!(
            scores[0] > 0.5 && scores[1] >= 0.7 && scores[2] >= 0.7,
            "{levels:?}: {scores:?}"
        );
    }
}

#[test]
fn best_beats_hard_on_other_shapes() {
    let scores = [
        shape(9, 9, 4),
        shape(20, 20, 5),
        shape(19, 19, 6),
        shape(5, 30, 5),
    ]
    .map(|shape| score([Level::Best, Level::Hard], shape, 12));
    println!("{scores:?}");
    assert!(scores.iter().all(|&score| score > 0.5), "{scores:?}");
}

#[test]
fn best_builds_lines_and_forks_in_the_full_line_game() {
    let scores = [
        (Level::Random, 12),
        (Level::Random, 5),
        (Level::Casual, 4),
        (Level::Casual, 5),
        (Level::Casual, 16),
    ]
    .map(|(opponent, side)| score([Level::Best, opponent], shape(side, side, side), 40));
    println!("{scores:?}");
    assert!(scores.iter().all(|&score| score > 0.65), "{scores:?}");
}

/// The budget is enough to prove the loss, but not to find its length.
#[test]
fn a_proven_loss_is_still_defended() {
    for text in [
        "....../....../....../..x.../...... o 4",
        "....../...x../....../....../...... o 4",
    ] {
        let lost = position(text);
        let cell = engine(Level::Best, 1, 8_000).choose(&lost).unwrap();
        let analysis = tictactoe::analyze(&lost, &nodes(300_000));
        assert!(
            analysis.moves.contains(&(cell, analysis.verdict)),
            "{text}: {cell}"
        );
    }
}

#[test]
fn an_estimate_ends_even_without_a_limit() {
    let guess = tictactoe::estimate(&position("h8 i9"), &tictactoe::Budget::unlimited()).unwrap();
    assert!((1_900_000..2_100_000).contains(&guess.nodes), "{guess:?}");
}

#[test]
fn under_renju_the_chances_favour_neither_colour() {
    use rand::RngExt;
    use tictactoe::{Cell, Rule};
    let mut rng = tictactoe_testing::rng(1);
    let board = shape(15, 15, 5).with_rule(Rule::Renju).unwrap();
    let mut errors = Vec::new();
    for seed in 0..250 {
        let mut position = Position::start(board, Mark::X);
        for _ in 0..6 {
            _ = position.play(Cell::new(rng.random_range(0..7), rng.random_range(0..7)));
        }
        let (mut player, mut chances) = (engine(Level::Best, seed, 600), Vec::new());
        while let Some(cell) = player.choose(&position) {
            let for_black = |chance: f64| match position.turn() {
                Mark::X => chance,
                Mark::O => 1.0 - chance,
            };
            chances.extend(player.last_search().map(|guess| for_black(guess.chance)));
            position.play(cell).unwrap();
        }
        let points = match position.outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == Mark::X),
            _ => 0.5,
        };
        let open = chances.iter().filter(|chance| (0.2..0.8).contains(*chance));
        errors.extend(open.take(20).map(|chance| chance - points));
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    println!("{mean} over {} positions", errors.len());
    assert!(errors.len() > 1000 && mean.abs() < 0.06, "{mean}");
}

#[test]
fn late_in_a_drawn_game_the_chances_are_near_even() {
    use rand::RngExt;
    use tictactoe::{Cell, Rule};
    let mut rng = tictactoe_testing::rng(2);
    let mut errors = Vec::new();
    for seed in 0..40 {
        let rule = [Rule::Freestyle, Rule::Caro][seed as usize % 2];
        let mut position = Position::start(shape(15, 15, 5).with_rule(rule).unwrap(), Mark::X);
        for _ in 0..4 {
            _ = position.play(Cell::new(rng.random_range(0..3), rng.random_range(0..15)));
        }
        let (mut player, mut chances) = (engine(Level::Best, seed, 1_500), Vec::new());
        while let Some(cell) = player.choose(&position) {
            if position.board().empty_count() < 140 {
                chances.extend(player.last_search().map(|guess| guess.chance));
            }
            position.play(cell).unwrap();
        }
        if position.outcome() == Some(Outcome::Draw) {
            errors.extend(chances.iter().map(|chance| (chance - 0.5).abs()));
        }
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    println!("{mean} over {} positions", errors.len());
    assert!(errors.len() > 100 && mean < 0.02, "{mean}");
}

#[test]
fn a_huge_board_gets_the_small_network_if_memory_is_short() {
    use tictactoe_search::engine::Networks;
    let search = |side, mebibytes: usize, networks| {
        let position = Position::start(shape(side, side, 5), Mark::X)
            .after(tictactoe::Cell::new(4, 4))
            .unwrap();
        let budget = nodes(3_000).with_memory(mebibytes << 20);
        let mut engine = Engine::new(Level::Best, 1)
            .with_budget(budget)
            .with_networks(networks);
        engine.scored_moves(&position)
    };
    let is_small = |side, mebibytes| {
        search(side, mebibytes, Networks::BuiltIn) == search(side, mebibytes, Networks::SmallOnly)
    };
    assert_eq!(
        [is_small(100, 2), is_small(100, 16), is_small(20, 1)],
        [true, false, false]
    );
}
