//! Records from other sites, records with passes, and lists of moves as people type them.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tictactoe::{Concession, ErrorKind, Game, Mark, Outcome, Position, Rule};
use tictactoe_game::record::{self, Format, TreeRecord, link};
use tictactoe_testing::*;

const X_WINS: Option<Outcome> = Some(Outcome::Win(Mark::X));
const O_WINS: Option<Outcome> = Some(Outcome::Win(Mark::O));
const DRAW: Option<Outcome> = Some(Outcome::Draw);

fn open(text: &str, number: usize) -> TreeRecord {
    record::read_tree(text.as_bytes(), number).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The only game of a file that needs no note.
fn read(text: &str) -> Game {
    let record = open(text, 1);
    assert_eq!((record.games, record.warning), (1, None), "{text}");
    record.tree.main_line()
}

fn refusal(text: &str) -> String {
    record::read(text.as_bytes(), 1).unwrap_err().to_string()
}

fn list(game: &Game) -> String {
    record::write(game, Format::Moves).unwrap()
}

/// The moves of each game in a file.
fn lists(text: &str) -> Vec<String> {
    (1..=open(text, 1).games)
        .map(|number| list(&open(text, number).tree.main_line()))
        .collect()
}

#[test]
fn a_gap_in_a_playok_game_changes_nobodys_colour() {
    let game = read(include_str!(
        "../../../../tests/data/cases/playok-gap-wrong-winner.txt"
    ));
    assert_eq!((game.seat(Mark::X).name(), game.outcome()), ("ada", X_WINS));

    let mut rng = rng(1);
    for _ in 0..200 {
        // The second seat chooses after three stones, or the first after five and a gap.
        let (opening, chooser) = *[("a1 b3 c1", 1), ("a1 b3 c1 d3 e1 --", 0)]
            .choose(&mut rng)
            .unwrap();
        let (colour, winner) = (rng.random_range(0..2), rng.random_range(0..2));
        let mut moves = format!("{opening} {}", ["black", "white"][colour]);
        for cell in ["k9", "m9", "k11", "m11"] {
            moves += &format!(" {}{cell}", "-- ".repeat(rng.random_range(0..3)));
        }
        moves += [" 1-0", " 0-1"][winner];
        let black = chooser ^ colour;
        let outcome = if winner == black { X_WINS } else { O_WINS };
        let game = read(&format!("[Black \"ada\"]\n[White \"ben\"]\n\n{moves}"));
        assert_eq!(game.seat(Mark::X).name(), ["ada", "ben"][black], "{moves}");
        assert_eq!(game.outcome(), outcome, "{moves}");
        let bare = read(&moves);
        assert_eq!((bare.moves(), bare.outcome()), (game.moves(), outcome));
    }
    let unchosen = read("[Black \"ada\"]\n[White \"ben\"]\n1. h8 i9 2. -- j10 3. a1 1-0");
    assert_eq!(unchosen.seat(Mark::X).name(), "ada");
}

#[test]
fn a_draw_with_a_colour_is_a_draw() {
    let game = read(include_str!(
        "../../../../tests/data/cases/draw-with-colour.sgf"
    ));
    assert_eq!(game.outcome(), DRAW);
    for (result, outcome) in [
        ("B+Draw", DRAW),
        ("w + draw", DRAW),
        ("1/2-1/2", DRAW),
        ("B+Resign", X_WINS),
        ("0-1", O_WINS),
        ("B+Void", None),
    ] {
        let game = read(&format!("(;GM[4]RE[{result}];B[hh])"));
        assert_eq!(game.outcome(), outcome, "{result}");
    }
}

#[test]
fn a_renju_servers_sgf_is_renju_unless_something_says_otherwise() {
    let rule = |game: Game| game.start().shape().rule();
    for (properties, expected) in [
        ("SW[NO]5A[gg][hi]GN[caro-Ben(B) : RIF rule]", Rule::Renju),
        ("FA[gg]RU[Classic]SZ[15]", Rule::Renju),
        ("GN[Round : 1]", Rule::Renju),
        ("GN[Ada-Ben : Standard gomoku]", Rule::Standard),
        ("RU[freestyle]", Rule::Freestyle),
    ] {
        let game = read(&format!("(;GM[5]{properties};B[hh])"));
        assert_eq!(rule(game), expected, "{properties}");
    }
    let asked = record::read_under(b"(;GM[5];B[hh])", 1, Rule::Caro).unwrap();
    assert_eq!(rule(asked.game), Rule::Caro);
    assert!(refusal("(;GM[5]SZ[7];B[aa])").contains("some other game"));
}

#[test]
fn passes_at_the_end_leave_the_records_result() {
    let game = read(include_str!(
        "../../../../tests/data/cases/ends-with-tt.sgf"
    ));
    assert_eq!(game.moves().len(), 5);
    assert_eq!(game.concession(), Some((Mark::O, Concession::TimedOut)));
    for text in [
        "(;GM[4]RE[0];B[hh];W[ig];B[];W[])",
        "(;GM[4]RE[B+Draw];B[hh];W[ig](;B[TT];W[ ];))",
        "h8 i9 pass PASS 1/2-1/2",
        "[Result \"1/2-1/2\"]\n1. h8 i9 2. pass pass",
    ] {
        let game = read(text);
        assert_eq!((list(&game).as_str(), game.outcome()), ("h8i9", DRAW));
    }
    let commented = open("(;GM[4];B[hh];W[]C[Out of time])", 1).tree;
    let last = commented.nodes().last().unwrap();
    assert_eq!(commented.node(last).comment(), "Out of time");
    // From 20×20 up, `tt` is a point.
    assert_eq!(list(&read("(;GM[4]SZ[20];B[tt])")), "t1");
}

#[test]
fn a_game_that_goes_on_after_a_pass_is_read_up_to_it() {
    for text in [
        "(;GM[4]RE[W+R];B[hh];W[ig]\n;B[];W[aa]C[later];B[tt](;W[bb])(;W[cc]))",
        "h8 i9\npass a1\npass b2 0-1",
        "[Result \"0-1\"]\n1. h8 i9 2. pass a1 3. pass b2",
    ] {
        let record = open(text, 1);
        let game = record.tree.main_line();
        assert_eq!((list(&game).as_str(), game.outcome()), ("h8i9", None));
        assert!(record.tree.size() == 3 && !record.tree.has_comments());
        let warning = record.warning.unwrap();
        let expected = "up to the pass on line 2, without the 2 moves after it and the result";
        assert!(warning.contains(expected), "{warning}");
    }
    let beside = open("(;GM[4];B[hh](;W[](;)(;B[aa]))(;W[bb];B[cc]))", 1);
    assert_eq!(beside.tree.size(), 4);
    assert!(beside.warning.unwrap().contains("after a pass"));
}

#[test]
fn a_pass_that_renju_forces_is_part_of_the_game() {
    // The last empty cell, d3, would give x six in a row.
    let before = "b2 a2 d2 c2 f2 e2 b1 g2 e1 a1 e3 c1 f3 d1 a3 f1 b3 g1 c3 g3";
    let open_list = |text: &str| {
        let given = "3x7,renju".parse().unwrap();
        let record = record::read_given(text.as_bytes(), 1, given).unwrap();
        assert_eq!(record.warning, None);
        record.tree
    };
    let tree = open_list(&format!("{before} pass d3"));
    let game = tree.main_line();
    assert_eq!((game.board().count(Mark::O), game.outcome()), (11, DRAW));
    assert!(open_list(&list(&game)) == tree);

    let [ttt, sgf] = [Format::Ttt, Format::Sgf].map(|format| record::write(&game, format).unwrap());
    assert!(sgf.contains(";W[ga];B[]\n;W[da]"), "{sgf}");
    let without_node = sgf.replace(";B[]", "");
    for text in [ttt, sgf, without_node, link::of_game(&tree).unwrap()] {
        assert_eq!(read(&text), game);
    }
    let psq = record::write(&game, Format::Psq).unwrap_err();
    assert!(psq.to_string().contains("x has to pass"));
}

#[test]
fn a_list_reads_as_people_type_it() {
    let commas = include_str!("../../../../tests/data/cases/list-full-width-commas.txt");
    for text in [
        commas,
        "1) h8 2) i9 3) j8 4) g8 5) i7",
        "(1) h8\n(2) i9\n(3) j8\n(4) g8\n(5) i7",
        "1.h8 1...i9 2.j8\n2... g8 3: i7 *",
        "1. h8\n1... i9\n2. j8 g8\n3. i7.",
        "１．Ｈ８　２）Ｉ９、ｊ８；g8 → i7。",
        "h8-i9 – j8 | g8--i7",
        "h8 i9\nj8 g8\ni7",
        "1. h8 i9 2. j8 black\n3. g8 i7",
    ] {
        assert_eq!(list(&read(text)), "h8i9j8g8i7", "{text}");
        assert_eq!(text.parse::<Position>(), "h8i9j8g8i7".parse(), "{text}");
    }
    for (result, outcome) in [
        ("1-0", X_WINS),
        ("(1–0)", X_WINS),
        ("\n0:1", O_WINS),
        ("1/2-1/2", DRAW),
        ("½-½", DRAW),
        ("0.5-0.5", DRAW),
        ("Draw", DRAW),
        ("*", None),
    ] {
        assert_eq!(read(&format!("h8 i9 j8 {result}")).outcome(), outcome);
        assert_eq!(format!("h8 {result}").parse::<Position>(), "h8".parse());
    }
    for (text, problem) in [
        ("h8 i9 1-0 j8", "\"j8\" comes after the result"),
        ("h8 (i9 j8) g8", "at \"(i9 j8) g8\""),
        ("h1 2 i9", "at \"2 i9\""),
        ("h8 i9 1-07", "at \"1-07\""),
        ("h8 i9\nh8 j8", "line 2: illegal move"),
    ] {
        assert!(refusal(text).contains(problem), "{}", refusal(text));
    }
    let five = open("a1 a3 b1 b3 c1 c3 d1 d3 e1 0-1", 1);
    assert_eq!(five.tree.outcome(), X_WINS);
    assert!(five.warning.unwrap().contains("the board shows"));
}

#[test]
fn games_on_lines_of_their_own_stay_apart() {
    let text = include_str!("../../../../tests/data/cases/one-game-a-line.txt");
    assert_eq!(lists(text), ["h8i9j8g8i7k9j6", "c3d4c5e3b4d2"]);
    for text in [
        "h8i9j8\r\n\r\nc3d4c5\r\n",
        "1) h8 i9 j8\n2) c3 d4 c5",
        "1. h8 i9\n2. j8\n1. c3 d4\n2. c5",
        "h8 i9\nj8 1-0\nc3\nd4\nc5\n0-1",
        "h8 i9 j8\n1-0\n# the second\nc3 d4 c5",
    ] {
        assert_eq!(lists(text), ["h8i9j8", "c3d4c5"], "{text}");
    }
    assert_eq!(lists("h8,i9,j8,\nh8,i9,,\nh8,,,").len(), 3);
    let damaged = "h8 i9 j8\nh8 h8 j8\nh8 i9 j9";
    assert_eq!(list(&open(damaged, 3).tree.main_line()), "h8i9j9");
    let error = |number| record::read(damaged.as_bytes(), number).unwrap_err();
    assert!(error(2).to_string().starts_with("line 2: illegal move"));
    assert_eq!(
        [0, 4].map(|number| error(number).kind()),
        [ErrorKind::NoSuchGame; 2]
    );
}

#[test]
fn a_list_that_was_wrapped_is_one_game_with_a_note() {
    let cells = [1, 4, 7].map(|row| ('a'..='o').map(move |col| format!("{col}{row}")));
    let cells: Vec<String> = cells.into_iter().flatten().take(44).collect();
    for (length, line_end) in [(25, "\n"), (10, "\n"), (4, ",\n")] {
        let lines: Vec<String> = cells.chunks(length).map(|line| line.join(" ")).collect();
        let text = lines.join(line_end);
        assert_eq!(lists(&text), [cells.concat()]);
        assert!(open(&text, 1).warning.unwrap().contains("as one game"));
    }
}

#[test]
fn a_game_of_too_many_moves_is_refused_before_its_moves_are_played() {
    // The second move is illegal, which would be the error if any were played.
    for text in [
        format!("(;GM[4]{})", ";B[aa];W[aa]".repeat(125_001)),
        format!(
            "tictactoe 1\nsize 3\n{}end",
            "x 0 0\no 0 0\n".repeat(125_002)
        ),
    ] {
        assert!(refusal(&text).contains("the limit is 250000 moves"));
    }
}

#[test]
fn our_own_link_is_a_game_file() {
    let tree = record::read_ttt(include_str!("../../../../tests/data/version-2.ttt")).unwrap();
    let game = link::of_game(&tree).unwrap();
    for text in [
        format!("http://127.0.0.1:8080/#{game}\n"),
        format!("tictactoe.example/#{game}"),
        format!("s3.example/#{game}"),
        format!("Look:\n(https://example.org/#{game}), and tell me"),
        format!("<https://example.org/#{game}>"),
        format!("#{game}"),
        game.clone(),
    ] {
        let record = open(&text, 1);
        assert!(
            record.tree == tree && record.format == Format::Link,
            "{text}"
        );
    }
    let start = position("x../.o./x.. o");
    let encoded = link::of_position(&start);
    let three = format!("a/#{game}\nb/#{encoded} is next\nc/#position=x../.o./x.. o 3");
    assert_eq!(open(&three, 1).games, 3);
    for number in [2, 3] {
        assert_eq!(open(&three, number).tree.start(), &start);
    }
    assert!(refusal(&format!("a/#{}", &game[..40])).contains("cut short"));
    let other_rule = record::read_under(game.as_bytes(), 1, Rule::Renju);
    assert_eq!(other_rule.unwrap_err().kind(), ErrorKind::Contradiction);
    // A link that a game only mentions is not followed.
    for text in [
        format!("# from a/#{game}\nh8"),
        format!("(\n;GM[4]C[a/#{game}];B[hh])"),
    ] {
        assert_eq!(list(&read(&text)), "h8");
    }
}

#[test]
fn colours_that_label_the_moves_are_no_choices() {
    for text in [
        "Black h8\nWhite i9\nBlack j8\nWhite g8\n1-0\n",
        "1. Black h8 White i9 2. Black j8 White g8 1-0",
        "1. black h8\n2. white i9\n3. black j8\n4. white g8\n1-0",
    ] {
        let game = record::read(text.as_bytes(), 1).unwrap().game;
        let expected = (4, Some(tictactoe::Outcome::Win(tictactoe::Mark::X)));
        assert_eq!((game.moves().len(), game.outcome()), expected, "{text}");
    }
}

#[test]
fn a_list_whose_numbers_or_labels_show_a_missing_move_is_refused() {
    for text in [
        "1. h8 i9\n2. j8\n3. g8 i7",
        "1. g7 2. h8 4. g8",
        "Black h8 White i9 White g8",
    ] {
        let error = record::read(text.as_bytes(), 1).unwrap_err();
        assert_eq!(error.kind(), tictactoe::ErrorKind::Malformed, "{text}");
    }
}
