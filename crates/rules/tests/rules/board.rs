use proptest::prelude::*;
use tictactoe::{Board, Cell, Mark, MoveError, Outcome, Position, Shape};
use tictactoe_testing::reference;
use tictactoe_testing::*;

fn winner(text: &str) -> Option<Mark> {
    position(text).board().winner()
}

fn tally(outcomes: impl Iterator<Item = Outcome>) -> [usize; 3] {
    outcomes.fold([0; 3], |mut counts, outcome| {
        counts[[Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw]
            .iter()
            .position(|&o| o == outcome)
            .unwrap()] += 1;
        counts
    })
}

#[test]
fn the_game_tree_has_the_known_size() {
    fn endings(position: &Position, found: &mut Vec<Outcome>) {
        found.extend(position.outcome());
        children(position).for_each(|(_, child)| endings(&child, found));
    }
    let mut games = Vec::new();
    endings(&Position::start(Shape::CLASSIC, Mark::X), &mut games);
    assert_eq!(
        (games.len(), tally(games.into_iter())),
        (255_168, [131_184, 77_904, 46_080])
    );

    let positions = reachable(Mark::X);
    assert_eq!(
        (
            positions.len(),
            tally(positions.iter().filter_map(Position::outcome))
        ),
        (5_478, [626, 316, 16])
    );
    let canonical = |position: &Position| {
        let image = |turn: usize| {
            let flip =
                |number: usize, bit: usize| if turn & bit == 0 { number } else { 2 - number };
            let cells = Shape::CLASSIC
                .cells()
                .map(|cell| (flip(cell.row, 1), flip(cell.col, 2)));
            cells
                .map(|(a, b)| {
                    position.board().get(if turn & 4 == 0 {
                        Cell::new(a, b)
                    } else {
                        Cell::new(b, a)
                    })
                })
                .collect::<Vec<_>>()
        };
        (0..8).map(image).min()
    };
    assert_eq!(
        positions
            .iter()
            .map(canonical)
            .collect::<std::collections::HashSet<_>>()
            .len(),
        765
    );
}

#[test]
fn the_anti_diagonal_wins() {
    assert_eq!(winner("o.x/ox./x.."), Some(Mark::X));
    assert_eq!(winner("..../...o/..o./.o.. x 3"), Some(Mark::O));
}

#[test]
fn a_centre_move_completes_either_diagonal_or_both() {
    for (text, cells) in [
        ("xo./.../.ox x", 3),
        (".ox/.../xo. x", 3),
        ("xox/o.o/xox x", 5),
    ] {
        assert_eq!(
            position(text)
                .after(Cell::new(1, 1))
                .unwrap()
                .board()
                .winning_line()
                .len(),
            cells,
            "{text}"
        );
    }
}

#[test]
fn a_win_on_the_last_free_cell_is_no_draw() {
    assert_eq!(
        position("xox/oxo/ox.")
            .after(Cell::new(2, 2))
            .unwrap()
            .outcome(),
        Some(Outcome::Win(Mark::X))
    );
    assert_eq!(
        position("xox/xoo/ox.")
            .after(Cell::new(2, 2))
            .unwrap()
            .outcome(),
        Some(Outcome::Draw)
    );
}

#[test]
fn a_run_longer_than_the_line_wins() {
    assert_eq!(
        position("xx.xx x 3")
            .after(Cell::new(0, 2))
            .unwrap()
            .board()
            .winning_line()
            .len(),
        5
    );
}

#[test]
fn rows_and_columns_are_not_swapped_on_a_rectangle() {
    let mut board = Board::empty("2x4".parse().unwrap());
    assert_eq!(
        board.place(Cell::new(3, 1), Mark::X),
        Err(MoveError::OffBoard)
    );
    assert_eq!(board.place(Cell::new(1, 3), Mark::X), Ok(()));
    assert_eq!(
        board.to_string(),
        "+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| | | |x|\n+-+-+-+-+"
    );
}

#[test]
fn no_line_wraps_round_an_edge() {
    for text in [
        "..xx/x.../.... o 3",
        "...x/..../x.../.x.. o 3",
        ".x../x..x/.... o 3",
    ] {
        assert_eq!(winner(text), None, "{text}");
    }
}

#[test]
fn a_finished_game_takes_no_move() {
    assert_eq!(
        position("xxx/oo./...").play(Cell::new(1, 2)),
        Err(MoveError::GameOver)
    );
}

#[test]
fn sizes_are_refused_with_the_limits() {
    for text in [
        "three",
        "3.5",
        "0",
        "-2",
        "101",
        "3x",
        "3x0",
        "1x2x3",
        "99999999999999999999999",
    ] {
        assert!(
            text.parse::<Shape>()
                .unwrap_err()
                .to_string()
                .contains("1 to 100"),
            "{text}"
        );
    }
    assert_eq!(" 6 X 5 ".parse(), Ok(shape(6, 5, 5)));
    assert!(shape(2, 7, 7).with_line(8).is_err() && Shape::CLASSIC.with_line(0).is_err());
}

#[test]
fn notation_is_lenient_and_prints_in_full() {
    let cases = [
        ("  X_-/.O./... \t", "x../.o./... x 3"),
        ("x../.../...", "x../.../... o 3"),
        ("o.../.... 3", "o.../.... x 3"),
        ("xx./x../... X", "xx./x../... x 3"),
    ];
    for (text, full) in cases {
        assert_eq!(position(text).to_string(), full);
    }
}

