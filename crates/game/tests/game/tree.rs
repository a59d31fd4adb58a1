//! Games with variations, comments and `#` lines, in memory and in files.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::fs;
use tictactoe::{Cell, Concession, Game, Mark, Outcome, Position, Seat, Shape};
use tictactoe_game::record::{self, Format};
use tictactoe_game::tree::{GameTree, NodeId};
use tictactoe_testing::*;

/// A saved game in version 2. Every later release must read it the same way.
const VERSION_2: &str = include_str!("../../../../tests/data/version-2.ttt");

fn read(text: impl AsRef<[u8]>) -> GameTree {
    let record = record::read_tree(text.as_ref(), 1).unwrap();
    assert_eq!(record.warning, None);
    record.tree
}

fn write(tree: &GameTree, format: Format) -> String {
    record::write_tree(tree, format).unwrap()
}

/// The lines after the header, joined by `;`.
fn body(tree: &GameTree) -> String {
    let text = write(tree, Format::Ttt);
    let lines = text
        .lines()
        .skip(6)
        .map(str::trim)
        .filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(";")
}

#[test]
fn a_version_2_file_opens_whole_and_is_written_back_the_same() {
    let tree = read(VERSION_2);
    let game = record::read(VERSION_2.as_bytes(), 1).unwrap().game;
    assert_eq!(
        game.moves(),
        [Cell::new(4, 3), Cell::new(3, 3), Cell::new(4, 2)]
    );
    assert_eq!(game.concession(), Some((Mark::O, Concession::Forfeited)));
    assert_eq!(tree.size(), 11);
    assert_eq!(
        tree.node(NodeId::ROOT).comment(),
        "A short game.\n\n  With an indented line \\ and a bracket ]."
    );
    assert_eq!(write(&tree, Format::Ttt), VERSION_2);
    assert!(
        (0..VERSION_2.find("\nend").unwrap() + 4).all(|length| record::read(
            &VERSION_2.as_bytes()[..length],
            1
        )
        .is_err())
    );
}

