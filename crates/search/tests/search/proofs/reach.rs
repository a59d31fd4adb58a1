//! Boards beyond the exact search.

use super::{assert_confirmed, assert_proven, prove, start, symmetric_losses};
use tictactoe::{Budget, Mark, Monitor, Position, Rule, UnsolvedReason, Value, solve};
use tictactoe_search::proof::solve_empty_boards;
use tictactoe_testing::*;

#[test]
fn long_lines_and_narrow_boards_are_draws_by_tilings() {
    let boards = [
        (2, 70, 3),
        (100, 2, 3),
        (4, 100, 5),
        (100, 100, 9),
        (37, 61, 10),
        (100, 100, 8),
        (31, 18, 8),
    ];
    for (rows, cols, line) in boards {
        let proof = assert_proven(&start(rows, cols, line), &Budget::unlimited(), Value::Draw);
        assert!(proof.contains("\ntile "), "{rows}x{cols} {line}");
    }
    // Dominoes leave lines of two open.
    assert_eq!(
        solve(&start(1, 100, 2), &Budget::unlimited()).value,
        Value::Win
    );
}

#[test]
fn a_tiling_is_fitted_to_the_marks_and_its_move_keeps_the_draw() {
    let mut rng = rng(5);
    let mut draws = 0;
    for round in 0..40 {
        let board = [shape(2, 80, 3), shape(24, 24, 9), shape(20, 20, 8)][round % 3];
        let position = scatter(&mut rng, board, 1 + round % 4, 0.5);
        let (solution, proof) = prove(&position, &nodes(20_000));
        if solution.value == Value::Draw {
            draws += 1;
            assert_confirmed(&[&proof], &position, Value::Draw);
            // The checker has confirmed the claim's move. After a pass, any move will do.
            let claim = format!("claim {} holds {position} ", position.turn());
            let proven = proof.lines().find_map(|line| line.strip_prefix(&claim));
            let cell = solution.cell.unwrap();
            let played = (cell.row * board.cols() + cell.col).to_string();
            assert!(
                [Some("pass"), Some(&*played)].contains(&proven),
                "{position}"
            );
        }
    }
    assert!(draws >= 10, "{draws}");
}

#[test]
fn a_tiling_serves_every_rule_that_lets_the_defender_block() {
    for (rule, value) in [
        (Rule::Caro, Value::Draw),
        (Rule::CaroExact, Value::Draw),
        (Rule::Renju, Value::Unknown),
    ] {
        let narrow = Position::start(shape(4, 100, 5).with_rule(rule).unwrap(), Mark::X);
        assert_eq!(solve(&narrow, &nodes(100_000)).value, value, "{rule}");
    }
    let standard = shape(30, 30, 9).with_rule(Rule::Standard).unwrap();
    let solution = solve(&Position::start(standard, Mark::X), &Budget::unlimited());
    assert_eq!(solution.value, Value::Draw);
}

#[test]
fn a_win_after_a_forced_block_and_a_quiet_move_is_proven() {
    let position = position(include_str!(
        "../../../../../tests/data/cases/block-then-win.txt"
    ));
    let solution = solve(&position, &nodes(200_000));
    assert_eq!(solution.cell, Some(tictactoe::Cell::new(14, 4)));
    assert_proven(&position, &nodes(200_000), Value::Win);
}

#[test]
fn quiet_wins_are_proven_for_either_side_but_only_with_a_budget() {
    let opening = position("h8h9i9g9");
    let quick = solve(&opening, &Budget::unlimited());
    assert_eq!(
        (quick.value, quick.reason),
        (Value::Unknown, Some(UnsolvedReason::NoLimit))
    );
    let (solution, proof) = prove(&opening, &nodes(5_000_000));
    assert_confirmed(&[&proof], &opening, Value::Win);
    let after = opening.after(solution.cell.unwrap()).unwrap();
    assert_proven(&after, &nodes(5_000_000), Value::Loss);
}

#[test]
fn threads_write_one_proof_together() {
    for threads in [2, 5] {
        let budget = nodes(50_000_000).with_threads(threads);
        assert_proven(&position("h8h9i9i10"), &budget, Value::Win);
    }
}

#[test]
fn a_symmetric_position_is_proven_by_mirrored_strategies() {
    for position in symmetric_losses() {
        let proof = assert_proven(&position, &nodes(5_000_000), Value::Loss);
        assert!(proof.contains("\nmirror "), "{position}");
    }
}

#[test]
fn quiet_wins_are_found_under_the_other_rules_too() {
    let freestyle = include_str!("../../../../../tests/data/cases/block-then-win.txt").trim();
    let standard = position(&format!("{freestyle} standard"));
    assert_eq!(solve(&standard, &Budget::unlimited()).value, Value::Unknown);
    assert_eq!(solve(&standard, &nodes(2_000_000)).value, Value::Win);
}

#[test]
fn a_budget_is_used_up_and_the_reason_names_it() {
    for position in [start(15, 15, 5), start(20, 20, 7), position("h8i9 renju")] {
        let solution = solve(&position, &nodes(150_000));
        assert_eq!(
            solution.reason,
            Some(UnsolvedReason::OutOfNodes),
            "{position}"
        );
        assert!((150_000..151_000).contains(&solution.nodes), "{position}");
    }
    let no_time = Budget::unlimited().with_time(std::time::Duration::ZERO);
    assert_eq!(
        solve(&start(15, 15, 5), &no_time).reason,
        Some(UnsolvedReason::OutOfTime)
    );
    let monitor = Monitor::default();
    monitor.stop();
    let stopped = solve(&start(15, 15, 5), &nodes(1000).with_monitor(&monitor));
    assert_eq!(stopped.reason, Some(UnsolvedReason::Interrupted));
    let cramped = solve(&start(15, 15, 5), &nodes(u64::MAX).with_memory(0));
    assert_eq!(cramped.reason, Some(UnsolvedReason::OutOfMemory));
}

#[test]
fn a_table_has_the_known_values_and_carries_only_a_blockers_draw() {
    let values = |line, up_to| -> Vec<String> {
        let rows = solve_empty_boards(line, up_to, nodes(100_000)).unwrap();
        let carried = |within: Option<_>| if within.is_some() { "*" } else { "" };
        rows.map(|row| {
            format!(
                "{}{}{}{}",
                row.shape.rows(),
                row.shape.cols(),
                row.value,
                carried(row.within)
            )
        })
        .collect()
    };
    assert_eq!(values(3, 4), ["33draw", "34win", "44win"]);
    assert_eq!(
        values(4, 6),
        ["44draw", "45draw", "46draw", "55draw", "56win", "66win"]
    );
    assert_eq!(values(5, 6), ["55draw*", "56draw*", "66draw"]);
    let rows: Vec<_> = solve_empty_boards(8, 100, nodes(100_000))
        .unwrap()
        .collect();
    assert!(rows.len() == 93 * 94 / 2 && rows.iter().all(|row| row.value == Value::Draw));
}

/// The search for threats would go on here for millions of nodes more.
#[test]
fn a_busy_middle_game_gets_only_a_quick_look_without_a_limit() {
    let busy = position("j10h11i12i11h12i13h10k11g11k12l11f12j8l10j12j9k8i8i7k7h6k9 renju");
    let quick = solve(&busy, &Budget::unlimited());
    assert_eq!(quick.reason, Some(UnsolvedReason::NoLimit));
    assert!(quick.nodes < 3_000_000, "{quick:?}");
}
