//! The program's time and memory: `cargo bench --bench program`. Memory is read from `/proc`, so
//! only on Linux.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

fn start(arguments: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command
        .args(shlex::split(arguments).unwrap())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    // Keeps the web games away from the person's own.
    command
        .envs(["HOME", "XDG_STATE_HOME", "APPDATA"].map(|name| (name, env!("CARGO_TARGET_TMPDIR"))))
        .spawn()
        .unwrap()
}

/// The most memory that a running child has held, in MiB.
fn peak(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    Some(
        status
            .split("VmHWM:")
            .nth(1)?
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()?
            / 1024.0,
    )
}

/// The seconds, and the peak memory, which is NaN where it cannot be read.
fn measure(arguments: &str, input: String) -> (f64, f64) {
    let (started, mut child, mut memory) = (Instant::now(), start(arguments), f64::NAN);
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    std::thread::spawn(move || std::io::copy(&mut stdout, &mut std::io::sink()));
    while child.try_wait().unwrap().is_none() {
        memory = peak(&child).unwrap_or(memory);
        std::thread::sleep(Duration::from_micros(500));
    }
    (started.elapsed().as_secs_f64(), memory)
}

fn post(host: &str, route: &str, body: &Value) -> Value {
    let (mut stream, body, mut response) = (
        TcpStream::connect(host).unwrap(),
        body.to_string(),
        String::new(),
    );
    let head = format!(
        "POST /api/{route} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {}",
        body.len()
    );
    stream
        .write_all(format!("{head}\r\n\r\n{body}").as_bytes())
        .and(stream.read_to_string(&mut response))
        .unwrap();
    assert!(response.starts_with("HTTP/1.1 200"), "{response}");
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn web_game(host: &str) -> bool {
    let mut game = post(host, "game", &json!({"action": "start"}));
    while game["result"].is_null() {
        game = if game["awaitsComputer"] == true {
            post(host, "reply", &game)
        } else {
            post(
                host,
                "game",
                &json!({"action": "play", "cell": post(host, "hint", &game)["cell"], "game": game}),
            )
        };
    }
    game["result"] == "draw"
}

fn web_games(count: usize) -> (f64, f64) {
    let mut server = start("web --port 0 --no-open --level best");
    let address = BufReader::new(server.stdout.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let (host, started) = (
        address.trim_start_matches("http://").trim_end_matches('/'),
        Instant::now(),
    );
    let errors = std::thread::scope(|scope| {
        let games: Vec<_> = (0..count).map(|_| scope.spawn(|| web_game(host))).collect();
        games
            .into_iter()
            .map(|game| game.join())
            .filter(|drawn| !matches!(drawn, Ok(true)))
            .count()
    });
    let result = (
        started.elapsed().as_secs_f64(),
        peak(&server).unwrap_or(f64::NAN),
    );
    server.kill().and(server.wait()).unwrap();
    assert_eq!(errors, 0);
    result
}

fn compare(
    name: &str,
    (seconds, memory): (f64, f64),
    peer: &str,
    (peer_seconds, peer_memory): (f64, f64),
) {
    let (time_ratio, memory_ratio) = (seconds / peer_seconds, memory / peer_memory);
    println!(
        "{name}: {seconds:.3} s, {memory:.1} MiB; {time_ratio:.1} and {memory_ratio:.1} times {peer}"
    );
}

fn main() {
    let stream = |count| measure("move -", "x../.o./... x 3\n".repeat(count));
    let small = stream(10_000);
    compare("a stream of 100,000", stream(100_000), "10,000", small);
    let audit = measure(&format!("audit 'line:\"{PROGRAM}\" move -'"), String::new());
    compare(
        "the audit of a fast bot",
        audit,
        "the stream of 10,000",
        small,
    );

    // Input that never ends a game by itself: every cell in turn.
    let cells = |side: usize| {
        (0..side * side)
            .map(|i| format!("{} {}\n", i / side, i % side))
            .collect::<String>()
    };
    let game = |side: usize, flags: &str| {
        measure(
            &format!("--name A --seed 1 --size {side} {flags}"),
            cells(side),
        )
    };
    compare(
        "a 3x3 game against best",
        game(3, "--level best"),
        "the stream of 10,000",
        small,
    );
    compare(
        "a 100x100 game, displayed",
        game(100, ""),
        "30x30 (124 times less output)",
        game(30, ""),
    );
    for (side, line) in [(6, 5), (15, 5), (100, 5)] {
        let duel = measure(
            &format!("match best hard --size {side} --line {line} --games 1 --seed 1"),
            String::new(),
        );
        compare(
            &format!("a game of best on {side}x{side} {line}"),
            duel,
            "the stream of 10,000",
            small,
        );
    }
    let solve = |memory: u32| {
        measure(
            &format!("solve --size 4x8 --line 4 --memory {memory}"),
            String::new(),
        )
    };
    compare(
        "4x8 4 with --memory 16",
        solve(16),
        "--memory 256",
        solve(256),
    );
    compare("200 web games at once", web_games(200), "20", web_games(20));
}