#[test]
fn bad_positions_say_where() {
    let too_wide = ".".repeat(101);
    let cases = [
        ("", "empty"),
        ("x../.o/...", "row 1 has length 2"),
        ("x../.é./...", "\"é\" at row 1, column 1"),
        ("xxx/ooo/... x", "o from row 1, column 0"),
        ("xx./.../...", "more than one apart"),
        ("xxx/oo./oo.", "fewer marks"),
        (".../.../... x 4", "1 to 3"),
        (".../.../... 3 x", "unexpected \"x\""),
        (".../.../... x -1", "unexpected \"-1\""),
        (&too_wide, "1 to 100"),
    ];
    for (text, message) in cases {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

fn shapes() -> impl Strategy<Value = Shape> {
    (1..9usize, 1..9usize).prop_flat_map(|(rows, cols)| {
        (1..=rows.max(cols)).prop_map(move |line| shape(rows, cols, line))
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_board_agrees_with_a_naive_one(shape in shapes(), steps in prop::collection::vec((0..8usize, 0..8usize, 0..5u8), 0..70)) {
        let (mut board, lines) = (Board::empty(shape), reference::lines(shape));
        for (row, col, action) in steps {
            let (cell, before) = (Cell::new(row % (shape.rows() + 1), col % shape.cols()), board.clone());
            if action == 0 {
                prop_assert_eq!(board.remove(cell), before.get(cell));
            } else if board.place(cell, if action == 1 { Mark::O } else { Mark::X }).is_err() {
                prop_assert_eq!(&board, &before);
            }
            let winners: Vec<Mark> = [Mark::X, Mark::O].into_iter().filter(|&mark| reference::has_line(&board, &lines, mark)).collect();
            prop_assert!(board.winner().map_or(winners.is_empty(), |winner| winners.contains(&winner)));
            prop_assert_eq!(board.winning_moves(Mark::X), reference::winning_moves(&board, &lines, Mark::X));
        }
    }

    #[test]
    fn a_position_survives_printing(shape in shapes(), seed: u64, marks in 0..64usize) {
        let original = scatter(&mut rng(seed), shape, marks, 0.5);
        prop_assert_eq!(position(&original.to_string()), original);
    }
}

#[test]
fn a_cell_parses_from_what_it_displays_as_and_from_what_people_type() {
    for cell in shape(100, 100, 5).cells() {
        assert_eq!(cell.to_string().parse(), Ok(cell));
    }
    for text in ["1 2", "1,2", "(1, 2)", " 1\t2\r\n", "[1; +2]"] {
        assert_eq!(text.parse(), Ok(Cell::new(1, 2)), "{text:?}");
    }
    for text in [
        "",
        "1",
        "1 2 3",
        "-1 2",
        "1.5 2",
        "b2",
        "1 99999999999999999999",
    ] {
        let error = text.parse::<Cell>().unwrap_err().to_string();
        assert!(error.contains("is not a cell"), "{error}");
    }
    assert_eq!(format!("{:>5}|", Cell::new(1, 2)), "  1 2|");
}

#[test]
fn boards_are_equal_only_with_the_same_marks_line_and_rule() {
    let texts = [
        "x../... o 2",
        ".x./... o 2",
        "o../... o 2",
        "x../... o 3",
        "x../... o 2 standard",
    ];
    for a in texts {
        for b in texts {
            let [first, second] = [a, b].map(|text| position(text).board().clone());
            assert_eq!(first == second, a == b, "{a}, {b}");
            assert_eq!(format!("{first:?}") == format!("{second:?}"), a == b);
        }
    }
}

#[test]
fn of_two_threats_that_cannot_both_be_stopped_either_is_obvious() {
    let board = position("xx../..../xx../o.o. o 3").board().clone();
    assert_eq!(board.obvious_moves(Mark::O), [Cell::new(3, 1)]);
    let board = position("xx../o.../xx../.... o 3").board().clone();
    assert_eq!(
        board.obvious_moves(Mark::O),
        [(0, 2), (1, 1), (2, 2)].map(|(row, col)| Cell::new(row, col))
    );
}

#[test]
fn a_winner_may_have_as_many_marks_as_the_loser() {
    assert_eq!(winner("xxx/oo./o.."), Some(Mark::X));
}

#[test]
fn only_an_empty_cell_under_renju_is_a_foul() {
    let moves = "g8 a1 i8 a3 h7 a5 h9 a7";
    let foul = |text: String, cell| position(&text).board().foul(cell);
    let centre = Cell::new(7, 7);
    assert!(foul(format!("{moves} renju"), centre).is_some());
    assert_eq!(foul(format!("{moves} standard"), centre), None);
    assert_eq!(foul(format!("{moves} o1 h8 renju"), centre), None);
    assert_eq!(foul(format!("{moves} renju"), Cell::new(15, 0)), None);
}

#[test]
fn columns_after_z_have_two_letters() {
    use tictactoe_game::record::{Format, write};
    let game = game(shape(2, 60, 5), &[(0, 25), (0, 26), (1, 27), (1, 52)]);
    assert_eq!(write(&game, Format::Moves).unwrap(), "z2aa2ab1ba1");
}

#[test]
fn a_note_comes_only_with_a_position_that_may_not_be_the_one_meant() {
    let has_note = |text: &str| {
        Position::read(text, Default::default())
            .unwrap()
            .1
            .is_some()
    };
    let square = |side: usize| vec![".".repeat(side); side].join("/");
    for text in ["....", &square(7)] {
        assert!(has_note(text), "{text}");
    }
    for text in [
        ".",
        ".....",
        ".... x 1",
        &square(4),
        &square(6),
        &(square(7) + " x 7"),
    ] {
        assert!(!has_note(text), "{text}");
    }
}

#[test]
fn a_list_of_moves_means_five_in_a_row_wherever_five_fit() {
    for (size, line) in [("3x4", 3), ("3x5", 5)] {
        let (position, _) = Position::read("a1", size.parse().unwrap()).unwrap();
        assert_eq!(position.shape().line(), line);
    }
}
