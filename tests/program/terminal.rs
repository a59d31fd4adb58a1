//! Through a real pseudo-terminal.

use crate::support::*;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    parser: Arc<Mutex<vt100::Parser>>,
}

impl Terminal {
    fn open(home: &Path, arguments: &str, no_color: &str) -> Terminal {
        Terminal::of_size(home, arguments, no_color, (40, 100))
    }

    fn of_size(home: &Path, arguments: &str, no_color: &str, (rows, cols): (u16, u16)) -> Terminal {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..Default::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(shlex::split(arguments).unwrap());
        command.cwd(home);
        command.env_clear();
        HOMES.iter().for_each(|name| command.env(name, home));
        [("TERM", "xterm-256color"), ("NO_COLOR", no_color)]
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let (child, mut output) = (
            pair.slave.spawn_command(command).unwrap(),
            pair.master.try_clone_reader().unwrap(),
        );
        let parser = Arc::new(Mutex::new(vt100::Parser::new(
            rows.try_into().unwrap(),
            cols.try_into().unwrap(),
            0,
        )));
        let (shared, mut buffer) = (Arc::clone(&parser), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                shared.lock().unwrap().process(&buffer[..count]);
            }
        });
        Terminal {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser,
        }
    }

    fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    fn press(&mut self, keys: &str, expected: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        assert!(
            eventually(|| self.screen().contents().contains(expected)),
            "no {expected:?} in\n{}",
            self.screen().contents()
        );
        self.screen().contents()
    }

    fn has_colour(&self) -> bool {
        let screen = self.screen();
        (0..40).any(|row| {
            (0..100).any(|col| screen.cell(row, col).unwrap().fgcolor() != vt100::Color::Default)
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

#[test]
fn the_console_marks_moves_aligns_labels_and_resumes_after_a_kill() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Terminal::open(
        home.path(),
        "--name Ada --size 11x12 --line 2 --first me --opponent human",
        "",
    );
    let screen = first.press("10 11\n", "Player 2 (o), your move");
    let column = |text: &str| {
        screen
            .lines()
            .rev()
            .find_map(|line| line.rfind(text))
            .unwrap()
    };
    assert_eq!(column("[x]"), column("10  11") + 4, "{screen}");
    assert!(first.has_colour());
    drop(first);

    let mut second = Terminal::open(home.path(), "--resume", "1");
    second.press("", "[x]");
    assert_eq!(
        second
            .press("0 0\n9 11\n", "Score: Ada 1, Player 2 0, draws 0.")
            .matches("*x*")
            .count(),
        2
    );
    assert!(!second.has_colour());
    second.press("n\n", "Play again?");
    assert!(second.child.wait().unwrap().success());
    assert!(
        run_in(home.path(), "--resume", "")
            .err
            .contains("no unfinished game")
    );
}

#[test]
fn the_full_screen_game_takes_keys_and_clicks_and_restores_the_terminal() {
    for (leave, status) in [("q", 0), ("\x03", 130)] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(home.path(), "tui --first me --opponent human", "");
        terminal.press("", "Player (x) to move");
        terminal.press("\x1b[A\r", "x 0 1");
        terminal.press("\x1b[<0;38;20M", "o 1 1");
        assert!(terminal.screen().alternate_screen());
        terminal
            .master
            .resize(PtySize {
                rows: 5,
                cols: 100,
                ..Default::default()
            })
            .unwrap();
        terminal.press("", "too small");
        terminal.press(leave, "");
        assert_eq!(terminal.child.wait().unwrap().exit_code(), status);
        let restored = |screen: vt100::Screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        assert!(eventually(|| restored(terminal.screen())));
        assert!(
            format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON")
        );
    }
}

#[test]
fn a_terminal_is_asked_before_a_file_is_replaced() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("b.ttt");
    std::fs::write(home.path().join("a.ttt"), UNFINISHED).unwrap();
    for (arguments, before, after) in [
        ("convert a.ttt b.ttt", "", ""),
        ("--load a.ttt", "save b.ttt\n", "quit\n"),
        ("solve --size 3 --proof b.ttt", "", ""),
    ] {
        for answer in ["n", "y"] {
            std::fs::write(&path, "mine").unwrap();
            let mut terminal = Terminal::open(home.path(), arguments, "");
            terminal.press(before, "(y/n)");
            terminal.press(&format!("{answer}\n{after}"), "");
            terminal.child.wait().unwrap();
            assert_eq!(std::fs::read(&path).unwrap() == b"mine", answer == "n");
        }
    }
}

