//! Each error's kind, by which a caller tells it from the others.

use std::{fs, io};
use tictactoe::ErrorKind::*;
use tictactoe::classic::{ClassicBoard, PlayerNumber};
use tictactoe::dialogue::read_move;
use tictactoe::{Cell, Level, Position, Rule, Seat, Shape};
use tictactoe_game::record::{self, Format};
use tictactoe_testing::*;

#[test]
fn a_position_that_is_refused_says_what_kind_of_fault_it_has() {
    for (text, kind) in [
        ("", Malformed),
        ("xx/o", Malformed),
        ("x?./...", Malformed),
        ("x../... soon", Malformed),
        ("h8 i9 ??", Malformed),
        ("x../... o 4", NoSuchBoard),
        ("x../... o 3 renju", NoSuchBoard),
        ("xxx/ooo x", ImpossiblePosition),
        ("xx./.../...", ImpossiblePosition),
        ("h8 h8", IllegalMove),
        ("h8 z8", IllegalMove),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn a_file_that_is_refused_does_so_too_in_every_format() {
    let nested = format!("(;GM[4]{}", "(;".repeat(4000));
    for (text, kind) in [
        ("", Malformed),
        ("dear diary", Malformed),
        ("tictactoe 1\nsize 3\nx 0 0", Malformed),
        ("tictactoe 1\nsize 3\nx 0\nend", Malformed),
        ("(;GM[4];B[aa]", Malformed),
        ("tictactoe 1\nsize 3\nline 4\nend", NoSuchBoard),
        ("(;GM[4]SZ[3])", NoSuchBoard),
        ("tictactoe 1\nsize 3\nx 0 0\no 0 0\nend", IllegalMove),
        ("tictactoe 1\nsize 3\nx 0 0\nx 0 1\nend", IllegalMove),
        ("tictactoe 1\nsize 1\nx 0 0\no 0 0\nend", IllegalMove),
        ("(;GM[4];B[aa];W[aa])", IllegalMove),
        ("Piskvorky 15x15, 11:11, 0\n16,1,0\n", IllegalMove),
        ("[Black \"a\"]\n1. h8 h8", IllegalMove),
        ("tictactoe 3\nsize 3\nend", Unsupported),
        ("(;GM[1])", Unsupported),
        ("(;GM[4];B[aa];B[bb])", Unsupported),
        (&nested, TooLarge),
    ] {
        let error = record::read(text.as_bytes(), 1).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
    }
    assert_eq!(record::read(b"h8", 2).unwrap_err().kind(), NoSuchGame);
    for text in ["(;GM[4]RU[caro])", "tictactoe 2\nsize 9\nrule caro\nend"] {
        let error = record::read_under(text.as_bytes(), 1, Rule::Renju).unwrap_err();
        assert_eq!(error.kind(), Contradiction);
    }
}

#[test]
fn a_file_that_is_missing_differs_from_one_that_is_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    let (path, game) = (folder.path().join("a.ttt"), game(Shape::CLASSIC, &[]));
    let missing = record::load(&path, 1).unwrap_err();
    assert_eq!(missing.kind(), Io(io::ErrorKind::NotFound));
    fs::write(&path, "dear diary").unwrap();
    assert_eq!(record::load(&path, 1).unwrap_err().kind(), Malformed);
    assert_eq!(
        record::save(&path, &game).unwrap_err().kind(),
        WouldOverwrite
    );
    for format in [Format::Psq, Format::Sgf, Format::Playok] {
        assert_eq!(
            record::write(&game, format).unwrap_err().kind(),
            Unsupported
        );
    }
}

#[test]
fn our_own_file_keeps_its_error_under_another_programs_extension() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sav");
    record::save(&path, &game(Shape::CLASSIC, &[])).unwrap();
    assert_eq!(record::load(&path, 2).unwrap_err().kind(), NoSuchGame);
    fs::write(&path, [1, 2, 3]).unwrap();
    assert_eq!(record::load(&path, 1).unwrap_err().kind(), Unsupported);
}

#[test]
fn the_small_errors_have_kinds() {
    let start = position("x../.../...");
    let ended = read_move(&b""[..], io::sink(), start.board(), 0);
    assert_eq!(ended.unwrap_err().kind(), InputEnded);
    assert_eq!(
        start.after(Cell::new(0, 0)).unwrap_err().kind(),
        IllegalMove
    );
    assert_eq!("three".parse::<Shape>().unwrap_err().kind(), Malformed);
    assert_eq!("101".parse::<Shape>().unwrap_err().kind(), NoSuchBoard);
    assert_eq!("go".parse::<Rule>().unwrap_err().kind(), Malformed);
    assert_eq!("11".parse::<Level>().unwrap_err().kind(), Malformed);
    assert_eq!(Seat::person(&"n".repeat(65)).unwrap_err().kind(), TooLarge);
    assert_eq!(
        ClassicBoard::new(2, PlayerNumber::One).unwrap_err().kind(),
        Malformed
    );
    assert_eq!(tictactoe::Forfeit::new("it crashed").kind(), Forfeit);
}

#[test]
fn a_file_of_very_many_short_lines_is_refused_by_its_limit() {
    let playok = format!("[Black \"a\"]\n{}", "--\n".repeat(100_000));
    assert_eq!(
        record::read(playok.as_bytes(), 1).unwrap_err().kind(),
        TooLarge
    );
    let openings = record::read_openings("h8\n".repeat(1_000_001).as_bytes(), shape(15, 15, 5));
    assert_eq!(openings.unwrap_err().kind(), TooLarge);
    let sgf = format!("(;GM[4]C[a{}b])", "\n".repeat(9 << 20));
    let tree = record::read_tree(sgf.as_bytes(), 1).unwrap().tree;
    assert_eq!(
        record::write_tree(&tree, Format::Ttt).unwrap_err().kind(),
        TooLarge
    );
}
