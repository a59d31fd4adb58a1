//! Kept games: `cargo bench --bench store`.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use tictactoe::{Engine, Game, Level, Mark, Position, Seat, Shape};
use tictactoe_cli::disk::Store;
use tictactoe_game::record::{self, Format};
use tictactoe_game::tree::GameTree;

const GAMES: usize = 10_000;

fn median_seconds(runs: usize, mut work: impl FnMut()) -> f64 {
    let mut times = Vec::new();
    for _ in 0..runs {
        let began = Instant::now();
        work();
        times.push(began.elapsed().as_secs_f64());
    }
    median(times)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Returns a game of `casual` against itself, of at most `moves` moves.
fn game(side: usize, moves: usize, seed: u64) -> Game {
    let shape = Shape::new(side, side)
        .unwrap()
        .with_line(side.min(5))
        .unwrap();
    let mut game = Game::new(
        Position::start(shape, Mark::X),
        Seat::default(),
        Seat::computer(Level::Casual),
    );
    let mut engine = Engine::new(Level::Casual, seed);
    while let Some(cell) = engine
        .choose(game.position())
        .filter(|_| game.moves().len() < moves)
    {
        game.play(cell).unwrap();
    }
    game
}

/// Fills the folder that the program uses under `home`, and gives the games' mean length.
fn fill(home: &Path, side: usize, moves: usize) -> usize {
    let state = if cfg!(target_os = "macos") {
        "Library/Application Support"
    } else {
        ""
    };
    let folder = home.join(state).join("tictactoe/games");
    fs::create_dir_all(&folder).unwrap();
    let mut total = 0;
    for number in 0..GAMES {
        let game = game(side, moves, number as u64);
        total += game.moves().len();
        let text = record::write(&game, Format::Ttt).unwrap();
        fs::write(folder.join(format!("{number}.ttt")), text).unwrap();
    }
    total / GAMES
}

fn listing(side: usize, moves: usize) {
    let home = tempfile::tempdir().unwrap();
    let length = fill(home.path(), side, moves);
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(["games", "--json"]);
    command.envs(["HOME", "XDG_STATE_HOME", "APPDATA"].map(|name| (name, home.path())));
    let mut output = String::new();
    let listed = median_seconds(5, || {
        output = String::from_utf8(command.output().unwrap().stdout).unwrap()
    });

    let path_of = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["path"].take();
    let paths: Vec<_> = output.lines().map(path_of).collect();
    assert_eq!(paths.len(), GAMES);
    let read = median_seconds(5, || {
        for path in &paths {
            black_box(fs::read(path.as_str().unwrap()).unwrap());
        }
    });
    println!(
        "listing {GAMES} games of {length} moves on {side}x{side}: {listed:.2} s, \
         {:.1} times reading the files",
        listed / read
    );
}

fn keeping() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fill(homes[1].path(), 15, 40);
    let stores = homes
        .each_ref()
        .map(|home| Store::at(&home.path().join("tictactoe")));
    let versions = [39, 40].map(|moves| GameTree::from(&game(15, moves, 1)));
    let mut revisions = [None, None];
    let mut times = [Vec::new(), Vec::new()];
    // The two stores take turns, so that both meet the disk in the same state.
    for tree in versions.iter().cycle().take(1001) {
        for (side, store) in stores.iter().enumerate() {
            let began = Instant::now();
            revisions[side] = Some(store.keep(revisions[side].as_ref(), tree).unwrap());
            times[side].push(began.elapsed().as_secs_f64());
        }
    }
    let [alone, among_many] = times.map(median);
    println!(
        "keeping a move among {GAMES} games: {:.2} ms, {:.2} times among none",
        among_many * 1e3,
        among_many / alone
    );
}

fn main() {
    for (side, moves) in [(3, 9), (15, 40), (15, 225), (100, 40)] {
        listing(side, moves);
    }
    keeping();
}
