use tictactoe::classic::{ClassicBoard, PlayerNumber, SECURITY_CODE};
use tictactoe::dialogue::{DialogueError, Plain, Screen, Settings, play, play_classic, read_move};
use tictactoe::{Board, Cell, First, Game, Mark, Seat};

struct Interactive;

impl Screen for Interactive {
    fn is_interactive(&self) -> bool {
        true
    }
}

fn talk(
    screen: &mut dyn Screen,
    base: usize,
    input: &[u8],
) -> (Result<Game, DialogueError>, String) {
    let mut settings = Settings::default();
    (settings.opponent, settings.first, settings.base) =
        (Some(Seat::second_person()), First::Mark(Mark::X), base);
    let mut output = Vec::new();
    (
        play(input, &mut output, screen, settings),
        String::from_utf8(output).unwrap(),
    )
}

#[test]
fn every_spelling_of_a_move_means_the_same_and_leaves_the_rest_unread() {
    for text in [
        "1 2\n",
        "1,2\n",
        "(1, 2)\n",
        "1\n2\n",
        " 1\t2 \r\n",
        "1\r\n2\r\n",
        "\u{feff}1 2\n",
    ] {
        let input = format!("{text}rest");
        let mut input = input.as_bytes();
        assert_eq!(
            read_move(&mut input, Vec::new(), &Board::new(3, 3).unwrap(), 0).unwrap(),
            Cell::new(1, 2),
            "{text:?}"
        );
        assert_eq!(input, b"rest");
    }
}

#[test]
fn each_bad_move_gets_its_own_message_and_the_game_is_intact() {
    let long = [vec![b'1'; 70_000], b" 1".to_vec()].concat();
    let cases: [(&[u8], &str); 11] = [
        (
            b"3 0",
            "off the board: rows run from 0 to 2 and columns from 0 to 3",
        ),
        (b"-1 0", "off the board"),
        (b"0 99999999999999999999999", "off the board"),
        (b"1 1", "already taken"),
        (
            b"a b",
            "\"a\" is not a whole number: two numbers are needed",
        ),
        (b"1.5 2", "\"1.5\" is not a whole number"),
        (b"", "two numbers are needed"),
        (b"1 2 0", "two numbers are needed"),
        (b"\x1b[2J", "\"\u{fffd}\" is not"),
        (b"\xff\xfe 1", "not valid UTF-8"),
        (&long, "64 KiB"),
    ];
    for (line, message) in cases {
        let (game, said) = talk(
            &mut Plain,
            0,
            &[b"\n3x4\n1 1\n", line, b"\n0 0\nquit\n"].concat(),
        );
        assert_eq!(game.unwrap().moves(), [Cell::new(1, 1), Cell::new(0, 0)]);
        let kinds = ["off the board", "already taken", "two numbers"]
            .iter()
            .filter(|kind| said.contains(**kind))
            .count();
        assert!(
            said.contains(message)
                && kinds == 1
                && said.matches("Player 2 (o), your move").count() == 2,
            "{said}"
        );
    }
}

#[test]
fn row_zero_is_off_the_board_where_rows_start_at_one() {
    let (game, said) = talk(&mut Plain, 1, b"\n\n0 1\n3 3\nquit\n");
    assert!(said.contains("off the board: rows run from 1 to 3"));
    assert_eq!(game.unwrap().moves(), [Cell::new(2, 2)]);
}

#[test]
fn the_name_and_size_are_asked_for_until_usable() {
    let (game, said) = talk(
        &mut Plain,
        0,
        format!(
            "{}\n A\x1b[31mda \nthree\n3.5\n0\n-2\n101\n6x5\nquit\n",
            "n".repeat(65)
        )
        .as_bytes(),
    );
    let game = game.unwrap();
    assert_eq!(
        (
            game.seat(Mark::X).name(),
            game.start().shape().to_string().as_str()
        ),
        ("A\u{fffd}[31mda", "6x5")
    );
    assert!(
        said.contains("64 characters") && said.matches("Board size").count() == 6,
        "{said}"
    );
}