#[test]
fn a_note_that_is_added_while_the_question_is_open_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("b.ttt");
    std::fs::write(home.path().join("a.ttt"), UNFINISHED).unwrap();
    std::fs::write(home.path().join("other.txt"), "h8 i9").unwrap();
    for (arguments, before, after) in [
        ("convert a.ttt b.ttt", "", ""),
        ("--load a.ttt", "save b.ttt\n", "quit\n"),
    ] {
        let mut other = Terminal::open(home.path(), "convert other.txt b.ttt --force", "");
        assert!(other.child.wait().unwrap().success());
        let mut terminal = Terminal::open(home.path(), arguments, "");
        terminal.press(before, "(y/n)");
        let old = std::fs::read_to_string(&path).unwrap();
        let note = format!("# Added during {arguments}\n");
        std::fs::write(&path, format!("{old}{note}")).unwrap();
        terminal.press(&format!("y\n{after}"), "");
        terminal.child.wait().unwrap();
        let new = std::fs::read_to_string(&path).unwrap();
        assert!(new.contains(&note) && !new.starts_with(&old), "{new}");
    }
}

#[test]
fn long_work_shows_progress_and_ctrl_c_gives_what_is_known() {
    let mut terminal = Terminal::open(&std::env::temp_dir(), "solve --size 8 --line 5", "");
    terminal.press("", "Searching:");
    terminal.press("\x03", "The value is unknown");
    terminal.press("", "Interrupted");
}

#[test]
fn an_answer_that_ctrl_c_cuts_short_says_so() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("game.txt"), "h8 i9 j9 g7").unwrap();
    let empty = format!("{} x 5\n", ["........"; 8].join("/"));
    for (arguments, typed, said) in [
        ("review game.txt --time 500", "", "Interrupted"),
        (
            "review game.txt --time 500 --json",
            "",
            r#""interrupted":true"#,
        ),
        ("solve - --json", &empty, r#""interrupted":true"#),
        ("solve -", &empty, "interrupted at line 1"),
    ] {
        let mut terminal = Terminal::of_size(home.path(), arguments, "", (40, 400));
        terminal.press(typed, "Searching:");
        terminal.press("\x03", said);
        assert_eq!(terminal.child.wait().unwrap().exit_code(), 0);
    }
}

#[test]
fn each_game_on_a_terminal_is_kept_by_itself() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("a.ttt"), UNFINISHED).unwrap();
    let flags = "--name Ada --size 2 --first me --opponent human";
    let mut console = Terminal::open(home.path(), flags, "");
    console.press("0 0\n0 1\n1 0\ny\n1 1\nquit\n", "tictactoe --resume ");
    Terminal::open(home.path(), "--load a.ttt", "").press("quit\n", "Goodbye.");
    Terminal::open(home.path(), flags, "").press("quit\n", "Goodbye.");
    Terminal::open(home.path(), "classic --level best", "").press("1 1\n", "takes row 2, column 2");
    assert_eq!(kept_results(home.path()), ["1 null", "2 null", "3 \"x\""]);
    assert!(
        kept_games(home.path())
            .iter()
            .any(|game| game["o"] == "best")
    );
}

#[test]
fn a_mistyped_opponent_leaves_a_resumed_game_unfinished() {
    for (front_end, keys) in [("play", "2 2\n"), ("tui", "l\r")] {
        for opponent in ["line:no-such-program", "'line:sh no-such-script'"] {
            let home = tempfile::tempdir().unwrap();
            plant_game(home.path(), "mine", UNFINISHED, 1);
            let mut terminal = Terminal::open(
                home.path(),
                &format!("{front_end} --resume --opponent {opponent}"),
                "",
            );
            terminal.press("", "Ada (x)");
            terminal.press(keys, "gave no move");
            assert_eq!(kept_results(home.path()), ["3 null"]);
            assert_eq!(kept_games(home.path())[0]["o"], "best");
        }
    }
}

