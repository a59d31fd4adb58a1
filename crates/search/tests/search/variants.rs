use rand::RngExt;
use std::collections::HashMap;
use tictactoe::{Budget, Level, Mark, Outcome, Position, Rule, Value, analyze, solve};
use tictactoe_testing::variants::{OTHER_RULES, at, check_against_minimax, crowded, ruled, stones};
use tictactoe_testing::{engine, nodes, rng};

#[test]
fn under_every_rule_the_solver_agrees_with_plain_minimax() {
    let mut rng = rng(3);
    for rule in OTHER_RULES {
        let mut values = HashMap::new();
        let mut unlike_freestyle = 0;
        for round in 0..1500 {
            let line = if rule == Rule::Standard {
                3 + round % 3
            } else {
                5
            };
            let sides = line..=line + 3;
            let shape = ruled(
                rng.random_range(sides.clone()),
                rng.random_range(sides),
                line,
                rule,
            );
            let empty = rng.random_range(2..=8);
            let Some(position) = crowded(&mut rng, shape, empty) else {
                continue;
            };
            let memory = if round % 5 == 0 { 0 } else { 1 << 20 };
            let value = check_against_minimax(&position, &Budget::unlimited().with_memory(memory));
            *values.entry(value).or_insert(0) += 1;
            let freestyle = position.to_string().replace(rule.name(), "").parse().ok();
            let other = freestyle.map(|other| solve(&other, &Budget::unlimited()).value);
            unlike_freestyle += usize::from(other != Some(value));
        }
        assert!(
            values.len() == 3 && unlike_freestyle > 20,
            "{rule}: {values:?} {unlike_freestyle}"
        );
    }
}

#[test]
fn small_empty_boards_agree_with_plain_minimax() {
    for (rows, cols, line) in [
        (1, 5, 2),
        (2, 2, 1),
        (3, 3, 2),
        (2, 4, 2),
        (1, 9, 3),
        (3, 4, 3),
    ] {
        let start = Position::start(ruled(rows, cols, line, Rule::Standard), Mark::X);
        check_against_minimax(&start, &Budget::unlimited());
    }
}

#[test]
fn blocking_alone_settles_boards_too_large_for_the_general_search() {
    for rule in [Rule::Standard, Rule::Caro, Rule::CaroExact] {
        let start = Position::start(ruled(6, 6, 5, rule), Mark::X);
        assert_eq!(
            solve(&start, &nodes(1_000_000)).value,
            Value::Draw,
            "{rule}"
        );
    }
}

#[test]
fn o_wins_by_a_four_whose_block_is_forbidden() {
    let (black, white) = ("g8 i8 h7 h9 c3", "d4 e5 f6");
    let renju = stones(black, white, Mark::O, Rule::Renju);
    let analysis = analyze(&renju, &nodes(200_000));
    assert_eq!(
        (analysis.verdict.value, analysis.verdict.plies),
        (Value::Win, Some(3))
    );
    assert_eq!(solve(&renju, &nodes(10_000)).cell, Some(at("g7")));
    assert_eq!(
        engine(Level::Best, 1, 10_000).choose(&renju),
        Some(at("g7"))
    );
    let freestyle = stones(black, white, Mark::O, Rule::Freestyle);
    assert_ne!(solve(&freestyle, &nodes(100_000)).value, Value::Win);
}

#[test]
fn x_wins_renju_by_a_move_that_makes_no_usual_threat() {
    let start = stones(
        "f9 g10 f11 f10 e10",
        "j9 i11 g9 f12 h10",
        Mark::X,
        Rule::Renju,
    );
    let solution = solve(&start, &nodes(300_000));
    assert_eq!(
        (solution.value, solution.cell),
        (Value::Win, Some(at("f8")))
    );
}

/// Plays the winner by the solver, and the loser by `best`.
#[test]
fn wins_that_are_proven_on_the_large_board_can_be_played_out() {
    for rule in OTHER_RULES {
        let mut proven = 0;
        for seed in 0..6 {
            let mut position = Position::start(ruled(15, 15, 5, rule), Mark::X);
            let mut players = [Level::Hard, Level::Best].map(|level| engine(level, seed, 2_000));
            let mut winner = None;
            for ply in seed as usize..seed as usize + 80 {
                let is_winner = winner == Some(position.turn());
                let solution = solve(&position, &nodes(if is_winner { 3_000_000 } else { 3_000 }));
                if solution.value == Value::Win && position.outcome().is_none() {
                    assert_ne!(winner, Some(position.turn().other()), "{position}");
                    winner = Some(position.turn());
                }
                let player = &mut players[if winner.is_some() { 1 } else { ply % 2 }];
                let proof = solution.cell.filter(|_| solution.value == Value::Win);
                let Some(cell) = proof.or_else(|| player.choose(&position)) else {
                    break;
                };
                position.play(cell).unwrap();
            }
            if let Some(winner) = winner {
                assert_eq!(position.outcome(), Some(Outcome::Win(winner)), "{position}");
                proven += 1;
            }
        }
        assert!(proven >= 4, "{rule}: {proven}");
    }
}

#[test]
fn no_level_fouls_and_best_beats_hard_with_either_colour() {
    for rule in OTHER_RULES {
        let shape = ruled(15, 15, 5, rule);
        let play = |levels: [Level; 2], seed| {
            let mut engines = levels.map(|level| engine(level, seed, 20_000));
            let mut position = Position::start(shape, Mark::X);
            while let Some(cell) =
                engines[usize::from(position.turn() == Mark::O)].choose(&position)
            {
                position
                    .play(cell)
                    .unwrap_or_else(|error| panic!("{position} {cell:?}: {error}"));
            }
            position.outcome()
        };
        for seed in 0..3 {
            play([Level::Random, Level::Casual], seed);
            play([Level::Casual, Level::Random], seed);
            assert_eq!(
                play([Level::Best, Level::Hard], seed),
                Some(Outcome::Win(Mark::X)),
                "{rule}"
            );
            assert_eq!(
                play([Level::Hard, Level::Best], seed),
                Some(Outcome::Win(Mark::O)),
                "{rule}"
            );
        }
    }
}

#[test]
fn black_may_defend_by_making_a_forbidden_block_legal() {
    let moves = "h1h3e1i1d5e6e5f5g4e4g6g7f8e7i6d7f7b9c8e9";
    let position: Position = format!("{moves} renju").parse().unwrap();
    let estimate = tictactoe_search::engine::estimate(&position, &nodes(20_000)).unwrap();
    assert!(
        estimate.mate().is_none_or(|plies| plies > 0),
        "{estimate:?}"
    );
}
