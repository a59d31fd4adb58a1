use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::HashMap;
use tictactoe::{Cell, Foul, Mark, MoveError, Outcome, Position, Rule};
use tictactoe_testing::plain::Plain;
use tictactoe_testing::variants::{OTHER_RULES, at, ruled, stones};
use tictactoe_testing::{position, rng, scatter, shape};

#[test]
fn each_rule_judges_five_and_six_as_its_table_says() {
    use Rule::*;
    // A row in which `*` is the move, and the rules under which it wins for x.
    let rows: [(&str, &[Rule]); 6] = [
        (".xx*xx...", &[Freestyle, Standard, Renju, Caro, CaroExact]),
        (".xx*xxx..", &[Freestyle, Caro]),
        ("oxx*xxo..", &[Freestyle, Standard, Renju]),
        ("oxx*xxxo.", &[Freestyle, Caro]),
        ("xx*xxo...", &[Freestyle, Standard, Renju, Caro, CaroExact]),
        ("oxx*xx.o.", &[Freestyle, Standard, Renju, Caro, CaroExact]),
    ];
    for (row, winners) in rows {
        for &rule in Rule::ALL {
            let before = position(&format!("{} x 5 {rule}", row.replace('*', ".")));
            let cell = Cell::new(0, row.find('*').unwrap());
            let wins = before.board().winning_moves(Mark::X).contains(&cell);
            assert_eq!(wins, winners.contains(&rule), "{row} {rule}");
        }
    }
    let white_six = position(".oooooo.. x 5 renju");
    assert_eq!(white_six.outcome(), Some(Outcome::Win(Mark::O)));
    let black_six = position(".xxxxxx.. o 5 renju");
    assert_eq!(black_six.outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn random_games_go_as_the_plain_rules_say() {
    let mut rng = rng(1);
    for round in 0..400 {
        let rule = OTHER_RULES[round % OTHER_RULES.len()];
        let line = if rule == Rule::Standard {
            rng.random_range(1..=6)
        } else {
            5
        };
        let shape = ruled(rng.random_range(1..=8), rng.random_range(6..=9), line, rule);
        let mut position = Position::start(shape, Mark::X);
        loop {
            let (mut plain, turn) = (Plain::of(&position), position.turn());
            let legal = plain.legal_moves(turn);
            assert_eq!(
                position.legal_moves().collect::<Vec<_>>(),
                legal,
                "{position}"
            );
            let Some(&cell) = legal.choose(&mut rng) else {
                assert_eq!(position.outcome(), Some(Outcome::Draw), "{position}");
                break;
            };
            let mut wins = legal.clone();
            wins.retain(|&cell| plain.wins(cell, turn));
            assert_eq!(position.board().winning_moves(turn), wins, "{position}");
            position.play(cell).unwrap();
            assert_eq!(position.to_string().parse(), Ok(position.clone()));
            if wins.contains(&cell) {
                assert_eq!(position.outcome(), Some(Outcome::Win(turn)), "{position}");
                assert!(position.board().winning_line().contains(&cell));
                break;
            }
        }
    }
}

#[test]
fn forbidden_cells_are_those_of_the_plain_rule() {
    let mut rng = rng(2);
    let mut kinds = HashMap::new();
    for _ in 0..1500 {
        let side = rng.random_range(6..=15);
        let marks = rng.random_range(side * side / 6..side * side / 2);
        let share = rng.random_range(0.6..1.0);
        let position = scatter(&mut rng, ruled(side, side, 5, Rule::Renju), marks, share);
        let mut plain = Plain::of(&position);
        for cell in position.board().empty_cells() {
            let foul = position.board().foul(cell);
            assert_eq!(foul, plain.foul(cell), "{position} {cell:?}");
            *kinds.entry(foul).or_insert(0) += 1;
        }
    }
    assert!(
        kinds.len() == 4 && kinds.values().all(|&count| count > 1000),
        "{kinds:?}"
    );
}

#[test]
fn fouls_follow_each_clause_of_the_rule() {
    let cases = [
        ("g8 i8 h7 h9", "", Some(Foul::DoubleThree)),
        // One four with one three, and with two.
        ("f8 g8 i8 h7 h9", "", None),
        ("f8 g8 i8 h7 h9 g7 i9", "", Some(Foul::DoubleThree)),
        ("e8 g8 i8 k8", "", Some(Foul::DoubleFour)),
        ("e8 f8 i8 k8 l8", "", Some(Foul::DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(Foul::DoubleFour)),
        ("f8 g8 i8 j8 k8", "", Some(Foul::Overline)),
        // A five wins, whatever else it makes.
        ("f8 g8 i8 j8 k8 h4 h5 h6 h7", "", None),
        // The row's only straight four is at j8, which makes a five, or is itself forbidden.
        ("g8 i8 h7 h9 j4 j5 j6 j7", "e8 j3", None),
        ("g8 i8 h7 h9 j5 j6 j7", "e8", None),
        ("g8 i8 h7 h9 j6 j7", "e8", Some(Foul::DoubleThree)),
    ];
    for (black, white, foul) in cases {
        let mut position = stones(black, white, Mark::X, Rule::Renju);
        assert_eq!(position.board().foul(at("h8")), foul, "{black}");
        assert_eq!(
            position.play(at("h8")).err(),
            foul.map(MoveError::Forbidden)
        );
        let mut for_white = stones(black, white, Mark::O, Rule::Renju);
        assert_eq!(for_white.play(at("h8")), Ok(()));
    }
}

/// x on two of every six columns: each three depends on others, right across the board.
fn lattice(side: usize) -> Position {
    let row: String = (0..side)
        .map(|col| if matches!(col % 6, 3 | 4) { 'x' } else { '.' })
        .collect();
    position(&format!("{} x 5 renju", vec![row; side].join("/")))
}

#[test]
fn threes_that_depend_on_each_other_are_judged_exactly_up_to_the_limit() {
    let small = lattice(15);
    let mut plain = Plain::of(&small);
    for cell in small.board().empty_cells() {
        assert_eq!(small.board().foul(cell), plain.foul(cell), "{cell:?}");
    }
    // Without the limit, this is never answered.
    let foul = lattice(100).board().foul(Cell::new(50, 50));
    assert_eq!(foul, Some(Foul::DoubleThree));
}

#[test]
fn under_caro_a_four_can_be_blocked_at_its_far_end() {
    let blocks = |text| position(text).board().obvious_moves(Mark::O);
    let cells = |cols: &[usize]| {
        cols.iter()
            .map(|&col| Cell::new(0, col))
            .collect::<Vec<_>>()
    };
    assert_eq!(blocks("oxxxx... o 5 caro"), cells(&[5, 6]));
    assert_eq!(blocks("..xxxx.o o 5 caro"), cells(&[1]));
    assert_eq!(blocks("oxxxx... o 5 standard"), cells(&[5]));
}

#[test]
fn a_rule_needs_its_line_and_is_written_last() {
    let refusal = shape(9, 9, 4).with_rule(Rule::Caro).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "caro is played with a line of 5, not 4"
    );
    assert!(ruled(9, 9, 5, Rule::Renju).with_line(6).is_err());
    assert_eq!(position("x..... RENJU").to_string(), "x..... o 5 renju");
    assert_eq!(position("x../... 2 freestyle").to_string(), "x../... o 2");
    assert!("x..... renju 5".parse::<Position>().is_err());
}

#[test]
fn a_list_of_moves_is_a_position() {
    let expected = stones("h8 j10", "i9", Mark::O, Rule::Freestyle);
    for text in [
        "h8i9j10",
        "H8 I9, J10",
        "1. h8 i9 2. j10",
        "\u{feff} h8;i9-j10 ",
    ] {
        assert_eq!(position(text), expected, "{text}");
    }
    assert_eq!(position("a1").board().get(Cell::new(14, 0)), Some(Mark::X));
    let fouled = position("g8 a1 i8 a3 h7 a5 h9 a7 h8 renju");
    assert_eq!(fouled.outcome(), Some(Outcome::Win(Mark::O)));
    for (text, cause) in [
        (
            "h8p9",
            "move 2, \"p9\": that cell is off the board: rows run from 1 to 15 and columns from a to o",
        ),
        ("h8 i0", "off the board"),
        ("h8 i99999999999999999999999", "off the board"),
        ("h8h8", "move 2, \"h8\": that cell is already taken"),
        ("h8 i9 j", "expected a move such as h8 at \"j\""),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