#[test]
fn the_newest_line_is_the_main_one_until_the_game_is_finished() {
    let line = |moves: &[(usize, usize)]| game(shape(1, 5, 2), moves);
    let mut tree = GameTree::from(&line(&[(0, 0), (0, 4)]));
    tree.record(&line(&[(0, 0)]));
    assert_eq!(body(&tree), "x 0 0;(;o 0 4;);end");
    tree.record(&line(&[(0, 0), (0, 4)]));
    assert!(write(&tree, Format::Ttt).starts_with("tictactoe 1\n"));
    tree.record(&line(&[(0, 0), (0, 3), (0, 1)]));
    assert_eq!(body(&tree), "x 0 0;(;o 0 4;);o 0 3;x 0 1;end");
    tree.record(&line(&[(0, 0), (0, 3), (0, 2), (0, 4)]));
    tree.record(&line(&[]));
    assert_eq!(
        body(&tree),
        "x 0 0;(;o 0 4;);o 0 3;(;x 0 2;o 0 4;);x 0 1;end"
    );
    assert_eq!(tree.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn a_damaged_variation_in_a_ttt_is_refused_with_its_line() {
    for (version, lines, message) in [
        (
            1,
            "x 0 0\n(\no 1 1\n)",
            "line 4: variations and comments need `tictactoe 2`",
        ),
        (1, "comment hello", "line 3: variations and comments need"),
        (2, "x 0 0\n(\no 1 1", "line 6: a variation is not closed"),
        (2, "x 0 0\n)", "line 4: this `)` closes no variation"),
        (
            2,
            "x 0 0\n(\nx 1 1\n)",
            "line 5: illegal move \"x 1 1\": it is o's turn",
        ),
        (
            2,
            "x 0 0\n(\no 0 0\n)",
            "line 5: illegal move \"o 0 0\": that cell is already",
        ),
        (
            2,
            "(\n(\nx 0 0\n)\n)",
            "line 4: a variation has to begin with a move",
        ),
        (
            2,
            "(\nx 0 0\n)\ncomment whose?",
            "line 6: a comment has to follow",
        ),
    ] {
        let text = format!("tictactoe {version}\nsize 3\n{lines}\nend");
        let error = record::read(text.as_bytes(), 1).unwrap_err().to_string();
        assert!(error.contains(message), "{lines:?}: {error}");
    }
}

#[test]
fn sgf_variations_and_comments_are_read_as_other_programs_write_them() {
    let tree = read(
        "(;GM[4]GC[About it]C[Start];C[before its move]B[aa];C[and after]\n\
         (;W[ba]C[two\nlines, soft\\\n break\x1b])(;C[why not]LB[aa:1];W[ca];B[da]))",
    );
    assert_eq!(
        body(&tree),
        "comment About it;comment Start;# details GC[About it];\
         x 0 0;comment before its move;comment and after;\
         (;o 0 2;comment why not;# details LB[aa:1];x 0 3;);o 0 1;comment two;comment lines, soft break\u{fffd};end"
    );
}

#[test]
fn a_move_that_a_file_gives_twice_is_one_move_and_the_main_line_stays() {
    let expected = "x 0 0;comment one;comment two;(;o 2 2;);o 1 1;(;x 3 3;);end";
    let ttt = "tictactoe 2\nsize 5\n(\nx 0 0\ncomment one\no 2 2\n)\n(\nx 0 0\no 1 1\nx 3 3\n)\n\
               x 0 0\ncomment two\no 1 1\nend";
    let sgf = "(;GM[4](;B[aa]C[one];W[bb])(;B[aa]C[two];W[cc])(;B[aa];W[bb];B[dd]))";
    for text in [ttt, sgf] {
        assert_eq!(body(&read(text)), expected);
    }
}

#[test]
fn an_sgf_opens_with_a_warning_if_only_a_variation_is_unplayable() {
    let text = "(;GM[4];B[aa](;W[bb])\n(;W[cc];B[](;W[dd])(;W[ee]))(;AB[ff];W[gg])(;W[hh]))";
    let record = record::read_tree(text.as_bytes(), 1).unwrap();
    assert_eq!(body(&record.tree), "x 0 0;(;o 2 2;);(;o 7 7;);o 1 1;end");
    let warning = record.warning.unwrap();
    assert!(warning.starts_with("2 variations are cut short, the first at line 2: \"B[]\""));
}

#[test]
fn an_sgf_is_read_in_the_character_set_that_it_names() {
    let chinese = read(b"(;GM[4]CA[gb2312]PB[\xba\xda\xb7\xbd];B[hh])");
    assert_eq!(chinese.seat(Mark::X).name(), "黑方");
    // The second byte of this character is a backslash in ASCII.
    let japanese = read(b"(;GM[4]CA[Shift_JIS];B[hh]C[\x95\\];W[ii])");
    assert_eq!(body(&japanese), "x 7 7;comment 表;o 8 8;end");
    let saved_again = read("\u{feff}(;GM[4]CA[gb2312]PB[黑方])");
    assert_eq!(saved_again.seat(Mark::X).name(), "黑方");
}

#[test]
fn an_undeclared_legacy_character_set_is_guessed() {
    for (label, comment) in [
        ("latin1", "Irène a déjà gagné, et Loïc préfère arrêter"),
        ("latin2", "Černý má čtyři v řadě a bílý už nemůže vyhrát"),
        ("cp1251", "Чёрные выигрывают после этого хода"),
        ("gbk", "黑方走出这一步之后就赢了"),
        ("shift_jis", "この手で黒の勝ちになります"),
    ] {
        let text = format!("tictactoe 2\nsize 3\ncomment {comment}\nend");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        assert_eq!(read(encoding.encode(&text).0), read(&text), "{label}");
    }
}

#[test]
fn games_past_the_limits_are_refused_and_deep_ones_within_them_are_not() {
    let wide = format!(
        "tictactoe 2\nsize 3\n{}end",
        "(\nx 0 0\n)\n".repeat(250_001)
    );
    let empty_nodes = format!("(;GM[4]{})", ";".repeat(2_000_000));
    let notes = format!("tictactoe 1\n{}", "#\n".repeat(700_000));
    for text in [wide, empty_nodes, notes] {
        let error = record::read(text.as_bytes(), 1).unwrap_err().to_string();
        assert!(error.contains("the limit is"), "{error}");
    }

    // In this pattern nobody gets three in a row.
    let board = shape(40, 40, 5);
    let cells = |mark| {
        board
            .cells()
            .filter(move |cell| (cell.row + cell.col / 2) % 2 == mark)
    };
    let mut text = "tictactoe 2\nsize 40\nline 5\nx outside a\no outside b\n".to_owned();
    for (x, o) in cells(0).zip(cells(1)) {
        for (mark, cell) in [('x', x), ('o', o)] {
            text += &format!("(\n{mark} resigns\n)\n{mark} {} {}\n", cell.row, cell.col);
        }
    }
    let tree = read(text + "end");
    assert_eq!(tree.outcome(), Some(Outcome::Draw));
    assert!(read(write(&tree, Format::Sgf)) == tree);
}

#[test]
fn saving_over_a_ttt_keeps_its_hash_lines() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ttt");
    let old =
        "# title\ntictactoe 1\n# where\nsize 3\nx 0 0\n# good\no 0 1\n# bad\n# bad\nend\n# bye";
    fs::write(&path, old).unwrap();
    record::save(&path, &game(Shape::CLASSIC, &[(0, 0), (0, 1), (1, 1)])).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(
        text.ends_with("o 0 1\n# bad\n# bad\nx 1 1\nend\n# bye\n"),
        "{text}"
    );

    fs::write(&path, old).unwrap();
    for save in [record::save_over, record::save] {
        save(&path, &game(Shape::CLASSIC, &[(0, 0), (1, 1)])).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.starts_with("# title\ntictactoe 1\n"), "{text}");
        assert!(text.ends_with("# where\n\nx 0 0\n# good\n# bad\n# bad\no 1 1\nend\n# bye\n"));
    }
}

