//! The rules and the engine: `cargo bench --bench library`.

use std::hint::black_box;
use std::time::{Duration, Instant};
use tictactoe::{Board, Budget, Cell, Engine, Level, Mark, Position, Shape, estimate, solve};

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

/// The least of several runs, which is the one that was disturbed least.
fn fastest(mut run: impl FnMut() -> f64) -> f64 {
    (0..7).map(|_| run()).fold(f64::INFINITY, f64::min)
}

fn placing() {
    let nanoseconds = |line| {
        let cells: Vec<Cell> = (0..10_000)
            .map(|i| i * 7919 % 10_000)
            .map(|i| Cell::new(i / 100, i % 100))
            .collect();
        1e5 * fastest(|| {
            let mut board = Board::empty(shape(100, 100, line));
            let marks = cells.iter().zip([Mark::X, Mark::O].into_iter().cycle());
            seconds(|| {
                marks.for_each(|(&cell, mark)| {
                    _ = black_box((board.place(cell, mark), board.winner()))
                })
            })
        })
    };
    let times = [5, 10, 25, 50, 100].map(|line| (line, nanoseconds(line)));
    let five = times[0].1;
    for (line, time) in times {
        println!(
            "place and check, 100x100, K = {line}: {time:.0} ns, {:.2} of K = 5's cost per K",
            time / five * 5.0 / line as f64
        );
    }
}

fn casual_games() {
    let game = |side, line| {
        fastest(|| {
            seconds(|| {
                let (mut position, mut engine) = (
                    Position::start(shape(side, side, line), Mark::X),
                    Engine::new(Level::Casual, 1),
                );
                while let Some(cell) = engine.choose(&position) {
                    position.play(cell).unwrap();
                }
            })
        })
    };
    for (name, small, large) in [
        ("full line", game(30, 30), game(100, 100)),
        ("half line", game(30, 15), game(100, 50)),
    ] {
        println!(
            "casual game, {name}: 100x100 takes {large:.4} s, {:.1} times 30x30 (11.1 times the cells)",
            large / small
        );
    }
}

/// After the first moves of a game of `hard` against itself.
fn middle_game(shape: Shape, seed: u64, moves: usize) -> Position {
    let (mut position, mut engine) = (
        Position::start(shape, Mark::X),
        Engine::new(Level::Hard, seed),
    );
    for _ in 0..moves {
        position = engine
            .choose(&position)
            .and_then(|cell| position.after(cell).ok())
            .unwrap_or(position);
    }
    position
}

/// The count changes only when the search or the weights do.
fn fixed_search() {
    let (mut nodes, mut signature) = (0, 0u64);
    let time = seconds(|| {
        for seed in 0..24 {
            let position = middle_game(shape(15, 15, 5), seed, 4 + seed as usize / 2);
            let Some(found) = estimate(&position, &Budget::unlimited().with_nodes(200_000)) else {
                continue;
            };
            nodes += found.nodes;
            signature = found.line.iter().fold(signature, |sum, cell| {
                (sum * 227 + (15 * cell.row + cell.col) as u64) % 1_000_003
            });
        }
    });
    println!(
        "fixed search: {nodes} nodes, lines {signature}, {:.0} nodes a second",
        nodes as f64 / time
    );
}

fn forced_wins() {
    let lines = include_str!("../tests/data/forced-wins.jsonl").lines();
    let positions = lines.map(|line| line.split('"').nth(3).unwrap().parse::<Position>().unwrap());
    let slowest = positions
        .map(|position| seconds(|| _ = black_box(solve(&position, &Budget::default()))))
        .fold(0.0, f64::max);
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
        let (mut best, mut hard) = (
            Engine::new(Level::Best, 1).with_budget(Budget::unlimited().with_time(TIME)),
            Engine::new(Level::Hard, 1),
        );
        let mut longest = 0.0f64;
        for _ in 0..5 + line.min(60) / 2 * 3 {
            longest = longest.max(seconds(|| {
                best.choose(&position)
                    .into_iter()
                    .for_each(|cell| position.play(cell).unwrap())
            }));
            hard.choose(&position)
                .into_iter()
                .for_each(|cell| position.play(cell).unwrap());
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
    forced_wins();
    timekeeping();
}
