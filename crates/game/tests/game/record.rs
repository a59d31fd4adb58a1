use proptest::prelude::*;
use rand::RngExt;
use std::fs;
use tictactoe::{
    Cell, Concession, Engine, Game, Level, Mark, Outcome, Position, Role, Seat, Shape,
};
use tictactoe_game::record::{self, Format};
use tictactoe_testing::*;

/// A saved game in version 1. Every later release must read it the same way.
const VERSION_1: &str = include_str!("../../../../tests/data/version-1.ttt");

fn read(text: &str) -> Game {
    record::read(text.as_bytes(), 1).unwrap().game
}

fn assert_refused(cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let error = record::read(text.as_bytes(), 1).unwrap_err().to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn a_version_1_file_opens_whole() {
    let game = read(VERSION_1);
    assert_eq!(
        game.position().to_string(),
        "x...../...x../..oo../....../.....o x 4"
    );
    assert_eq!(
        game.moves(),
        [Cell::new(2, 2), Cell::new(1, 3), Cell::new(2, 3)]
    );
    assert_eq!(
        (game.seat(Mark::X).name(), game.seat(Mark::O).role()),
        ("Zoë [the] Bold", Role::Computer(Level::Hard))
    );
    assert_eq!(game.concession(), Some((Mark::X, Concession::Resigned)));
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let five = game(shape(9, 12, 5), &[(0, 11), (8, 0), (4, 4)]);
    for clean in [
        VERSION_1.to_owned(),
        record::write(&five, Format::Psq).unwrap(),
        record::write(&five, Format::Sgf).unwrap(),
    ] {
        let clean = clean.replace('\r', "");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let marked = format!("\u{feff}{clean}");
        let variants = [
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("\n\n {}", clean.replace('\n', " \t\n\n  ")).into_bytes(),
            clean.trim_end().into(),
            clean.chars().map(|letter| letter as u8).collect(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ];
        for variant in variants {
            assert_eq!(record::read(&variant, 1).unwrap().game, read(&clean));
        }
        for recased in [clean.to_uppercase(), clean.to_lowercase()] {
            assert_eq!(read(&recased).position(), read(&clean).position());
        }
    }
}

#[test]
fn a_typed_file_needs_only_a_size_and_moves() {
    assert_eq!(
        read("# mine\ntictactoe 1\nSize: 3\nO (1, 1)\nx 0,0\nend").position(),
        &position("x../.o./... o")
    );
}

#[test]
fn a_damaged_ttt_is_refused_with_its_line() {
    assert_refused(&[
        ("", "empty"),
        ("dear diary", "line 1: not a game"),
        ("tictactoe 3\nsize 3\nend", "version 3 is newer"),
        ("tictactoe 1\nx 0 0\nend", "line 2: expected `size`"),
        (
            "tictactoe 1\nsize 3\nsize 4\nend",
            "line 3: `size` is given twice",
        ),
        ("tictactoe 1\nsize 3\nline 4\nend", "line 3: a line of 4"),
        (
            "tictactoe 1\nsize 3\nsetup x./..\nend",
            "line 3: the setup is 2x2, but the size is 3x3",
        ),
        (
            "tictactoe 1\nsize 3\n\nx 0 0\no 0 0\nend",
            "line 5: illegal move \"o 0 0\": that cell is already taken",
        ),
        (
            "tictactoe 1\nsize 3\nx -1 0\nend",
            "line 3: illegal move \"x -1 0\": that cell is off the board",
        ),
        (
            "tictactoe 1\nsize 3\nx 0 0\nx 0 1\nend",
            "line 4: illegal move \"x 0 1\": it is o's turn",
        ),
        ("tictactoe 1\nsize 1\nx 0 0\no resigns\nend", "line 4"),
        ("tictactoe 1\nsize 3\nend\nx 0 0", "line 4"),
        (&"#".repeat((64 << 20) + 1), "64 MiB"),
    ]);
}

#[test]
fn no_cut_of_a_ttt_or_an_sgf_reads_as_a_game() {
    for whole in [VERSION_1, "(;GM[4]SZ[9]C[a\\]b];B[aa](;W[bb])(;W[cc]))"] {
        assert!(
            (0..whole.trim_end().len())
                .all(|length| record::read(&whole.as_bytes()[..length], 1).is_err())
        );
    }
}

#[test]
fn psq_puts_the_column_first_and_counts_from_one() {
    let game = read(
        "Piskvorky 20x10, 11:11, 0\r\n20,1,15\r\n1,10,0\r\n7up.zip\r\nb.exe\r\n-1\r\n2,Freestyle\r\n",
    );
    assert_eq!(
        (game.start().shape(), game.moves()),
        (shape(10, 20, 5), &[Cell::new(0, 19), Cell::new(9, 0)][..])
    );
    assert_eq!(
        (game.seat(Mark::X).name(), game.outcome()),
        ("7up.zip", Some(Outcome::Win(Mark::O)))
    );
    assert_refused(&[
        ("Piskvorky 15x1", "line 1: expected a header"),
        ("Piskvorky 15x15, 1:1, 0\n0,1,0\n", "line 2: illegal move"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n2,", "line 3"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n12", "line 3"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\nl,2,0\n3,3,0\n", "line 3"),
    ]);
}

#[test]
fn sgf_follows_the_main_line_of_the_game_asked_for() {
    let text = b"(;GM[4];B[aa])\n(;GM[4]SZ[7:6]AB[aa:ab]AW[ca]PB[a\\]b]RE[B+R]C[;B[zz\\]];W[gf](;B[dd](;W[ee])(;W[ff]))(;B[cc]))";
    let second = record::read(text, 2).unwrap();
    assert_eq!(
        second.game.position().to_string(),
        "x.o..../x....../......./...x.../....o../......o x 5"
    );
    assert_eq!((second.games, second.game.seat(Mark::X).name()), (2, "a]b"));
    assert_eq!(
        second.game.concession(),
        Some((Mark::O, Concession::Resigned))
    );
    assert!(
        record::read(text, 3)
            .unwrap_err()
            .to_string()
            .contains("holds 2")
    );
    assert_refused(&[
        ("(;FF[4]SZ[19];B[aa])", "some other game"),
        ("(;GM[1];B[aa])", "--rule"),
        ("(;GM[4]\n;B[aa]\n;W[aa])", "line 3: illegal move"),
        ("(;GM[4];B[aa];B[bb])", "twice"),
        ("(;GM[4];B[a])", "one point of two letters"),
        ("(;GM[4];B[aa];AW[bb])", "before the first move"),
        ("(;GM[4];B[aa]);W[bb])", "outside a game"),
        ("(;GM[4]AB[aa:ae]AW[ba:be])", "both marks"),
        (&"(;".repeat(100_000), "nested too deeply"),
    ]);
}

#[test]
fn a_conversion_that_would_lose_something_is_refused() {
    let (five, people) = (shape(15, 15, 5), |start| {
        Game::new(start, Seat::default(), Seat::default())
    });
    let mut resigned = game(five, &[]);
    resigned.resign();
    let cases = [
        (game(Shape::CLASSIC, &[]), Format::Psq, "line length is 3"),
        (game(shape(9, 9, 6), &[]), Format::Sgf, "line length is 6"),
        (game(shape(53, 5, 5), &[]), Format::Sgf, "52x52"),
        (
            people(Position::start(five, Mark::O)),
            Format::Psq,
            "o starts",
        ),
        (people(position("x.... x 5")), Format::Psq, "set up"),
        (resigned, Format::Psq, "resignation"),
    ];
    for (game, format, reason) in cases {
        assert!(
            record::write(&game, format)
                .unwrap_err()
                .to_string()
                .contains(reason),
            "{reason}"
        );
    }
}

#[test]
fn saving_replaces_only_our_own_games() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [&[][..], &[(1, 1)]].map(|moves| game(shape(5, 5, 5), moves));
    for name in ["a.ttt", "a.PSQ", "a.sgf", "a"] {
        let path = folder.path().join(name);
        record::save(&path, &first)
            .and(record::save(&path, &second))
            .unwrap();
        assert_eq!(record::load(&path, 1).unwrap().game.moves(), second.moves());
        for precious in ["my thesis", "tictactoe 3\n", "(;GM[4]C[my notes])"] {
            fs::write(&path, precious).unwrap();
            assert!(
                record::save(&path, &first)
                    .unwrap_err()
                    .to_string()
                    .contains("not a game as we write it")
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), precious);
        }
    }
    assert!(
        record::save(folder.path(), &first).is_err()
            && record::save(&folder.path().join("no/a.ttt"), &first).is_err()
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[test]
fn bad_openings_are_refused_with_their_line() {
    for (text, message) in [
        ("0,0\n1,1, 2", "line 2"),
        ("0,0, 0,0", "taken"),
        ("-8,0", "off the board"),
        ("h8h", "line 1"),
        ("\n", "no openings"),
    ] {
        assert!(
            record::read_openings(text.as_bytes(), shape(15, 15, 5))
                .unwrap_err()
                .to_string()
                .contains(message),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_survives_every_format_that_takes_it(seed: u64, name in prop::collection::vec(prop::sample::select(&["1", ",", "]", "\\", "#", " ", "é", "\n", "end", "-"][..]), 0..8)) {
        let mut rng = rng(seed);
        let (board, marks) = (shape(rng.random_range(1..53), rng.random_range(5..30), 5), rng.random_range(0..2) * 6);
        let mut game = Game::new(scatter(&mut rng, board, marks, 0.5), Seat::outside(&name.concat()), Seat::outside("b"));
        let mut engine = Engine::new(Level::Casual, seed);
        for _ in 0..rng.random_range(0..300) {
            if let Some(cell) = engine.choose(game.position()) {
                game.play(cell).unwrap();
            }
        }
        if seed.is_multiple_of(3) {
            game.concede(Mark::O, Concession::Forfeited);
        }
        for format in [Format::Ttt, Format::Sgf] {
            prop_assert_eq!(&read(&record::write(&game, format).unwrap()), &game);
        }
        // psq has no set-up stones, x starts, and it knows no forfeit.
        let fits = marks == 0 && game.start().turn() == Mark::X && game.concession().is_none();
        let psq = record::write(&game, Format::Psq);
        prop_assert_eq!(psq.is_ok(), fits);
        if let Ok(text) = psq {
            let back = read(&text);
            prop_assert_eq!((back.start(), back.moves(), back.seat(Mark::O)), (game.start(), game.moves(), game.seat(Mark::O)));
        }
    }
}

#[test]
fn psq_gives_black_to_the_seat_that_started() {
    for (starter, black) in [(0, "A"), (1, "B")] {
        let game = read(&format!(
            "Piskvorky 15x15, 0:0, {starter}\n8,8,0\nA\nB\n0\n"
        ));
        assert_eq!(game.seat(Mark::X).name(), black);
    }
}

#[test]
fn a_line_that_is_asked_for_overrides_a_psqs_league() {
    let text = b"Piskvorky 15x15, 0:0, 0\n8,8,0\nA\nB\n-1\n-1,Renju\n";
    let record = record::read_given(text, 1, "4".parse().unwrap()).unwrap();
    assert_eq!(record.tree.start().shape(), shape(15, 15, 4));
}

#[test]
fn a_psq_of_the_first_release_is_written_again_as_it_was() {
    let text = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\nP1\r\nP2\r\n-1\r\n";
    assert_eq!(record::write(&read(text), Format::Psq).unwrap(), text);
}
