//! The rules and the engine: `cargo bench --bench library`.

use std::hint::black_box;
use std::time::{Duration, Instant};
use tictactoe::{Board, Budget, Cell, Engine, Level, Mark, Position, Rule, Shape, estimate, solve};

fn shape(rows: usize, cols: usize, line: usize) -> Shape {
    Shape::new(rows, cols)
        .and_then(|shape| shape.with_line(line))
        .unwrap()
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Returns the shortest time of several runs, which is the one that was disturbed least.
fn fastest(mut run: impl FnMut() -> f64) -> f64 {
    (0..7).map(|_| run()).fold(f64::INFINITY, f64::min)
}

/// The nanoseconds to place one mark on 100×100 and ask for the winner.
fn placing_time(line: usize) -> f64 {
    // A step that is prime to the area visits every cell once, in a scattered order.
    let cells: Vec<Cell> = (0..10_000)
        .map(|i| i * 7919 % 10_000)
        .map(|i| Cell::new(i / 100, i % 100))
        .collect();
    let time = fastest(|| {
        let mut board = Board::empty(shape(100, 100, line));
        let marks = [Mark::X, Mark::O].into_iter().cycle();
        seconds(|| {
            for (&cell, mark) in cells.iter().zip(marks) {
                _ = black_box((board.place(cell, mark), board.winner()));
            }
        })
    });
    1e9 * time / cells.len() as f64
}

fn placing() {
    let times = [5, 10, 25, 50, 100].map(|line| (line, placing_time(line)));
    let (_, five) = times[0];
    for (line, time) in times {
        let ratio = time / five * 5.0 / line as f64;
        println!(
            "place and check, 100x100, K = {line}: {time:.0} ns, {ratio:.2} of K = 5's cost per K"
        );
    }
}

/// Does nothing once the game is over.
fn play_move(engine: &mut Engine, position: &mut Position) {
    if let Some(cell) = engine.choose(position) {
        position.play(cell).unwrap();
    }
}

fn casual_game(side: usize, line: usize) {
    let mut position = Position::start(shape(side, side, line), Mark::X);
    let mut engine = Engine::new(Level::Casual, 1);
    while position.outcome().is_none() {
        play_move(&mut engine, &mut position);
    }
}

fn casual_games() {
    let time = |side, line| fastest(|| seconds(|| casual_game(side, line)));
    for (name, small, large) in [
        ("full line", time(30, 30), time(100, 100)),
        ("half line", time(30, 15), time(100, 50)),
    ] {
        let ratio = large / small;
        println!(
            "casual game, {name}: 100x100 takes {large:.4} s, \
             {ratio:.1} times 30x30 (11.1 times the cells)"
        );
    }
}

/// Returns the position after the first moves of a game of `hard` against itself.
fn middle_game(shape: Shape, seed: u64, moves: usize) -> Position {
    let mut position = Position::start(shape, Mark::X);
    let mut engine = Engine::new(Level::Hard, seed);
    for _ in 0..moves {
        play_move(&mut engine, &mut position);
    }
    position
}

/// Searches fixed positions. The node count changes only when the search or the weights do.
fn fixed_search() {
    let mut nodes = 0;
    let mut signature = 0;
    let time = seconds(|| {
        for seed in 0..24 {
            let position = middle_game(shape(15, 15, 5), seed, 4 + seed as usize / 2);
            let Some(found) = estimate(&position, &Budget::unlimited().with_nodes(200_000)) else {
                continue;
            };
            nodes += found.nodes;
            for cell in found.line {
                signature = (signature * 227 + 15 * cell.row + cell.col) % 1_000_003;
            }
        }
    });
    println!(
        "fixed search: {nodes} nodes, lines {signature}, {:.0} nodes a second",
        nodes as f64 / time
    );
}

/// The nodes a second from the same openings, the rules taking turns so that noise hits all alike.
fn search_by_rule() {
    let rules = [
        Rule::Freestyle,
        Rule::Standard,
        Rule::Renju,
        Rule::Caro,
        Rule::CaroExact,
    ];
    let mut totals = rules.map(|_| (0, 0.0));
    for seed in 0..24 {
        for (&rule, (nodes, time)) in rules.iter().zip(&mut totals) {
            let shape = shape(15, 15, 5).with_rule(rule).unwrap();
            let position = middle_game(shape, seed, 4 + seed as usize / 2);
            let budget = Budget::unlimited().with_nodes(200_000);
            *time +=
                seconds(|| *nodes += estimate(&position, &budget).map_or(0, |found| found.nodes));
        }
    }
    let speeds = totals.map(|(nodes, time)| nodes as f64 / time);
    for (rule, speed) in rules.iter().zip(speeds) {
        let ratio = speed / speeds[0];
        println!("search under {rule}: {speed:.0} nodes a second, {ratio:.2} of freestyle");
    }
}

fn forced_wins() {
    let mut slowest = 0.0f64;
    for line in include_str!("../tests/data/forced-wins.jsonl").lines() {
        let json: serde_json::Value = serde_json::from_str(line).unwrap();
        let position: Position = json["position"].as_str().unwrap().parse().unwrap();
        let time = seconds(|| _ = black_box(solve(&position, &Budget::default())));
        slowest = slowest.max(time);
    }
    println!("forced wins: the slowest proof takes {slowest:.4} s");
}

fn timekeeping() {
    const TIME: Duration = Duration::from_millis(200);
    let shapes = [
        (4, 4, 4),
        (4, 9, 4),
        (8, 8, 5),
        (11, 11, 11),
        (15, 15, 5),
        (19, 19, 6),
        (30, 30, 8),
        (100, 100, 5),
        (100, 100, 7),
        (100, 100, 40),
        (100, 100, 100),
    ];
    for (rows, cols, line) in shapes {
        let mut position = middle_game(shape(rows, cols, line), 1, 2);
        let mut best = Engine::new(Level::Best, 1).with_budget(Budget::unlimited().with_time(TIME));
        let mut hard = Engine::new(Level::Hard, 1);
        let mut longest = 0.0f64;
        for _ in 0..5 + line.min(60) / 2 * 3 {
            longest = longest.max(seconds(|| play_move(&mut best, &mut position)));
            play_move(&mut hard, &mut position);
        }
        println!(
            "best on {rows}x{cols} {line}: the longest move takes {:.2} of its {TIME:?}",
            longest / TIME.as_secs_f64()
        );
    }
}

fn main() {
    placing();
    casual_games();
    fixed_search();
    search_by_rule();
    forced_wins();
    timekeeping();
}
