//! Seeded games, and the fixed search.

use tictactoe::{Budget, Engine, First, Level, Mark, Position, Rule, Shape, estimate, solve};

fn start(size: &str, line: usize) -> Position {
    Position::start(
        size.parse::<Shape>().unwrap().with_line(line).unwrap(),
        Mark::X,
    )
}

/// Each line is `LEVEL SIZE LINE SEED: MOVES`, the first moves of that level against itself.
#[test]
fn random_casual_and_hard_keep_their_seeded_games() {
    for line in include_str!("games.txt").lines() {
        let (head, moves) = line.split_once(": ").unwrap();
        let [level, size, length, seed] = head.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{head}")
        };
        let mut position = start(size, length.parse().unwrap());
        let mut engine = Engine::new(level.parse().unwrap(), seed.parse().unwrap());
        for (number, expected) in moves.split(' ').enumerate() {
            let cell = engine.choose(&position).unwrap();
            assert_eq!(
                format!("{},{}", cell.row, cell.col),
                expected,
                "{head}, move {}",
                number + 1
            );
            position.play(cell).unwrap();
        }
    }
}

#[test]
fn the_coin_keeps_its_tosses() {
    let tosses: String = (0..32)
        .map(|seed| First::Coin.decide(seed).letter())
        .collect();
    assert_eq!(tosses, "ooxoooxoxxooxxoxoxoxxxxxxooxxxxx");
}

/// `best` may get stronger, so this is no promise to users. It catches a change of the search that
/// was not meant: only a deliberate one updates the figures. `cargo bench --bench library` times
/// the same search.
#[test]
fn the_fixed_search_visits_the_same_nodes() {
    let mut nodes = 0;
    let mut checksum = 0;
    for seed in 0..24 {
        let mut position = start("15", 5);
        let mut engine = Engine::new(Level::Hard, seed);
        for _ in 0..4 + seed / 2 {
            if let Some(cell) = engine.choose(&position) {
                position.play(cell).unwrap();
            }
        }
        let Some(found) = estimate(&position, &Budget::unlimited().with_nodes(200_000)) else {
            continue;
        };
        nodes += found.nodes;
        for cell in found.line {
            checksum = (checksum * 227 + 15 * cell.row + cell.col) % 1_000_003;
        }
    }
    assert_eq!((nodes, checksum), (3_642_252, 691_891));
}

/// This catches an unintended change of the solver.
#[test]
fn the_solver_visits_the_same_nodes() {
    let boards = [
        ("4x5", 4, 32),
        ("4x6", 4, 416),
        ("5x5", 4, 1809),
        ("5x6", 4, 267),
        ("6x7", 4, 1281),
        ("7x7", 5, 6044),
    ];
    for (size, line, nodes) in boards {
        assert_eq!(
            solve(&start(size, line), &Budget::unlimited()).nodes,
            nodes,
            "{size}"
        );
    }
}

/// This catches an unintended change of play at five in a row, which uses the convolutional
/// network.
#[test]
fn best_plays_the_same_game() {
    let games = [
        (
            Rule::Freestyle,
            "5,4 2,4 3,3 2,2 2,1 4,5 5,6 5,5 3,5 2,6 2,5 3,4 7,6 6,5 6,7 8,6",
        ),
        (
            Rule::Renju,
            "4,6 4,1 3,5 2,1 3,1 2,4 2,2 3,3 4,2 5,3 4,3 4,5 3,7 5,5 5,4 2,6",
        ),
    ];
    for (rule, expected) in games {
        let shape = start("15", 5).shape().with_rule(rule).unwrap();
        let mut position = Position::start(shape, Mark::X);
        for (row, col) in [(2, 3), (4, 4), (5, 1)] {
            position.play(tictactoe::Cell::new(row, col)).unwrap();
        }
        let mut engine =
            Engine::new(Level::Best, 1).with_budget(Budget::unlimited().with_nodes(20_000));
        let mut moves = Vec::new();
        while let Some(cell) = engine.choose(&position).filter(|_| moves.len() < 16) {
            position.play(cell).unwrap();
            moves.push(format!("{},{}", cell.row, cell.col));
        }
        assert_eq!(moves.join(" "), expected, "{rule}");
    }
}
