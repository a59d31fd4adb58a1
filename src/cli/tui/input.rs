//! Keys and the mouse.

use super::app::{App, Dialog};
use crate::game::Game;
use crate::rules::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

/// Each key with what it does, the most needed first.
pub(super) const KEYS: [(&str, &str); 13] = [
    ("q", "quit"),
    ("?", "keys"),
    ("Enter", "play"),
    ("n", "new"),
    ("u", "undo"),
    ("r", "redo"),
    ("i", "hint"),
    ("v", "values"),
    ("w", "review"),
    (", .", "step"),
    ("s", "save"),
    ("R", "resign"),
    ("arrows hjkl mouse", "move"),
];

const LONGEST_FILE_NAME: usize = 1024;

pub(super) fn handle(app: &mut App, event: &Event) {
    match *event {
        // Windows also reports releases.
        Event::Key(key) if key.kind == KeyEventKind::Release => {}
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
            app.quit = key.code == KeyCode::Char('c')
        }
        Event::Key(key) if app.dialog.is_some() => dialog_key(app, key.code),
        Event::Key(key) => board_key(app, key.code),
        Event::Mouse(mouse) if app.dialog.is_none() => click(app, mouse),
        _ => {}
    }
}

/// As rows and columns.
fn direction(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Up | KeyCode::Char('k') => Some((-1, 0)),
        KeyCode::Down | KeyCode::Char('j') => Some((1, 0)),
        KeyCode::Left | KeyCode::Char('h') => Some((0, -1)),
        KeyCode::Right | KeyCode::Char('l') => Some((0, 1)),
        _ => None,
    }
}

fn move_cursor(app: &mut App, (down, right): (isize, isize)) {
    let cell = Cell::new(
        app.cursor.row.wrapping_add_signed(down),
        app.cursor.col.wrapping_add_signed(right),
    );
    if app.game.start().shape().contains(cell) {
        app.cursor = cell;
    }
}

fn board_key(app: &mut App, key: KeyCode) {
    let shown = app.shown.moves().len();
    match key {
        KeyCode::Enter | KeyCode::Char(' ') => app.play(),
        KeyCode::Char('q') => app.quit = true,
        KeyCode::Char('?') => app.dialog = Some(Dialog::Keys),
        KeyCode::Char('n') => app.open_form(),
        KeyCode::Char('u') => app.change(Game::undo),
        KeyCode::Char('r') => app.change(Game::redo),
        KeyCode::Char('R') => {
            app.change(|game| game.outcome().is_none().then(|| game.resign()).is_some())
        }
        KeyCode::Char('i') => app.ask_hint(),
        KeyCode::Char('v') => app.toggle_values(),
        KeyCode::Char('w') => app.ask_review(),
        KeyCode::Char('s') => app.dialog = Some(Dialog::Save(String::new())),
        KeyCode::Char(',') => app.look(shown.saturating_sub(1)),
        KeyCode::Char('.') => app.look(shown + 1),
        KeyCode::Home => app.look(0),
        KeyCode::End | KeyCode::Esc => app.look(usize::MAX),
        _ => direction(key)
            .into_iter()
            .for_each(|step| move_cursor(app, step)),
    }
}

fn dialog_key(app: &mut App, key: KeyCode) {
    match (&mut app.dialog, key) {
        (Some(Dialog::Save(file)), KeyCode::Char(letter)) if file.len() < LONGEST_FILE_NAME => {
            file.push(letter)
        }
        (Some(Dialog::Save(file)), KeyCode::Backspace) => _ = file.pop(),
        (Some(Dialog::Save(file)), KeyCode::Enter) if !file.trim().is_empty() => {
            let file = file.trim().to_owned();
            app.save(&file);
        }
        (Some(Dialog::Keys), _) | (_, KeyCode::Esc | KeyCode::Char('q')) => app.dialog = None,
        (Some(Dialog::NewGame(form)), KeyCode::Enter) => {
            let started = form
                .choices()
                .and_then(|(shape, opponent, first)| app.new_game(shape, opponent, first));
            if let (Err(problem), Some(Dialog::NewGame(form))) = (started, &mut app.dialog) {
                form.problem = problem;
            }
        }
        (Some(Dialog::NewGame(form)), KeyCode::Char(digit @ '0'..='9')) => {
            form.type_digit(digit as usize - '0' as usize)
        }
        (Some(Dialog::NewGame(form)), _) => {
            match direction(key).or((key == KeyCode::Tab).then_some((1, 0))) {
                Some((0, right)) => form.adjust(right),
                Some((down, _)) => form.select(down),
                None => {}
            }
        }
        _ => {}
    }
}

fn click(app: &mut App, mouse: MouseEvent) {
    let (place, (list, first_listed)) = (Position::new(mouse.column, mouse.row), app.list);
    match (mouse.kind, app.geometry.cell_at(place)) {
        (MouseEventKind::Down(MouseButton::Left), Some(cell)) if app.shown.outcome().is_none() => {
            app.cursor = cell;
            app.play();
        }
        (MouseEventKind::Down(MouseButton::Left), _) if list.contains(place) => {
            app.look(first_listed + usize::from(place.y - list.y) + 1)
        }
        (MouseEventKind::ScrollUp, _) => move_cursor(app, (-1, 0)),
        (MouseEventKind::ScrollDown, _) => move_cursor(app, (1, 0)),
        (MouseEventKind::ScrollLeft, _) => move_cursor(app, (0, -1)),
        (MouseEventKind::ScrollRight, _) => move_cursor(app, (0, 1)),
        _ => {}
    }
}
