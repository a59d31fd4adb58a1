//! Given a changed proof, the checker either refuses it or confirms only what is true.

use super::{assert_confirmed, checked, minimax, prove, prove_in_parts};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tictactoe::{Board, Budget, Cell, Mark, Position, Shape, Value};
use tictactoe_testing::*;

/// Counts what the checker does with forgeries.
#[derive(Default)]
struct ForgeryCounts {
    truths: HashMap<String, Value>,
    refused: usize,
    confirmed: usize,
}

impl ForgeryCounts {
    fn try_forgery(&mut self, proof: &str) {
        let Ok(values) = checked(&[proof]) else {
            self.refused += 1;
            return;
        };
        self.confirmed += 1;
        for (text, value) in values {
            let truth = self
                .truths
                .entry(text)
                .or_insert_with_key(|text| minimax(&position(text)));
            assert_eq!(value, truth.to_string(), "{proof}");
        }
    }
}

/// A random position that is small enough for minimax.
fn late_position(rng: &mut ChaCha8Rng) -> Position {
    let board = *[
        shape(3, 3, 3),
        shape(3, 4, 3),
        shape(4, 4, 3),
        shape(4, 5, 4),
        shape(5, 5, 4),
    ]
    .choose(rng)
    .unwrap();
    loop {
        let empty = rng.random_range(6..=10);
        let position = scatter(rng, board, board.area().saturating_sub(empty), 0.5);
        let is_quiet = |mark| position.board().winning_moves(mark).is_empty();
        if position.board().empty_cells().count() <= 10 && is_quiet(position.turn()) {
            return position;
        }
    }
}

/// True proofs by lemmas, by moves and by strategies, each with its position.
fn true_proofs(rng: &mut ChaCha8Rng, count: usize) -> Vec<(Position, String)> {
    let mut proofs = Vec::new();
    while proofs.len() < count {
        let position = late_position(rng);
        let proof = match proofs.len() % 4 {
            0 => {
                let joined = prove_in_parts(&position, 1).1.concat();
                Some(joined.replace("end\ntictactoe-proof 1\n", ""))
            }
            1 => by_strategy(&position),
            _ => Some(prove(&position, &Budget::unlimited()).1),
        };
        if let Some(proof) = proof {
            assert!(checked(&[&proof]).is_ok(), "{proof}");
            proofs.push((position, proof));
        }
    }
    proofs
}

/// The solver writes strategies only on larger boards, so here plain minimax writes one, with every
/// move named. `None` unless the mover wins in more than a few moves.
fn by_strategy(position: &Position) -> Option<String> {
    fn winning_move(position: &Position, steps: &mut Vec<String>) -> Option<(usize, usize)> {
        let index = |cell: Cell| cell.row * position.shape().cols() + cell.col;
        let is_lost = |(_, next): &(_, Position)| minimax(next) == Value::Loss;
        let has_won = |(_, next): &(_, Position)| next.board().winner().is_some();
        let (cell, next) = children(position)
            .find(has_won)
            .or(children(position).find(is_lost))?;
        let step = if next.outcome().is_some() {
            let lines = tictactoe_testing::reference::lines(position.shape());
            let is_complete = |line: &&Vec<_>| {
                line.iter()
                    .all(|&cell| next.board().get(cell) == Some(position.turn()))
            };
            let line = lines.iter().find(is_complete)?;
            format!(
                "line {} {} {}",
                steps.len(),
                index(line[0]),
                index(*line.last()?)
            )
        } else {
            let passed = Position::new(next.board().clone(), position.turn());
            let (usual, strategy) = winning_move(&passed, steps)?;
            let mut named = String::new();
            for (cell, answered) in children(&next) {
                let (reply, strategy) = winning_move(&answered, steps)?;
                named += &format!(" {} {reply} {strategy}", index(cell));
            }
            format!("reply {} {usual} {strategy}{named}", steps.len())
        };
        steps.push(step);
        Some((index(cell), steps.len() - 1))
    }
    let mut steps = Vec::new();
    let (first, strategy) = winning_move(position, &mut steps)?;
    let claim = format!("claim {} wins {position} {first}", position.turn());
    let text = steps.join("\n");
    let proof = format!(
        "tictactoe-proof 1\nvalue win {position}\n{claim}\n{text}\nby strategy {strategy}\nend\n"
    );
    // Naming every move can ask more of a position than it has.
    ((10..80).contains(&steps.len()) && checked(&[&proof]).is_ok()).then_some(proof)
}

/// The positions that differ in one cell, or in whose turn it is.
fn neighbours(position: &Position) -> Vec<Position> {
    let mut all = vec![Position::new(
        position.board().clone(),
        position.turn().other(),
    )];
    for cell in position.shape().cells() {
        for mark in [None, Some(Mark::X), Some(Mark::O)] {
            let mut board: Board = position.board().clone();
            let old = board.remove(cell);
            if old != mark && mark.is_none_or(|mark| board.place(cell, mark).is_ok()) {
                all.push(Position::new(board, position.turn()));
            }
        }
    }
    all.retain(|other| other.outcome().is_none());
    all
}

