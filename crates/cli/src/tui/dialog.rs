//! The boxes that open over the board.

use super::form::Form;
use super::game_list::GameList;
use super::keys::KEY_HELP;
use super::panel::{NARROW_DIALOG, WIDE_DIALOG, panel, wrap};
use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Wrap};
use tictactoe_game::NodeId;

/// A dialog shows at most this many lines of typed text, and drops the earliest ones.
const MAX_TYPED_LINES: usize = 12;

pub(super) enum Dialog {
    NewGame(Box<Form>),
    Games(GameList),
    Save(String),
    /// Holds the name of a file, and what saving over it would lose.
    Replace(String, &'static str),
    Comment(NodeId, String),
    Keys,
}

impl Dialog {
    pub fn draw(&self, frame: &mut Frame) {
        let (title, width, lines) = match self {
            Dialog::NewGame(form) => ("New game", NARROW_DIALOG, form.lines()),
            Dialog::Games(game_list) => (
                "Your games",
                WIDE_DIALOG,
                game_list.lines(frame.area().height),
            ),
            Dialog::Save(file) => ("Save as", NARROW_DIALOG, typed_lines(file)),
            Dialog::Replace(file, loss) => ("Replace it?", WIDE_DIALOG, replace_lines(file, loss)),
            Dialog::Comment(_, text) => ("Comment", NARROW_DIALOG, typed_lines(text)),
            Dialog::Keys if usize::from(frame.area().height) >= KEY_HELP.len() + 2 => {
                ("Keys", NARROW_DIALOG, key_lines(1))
            }
            Dialog::Keys => ("Keys", WIDE_DIALOG, key_lines(2)),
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
    let rows = KEY_HELP.len().div_ceil(columns);
    let line = |row| {
        let entries = KEY_HELP.iter().skip(row).step_by(rows);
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

fn replace_lines(file: &str, loss: &str) -> Vec<Line<'static>> {
    let lines = wrap(&format!("{file}: {loss}."), WIDE_DIALOG);
    let footer = [
        Line::default(),
        "y replaces it, n takes another name, Esc cancels"
            .dim()
            .into(),
    ];
    lines.into_iter().map(Line::from).chain(footer).collect()
}

fn typed_lines(text: &str) -> Vec<Line<'static>> {
    let mut lines = wrap(&format!("{text}_"), NARROW_DIALOG);
    let shown = lines.split_off(lines.len().saturating_sub(MAX_TYPED_LINES));
    let footer = [Line::default(), "Enter saves, Esc cancels".dim().into()];
    shown.into_iter().map(Line::from).chain(footer).collect()
}
