use tictactoe::classic::{ClassicBoard, CodeError, PlayerNumber, SECURITY_CODE};
use tictactoe::dialogue::{Plain, play_classic};
use tictactoe::{Cell, Forfeit, Mark, Monitor, Player, Position};

/// Plays these cells, and then gives no move.
struct Scripted(Vec<(usize, usize)>);

impl Player for Scripted {
    fn answer(&mut self, _: &Position, _: &Monitor) -> Result<Cell, Forfeit> {
        (!self.0.is_empty())
            .then(|| self.0.remove(0))
            .map(|(row, col)| Cell::new(row, col))
            .ok_or(Forfeit::new("it is out of ideas"))
    }
}

fn board(computer: PlayerNumber, replies: &[(usize, usize)]) -> ClassicBoard {
    ClassicBoard::new(SECURITY_CODE, computer)
        .unwrap()
        .with_player(Box::new(Scripted(replies.to_vec())))
}

/// `typed` has a space for each line end.
fn transcript(computer: PlayerNumber, replies: &[(usize, usize)], typed: &str) -> String {
    let mut output = Vec::new();
    _ = play_classic(
        typed.replace(' ', "\n").as_bytes(),
        &mut output,
        &mut Plain,
        &mut board(computer, replies),
        1,
    );
    String::from_utf8(output).unwrap()
}

#[test]
fn each_rule_of_the_security_code_is_checked_alone() {
    let cases = [
        (204_135_796_802_468, CodeError::Length),
        (20_413_579_680_246_802, CodeError::Length),
        (7_041_357_968_024_680, CodeError::FirstDigit),
        (2_047_357_968_024_680, CodeError::MissingDigit(1)),
        (2_041_357_968_024_688, CodeError::Repeated(8)),
        (2_041_357_968_024_689, CodeError::Consecutive(8, 9)),
        (2_041_357_968_024_687, CodeError::Consecutive(8, 7)),
    ];
    for (code, error) in cases {
        assert_eq!(
            ClassicBoard::new(code, PlayerNumber::Two).unwrap_err(),
            error
        );
    }
    assert!(
        ClassicBoard::new(2_041_357_968_090_909, PlayerNumber::Two).is_ok(),
        "9 and 0 differ by nine"
    );
}

#[test]
fn a_refused_value_changes_nothing() {
    let mut board = board(PlayerNumber::Two, &[(2, 2)]);
    assert!(
        [(-1, 0), (0, -1), (3, 0), (0, 3), (i32::MIN, i32::MAX)]
            .iter()
            .all(|&(row, col)| !board.set_value(row, col))
    );
    assert!(board.is_first_play() && (0..3).all(|row| board.set_value(row, 0)));
    let won = board.to_string();
    assert!(!board.set_value(1, 1) && !board.computers_turn());
    assert_eq!(
        (
            board.to_string(),
            board.winner(),
            board.has_squares_available()
        ),
        (won, Some(Mark::X), true)
    );
}

#[test]
fn each_ending_has_its_message() {
    use PlayerNumber::{One, Two};
    let endings = [
        (
            transcript(Two, &[(1, 0), (1, 1)], "1 1 1 2 1 3"),
            "+\nThe winner is X",
        ),
        (
            transcript(Two, &[(1, 0), (1, 1), (1, 2)], "1 1 1 2 3 3"),
            "+\nThe winner is O",
        ),
        (
            transcript(One, &[(1, 0), (1, 1), (1, 2)], "1 1 1 2"),
            "+\nThe winner is X",
        ),
        (
            transcript(
                Two,
                &[(0, 1), (1, 1), (1, 2), (2, 0)],
                "1 1 1 3 2 1 3 2 3 3",
            ),
            "+\nNo Available spaces",
        ),
        (
            transcript(
                One,
                &[(0, 0), (0, 2), (1, 0), (2, 1), (2, 2)],
                "1 2 2 2 2 3 3 1",
            ),
            "+\nNo Available spaces",
        ),
        (
            transcript(
                Two,
                &[(0, 1), (1, 0), (1, 2), (2, 0)],
                "1 1 1 3 2 2 3 2 3 3",
            ),
            "+\nThe winner is X",
        ),
        (
            transcript(Two, &[], "2 2"),
            "ideas.\nThe computer has forfeited",
        ),
        (
            transcript(Two, &[(1, 1)], "2 2"),
            "taken.\nThe computer has forfeited",
        ),
        (transcript(One, &[], ""), "The computer has forfeited"),
        (transcript(Two, &[], "2"), "Column (1 to 3):"),
    ];
    for (transcript, ending) in endings {
        assert!(
            transcript.ends_with(&format!("{ending}\nGame over\n")),
            "{transcript}"
        );
    }
}

#[test]
fn a_refused_move_starts_the_round_again_with_its_reason() {
    let transcript = transcript(
        PlayerNumber::One,
        &[(0, 0)],
        "0 1 4 1 1 1 a 1 1 2.5  1 -1 1",
    );
    let reasons: Vec<&str> = transcript
        .lines()
        .filter_map(|line| line.strip_prefix("Try again: "))
        .collect();
    let expected = [
        "rows run from 1 to 3",
        "off the board",
        "already taken",
        "\"a\" is not",
        "\"2.5\" is not",
        "no row",
        "off the board",
    ];
    assert!(
        reasons.len() == 7
            && reasons
                .iter()
                .zip(expected)
                .all(|(reason, part)| reason.contains(part)),
        "{transcript}"
    );
    assert_eq!(transcript.matches("Your Turn\nRow (1 to 3):\n").count(), 8);
}

#[test]
fn a_board_on_which_the_computer_has_forfeited_asks_for_no_move() {
    let (mut board, mut output) = (board(PlayerNumber::One, &[]), Vec::new());
    assert!(!board.computers_turn());
    play_classic(&b"1\n1\n"[..], &mut output, &mut Plain, &mut board, 1).unwrap();
    assert_eq!(output, b"The computer has forfeited\nGame over\n");
}

#[test]
fn a_lettered_cell_is_a_whole_move() {
    let transcript = transcript(PlayerNumber::Two, &[(1, 1)], "d1 a3 quit");
    assert!(
        transcript.contains("columns from a to c")
            && transcript.contains("|X| | |\n+-+-+-+\n| |O| |")
            && !transcript.contains("Column"),
        "{transcript}"
    );
}
