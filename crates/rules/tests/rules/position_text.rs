//! The text of a position that was lost by a foul, and of a board without its `/`.

use tictactoe::{Foul, Mark, Outcome, Position};
use tictactoe_rules::BoardOptions;
use tictactoe_testing::position;

#[test]
fn a_position_lost_by_any_foul_reads_back() {
    let case = include_str!("../../../../tests/data/cases/lost-by-foul.txt").trim();
    for (moves, foul, word) in [
        (case, Foul::DoubleThree, " renju double-three"),
        ("e8a1g8a3i8a5k8a7h8", Foul::DoubleFour, " renju double-four"),
        ("f8a1g8a3i8a5j8a7k8a9h8", Foul::Overline, " renju overline"),
    ] {
        let lost = position(&format!("{moves} renju"));
        let text = lost.to_string();
        assert!(text.ends_with(word), "{text}");
        let read = position(&text);
        assert_eq!(
            (read.outcome(), read.foul()),
            (Some(Outcome::Win(Mark::O)), Some(foul))
        );
        assert_eq!(read, lost);
    }
}

#[test]
fn a_foul_that_the_board_does_not_show_is_refused() {
    for text in [
        "xxxxxx o 5 renju double-four",
        "xxxxxx x 5 renju overline",
        "xxxxxx o 5 standard overline",
        "xxxxxx/ooooo. o 5 renju overline",
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(
            error.starts_with("x cannot have just lost"),
            "{text}: {error}"
        );
    }
}

fn read(text: &str, given: &str) -> Result<Position, String> {
    let read = Position::read(text, given.parse::<BoardOptions>().unwrap());
    read.map(|(position, _)| position)
        .map_err(|error| error.to_string())
}

#[test]
fn a_size_cuts_a_board_without_slashes_into_rows() {
    let case = include_str!("../../../../tests/data/cases/nine-cells.txt");
    for (text, size, rows) in [
        (case, "3x3", "X_O/_X_/__O"),
        ("x....o o 2", "2x3", "x../..o o 2"),
        ("x....o", "3x2", "x./../.o"),
        ("x....o 3", "1x6", "x....o 3"),
    ] {
        assert_eq!(read(text, size), Ok(position(rows)));
    }
    assert_eq!(
        read(&".".repeat(225), "15x15,5"),
        read(&vec![".".repeat(15); 15].join("/"), "5")
    );
}

#[test]
fn an_error_in_a_board_without_slashes_names_them() {
    let long = ".".repeat(225);
    for (text, size) in [
        ("X_O_X___O", ""),
        ("X_O_X___", "3x3"),
        ("XXX______", ""),
        ("X_O _X_ __O", ""),
        ("X_O,_X_,__O", "3x3"),
        (&long, ""),
    ] {
        let error = read(text, size).unwrap_err();
        assert!(error.contains("no / between rows"), "{text}: {error}");
    }
    assert!(!read("XXX______", "3x3").unwrap_err().contains('/'));
}
