//! The first player's win on the unbounded board.

use super::{checked, prove_subject};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::HashMap;
use std::rc::Rc;
use tictactoe::{Budget, Mark, UnsolvedReason, Value};
use tictactoe_search::proof::{ProofTarget, unbounded_start};
use tictactoe_testing::{nodes, rng};

fn proof(line: usize, threads: usize) -> String {
    let budget = Budget::unlimited().with_threads(threads);
    let start = unbounded_start(line).unwrap();
    let (solution, proof) = prove_subject(&start, ProofTarget::Unbounded, &budget);
    assert_eq!(solution.value, Value::Win);
    proof
}

fn side(line: usize) -> usize {
    unbounded_start(line).unwrap().shape().cols()
}

/// The text before the last step's answers, and each answer's move, reply and strategy.
fn split(proof: &str) -> (&str, Vec<[usize; 3]>) {
    let (steps, rest) = proof.split_once("by unbounded").unwrap();
    let numbers: Vec<usize> = rest.split_whitespace().flat_map(str::parse).collect();
    (steps, numbers.as_chunks().0.to_vec())
}

fn refusal(steps: &str, answers: &[[usize; 3]]) -> String {
    let words: String = answers
        .as_flattened()
        .iter()
        .map(|n| format!(" {n}"))
        .collect();
    checked(&[&format!("{steps}by unbounded{words}\nend\n")]).unwrap_err()
}

#[test]
fn three_and_four_in_a_row_are_proven_on_any_threads() {
    for (line, threads) in [(3, 1), (4, 1), (4, 3)] {
        let expected = vec![(format!("unbounded x {line}"), "win")];
        assert_eq!(checked(&[&proof(line, threads)]), Ok(expected));
    }
    assert!(unbounded_start(2).is_none() && unbounded_start(6).is_none());
}

#[test]
fn five_in_a_row_stops_at_its_limit() {
    let start = unbounded_start(5).unwrap();
    let (solution, _) = prove_subject(&start, ProofTarget::Unbounded, &nodes(20_000));
    assert_eq!(solution.reason, Some(UnsolvedReason::OutOfNodes));
}

#[test]
fn the_answers_to_near_moves_and_to_distant_ones_are_needed() {
    let proof = proof(4, 1);
    let (steps, answers) = split(&proof);
    // The first answer is the distant one, and the next five are one or two columns away.
    for missing in 1..=5 {
        let mut fewer = answers.clone();
        fewer.remove(missing);
        assert!(refusal(steps, &fewer).contains("nothing answers the move"));
    }
    assert!(refusal(steps, &answers[1..=5]).contains("nothing answers the distant moves"));
    let mut taken = answers.clone();
    taken[0][1] = taken[0][0];
    assert!(refusal(steps, &taken).contains("a move is taken"));
}

