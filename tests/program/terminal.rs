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
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 40,
                cols: 100,
                ..Default::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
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
            40.try_into().unwrap(),
            100.try_into().unwrap(),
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
    for leave in ["q", "\x03"] {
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
        assert!(terminal.child.wait().unwrap().success());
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
fn long_work_shows_progress_and_ctrl_c_gives_what_is_known() {
    let mut terminal = Terminal::open(&std::env::temp_dir(), "solve --size 8 --line 5", "");
    terminal.press("", "Searching:");
    terminal.press("\x03", "The value is unknown");
}