#[test]
fn commands_work_in_place_of_a_move() {
    let (game, said) = talk(
        &mut Plain,
        0,
        b"\n\nundo\nredo\nHELP\n0 0\n1 1\nundo\nhint\nredo\nundo\nsave\nresign\n",
    );
    for part in [
        "nothing to undo",
        "nothing to redo",
        "save FILE",
        "Hint: 1 1 keeps the draw.",
        "Name the file",
        "Player 2 resigns.\nPlayer wins!\n",
    ] {
        assert!(said.contains(part), "{part}: {said}");
    }
    assert_eq!(game.unwrap().moves().len(), 1);
}

#[test]
fn input_that_ends_at_any_question_is_an_error() {
    for input in ["", "Ada\n", "Ada\n3\n", "Ada\n3\n1\n"] {
        assert!(matches!(
            talk(&mut Plain, 0, input.as_bytes()).0,
            Err(DialogueError::InputEnded)
        ));
    }
}

#[test]
fn a_terminal_offers_another_game_and_keeps_score() {
    let (game, said) = talk(
        &mut Interactive,
        0,
        b"Ada\n1\n0 0\nmaybe\ny\nresign\nY\n0 0\n",
    );
    assert!(
        game.is_ok()
            && said.contains("Please answer")
            && said.contains("Score: Ada 2, Player 2 1, draws 0."),
        "{said}"
    );
}

#[test]
fn the_words_of_swap2_are_no_commands_in_another_game() {
    let (_, said) = talk(&mut Plain, 0, b"\n\nblack\nwhite\nadd\nquit\n");
    assert_eq!(said.matches("two numbers are needed").count(), 3, "{said}");
}

#[test]
fn help_and_quit_work_at_every_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.ttt");
    std::fs::write(&file, "my notes").unwrap();
    let save = format!("save {}\n", file.display());
    for (before, prompt, help) in [
        (String::new(), "What is your name?", "called Player"),
        ("Ada\n".into(), "Board size", "square board"),
        ("Ada\n3\n".into(), "your move", "top left"),
        ("Ada\n3\n1\n".into(), "Column:", "top left"),
        (format!("Ada\n3\n{save}"), "Replace it?", "write this game"),
        ("Ada\n1\n0 0\n".into(), "Play again?", "another game"),
        (
            format!("Ada\n1\n0 0\n{save}"),
            "Replace it?",
            "write this game",
        ),
    ] {
        let (game, said) = talk(
            &mut Interactive,
            0,
            format!("{before}help\nQuit\n").as_bytes(),
        );
        assert!(game.is_ok(), "{said}");
        let (_, after_help) = said.split_once(help).expect(&said);
        let last = after_help.trim_end().lines().last().unwrap();
        assert!(last.contains(prompt), "{said}");
    }
    assert_eq!(std::fs::read(&file).unwrap(), b"my notes");
}

#[test]
fn help_in_the_classic_game_keeps_the_row_and_refuses_nothing() {
    let mut board = ClassicBoard::new(SECURITY_CODE, PlayerNumber::Two).unwrap();
    let (input, mut output) = (b"help\n1\nHELP\n3\n1\nquit\n", Vec::new());
    play_classic(&input[..], &mut output, &mut Plain, &mut board, 1).unwrap();
    let said = String::from_utf8(output).unwrap();
    assert_eq!(said.matches("each from 1 to 3").count(), 2, "{said}");
    assert!(
        said.contains("| | |X|") && !said.contains("Try again"),
        "{said}"
    );
    assert!(said.ends_with("Column (1 to 3):\nGame over\n"), "{said}");
}

#[test]
fn an_arrow_key_on_a_terminal_changes_no_answer() {
    let (_, clean) = talk(&mut Interactive, 0, b"Ada\n4\n1 2\nquit\n");
    for key in [
        "\x1b[A",
        "\x1bOD",
        "\x1b[1;5C",
        "\x1b[3~",
        "\x1b[B\x1b[B",
        "\x1b",
    ] {
        let input = format!("A{key}da\n{key}4\n{key}1{key} 2{key}\nquit{key}\n");
        assert_eq!(
            talk(&mut Interactive, 0, input.as_bytes()).1,
            clean,
            "{key:?}"
        );
    }
}