#[test]
fn no_save_loses_a_move_a_variation_or_a_comment() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ttt");
    let file = |lines: &str| format!("tictactoe 2\nsize 3\n{}\nend", lines.replace(';', "\n"));
    for (old, new, is_refused) in [
        ("x 0 0;(;o 0 1;);o 1 1", "x 0 0;o 1 1", true),
        ("x 0 0;(;o 0 1;);o 1 1", "x 0 0;(;o 2 2;);o 1 1", true),
        ("x 0 0;comment a;o 1 1;comment b", "x 0 0;comment a", true),
        ("comment a", "x 0 0", true),
        ("x 0 0;(;o 0 1;)", "x 0 0;o 0 1;x 2 2", false),
        ("x 0 0;comment a;o 1 1", "x 0 0;comment b;o 1 1", true),
        ("x 0 0;comment a", "x 0 0;comment a, and more;o 1 1", false),
        ("x 0 0;o 1 1", "x 0 0", true),
        ("x 0 0;o 1 1", "x 0 0;o 2 2", true),
        ("x 0 0;o 1 1", "x 0 0;(;o 1 1;);o 2 2", false),
        ("x 0 0;o resigns", "x 0 0;o 2 2", true),
    ] {
        fs::write(&path, file(old)).unwrap();
        let result = record::save_tree(&path, &read(file(new)));
        assert_eq!(result.is_err(), is_refused, "{new} over {old}");
        assert_eq!(fs::read_to_string(&path).unwrap() == file(old), is_refused);
    }
    fs::write(&path, VERSION_2).unwrap();
    let error = record::save(&path, &game(Shape::CLASSIC, &[])).unwrap_err();
    assert!(error.to_string().contains("left alone"));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link_even_if_it_dangles() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("real")).unwrap();
    for (target, link) in [
        ("b.ttt", "a.ttt"),
        ("real/c.ttt", "b.ttt"),
        ("gone/d.ttt", "d.ttt"),
        ("e.ttt", "e.ttt"),
    ] {
        symlink(target, at(link)).unwrap();
    }
    for moves in [&[][..], &[(1, 1)]] {
        let game = game(Shape::CLASSIC, moves);
        record::save(&at("a.ttt"), &game).unwrap();
        assert_eq!(record::load(&at("real/c.ttt"), 1).unwrap().game, game);
        assert!(record::save(&at("d.ttt"), &game).is_err());
        assert!(record::save(&at("e.ttt"), &game).is_err());
    }
    assert!(
        ["a.ttt", "b.ttt", "d.ttt", "e.ttt"]
            .iter()
            .all(|link| at(link).is_symlink())
    );
}

/// Lines that branch off anywhere, some of them conceded, with awkward comments.
fn random_tree(seed: u64) -> GameTree {
    let mut rng = rng(seed);
    let board = shape(rng.random_range(1..4), rng.random_range(5..8), 5);
    let first = if rng.random() { Mark::X } else { Mark::O };
    let seats = [Seat::outside("a"), Seat::outside("b")];
    let mut tree = GameTree::new(Position::start(board, first), seats);
    let words = [
        "]", "\\", "\n", "\n\n", "  ", "#", "(", "end", "x 0 0", "é", "CA[big5]", "\r",
    ];
    for _ in 0..rng.random_range(0..12) {
        let nodes: Vec<NodeId> = tree.nodes().collect();
        let from = *nodes.choose(&mut rng).unwrap();
        let mut game: Game = tree.game_at(from);
        for _ in 0..rng.random_range(0..9) {
            let empty: Vec<Cell> = game.board().empty_cells().collect();
            _ = empty.choose(&mut rng).map(|&cell| game.play(cell));
        }
        if rng.random_ratio(1, 6) {
            let how = [Concession::Resigned, Concession::Forfeited].choose(&mut rng);
            game.concede(first, *how.unwrap());
        }
        let end = tree.record(&game);
        let comment: String = words.sample(&mut rng, 4).copied().collect();
        if rng.random() {
            tree.set_comment(*[from, end].choose(&mut rng).unwrap(), &comment);
        }
    }
    tree
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn variations_and_comments_survive_ttt_and_sgf_in_both_directions(seed: u64) {
        let tree = random_tree(seed);
        for format in [Format::Ttt, Format::Sgf] {
            let text = write(&tree, format);
            prop_assert_eq!(body(&read(&text)), body(&tree), "{}", &text);
            prop_assert!(read(&text) == tree);
            prop_assert_eq!(record::read(text.as_bytes(), 1).unwrap().game, tree.main_line());
        }
    }
}

/// Without this limit, a link could create a saved game that cannot be read back.
#[test]
fn a_carriage_return_ends_a_line_in_a_link_as_it_does_in_a_file() {
    for text in [
        "tictactoe 1\nsize 3\n# a\rx 0 0\nend",
        "tictactoe 1\nsize 3\n# a\rjunk\nend",
    ] {
        let from_file = record::read_tree(text.as_bytes(), 1).map(|record| record.tree);
        let words = |error: record::RecordError| error.to_string();
        assert_eq!(
            record::read_ttt(text).map_err(words),
            from_file.map_err(words)
        );
    }
}
