//! The levels and the chances: `cargo bench --bench coach`, or with `-- ladder`, `-- boards`,
//! `-- beginner`, `-- chances`, `-- renju` or `-- caro` for one part. No clock is involved, so
//! every figure repeats.

use tictactoe_testing::beginner;

use rand::seq::IndexedRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tictactoe::{Budget, Cell, Engine, Level, Mark, Outcome, Position, Rule, Shape, estimate};

const GAMES: u64 = 200;
/// For the chances: the games, and the nodes for a move in them and for an estimate.
const RATED_GAMES: u64 = 600;
const PLAYING_NODES: u64 = 10_000;
const RATING_NODES: u64 = 50_000;
/// One position in this many is rated, so that those of one game differ.
const RATING_STEP: usize = 7;

fn shape(side: usize, line: usize, rule: Rule) -> Shape {
    let shape = Shape::new(side, side).and_then(|shape| shape.with_line(line));
    shape.and_then(|shape| shape.with_rule(rule)).unwrap()
}

fn five_in_a_row() -> Shape {
    shape(15, 5, Rule::Freestyle)
}

fn nodes(nodes: u64) -> Budget {
    Budget::unlimited().with_nodes(nodes)
}

/// Random moves within three cells of the centre.
fn opening(shape: Shape, moves: usize, seed: u64) -> Position {
    let (mut position, centre) = (Position::start(shape, Mark::X), shape.centre());
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let is_near = |cell: &Cell| {
        cell.row
            .abs_diff(centre.row)
            .max(cell.col.abs_diff(centre.col))
            <= 3
    };
    for _ in 0..moves {
        let cells: Vec<Cell> = position.legal_moves().filter(is_near).collect();
        position.play(*cells.choose(rng).unwrap()).unwrap();
    }
    position
}

fn points(outcome: Outcome, mark: Mark) -> f64 {
    match outcome {
        Outcome::Win(winner) => f64::from(winner == mark),
        Outcome::Draw => 0.5,
    }
}

type Player = Box<dyn FnMut(&Position) -> Cell>;

fn level(level: Level) -> impl Fn(u64) -> Player {
    move |seed| {
        let mut engine = Engine::new(level, seed);
        Box::new(move |position| engine.choose(position).unwrap())
    }
}

/// The first player's percentage, with each opening played from both sides.
fn score(
    shape: Shape,
    opening_moves: usize,
    a: impl Fn(u64) -> Player,
    b: impl Fn(u64) -> Player,
) -> f64 {
    let game = |number: u64| {
        let mut position = opening(shape, opening_moves, number / 2);
        let mark = [Mark::X, Mark::O][number as usize % 2];
        let (mut a, mut b) = (a(2 * number), b(2 * number + 1));
        while position.outcome().is_none() {
            let player = if position.turn() == mark {
                &mut a
            } else {
                &mut b
            };
            position.play(player(&position)).unwrap();
        }
        points(position.outcome().unwrap(), mark)
    };
    100.0 * (0..GAMES).map(game).sum::<f64>() / GAMES as f64
}

fn steps(shape: Shape, opening_moves: usize) {
    let step = |pair: &[Level]| {
        format!(
            "{:.0}%",
            score(shape, opening_moves, level(pair[1]), level(pair[0]))
        )
    };
    let scores: Vec<String> = Level::LADDER.windows(2).map(step).collect();
    let (line, rule) = (shape.line(), shape.rule());
    println!(
        "{shape}, {line} in a row, {rule}, levels 2 to 10 against the one below: {}",
        scores.join(" ")
    );
}

fn ladder() {
    steps(five_in_a_row(), 4);
    let against = |a, b| {
        println!(
            "{a} against {b}: {:.0}%",
            score(five_in_a_row(), 4, level(a), level(b))
        )
    };
    for ladder_index in [Level::Five, Level::Six, Level::Seven, Level::Eight] {
        against(Level::Hard, ladder_index);
    }
}

fn boards() {
    steps(Shape::CLASSIC, 1);
    steps(shape(6, 4, Rule::Freestyle), 2);
    for &rule in &Rule::ALL[1..] {
        steps(shape(15, 5, rule), 4);
    }
}

fn beginner() {
    let beginner = |seed| -> Player {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Box::new(move |position| beginner::choose(position, &mut rng))
    };
    for opponent in [
        Level::Casual,
        Level::One,
        Level::Three,
        Level::Five,
        Level::Seven,
        Level::Hard,
    ] {
        println!(
            "a beginner against {opponent}: {:.0}%",
            score(five_in_a_row(), 0, beginner, level(opponent))
        );
    }
}

/// A chance for the side to move, and the points that it went on to score.
struct Rating {
    mover: Mark,
    chance: f64,
    points: f64,
}

/// The ratings from one game of `best` against itself.
fn rated_game(mut position: Position, seed: u64) -> Vec<Rating> {
    let mut players = [0, 1]
        .map(|side| Engine::new(Level::Best, 2 * seed + side).with_budget(nodes(PLAYING_NODES)));
    let mut ratings = Vec::new();
    for ply in seed as usize.. {
        let Some(cell) = players[ply % 2].choose(&position) else {
            break;
        };
        if ply % RATING_STEP == 0 {
            let guess = estimate(&position, &nodes(RATING_NODES)).unwrap();
            ratings.push((guess.chance, position.turn()));
        }
        position.play(cell).unwrap();
    }
    // The game has no outcome only if Black has nothing but fouls left.
    let outcome = position.outcome().unwrap_or(Outcome::Draw);
    let with_points = |(chance, mover)| Rating {
        mover,
        chance,
        points: points(outcome, mover),
    };
    ratings.into_iter().map(with_points).collect()
}

fn rated_games(shape: Shape) -> impl Iterator<Item = Rating> {
    let game = move |seed| rated_game(opening(shape, 3 + seed as usize % 4, seed), seed);
    (0..RATED_GAMES).flat_map(game)
}

/// Prints how pairs of a chance and the points that followed agree.
fn print_calibration(ratings: Vec<(f64, f64)>) {
    println!("{} positions from {RATED_GAMES} games", ratings.len());
    for tenth in 0..=10 {
        let is_near = |&&(chance, _): &&(f64, f64)| (10.0 * chance).round() == f64::from(tenth);
        let (said, scored): (Vec<f64>, Vec<f64>) = ratings.iter().filter(is_near).copied().unzip();
        let mean = |values: &[f64]| 100.0 * values.iter().sum::<f64>() / values.len() as f64;
        println!(
            "near {:>3}%: {:>4} positions, rated {:.1}%, scored {:.1}%",
            10 * tenth,
            said.len(),
            mean(&said),
            mean(&scored)
        );
    }
}

fn chances(rule: Rule) {
    let for_mover = |rating: Rating| (rating.chance, rating.points);
    print_calibration(rated_games(shape(15, 5, rule)).map(for_mover).collect());
}

/// The chances are Black's, since an error in favour of one colour would cancel out among the movers.
fn renju_chances() {
    let for_black = |rating: Rating| match rating.mover {
        Mark::X => (rating.chance, rating.points),
        Mark::O => (1.0 - rating.chance, 1.0 - rating.points),
    };
    let ratings = rated_games(shape(15, 5, Rule::Renju));
    print_calibration(ratings.map(for_black).collect());
}

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 6] = [
        ("ladder", ladder),
        ("boards", boards),
        ("beginner", beginner),
        ("chances", || chances(Rule::Freestyle)),
        ("renju", renju_chances),
        ("caro", || chances(Rule::Caro)),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}
