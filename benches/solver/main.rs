//! Our solver beside the baseline on empty boards: `cargo bench --bench solver`.
//!
//! Our times are for the whole program, start-up included. The baseline's are for its search alone.

mod baseline;

use std::process::Command;
use std::time::Instant;

type Board = [i32; 3];

const BOTH: [Board; 5] = [[4, 5, 4], [4, 6, 4], [5, 5, 4], [5, 5, 5], [5, 6, 4]];
/// Boards beyond the baseline, each with the one of `BOTH` whose time it is held against.
const OURS: [(Board, usize); 7] = [
    ([7, 7, 5], 2),
    ([6, 6, 4], 2),
    ([6, 7, 4], 2),
    ([7, 6, 4], 2),
    ([4, 8, 4], 3),
    ([8, 4, 4], 3),
    ([4, 9, 4], 3),
];
const THREADED: [Board; 3] = [[4, 8, 4], [4, 9, 4], [7, 8, 5]];

fn name([rows, cols, line]: Board) -> String {
    format!("{rows}x{cols} {line}")
}

/// The value, the nodes and the seconds; a median, unless one run takes over a second.
fn ours([rows, cols, line]: Board, threads: u32) -> (String, u64, f64) {
    let mut runs = Vec::new();
    while runs.len() < 9 && runs.last().is_none_or(|&(_, _, seconds)| seconds < 1.0) {
        let arguments =
            format!("solve --size {rows}x{cols} --line {line} --threads {threads} --json");
        let started = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let seconds = started.elapsed().as_secs_f64();
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        runs.push((
            json["value"].as_str().unwrap().to_owned(),
            json["nodes"].as_u64().unwrap(),
            seconds,
        ));
    }
    runs.sort_by(|a, b| a.2.total_cmp(&b.2));
    runs.swap_remove(runs.len() / 2)
}

fn main() {
    if let Ok(number) = std::env::var("BASELINE_BOARD") {
        let [rows, cols, line] = BOTH[number.parse::<usize>().unwrap()];
        return print!("{}", serde_json::json!(baseline::solve(rows, cols, line)));
    }
    println!("board    value      nodes     ours   baseline");
    let mut baseline_seconds = Vec::new();
    for (number, board) in BOTH.into_iter().enumerate() {
        let child = Command::new(std::env::current_exe().unwrap())
            .env("BASELINE_BOARD", number.to_string())
            .output();
        let (expected, theirs): (String, f64) =
            serde_json::from_slice(&child.unwrap().stdout).unwrap();
        let (value, nodes, seconds) = ours(board, 1);
        assert_eq!(value, expected);
        println!(
            "{:8} {value:5} {nodes:10} {seconds:8.4} {theirs:8.2}   {:.0} times faster",
            name(board),
            theirs / seconds
        );
        baseline_seconds.push(theirs);
    }
    for (board, peer) in OURS {
        let (value, nodes, seconds) = ours(board, 1);
        let share = seconds / baseline_seconds[peer];
        println!(
            "{:8} {value:5} {nodes:10} {seconds:8.4}   {share:.4} of the baseline's {}",
            name(board),
            name(BOTH[peer])
        );
    }
    for board in THREADED {
        let [one, two] = [1, 2].map(|threads| ours(board, threads).2);
        println!(
            "{:8} one thread {one:.2} s, two {two:.2} s: {:.2} times faster",
            name(board),
            one / two
        );
    }
}
