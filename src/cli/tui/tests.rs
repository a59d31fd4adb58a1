use super::app::App;
use super::{input, screen};
use crate::cli::args::Cli;
use crate::cli::setup::Setup;
use crate::rules::Cell;
use clap::Parser;
use rand::RngExt;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::TestBackend};
use std::time::Duration;

struct Harness {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Harness {
    fn new(flags: &str) -> Harness {
        let args =
            Cli::parse_from(format!("tictactoe --first me --seed 1 {flags}").split_whitespace())
                .play;
        let setup = Setup::new(&args);
        let game = setup.first_game(&args).unwrap();
        Harness {
            app: App::new(setup, game, None),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        }
    }

    fn screen(&mut self) -> String {
        self.terminal
            .draw(|frame| screen::draw(frame, &mut self.app))
            .unwrap();
        self.terminal.backend().to_string()
    }

    fn keys(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            let code = if key == '\n' {
                KeyCode::Enter
            } else {
                KeyCode::Char(key)
            };
            input::handle(&mut self.app, &Event::Key(code.into()));
        }
        self.screen()
    }

    fn click(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        input::handle(
            &mut self.app,
            &Event::Mouse(MouseEvent {
                kind,
                column,
                row,
                modifiers: KeyModifiers::NONE,
            }),
        );
    }

    fn wait_for(&mut self, text: &str) -> String {
        for _ in 0..3000 {
            self.app.collect();
            if self.screen().contains(text) {
                return self.screen();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("no {text:?} in\n{}", self.screen());
    }
}

#[test]
fn two_people_play_score_and_review_a_game() {
    let mut harness = Harness::new("--opponent human --name Ada");
    let screen = harness.keys("\nk\nh\nll\njj\n");
    assert!(
        screen.contains("Ada wins!") && screen.contains("x   1  Ada") && screen.contains('*'),
        "{screen}"
    );
    harness.keys("w");
    let screen = harness.wait_for("Gave up the draw, and lost the game");
    assert!(
        screen.contains("Move 2 of 5") && screen.contains("draw→loss !"),
        "{screen}"
    );
    assert!(harness.keys("u").contains("x   0  Ada"));
    assert!(harness.keys("rn\n").contains("x   1  Ada"));
    assert!(harness.app.game.moves().is_empty());
}

#[test]
fn a_click_plays_the_cell_under_it_and_the_computer_replies() {
    let mut harness = Harness::new("--level best");
    harness.screen();
    let area = harness.app.geometry.area_of(Cell::new(0, 2));
    harness.click(area.x, area.bottom() - 1);
    harness.wait_for("to move");
    assert_eq!(harness.app.game.moves(), [Cell::new(0, 2), Cell::new(1, 1)]);
}

#[test]
fn keys_pressed_while_the_computer_thinks_do_no_harm() {
    let mut harness = Harness::new("--level best");
    assert!(harness.keys("\nh\n").contains("thinking"));
    assert_eq!(harness.app.game.moves().len(), 1);
    harness.keys("uk\n");
    harness.wait_for("to move");
    assert_eq!(
        (harness.app.game.moves().len(), harness.app.game.moves()[0]),
        (2, Cell::new(0, 0))
    );
}

#[test]
fn values_and_hints_are_shown() {
    let mut harness = Harness::new("--opponent human");
    harness.keys("\nv");
    assert_eq!(harness.wait_for("For o: draw").matches("L6").count(), 4);
    harness.keys("i");
    harness.wait_for("keeps the draw");
}

#[test]
fn the_form_sets_up_a_game_and_names_a_bad_choice() {
    let mut harness = Harness::new("");
    assert!(harness.keys("njjj9\n").contains("a line of 9 does not fit"));
    assert!(harness.keys("kkkl").contains("3×3"));
    assert!(harness.keys("llj12\n").contains("12x15, 5 in a row"));
}

#[test]
fn marks_scale_with_the_window_and_large_boards_scroll() {
    let mut harness = Harness::new("");
    let heights = [(40, 12), (80, 24), (160, 50)].map(|(width, height)| {
        harness.terminal.backend_mut().resize(width, height);
        harness.screen();
        harness.app.geometry.area_of(Cell::new(0, 0)).height
    });
    assert_eq!(heights, [1, 5, 9]);
    let mut harness = Harness::new("--size 100 --line 5");
    assert!(harness.keys(&"jl".repeat(60)).contains("98 99"));
}

#[test]
fn no_input_at_any_size_causes_a_panic() {
    let mut dice = ChaCha8Rng::seed_from_u64(3);
    for size in ["1", "3", "2x9", "19", "100"] {
        let mut harness = Harness::new(&format!("--size {size} --opponent human --nodes 200"));
        for _ in 0..150 {
            harness
                .terminal
                .backend_mut()
                .resize(dice.random_range(1..130), dice.random_range(0..45));
            let keys = "hjkl\n\n\nurRivw,.n?q15";
            harness.keys(&keys[dice.random_range(0..keys.len())..][..1]);
            harness.click(dice.random_range(0..100), dice.random_range(0..30));
            harness.app.collect();
            assert!(
                harness
                    .app
                    .game
                    .moves()
                    .starts_with(harness.app.shown.moves())
            );
        }
    }
}