#[test]
fn a_failed_save_is_said_on_the_screen() {
    for (front_end, keys) in [("play", "1 1\n"), ("tui", "\r")] {
        let home = tempfile::tempdir().unwrap();
        block_saving(home.path());
        let mut terminal = Terminal::open(
            home.path(),
            &format!("{front_end} --name A --size 3 --first me"),
            "",
        );
        terminal.press("", "A (x)");
        terminal.press(keys, "This game could not be saved");
    }
}

#[test]
fn five_in_a_row_fits_80_by_24_and_plain_gives_the_bare_grid() {
    let home = tempfile::tempdir().unwrap();
    for side in [15, 17] {
        let flags = format!(
            "--name A --size {side}x{} --line 5 --first me",
            4 * side - 45
        );
        let mut terminal = Terminal::of_size(home.path(), &flags, "", (24, 80));
        let screen = terminal.press("0 0\n", "[o]");
        let rows = screen
            .lines()
            .filter(|line| line.get(2..4) == Some(" |") && line.ends_with('|'));
        assert!(
            rows.count() >= side && screen.contains("The computer takes"),
            "{screen}"
        );
    }
    for (arguments, row) in [
        ("--name A --size 3 --first me --plain", "| |x| |"),
        ("classic --plain --base 0", "| |X| |"),
    ] {
        let mut terminal = Terminal::open(home.path(), arguments, "");
        terminal.press("1 1\n", row);
        assert!(!terminal.has_colour());
    }
}

#[test]
fn the_classic_games_last_line_after_ctrl_c_is_game_over() {
    let home = tempfile::tempdir().unwrap();
    for (flags, keys, prompt) in [
        ("", "", "Row (1 to 3):"),
        ("--opponent 'line:sleep 600' --time 500", "1 1\n", "[X]"),
    ] {
        let mut terminal = Terminal::open(home.path(), &format!("classic {flags}"), "");
        terminal.press(keys, prompt);
        terminal.press("\x03", "Game over");
        assert_eq!(terminal.child.wait().unwrap().exit_code(), 130);
        assert_eq!(
            terminal.screen().contents().trim_end().lines().last(),
            Some("Game over")
        );
    }
    // Ending the opponent's program does not count as its forfeit.
    assert_eq!(kept_results(home.path()), ["1 null"]);
}

#[test]
fn the_full_screen_board_ends_when_its_terminal_is_closed() {
    // Only a controlling terminal sends a hang-up.
    for is_controlling in [true, false] {
        let home = tempfile::tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(["tui", "--first", "me"]);
        for name in HOMES {
            command.env(name, home.path());
        }
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0; 500])
            .unwrap();
        drop(pair);
        let has_ended = eventually(|| child.try_wait().unwrap().is_some());
        _ = child.kill();
        assert!(has_ended);
        assert_eq!(child.wait().unwrap().exit_code(), 130);
    }
}

/// Elsewhere a save goes through a named file, which only the next listing clears away.
#[cfg(target_os = "linux")]
#[test]
fn a_kill_in_the_middle_of_a_save_leaves_no_temporary_file() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("a.ttt"), UNFINISHED).unwrap();
    // The first byte written to any file brings a deadly signal.
    let script = "ulimit -c 0; ulimit -f 0; echo 'save a.ttt' | \"$0\" --load a.ttt";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", script, PROGRAM])
        .current_dir(&home)
        .envs(HOMES.map(|name| (name, home.path())));
    assert!(shell.output().unwrap().status.code() > Some(128));
    assert_eq!(
        std::fs::read_to_string(home.path().join("a.ttt")).unwrap(),
        UNFINISHED
    );
    assert_eq!(std::fs::read_dir(&home).unwrap().count(), 1);
}