#[test]
fn a_proof_shows_nothing_of_another_line_or_start_or_of_its_finite_board() {
    let proof = proof(4, 1);
    let start = unbounded_start(4).unwrap().to_string();
    for (true_text, false_text, fault) in [
        (
            "unbounded x 4",
            "unbounded x 5",
            "nothing proves that x wins the unbounded board with 5",
        ),
        (
            "win unbounded x 4",
            &format!("loss {start}"),
            "nothing proves that x wins in",
        ),
        (
            "x wins .",
            "x wins x",
            "the start is not the prover's first move",
        ),
        ("x wins .", "x holds .", "that is no win"),
    ] {
        let refusal = checked(&[&proof.replace(true_text, false_text)]).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn no_used_cell_may_be_near_an_edge() {
    let (proof, side) = (proof(4, 1), side(4));
    let (steps, answers) = split(&proof);
    let [far, reply, strategy] = answers[0];
    let middle = side / 2;
    // A single distant mark does not upset this win, so only the edge is at fault.
    let accepts = |row: usize, col: usize| {
        assert_ne!(row * side + col, far);
        let refusal = refusal(steps, &[[row * side + col, reply, strategy]]);
        !refusal.contains("leaves the board")
    };
    for (inside, outside) in [(3, 2), (side - 4, side - 3)] {
        assert!(accepts(inside, middle) && accepts(middle, inside));
        assert!(!accepts(outside, middle) && !accepts(middle, outside));
    }
}

#[test]
fn a_strategy_that_is_too_slow_for_a_distant_line_is_refused() {
    // x needs 3 in a row and has one mark, on cell 112. o's first mark is on cell 115.
    let mut rows = vec![".".repeat(15); 15];
    rows[7] = ".......x.......".to_owned();
    let claim = format!("tictactoe-proof 1\nclaim x wins {} o 3\n", rows.join("/"));
    let mut steps = claim + "line 0 82 112\nline 1 97 127\nreply 2 82 0 82 127 1\n";
    let mut reply = 97;
    assert!(refusal(&steps, &[[115, reply, 2]]).contains("nothing answers"));
    // Now x begins with a move that threatens nothing, so o has time to make a line far away.
    steps += "line 3 80 112\nline 4 96 128\nreply 5 80 3 80 128 4\n";
    steps += "reply 6 97 2 97 96 5 82 96 5 127 96 5\n";
    reply = 33;
    assert!(refusal(&steps, &[[115, reply, 6]]).contains("comes in time"));
}

type Place = (i64, i64);

/// A strategy as a tree of moves, with its mirror steps carried out.
#[derive(Default)]
struct Strategy {
    usual: Option<(Place, Rc<Strategy>)>,
    named: Vec<(Place, Place, Rc<Strategy>)>,
}

impl Strategy {
    fn moved(&self, to: &impl Fn(Place) -> Place) -> Rc<Strategy> {
        let named = self.named.iter();
        Rc::new(Strategy {
            usual: self
                .usual
                .as_ref()
                .map(|(reply, next)| (to(*reply), next.moved(to))),
            named: named
                .map(|(cell, reply, next)| (to(*cell), to(*reply), next.moved(to)))
                .collect(),
        })
    }

    fn add_columns(&self, columns: &mut Vec<i64>) {
        for (reply, next) in self
            .usual
            .iter()
            .map(|(reply, next)| (reply, next))
            .chain(self.named.iter().map(|(_, reply, next)| (reply, next)))
        {
            columns.push(reply.1);
            next.add_columns(columns);
        }
        columns.extend(self.named.iter().map(|(cell, ..)| cell.1));
    }
}

/// x's answer to each listed move, with x's first move at (0, 0). The distant one comes first.
fn read_answers(proof: &str, line: usize) -> Vec<(Place, Place, Rc<Strategy>)> {
    let side = side(line) as i64;
    let start = unbounded_start(line).unwrap();
    let first = start.board().marks().next().unwrap().0.row as i64;
    let place = |cell: usize| (cell as i64 / side - first, cell as i64 % side - first);
    let (steps, answers) = split(proof);
    let mut known: HashMap<usize, Rc<Strategy>> = HashMap::new();
    let answer = |known: &HashMap<_, Rc<Strategy>>, &[cell, reply, next]: &[usize; 3]| {
        (place(cell), place(reply), known[&next].clone())
    };
    for step in steps.lines().skip(3) {
        let numbers: Vec<usize> = step.split(' ').flat_map(str::parse).collect();
        let strategy = match step.split(' ').next().unwrap() {
            "line" => Rc::default(),
            "reply" => Rc::new(Strategy {
                usual: Some((place(numbers[1]), known[&numbers[2]].clone())),
                named: numbers[3..]
                    .as_chunks()
                    .0
                    .iter()
                    .map(|named| answer(&known, named))
                    .collect(),
            }),
            _ => {
                assert_eq!(
                    numbers[2], 4,
                    "only the diagonal through x's first move is a mirror"
                );
                known[&numbers[1]].moved(&|(row, col)| (col, row))
            }
        };
        known.insert(numbers[0], strategy);
    }
    answers
        .iter()
        .map(|listed| answer(&known, listed))
        .collect()
}

/// The longest run of `mark` that a move on `place` makes.
fn run(board: &HashMap<Place, Mark>, place: Place, mark: Mark) -> usize {
    let towards = |(down, right): Place| {
        let is_own = |n: &i64| board.get(&(place.0 + n * down, place.1 + n * right)) == Some(&mark);
        (1..).take_while(is_own).count()
    };
    let lengths = [(0, 1), (1, 0), (1, 1), (1, -1)]
        .map(|(down, right)| 1 + towards((down, right)) + towards((-down, -right)));
    lengths.into_iter().max().unwrap()
}

#[test]
fn the_proof_wins_every_game_on_a_board_with_no_edges() {
    let mut rng = rng(9);
    for line in [3, 4] {
        let answers = read_answers(&proof(line, 1), line);
        let nearest_far = answers[1..].iter().map(|answer| answer.0.1).max().unwrap() + 1;
        let (far, far_reply, far_strategy) = &answers[0];
        let mut columns = vec![0, far.1, far_reply.1];
        far_strategy.add_columns(&mut columns);
        columns.retain(|column| (0..=far.1).contains(column));
        columns.sort_unstable();
        let last_left = columns
            .windows(2)
            .max_by_key(|pair| pair[1] - pair[0])
            .unwrap()[0];
        for _ in 0..2000 {
            let most = *[3, nearest_far + 2, 1000].choose(&mut rng).unwrap();
            let right = rng.random_range(1..=most);
            let opening = (rng.random_range(0..=right), right);
            let shift = |(row, col): Place| match col > last_left {
                true => (row + opening.0 - far.0, col + opening.1 - far.1),
                false => (row, col),
            };
            let (mut reply, mut strategy) = match answers.iter().find(|answer| answer.0 == opening)
            {
                Some((_, reply, strategy)) => (*reply, strategy.clone()),
                None => (shift(*far_reply), far_strategy.moved(&shift)),
            };
            let mut board = HashMap::from([((0, 0), Mark::X), (opening, Mark::O)]);
            let mut played = vec![(0, 0), opening, (-500, 500)];
            while run(&board, reply, Mark::X) < line {
                assert_ne!(board.insert(reply, Mark::X), Some(Mark::O), "{played:?}");
                played.push(reply);
                // o takes the best of a few moves near the play or near a distant cell, for either side.
                let mut moves = Vec::new();
                while moves.len() < 30 {
                    let near = played.choose(&mut rng).unwrap();
                    let cell = (
                        near.0 + rng.random_range(-2..=2),
                        near.1 + rng.random_range(-2..=2),
                    );
                    moves.extend(Some(cell).filter(|cell| !board.contains_key(cell)));
                }
                let side = *Mark::BOTH.choose(&mut rng).unwrap();
                let cell = moves
                    .into_iter()
                    .max_by_key(|&cell| run(&board, cell, side))
                    .unwrap();
                assert!(run(&board, cell, Mark::O) < line, "{played:?}");
                board.insert(cell, Mark::O);
                played.push(cell);
                (reply, strategy) = match strategy.named.iter().find(|named| named.0 == cell) {
                    Some((_, reply, next)) => (*reply, next.clone()),
                    None => strategy.usual.clone().unwrap(),
                };
            }
            assert_ne!(board.get(&reply), Some(&Mark::O), "{played:?}");
        }
    }
}
