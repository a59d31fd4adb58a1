//! Keys and the mouse.

use super::Exit;
use super::app::App;
use super::dialog::{self, Dialog};
use super::form::Form;
use super::game_list::GameList;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use std::time::{Duration, Instant};
use tictactoe_app::controller::view::Mode;
use tictactoe_app::controller::{Command, Exercises, Place, View};
use tictactoe_game::Choice;
use tictactoe_rules::{Cell, Notation};

/// Each key with what it does, the max_side needed first.
pub(super) const KEYS: [(&str, &str); 29] = [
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

/// A second Enter or click within this time was meant for the screen before the first.
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(350);

/// `at` is when the event happened.
pub(super) fn handle(app: &mut App, event: &Event, at: Instant) {
    let confirms = match event {
        // Windows also reports releases.
        Event::Key(key) if key.kind == KeyEventKind::Release => return,
        Event::Key(key) => matches!(key.code, KeyCode::Enter | KeyCode::Char(' ')),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Up(_) | MouseEventKind::Moved | MouseEventKind::Drag(_) => return,
            kind => kind == MouseEventKind::Down(MouseButton::Left),
        },
        _ => return,
    };
    if confirms
        && app
            .confirmed
            .is_some_and(|earlier| at.duration_since(earlier) < DOUBLE_PRESS_TIME)
    {
        return;
    }
    let screen = |app: &App| (app.dialog.is_some(), app.view.can.play_again);
    let before = screen(app);
    match *event {
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
            app.exit = (key.code == KeyCode::Char('c')).then_some(Exit::Interrupted);
        }
        Event::Key(key) if app.dialog.is_some() => dialog::press(app, key.code),
        Event::Key(key) => board_key(app, key.code),
        Event::Mouse(mouse) if app.dialog.is_none() => click(app, mouse),
        _ => {}
    }
    app.confirmed = (confirms && screen(app) != before).then_some(at);
}

/// As rows and columns.
pub(super) fn direction(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Up | KeyCode::Char('k') => Some((-1, 0)),
        KeyCode::Down | KeyCode::Char('j') => Some((1, 0)),
        KeyCode::Left | KeyCode::Char('h') => Some((0, -1)),
        KeyCode::Right | KeyCode::Char('l') => Some((0, 1)),
        _ => None,
    }
}

fn move_cursor(app: &mut App, (down, right): (isize, isize)) {
    let row = app
        .cursor
        .row
        .saturating_add_signed(down)
        .min(app.view.board.rows - 1);
    let col = app
        .cursor
        .col
        .saturating_add_signed(right)
        .min(app.view.board.cols - 1);
    app.cursor = Cell::new(row, col);
}

fn command_for(app: &App, key: KeyCode) -> Option<Command> {
    let go = |to| Command::Go { to };
    let choose = |choice| Command::Choose { choice };
    let practise = |on| Command::Practise { on };
    let View { mode, can, .. } = app.view;
    Some(match key {
        KeyCode::Esc if mode == Mode::Practice => Command::Leave,
        KeyCode::Esc if mode == Mode::Analysis => Command::Analyse { on: false },
        KeyCode::Enter | KeyCode::Char(' ') if mode == Mode::Practice && can.undo => Command::Undo,
        KeyCode::Enter | KeyCode::Char(' ')
            if app
                .view
                .practice
                .as_ref()
                .is_some_and(|practice| practice.solved) =>
        {
            if can.next_exercise {
                Command::NextExercise
            } else {
                Command::Leave
            }
        }
        KeyCode::Enter | KeyCode::Char(' ') => Command::play(app.cursor),
        KeyCode::Char('z') if mode == Mode::Practice => Command::NextExercise,
        KeyCode::Char('z') => practise(Exercises::Puzzles),
        KeyCode::Char('G') => practise(Exercises::GamePuzzles),
        KeyCode::Char('M') => practise(Exercises::Mistakes),
        KeyCode::Char('I') => Command::Nudge,
        KeyCode::Char('d') => Command::ReviewDeeper,
        KeyCode::Char('b') => Command::Better {
            node: app.view.shown,
        },
        KeyCode::Char('u') => Command::Undo,
        KeyCode::Char('r') => Command::Redo,
        KeyCode::Char('R') => Command::Resign,
        KeyCode::Char('i') => Command::Hint,
        KeyCode::Char('v') => Command::ShowValues {
            on: !app.view.show_values,
        },
        KeyCode::Char('w') => Command::Review,
        KeyCode::Char('p') => Command::PlayOn,
        KeyCode::Char('B') => choose(Choice::Black),
        KeyCode::Char('W') => choose(Choice::White),
        KeyCode::Char('A') => choose(Choice::Add),
        KeyCode::Char('a') => Command::SetNotation {
            notation: match app.view.board.notation {
                Notation::Numbers => Notation::Letters,
                Notation::Letters => Notation::Numbers,
            },
        },
        KeyCode::Char('t') => Command::Retry,
        KeyCode::Char('Z') => Command::ResetScore,
        KeyCode::Char(',') => go(Place::Back),
        KeyCode::Char('.') => go(Place::Forward),
        KeyCode::Char('o') => go(Place::OtherLine),
        KeyCode::Home => go(Place::Start),
        KeyCode::End | KeyCode::Esc => go(Place::Latest),
        _ => return None,
    })
}

fn dialog_for(app: &App, key: KeyCode) -> Option<Dialog> {
    let view = &app.view;
    let form = || {
        let menu = app.session.controller().preferences().menu();
        Dialog::NewGame(Box::new(Form::new(menu, view.choices.clone())))
    };
    Some(match key {
        KeyCode::Enter | KeyCode::Char(' ') if view.can.play_again && !view.can.latest => form(),
        KeyCode::Char('n') => form(),
        KeyCode::Char('?') => Dialog::Keys,
        KeyCode::Char('g') => Dialog::Games(GameList::open(&app.session)),
        KeyCode::Char('s') => Dialog::Save(String::new()),
        KeyCode::Char('c') if view.mode != Mode::Practice => {
            Dialog::Comment(view.shown, view.comment.clone())
        }
        _ => return None,
    })
}

fn board_key(app: &mut App, key: KeyCode) {
    if let Some(dialog) = dialog_for(app, key) {
        app.dialog = Some(dialog);
    } else if let Some(command) = command_for(app, key) {
        app.send(command);
    } else if let Some(step) = direction(key) {
        move_cursor(app, step);
    } else if key == KeyCode::Char('m') {
        app.cursor = app.view.board.last.map_or(app.cursor, Cell::from);
    } else if key == KeyCode::Char('q') {
        app.exit = Some(Exit::Quit);
    }
}

fn click(app: &mut App, mouse: MouseEvent) {
    let place = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            if let Some(cell) = app.geometry.cell_at(place) {
                app.cursor = cell;
                app.send(Command::play(cell));
            } else if let Some(&(_, node)) = app.listed.iter().find(|(row, _)| row.contains(place))
            {
                app.send(Command::Go {
                    to: Place::Node(node),
                });
            }
        }
        MouseEventKind::ScrollUp => move_cursor(app, (-1, 0)),
        MouseEventKind::ScrollDown => move_cursor(app, (1, 0)),
        MouseEventKind::ScrollLeft => move_cursor(app, (0, -1)),
        MouseEventKind::ScrollRight => move_cursor(app, (0, 1)),
        _ => {}
    }
}
