//! Proofs, from the solver to the checker.

mod checkpoints;
mod forgery;
mod reach;
mod unbounded;

use rand::RngExt;
use std::collections::BTreeSet;
use tictactoe::{Board, Budget, Cell, Mark, Position, Rule, Solution, Value, solve};
use tictactoe_search::proof::{
    OpenFiles, Part, Parts, ProofError, ProofTarget, solve_with_journal,
};
use tictactoe_testing::reference::{Minimax, verdict};
use tictactoe_testing::*;

/// The proof is empty if the value is unknown.
fn prove_subject(position: &Position, subject: ProofTarget, budget: &Budget) -> (Solution, String) {
    let mut text = Vec::new();
    let files = OpenFiles {
        journal: tempfile::tempfile().unwrap(),
        is_checkpoint: false,
        proof: Some(&mut text),
    };
    let recorded = solve_with_journal(position, subject, budget, files).unwrap();
    let is_known = recorded.solution.value != Value::Unknown;
    assert_eq!(recorded.has_proof, is_known, "{position}");
    (recorded.solution, String::from_utf8(text).unwrap())
}

fn prove(position: &Position, budget: &Budget) -> (Solution, String) {
    prove_subject(position, ProofTarget::Value, budget)
}

fn checked(files: &[&str]) -> Result<Vec<(String, &'static str)>, String> {
    let mut facts = tictactoe_check::Facts::new(64 << 20);
    for file in files {
        facts.read(file.as_bytes())?;
    }
    facts.values()
}

fn assert_confirmed(files: &[&str], position: &Position, value: Value) {
    let value = value.to_string();
    let expected = vec![(position.to_string(), value.as_str())];
    assert_eq!(checked(files), Ok(expected), "{position}");
}

/// Asserts that `position` has a confirmed proof of `value`, and returns the proof.
fn assert_proven(position: &Position, budget: &Budget, value: Value) -> String {
    let (solution, proof) = prove(position, budget);
    assert_eq!(solution.value, value, "{position}");
    assert_confirmed(&[&proof], position, value);
    proof
}

fn start(rows: usize, cols: usize, line: usize) -> Position {
    Position::start(shape(rows, cols, line), Mark::X)
}

/// Losses for o. One has every symmetry, one only the rotations, and one is not square.
fn symmetric_losses() -> [Position; 3] {
    let lost = |shape, cells: &[(usize, usize)]| {
        let mut board = Board::empty(shape);
        for &(row, col) in cells {
            board.place(Cell::new(row, col), Mark::X).unwrap();
        }
        Position::new(board, Mark::O)
    };
    [
        lost(shape(15, 15, 5), &[(5, 7), (7, 5), (7, 9), (9, 7)]),
        lost(shape(15, 15, 5), &[(5, 6), (6, 9), (9, 8), (8, 5)]),
        lost(shape(13, 15, 5), &[(6, 5), (6, 7), (6, 9)]),
    ]
}

fn minimax(position: &Position) -> Value {
    match position.board().winner() {
        Some(mark) if mark == position.turn() => Value::Win,
        Some(_) => Value::Loss,
        None if position.board().is_full() => Value::Draw,
        None => verdict(Minimax::new(position.shape()).best(position)).0,
    }
}

#[test]
fn every_fifth_position_of_the_classic_game_has_a_proof_of_its_true_value() {
    for position in reachable(Mark::X).iter().step_by(5) {
        assert_proven(position, &Budget::unlimited(), minimax(position));
    }
}

#[test]
fn whatever_solve_finds_has_a_proof_and_every_rule_is_used() {
    let mut rng = rng(1);
    let mut rules = BTreeSet::new();
    for round in 0..240 {
        let (board, marks) = match round % 6 {
            0 => (random_shape(&mut rng, 6), 4),
            1 => (shape(5, 5, 4), 5),
            2 => (shape(5, 7, 4), 10),
            3 => (shape(7, 7, 5), 22),
            4 => (shape(9, 9, 5), 40),
            _ => (shape(13, 13, 5), 36),
        };
        let marks = rng.random_range(0..=marks);
        let position = scatter(&mut rng, board, marks, 0.5);
        let budget = nodes(5_000).with_threads(1 + round % 2);
        let (solution, proof) = prove(&position, &budget.with_memory(1 << (14 + round % 10)));
        if solution.value != Value::Unknown {
            assert_confirmed(&[&proof], &position, solution.value);
        }
        for line in proof.lines() {
            let rule = line
                .split(' ')
                .take(if line.starts_with("by") { 2 } else { 1 });
            rules.insert(rule.collect::<Vec<_>>().join(" "));
        }
    }
    let expected = "bound, branch, by stealing, by strategy, by tiles, claim, end, game, image, \
                    line, pair, reply, tictactoe-proof, tile, value";
    assert_eq!(rules.into_iter().collect::<Vec<_>>().join(", "), expected);
}

