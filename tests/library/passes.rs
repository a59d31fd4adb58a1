//! Under renju, x passes when every empty cell is forbidden.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tictactoe::{
    Board, Budget, Cell, Game, Level, Mark, Outcome, Position, Rule, Seat, Value, analyze,
    estimate, hint, review, survey,
};
use tictactoe_game::record::{self, Format};
use tictactoe_testing::plain::Plain;
use tictactoe_testing::reference::verdict;
use tictactoe_testing::variants::check_against_minimax;
use tictactoe_testing::variants::ruled;
use tictactoe_testing::{engine, nodes, position, rng};

const STUCK: &str = include_str!("../data/cases/only-forbidden-left.txt");

/// An unfinished position with a few empty cells, most of which are forbidden to x.
fn nearly_stuck(rng: &mut ChaCha8Rng) -> Option<Position> {
    let shape = ruled(
        rng.random_range(6..=9),
        rng.random_range(7..=9),
        5,
        Rule::Renju,
    );
    let mut board = Board::empty(shape);
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.shuffle(rng);
    let x_share = rng.random_range(0.5..0.8);
    for &cell in &cells {
        let mark = if rng.random_bool(x_share) {
            Mark::X
        } else {
            Mark::O
        };
        for mark in [mark, mark.other()] {
            if board.foul(cell).is_some() {
                break;
            }
            board.place(cell, mark).unwrap();
            if board.winner().is_none() {
                break;
            }
            board.remove(cell);
        }
    }
    for &cell in &cells[..rng.random_range(0..5)] {
        board.remove(cell);
    }
    let turn = if rng.random() { Mark::X } else { Mark::O };
    let position = Position::new(board, turn);
    let is_small = position.board().empty_cells().count() <= 7;
    (is_small && position.outcome().is_none()).then_some(position)
}

fn positions(seed: u64, count: usize) -> Vec<Position> {
    let mut rng = rng(seed);
    let tries = std::iter::repeat_with(|| nearly_stuck(&mut rng));
    tries.flatten().take(count).collect()
}

#[test]
fn x_passes_and_o_makes_five() {
    let stuck = position(STUCK);
    assert!(stuck.must_pass() && stuck.outcome().is_none());
    let found = analyze(&stuck, &Budget::unlimited()).verdict;
    assert_eq!((found.value, found.plies), (Value::Loss, Some(2)));
    assert_eq!(survey(&stuck, &nodes(100)).estimate, None);
    assert_eq!(
        (hint(&stuck, &nodes(100)), estimate(&stuck, &nodes(100))),
        (None, None)
    );
    let end = stuck.after_pass().after(Cell::new(2, 3)).unwrap();
    assert_eq!(end.outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn the_solver_agrees_with_plain_minimax_where_x_passes() {
    let mut stuck = HashMap::new();
    for position in positions(1, 1500) {
        let value = check_against_minimax(&position, &Budget::unlimited());
        if position.must_pass() {
            *stuck.entry(value).or_insert(0) += 1;
        }
    }
    assert!(
        stuck[&Value::Loss] >= 3 && stuck[&Value::Draw] >= 3,
        "{stuck:?}"
    );
}

#[test]
fn a_game_knows_who_moved_and_its_review_agrees_with_plain_minimax() {
    let (mut rng, mut passes) = (rng(2), 0);
    for start in positions(3, 300) {
        let mut game = Game::new(start, Seat::default(), Seat::default());
        let mut seen = vec![game.position().clone()];
        while let Some(cell) = game.position().legal_moves().choose(&mut rng) {
            game.play(cell).unwrap();
            seen.push(game.position().clone());
        }
        assert!(game.outcome().is_some());
        let reviewed = review(&game, &Budget::unlimited());
        for (index, step) in reviewed.moves.iter().enumerate() {
            let (before, mark) = (&seen[index], seen[index].turn());
            passes += usize::from(seen[index + 1].turn() == mark);
            let (mut plain, mut known) = (Plain::of(before), HashMap::new());
            let values = [
                plain.best(mark, &mut known),
                plain.score(step.cell, mark, &mut known),
            ];
            assert_eq!((game.turn_after(index), step.mark), (mark, mark));
            assert_eq!(
                [step.before, step.after],
                values.map(|score| verdict(score).0),
                "{before}"
            );
        }
        for earlier in seen.iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!(game.position(), earlier);
        }
        for later in &seen[1..] {
            assert!(game.redo());
            assert_eq!(game.position(), later);
        }
    }
    assert!(passes >= 50, "{passes}");
}

#[test]
fn undo_goes_back_past_the_computers_moves_in_a_row() {
    let start = position("xxx.xxo./xxx.xxo. x 5 renju");
    let mut game = Game::new(start.clone(), Seat::default(), Seat::computer(Level::Best));
    for (row, col) in [(0, 7), (1, 7), (0, 3), (1, 3)] {
        game.play(Cell::new(row, col)).unwrap();
    }
    assert_eq!(game.board().count(Mark::O), 5);
    assert!(game.undo());
    assert_eq!(game.position(), &start);
}

#[test]
fn every_level_plays_on_past_a_pass() {
    for (seed, start) in (0..).zip(positions(4, 200)) {
        let level = ["random", "casual", "hard", "best", "1", "5", "9", "10"][seed as usize % 8];
        let mut player = engine(level.parse().unwrap(), seed, 1_000);
        let mut position = start.after_pass();
        while position.outcome().is_none() {
            position.play(player.choose(&position).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_game_with_passes_survives_its_files() {
    let mut rng = rng(5);
    for start in positions(6, 200) {
        let mut game = Game::new(start, Seat::default(), Seat::default());
        while let Some(cell) = game.position().legal_moves().choose(&mut rng) {
            game.play(cell).unwrap();
        }
        for format in [Format::Ttt, Format::Sgf] {
            let text = record::write(&game, format).unwrap();
            let read = record::read(text.as_bytes(), 1).unwrap().game;
            assert_eq!(read.position(), game.position(), "{text}");
        }
    }
}
