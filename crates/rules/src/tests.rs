//! Compares each shortcut that the searches use with a direct computation.

use super::{Board, Cell, Flanks, FreestylePosition, Line, Mark, Position, Rule, Shape, Transform};
use rand::seq::IndexedRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

/// Shapes under every rule, with and without room for flanks.
fn shapes() -> impl Iterator<Item = Shape> {
    let sizes = [
        (3, 3, 3),
        (4, 4, 3),
        (5, 5, 5),
        (2, 7, 5),
        (7, 2, 5),
        (7, 7, 5),
    ];
    sizes.into_iter().flat_map(|(rows, cols, line)| {
        let shape = Shape::new(rows, cols).unwrap().with_line(line).unwrap();
        let under = move |&rule| shape.with_rule(rule).ok();
        Rule::ALL.iter().filter_map(under)
    })
}

/// Every board of some seeded random games.
fn boards() -> Vec<Board> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut boards = Vec::new();
    for shape in shapes() {
        for _ in 0..10 {
            let mut position = Position::start(shape, Mark::X);
            while position.outcome().is_none() {
                let moves: Vec<Cell> = position.legal_moves().collect();
                position.play(*moves.choose(&mut random).unwrap()).unwrap();
                boards.push(position.board().clone());
            }
        }
    }
    boards
}

fn count(board: &Board, line: Line, content: Option<Mark>) -> usize {
    let cells = line.cells(board.shape());
    cells.filter(|&cell| board.get(cell) == content).count()
}

#[test]
fn lines_lacking_some_marks_are_those_that_filling_would_win() {
    let mut found = 0;
    for board in boards() {
        let shape = board.shape();
        for mark in Mark::BOTH {
            for lacking in 1..=3 {
                let is_wanted = |&line: &Line| {
                    count(&board, line, Some(mark.other())) == 0
                        && count(&board, line, None) == lacking
                        && shape.rule().line_wins(mark, board.flanks(line))
                };
                let expected: Vec<_> = shape.lines().filter(is_wanted).map(Line::id).collect();
                let lines = board.lines_lacking(mark, lacking);
                let actual: Vec<_> = lines.into_iter().map(Line::id).collect();
                assert_eq!(actual, expected, "{mark} lacks {lacking} on {board}");
                found += expected.len();
            }
        }
    }
    assert!(found > 1000);
}

#[test]
fn a_board_is_dead_once_every_line_holds_both_marks() {
    let mut dead = 0;
    for board in boards() {
        let holds_both = |line| Mark::BOTH.map(|mark| count(&board, line, Some(mark)) > 0);
        let expected = board
            .shape()
            .lines()
            .all(|line| holds_both(line) == [true; 2]);
        assert_eq!(board.is_dead(), expected, "{board}");
        dead += usize::from(expected);
    }
    assert!(dead > 100);
}

#[test]
fn a_shape_plays_as_freestyle_unless_it_has_fouls_or_flanks_that_count() {
    for shape in shapes() {
        let mut full = Board::empty(shape);
        for cell in shape.cells() {
            full.place(cell, Mark::X).unwrap();
        }
        let rule = shape.rule();
        let has_flanks = shape.lines().any(|line| full.flanks(line) != [None; 2]);
        let contents = [None, Some(Mark::X), Some(Mark::O)];
        let mut all_flanks = contents.into_iter().flat_map(|a| contents.map(|b| [a, b]));
        let flanks_count =
            all_flanks.any(|flanks| Mark::BOTH.iter().any(|&mark| !rule.line_wins(mark, flanks)));
        let has_fouls = Mark::BOTH.iter().any(|&mark| rule.restricts(mark));
        let expected = !(has_fouls || has_flanks && flanks_count);
        assert_eq!(shape.plays_as_freestyle(), expected, "{shape} {rule}");
        let start = Position::start(shape, Mark::X);
        assert_eq!(FreestylePosition::new(&start).is_some(), expected);
    }
}

#[test]
fn a_rule_shuts_in_if_two_blocked_ends_stop_a_line() {
    let blocked: Flanks = [Some(Mark::O); 2];
    for &rule in Rule::ALL {
        assert_eq!(
            rule.blocked_ends_stop_a_line(),
            !rule.line_wins(Mark::X, blocked),
            "{rule}"
        );
    }
}

#[test]
fn each_rule_has_its_own_name_and_gomocup_number() {
    assert_eq!(Rule::ALL[0], Rule::default());
    for &rule in Rule::ALL {
        assert_eq!(Rule::of_gomocup_number(rule.gomocup_number()), Some(rule));
        assert_eq!(rule.name().parse(), Ok(rule));
    }
}

#[test]
fn there_is_a_choice_of_blocks_only_with_two_blocks_and_no_win() {
    let cases = [
        ("oxxxx... o 5 caro", true),
        ("..xxxx.o o 5 caro", false),
        ("oxxxx... o 5 standard", false),
        ("oxxx.... o 5 caro", false),
        ("oxxxx.../......../.oooo... o 5 caro", false),
    ];
    for (text, expected) in cases {
        let position: Position = text.parse().unwrap();
        assert_eq!(position.has_choice_of_blocks(), expected, "{text}");
    }
}

/// Stored proofs hold these numbers, and `docs/proofs.md` defines them.
#[test]
fn symmetries_have_the_numbers_of_the_proof_format() {
    let shape = Shape::new(4, 4).unwrap();
    let images: Vec<_> = Transform::all_but_identity(shape)
        .map(|transform| {
            let Cell { row, col } = transform.apply(shape, Cell::new(0, 1));
            (transform.number(), row, col)
        })
        .collect();
    let expected = [
        (1, 3, 1),
        (2, 0, 2),
        (3, 3, 2),
        (4, 1, 0),
        (5, 1, 3),
        (6, 2, 0),
        (7, 2, 3),
    ];
    assert_eq!(images, expected);
}
