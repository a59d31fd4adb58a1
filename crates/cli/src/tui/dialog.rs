//! The boxes that open over the board.

use super::app::App;
use super::form::Form;
use super::game_list::GameList;
use super::input::KEYS;
use super::screen::panel;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::Length;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Wrap};
use tictactoe_app::controller::Command;
use tictactoe_game::NodeId;
use tictactoe_text::MAX_LINE;

const WIDTH: u16 = 48;
const WIDE: u16 = 78;
/// The border and the padding, on both sides together.
const FRAME_WIDTH: u16 = 4;
/// How many lines of a text that is being typed are shown, from its end.
const MAX_TYPED_LINES: usize = 12;

pub(super) enum Dialog {
    NewGame(Box<Form>),
    Games(GameList),
    Save(String),
    /// A file, and what saving over it would lose.
    Replace(String, &'static str),
    Comment(NodeId, String),
    Keys,
}

/// Whether a dialog stays open after a key.
#[derive(PartialEq)]
pub(super) enum DialogState {
    Open,
    Closed,
}

pub(super) fn press(app: &mut App, key: KeyCode) {
    let Some(mut dialog) = app.dialog.take() else {
        return;
    };
    let after = match (&mut dialog, key) {
        (Dialog::Games(game_list), _) => game_list.press(&mut app.session, key),
        (Dialog::Keys, _) | (_, KeyCode::Esc) => DialogState::Closed,
        (Dialog::NewGame(form), _) => form.press(&mut app.session, key),
        (Dialog::Save(file), KeyCode::Enter) if !file.trim().is_empty() => {
            app.dialog = app.save(file.trim());
            return;
        }
        (Dialog::Replace(file, _), KeyCode::Char('y' | 'Y')) => {
            app.save_over(file);
            DialogState::Closed
        }
        (Dialog::Replace(file, _), KeyCode::Char('n' | 'N')) => {
            dialog = Dialog::Save(std::mem::take(file));
            DialogState::Open
        }
        (Dialog::Replace(..), _) => DialogState::Open,
        (Dialog::Comment(node, text), KeyCode::Enter) => {
            app.send(Command::Comment {
                node: *node,
                text: std::mem::take(text),
            });
            DialogState::Closed
        }
        (Dialog::Save(text) | Dialog::Comment(_, text), _) => {
            edit(text, key);
            DialogState::Open
        }
    };
    app.dialog = (after == DialogState::Open).then_some(dialog);
    app.update();
}

/// Types at the end of `text`.
pub(super) fn edit(text: &mut String, key: KeyCode) {
    match key {
        KeyCode::Char(letter) if !letter.is_control() && text.len() < MAX_LINE => text.push(letter),
        KeyCode::Backspace => _ = text.pop(),
        _ => {}
    }
}

impl Dialog {
    pub fn draw(&self, frame: &mut Frame) {
        let (title, width, lines) = match self {
            Dialog::NewGame(form) => ("New game", WIDTH, form.lines()),
            Dialog::Games(game_list) => ("Your games", WIDE, game_list.lines(frame.area().height)),
            Dialog::Save(file) => ("Save as", WIDTH, typed_lines(file)),
            Dialog::Replace(file, loss) => ("Replace it?", WIDE, replace_lines(file, loss)),
            Dialog::Comment(_, text) => ("Comment", WIDTH, typed_lines(text)),
            Dialog::Keys if usize::from(frame.area().height) >= KEYS.len() + 2 => {
                ("Keys", WIDTH, key_lines(1))
            }
            Dialog::Keys => ("Keys", WIDE, key_lines(2)),
        };
        let area = frame
            .area()
            .centered(Length(width), Length(lines.len() as u16 + 2));
        let mut text = Paragraph::new(lines).block(panel(title));
        if matches!(self, Dialog::NewGame(_)) {
            text = text.wrap(Wrap { trim: false });
        }
        frame.render_widget(Clear, area);
        frame.render_widget(text, area);
    }
}

fn key_lines(columns: usize) -> Vec<Line<'static>> {
    let rows = KEYS.len().div_ceil(columns);
    let line = |row| {
        let entries = KEYS.iter().skip(row).step_by(rows);
        let spans = entries.flat_map(|(key, action)| {
            [
                format!("{key:>11}  ").bold(),
                format!("{action:<24}").into(),
            ]
        });
        Line::from_iter(spans)
    };
    (0..rows).map(line).collect()
}

/// `text` broken to the dialog's width.
pub(super) fn broken(text: &str, wide: bool) -> Vec<String> {
    let width = usize::from(if wide { WIDE } else { WIDTH } - FRAME_WIDTH);
    let mut lines = vec![String::new()];
    for letter in text.chars() {
        let full = lines
            .last()
            .is_some_and(|line| Line::from(line.as_str()).width() + 2 > width);
        if letter == '\n' || full {
            lines.push(String::new());
        }
        if let Some(line) = lines.last_mut().filter(|_| letter != '\n') {
            line.push(letter);
        }
    }
    lines
}

fn replace_lines(file: &str, loss: &str) -> Vec<Line<'static>> {
    let lines = broken(&format!("{file}: {loss}."), true);
    let footer = [
        Line::default(),
        "y replaces it, n takes another name, Esc cancels"
            .dim()
            .into(),
    ];
    lines.into_iter().map(Line::from).chain(footer).collect()
}

fn typed_lines(text: &str) -> Vec<Line<'static>> {
    let mut lines = broken(&format!("{text}_"), false);
    let shown = lines.split_off(lines.len().saturating_sub(MAX_TYPED_LINES));
    let footer = [Line::default(), "Enter saves, Esc cancels".dim().into()];
    shown.into_iter().map(Line::from).chain(footer).collect()
}