/// One change to one word of one step.
fn alter(rng: &mut ChaCha8Rng, step: &str) -> String {
    let mut words: Vec<String> = step.split(' ').map(str::to_owned).collect();
    let place = rng.random_range(0..words.len());
    let word = words[place].clone();
    match rng.random_range(0..8) {
        0 => words.truncate(place),
        1 => _ = words.drain(place..words.len().min(place + rng.random_range(1..=3))),
        2 => words.insert(place, rng.random_range(0..12).to_string()),
        3 => {
            let all = [
                "wins", "holds", "pass", "x", "o", "bound", "pair", "branch", "image", "stealing",
                "tiles", "moves",
            ];
            words[place] = (*all.choose(rng).unwrap()).to_owned();
        }
        4 | 5 => words[place] = rng.random_range(0..12).to_string(),
        _ => {
            let set = u128::from_str_radix(&word, 16).unwrap_or(0);
            words[place] = format!("{:x}", set ^ (1 << rng.random_range(0..10)));
        }
    }
    words.join(" ")
}

#[test]
fn a_step_that_is_dropped_altered_or_moved_is_mostly_refused_and_causes_no_panic() {
    let mut rng = rng(3);
    let mut counts = ForgeryCounts::default();
    for (_, proof) in true_proofs(&mut rng, 40) {
        let steps: Vec<String> = proof.lines().map(str::to_owned).collect();
        for place in 0..steps.len() {
            let mut dropped = steps.clone();
            dropped.remove(place);
            let mut moved = dropped.clone();
            moved.insert(rng.random_range(0..steps.len()), steps[place].clone());
            counts.try_forgery(&dropped.join("\n"));
            counts.try_forgery(&moved.join("\n"));
            for _ in 0..6 {
                let mut altered = steps.clone();
                altered[place] = alter(&mut rng, &steps[place]);
                counts.try_forgery(&altered.join("\n"));
            }
        }
    }
    assert!(counts.refused > 5 * counts.confirmed && counts.confirmed > 100);
}

/// Changing a step leaves the value true, so by itself it could show nothing. Here the value is
/// false, and the steps are changed in the hope that they come to fit.
#[test]
fn the_steps_of_a_true_claim_cannot_be_bent_to_a_false_one() {
    let mut rng = rng(4);
    let mut counts = ForgeryCounts::default();
    let mut false_claims = 0;
    for (position, proof) in true_proofs(&mut rng, 60) {
        let truth = minimax(&position);
        for value in ["win", "draw", "loss"] {
            counts
                .try_forgery(&proof.replace(&format!("value {truth}"), &format!("value {value}")));
        }
        for other in neighbours(&position) {
            let forged = proof.replace(&position.to_string(), &other.to_string());
            counts.try_forgery(&forged);
            if minimax(&other) == truth {
                continue;
            }
            false_claims += 1;
            let steps: Vec<String> = forged.lines().map(str::to_owned).collect();
            for _ in 0..40 {
                let mut altered = steps.clone();
                for _ in 0..rng.random_range(1..=3) {
                    let place = rng.random_range(2..steps.len());
                    altered[place] = alter(&mut rng, &steps[place]);
                }
                counts.try_forgery(&altered.join("\n"));
            }
        }
    }
    assert!(
        false_claims > 200 && counts.confirmed > 200,
        "{false_claims} {}",
        counts.confirmed
    );
}

/// The image of `cell`, as `docs/proofs.md` defines it.
fn image(shape: Shape, symmetry: usize, cell: Cell) -> Cell {
    let row = [cell.row, shape.rows() - 1 - cell.row][symmetry & 1];
    let col = [cell.col, shape.cols() - 1 - cell.col][symmetry >> 1 & 1];
    [Cell::new(row, col), Cell::new(col, row)][symmetry >> 2]
}

#[test]
fn a_mirrored_strategy_proves_the_mirrored_position_and_nothing_false() {
    let mut rng = rng(6);
    let mut counts = ForgeryCounts::default();
    let with_strategy = std::iter::repeat_with(|| late_position(&mut rng))
        .filter_map(|position| Some((by_strategy(&position)?, position)));
    for (proof, position) in with_strategy.take(8) {
        let shape = position.shape();
        let steps: Vec<&str> = proof.lines().collect();
        let last_word = |step: &str| step.rsplit(' ').next().unwrap().parse::<usize>().unwrap();
        let (first, root) = (last_word(steps[2]), last_word(steps[steps.len() - 2]));
        let strategy = steps[3..steps.len() - 2].join("\n");
        let symmetries = if shape.rows() == shape.cols() { 8 } else { 4 };
        for symmetry in 0..symmetries {
            let mut board = Board::empty(shape);
            for cell in shape.cells() {
                if let Some(mark) = position.board().get(cell) {
                    board.place(image(shape, symmetry, cell), mark).unwrap();
                }
            }
            let mirrored = Position::new(board, position.turn());
            let first = Cell::new(first / shape.cols(), first % shape.cols());
            let first = image(shape, symmetry, first);
            let first = first.row * shape.cols() + first.col;
            let proof_of = |position: &Position, symmetry| {
                format!(
                    "tictactoe-proof 1\nvalue win {position}\nclaim {} wins {position} {first}\n\
                     {strategy}\nmirror 0 {root} {symmetry}\nby strategy 0\nend\n",
                    position.turn()
                )
            };
            assert_confirmed(&[&proof_of(&mirrored, symmetry)], &mirrored, Value::Win);
            for other in neighbours(&mirrored) {
                counts.try_forgery(&proof_of(&other, symmetry));
                counts.try_forgery(&proof_of(&other, (symmetry + 1) % 8));
            }
        }
    }
    assert!(counts.refused > counts.confirmed && counts.confirmed > 20);
}