#[test]
fn empty_boards_are_proven_on_any_threads_and_table() {
    for (position, value) in [
        (start(5, 5, 4), Value::Draw),
        (start(7, 7, 5), Value::Draw),
        (start(5, 6, 4), Value::Win),
        (start(9, 9, 4), Value::Win),
        (start(30, 30, 4), Value::Win),
        (start(100, 100, 100), Value::Draw),
    ] {
        assert_proven(&position, &Budget::unlimited().with_threads(3), value);
        assert_proven(&position, &Budget::unlimited().with_memory(0), value);
    }
}

#[test]
fn the_forced_wins_have_proofs() {
    for (position, _) in json_lines(include_str!("../../../../../tests/data/forced-wins.jsonl")) {
        assert_proven(&position, &nodes(50_000), Value::Win);
    }
}

#[test]
fn other_rules_are_refused_even_on_a_board_that_plays_as_freestyle() {
    for line in [3, 4] {
        let files = OpenFiles {
            journal: tempfile::tempfile().unwrap(),
            is_checkpoint: false,
            proof: None,
        };
        let standard = position(&format!("..../..../..../.... x {line} standard"));
        let refused = solve_with_journal(&standard, ProofTarget::Value, &nodes(10), files);
        assert!(matches!(refused, Err(ProofError::Rule(Rule::Standard))));
    }
}

/// The file that joins the parts comes last.
fn prove_in_parts(position: &Position, plies: usize) -> (Value, Vec<String>) {
    let mut parts = Parts::new(position, plies).unwrap();
    let mut files = Vec::new();
    while let pending @ [_, ..] = &parts.pending()[..] {
        for part in pending {
            let subject = ProofTarget::WinOf(part.attacker);
            let (solution, proof) = prove_subject(&part.position, subject, &Budget::unlimited());
            parts.answer(part.clone(), solution.value);
            files.push(proof);
        }
    }
    let mut joint = Vec::new();
    let value = parts.conclude(&mut joint).unwrap();
    files.push(String::from_utf8(joint).unwrap());
    (value, files)
}

#[test]
fn parts_prove_together_what_one_proof_does() {
    let mut rng = rng(2);
    let mut values = BTreeSet::new();
    for round in 0..60 {
        let position = scatter(&mut rng, shape(4, 5, 3 + round % 2), round % 9, 0.5);
        let (value, files) = prove_in_parts(&position, round % 4);
        assert_eq!(value, solve(&position, &Budget::unlimited()).value);
        let mut files: Vec<&str> = files.iter().map(String::as_str).collect();
        assert_confirmed(&files, &position, value);
        files.reverse();
        assert_confirmed(&files, &position, value);
        values.insert(value.to_string());
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn a_missing_part_is_named() {
    let (_, files) = prove_in_parts(&start(4, 4, 4), 1);
    let files: Vec<&str> = files.iter().map(String::as_str).collect();
    assert_eq!(files.len(), 4);
    let refusal = checked(&files[1..]).unwrap_err();
    assert!(
        refusal.starts_with("nothing proves that o holds in "),
        "{refusal}"
    );
    assert_eq!(
        checked(&files[..3]).unwrap_err(),
        "no `value` is stated, so these are only parts of a proof"
    );
}

#[test]
fn on_a_large_board_the_likely_winner_has_one_move_tried_and_the_loser_all() {
    let parts = Parts::new(&start(15, 15, 5), 2).unwrap().pending();
    // The centre, and each reply up to symmetry.
    assert_eq!(parts.len(), 35);
    let has_centre = |part: &Part| part.position.board().get(Cell::new(7, 7)) == Some(Mark::X);
    assert!(
        parts
            .iter()
            .all(|part| part.attacker == Mark::X && has_centre(part))
    );

    let [lost, ..] = symmetric_losses();
    let (value, files) = prove_in_parts(&lost, 1);
    assert_eq!(value, Value::Loss);
    assert_confirmed(
        &files.iter().map(String::as_str).collect::<Vec<_>>(),
        &lost,
        value,
    );
}
