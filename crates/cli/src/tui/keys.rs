//! The keys that the board and the dialogs have in common.

use ratatui::crossterm::event::KeyCode;
use tictactoe_text::MAX_LINE;

/// Each key with what it does, the most useful first.
pub(super) const KEY_HELP: [(&str, &str); 31] = [
    ("q", "quit"),
    ("?", "keys"),
    ("Enter", "play"),
    ("n", "new"),
    ("g", "games"),
    ("u", "undo"),
    ("r", "redo"),
    ("i", "hint"),
    ("v", "values"),
    ("w", "review"),
    ("z", "puzzles"),
    (", .", "step"),
    ("s", "save"),
    ("R", "resign"),
    ("I", "nudge, without the move"),
    ("d", "review deeper"),
    ("b", "play the better move"),
    ("M", "try my mistakes again"),
    ("G", "puzzles from this game"),
    ("D", "attack or defence puzzles"),
    ("T", "another puzzle theme"),
    ("m", "go to the last move"),
    ("o", "other line"),
    ("p", "play on from here"),
    ("c", "comment"),
    ("a", "letters or numbers"),
    ("Z", "reset the score"),
    ("t", "try a failed save again"),
    ("Esc", "back to the game"),
    ("Home End", "first, latest position"),
    ("arrows hjkl", "move, or use the mouse"),
];

/// Whether a dialog stays open after a key.
#[derive(PartialEq)]
pub(super) enum DialogState {
    Open,
    Closed,
}

/// Returns the step of an arrow key, in rows down and columns to the right.
pub(super) fn direction(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Up | KeyCode::Char('k') => Some((-1, 0)),
        KeyCode::Down | KeyCode::Char('j') => Some((1, 0)),
        KeyCode::Left | KeyCode::Char('h') => Some((0, -1)),
        KeyCode::Right | KeyCode::Char('l') => Some((0, 1)),
        _ => None,
    }
}

/// Adds a typed character to the end of `text`, or removes the last one on Backspace.
pub(super) fn edit(text: &mut String, key: KeyCode) {
    match key {
        KeyCode::Char(letter) if !letter.is_control() && text.len() < MAX_LINE => text.push(letter),
        KeyCode::Backspace => _ = text.pop(),
        _ => {}
    }
}
