use rand::RngExt;
use tictactoe::{
    Budget, Cell, Level, Mark, Monitor, Outcome, Position, Value, Verdict, analyze, solve,
};
use tictactoe_testing::reference::{Minimax, verdict};
use tictactoe_testing::*;

fn pair(verdict: Verdict) -> (Value, Option<usize>) {
    (verdict.value, verdict.plies)
}

#[test]
fn the_solved_positions_match_in_value_and_distance() {
    let expected = |json: &serde_json::Value| {
        (
            json["value"].as_str().unwrap().to_owned(),
            json["plies"].as_u64(),
        )
    };
    let found = |verdict: Verdict| {
        (
            verdict.value.to_string(),
            verdict.plies.map(|plies| plies as u64),
        )
    };
    let check = |(position, json): (Position, serde_json::Value)| {
        let analysis = analyze(&position, &Budget::unlimited());
        assert_eq!(found(analysis.verdict), expected(&json), "{position}");
        let moves: Vec<_> = json["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(expected)
            .collect();
        assert_eq!(
            analysis
                .moves
                .into_iter()
                .map(|(_, verdict)| found(verdict))
                .collect::<Vec<_>>(),
            moves,
            "{position}"
        );
    };
    assert_eq!(
        json_lines(include_str!(
            "../../../../tests/data/solved-positions.jsonl"
        ))
        .map(check)
        .count(),
        160
    );
}

#[test]
fn the_empty_boards_have_their_known_values() {
    let draws = [
        (3, 3, 3),
        (4, 4, 4),
        (4, 5, 4),
        (4, 6, 4),
        (4, 7, 4),
        (5, 5, 4),
        (5, 5, 5),
        (6, 6, 5),
        (7, 7, 5),
        (100, 100, 100),
    ];
    let wins = [
        (1, 1, 1),
        (2, 2, 2),
        (3, 4, 3),
        (4, 4, 3),
        (5, 6, 4),
        (6, 6, 4),
        (6, 7, 4),
        (9, 9, 4),
        (40, 40, 3),
        (100, 100, 2),
    ];
    for (boards, value) in [(draws, Value::Draw), (wins, Value::Win)] {
        for (rows, cols, line) in boards {
            let [one, other] = [shape(rows, cols, line), shape(cols, rows, line)]
                .map(|shape| solve(&Position::start(shape, Mark::X), &nodes(2_000_000)));
            assert_eq!(
                (one.value, other.value),
                (value, value),
                "{rows}x{cols} {line}"
            );
            assert!(
                one.cell.is_some() && one.nodes == other.nodes,
                "{rows}x{cols} {line}"
            );
        }
    }
}

#[test]
fn random_positions_agree_with_plain_minimax_whatever_the_budget() {
    let mut rng = rng(1);
    let mut values = std::collections::HashSet::new();
    for round in 0..1500 {
        let board = if round % 3 == 0 {
            random_shape(&mut rng, 8)
        } else {
            shape(
                rng.random_range(3..7),
                rng.random_range(4..7),
                rng.random_range(3..5),
            )
        };
        let (empty, x_share) = (rng.random_range(1..12), rng.random_range(0.3..0.7));
        let position = scatter(&mut rng, board, board.area().saturating_sub(empty), x_share);
        if position.board().empty_cells().count() > 11 {
            continue;
        }
        let mut minimax = Minimax::new(board);
        let truth = verdict(minimax.best(&position));
        values.insert(truth);
        for budget in [
            Budget::unlimited(),
            Budget::unlimited().with_memory(0),
            Budget::unlimited().with_threads(3),
        ] {
            let (analysis, solution) = (analyze(&position, &budget), solve(&position, &budget));
            assert_eq!(
                (pair(analysis.verdict), solution.value),
                (truth, truth.0),
                "{position}"
            );
            assert_eq!(
                verdict(minimax.score(&position, solution.cell.unwrap())).0,
                truth.0,
                "{position}"
            );
            for (cell, found) in analysis.moves {
                assert_eq!(
                    pair(found),
                    verdict(minimax.score(&position, cell)),
                    "{position} {cell:?}"
                );
            }
        }
        let hurried = analyze(&position, &nodes(round % 60));
        for (found, truth) in hurried
            .moves
            .iter()
            .map(|&(cell, found)| (found, verdict(minimax.score(&position, cell))))
            .chain([(hurried.verdict, truth)])
        {
            assert!(
                [truth, (truth.0, None), (Value::Unknown, None)].contains(&pair(found)),
                "{position}"
            );
        }
    }
    assert!(values.len() >= 8, "{values:?}");
}

/// Positions too open for minimax, where zones, pairings and threads do their work: the value must
/// be the best of the moves' values, each solved afresh.
#[test]
fn open_positions_agree_with_their_children_on_any_threads_and_table() {
    let mut rng = rng(2);
    for round in 0..60 {
        let (board, marks) = [
            (shape(5, 5, 4), 3),
            (shape(4, 7, 4), 3),
            (shape(5, 6, 4), 5),
            (shape(7, 7, 5), 14),
        ][round % 4];
        let position = scatter(&mut rng, board, marks, 0.5);
        let after = children(&position)
            .map(|(_, child)| solve(&child, &Budget::unlimited()).value.opposite());
        let best = after.reduce(|best, value| if best.is_below(value) { value } else { best });
        for budget in [
            Budget::unlimited().with_threads(4),
            Budget::unlimited().with_memory(1 << 16),
        ] {
            assert_eq!(Some(solve(&position, &budget).value), best, "{position}");
        }
    }
    assert_eq!(
        solve(
            &Position::start(shape(4, 7, 4), Mark::X),
            &Budget::unlimited().with_threads(3)
        )
        .value,
        Value::Draw
    );
}

#[test]
fn the_forced_wins_are_proven_and_then_won() {
    let check = |(mut position, _): (Position, _)| {
        assert_eq!(
            solve(&position, &nodes(50_000)).value,
            Value::Win,
            "{position}"
        );
        let (winner, mut engine) = (position.turn(), engine(Level::Best, 1, 20_000));
        while let Some(cell) = engine.choose(&position) {
            position.play(cell).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(winner)));
    };
    assert_eq!(
        json_lines(include_str!("../../../../tests/data/forced-wins.jsonl"))
            .map(check)
            .count(),
        30
    );
}

