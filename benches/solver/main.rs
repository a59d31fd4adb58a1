//! Our solver beside the baseline on empty boards: `cargo bench --bench solver`.
//!
//! Our times are for the whole program, start-up included. The baseline's are for its search alone.

mod baseline;

use std::process::Command;
use std::time::Instant;

type Board = [i32; 3];

const BOTH: [Board; 5] = [[4, 5, 4], [4, 6, 4], [5, 5, 4], [5, 5, 5], [5, 6, 4]];
/// Boards that the baseline cannot solve, each with the index in `BOTH` of the board to compare it
/// to.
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

struct Run {
    value: String,
    nodes: u64,
    seconds: f64,
}

fn run_ours([rows, cols, line]: Board, threads: u32) -> Run {
    let arguments = format!("solve --size {rows}x{cols} --line {line} --threads {threads} --json");
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let seconds = started.elapsed().as_secs_f64();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    Run {
        value: json["value"].as_str().unwrap().to_owned(),
        nodes: json["nodes"].as_u64().unwrap(),
        seconds,
    }
}

/// The median of nine runs, or of fewer if one takes over a second.
fn ours(board: Board, threads: u32) -> Run {
    let mut runs: Vec<Run> = Vec::new();
    while runs.len() < 9 && runs.last().is_none_or(|run| run.seconds < 1.0) {
        runs.push(run_ours(board, threads));
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(runs.len() / 2)
}

/// The value and the seconds for `BOTH[number]`, from a process of its own.
fn run_baseline(number: usize) -> (String, f64) {
    let output = Command::new(std::env::current_exe().unwrap())
        .env("BASELINE_BOARD", number.to_string())
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn columns(board: Board, run: &Run) -> String {
    let Run {
        value,
        nodes,
        seconds,
    } = run;
    format!("{:8} {value:5} {nodes:10} {seconds:8.4}", name(board))
}

fn main() {
    if let Ok(number) = std::env::var("BASELINE_BOARD") {
        let [rows, cols, line] = BOTH[number.parse::<usize>().unwrap()];
        print!("{}", serde_json::json!(baseline::solve(rows, cols, line)));
        return;
    }
    println!("board    value      nodes     ours   baseline");
    let mut baseline_seconds = Vec::new();
    for (number, board) in BOTH.into_iter().enumerate() {
        let (expected, theirs) = run_baseline(number);
        let run = ours(board, 1);
        assert_eq!(run.value, expected);
        let columns = columns(board, &run);
        let ratio = theirs / run.seconds;
        println!("{columns} {theirs:8.2}   {ratio:.0} times faster");
        baseline_seconds.push(theirs);
    }
    for (board, peer) in OURS {
        let run = ours(board, 1);
        let columns = columns(board, &run);
        let share = run.seconds / baseline_seconds[peer];
        let peer = name(BOTH[peer]);
        println!("{columns}   {share:.4} of the baseline's {peer}");
    }
    for board in THREADED {
        let [one, two] = [1, 2].map(|threads| ours(board, threads).seconds);
        println!(
            "{:8} one thread {one:.2} s, two {two:.2} s: {:.2} times faster",
            name(board),
            one / two
        );
    }
}
