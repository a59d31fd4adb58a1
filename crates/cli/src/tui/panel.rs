//! The bordered box that holds a dialog or a part of the sidebar.

use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

pub(super) const NARROW_DIALOG: u16 = 48;
pub(super) const WIDE_DIALOG: u16 = 78;
/// The columns that the border and the padding take, on both sides together.
const FRAME_WIDTH: u16 = 4;

pub(super) fn panel(title: impl std::fmt::Display) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(format!(" {title} "))
}

/// Breaks `text` into lines that fit a panel of this width.
pub(super) fn wrap(text: &str, panel_width: u16) -> Vec<String> {
    let width = usize::from(panel_width - FRAME_WIDTH);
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