#[test]
fn a_large_board_gets_what_is_proven_and_no_more() {
    let mut board = tictactoe::Board::empty(shape(15, 15, 5));
    (6..9).for_each(|col| board.place(Cell::new(7, col), Mark::O).unwrap());
    let analysis = analyze(&Position::new(board.clone(), Mark::X), &nodes(20_000));
    let not_lost_at_once = analysis
        .moves
        .iter()
        .filter(|&&(_, found)| pair(found) != (Value::Loss, Some(4)));
    assert_eq!(
        not_lost_at_once
            .map(|(cell, _)| (cell.row, cell.col))
            .collect::<Vec<_>>(),
        [(7, 5), (7, 9)]
    );
    assert_eq!(
        pair(analyze(&Position::new(board, Mark::O), &nodes(20_000)).verdict),
        (Value::Win, Some(3))
    );
    assert_eq!(
        solve(
            &Position::start(shape(15, 15, 5), Mark::X),
            &Budget::unlimited()
        )
        .value,
        Value::Unknown
    );
}

#[test]
fn hard_moves_do_not_starve_the_plain_losses() {
    let open_three = game(shape(15, 15, 5), &[(7, 6), (6, 6), (7, 7), (6, 7), (7, 8)]);
    let moves = analyze(open_three.position(), &nodes(15_000)).moves;
    assert_eq!(
        moves
            .iter()
            .filter(|&&(_, found)| pair(found) == (Value::Loss, Some(4)))
            .count(),
        moves.len() - 2
    );
}

#[test]
fn a_win_that_starts_quietly_is_proven_beyond_the_exact_search() {
    for board in [shape(12, 12, 4), shape(5, 30, 4), shape(40, 40, 4)] {
        let start = Position::start(board, Mark::X);
        let solution = solve(&start, &nodes(200_000));
        assert_eq!(solution.value, Value::Win, "{board}");
        assert_eq!(
            solve(
                &start.after(solution.cell.unwrap()).unwrap(),
                &nodes(200_000)
            )
            .value,
            Value::Loss,
            "{board}"
        );
    }
}

#[test]
fn a_stopped_search_says_unknown() {
    let monitor = Monitor::default();
    let budget = Budget::unlimited().with_threads(2).with_monitor(&monitor);
    let search =
        std::thread::spawn(move || solve(&Position::start(shape(8, 8, 5), Mark::X), &budget));
    while monitor.nodes() < 20_000 {
        std::thread::yield_now();
    }
    monitor.stop();
    let solution = search.join().unwrap();
    assert_eq!((solution.value, solution.cell), (Value::Unknown, None));
}
