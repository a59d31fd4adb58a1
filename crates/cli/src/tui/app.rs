//! The terminal board's state: the session, the cursor, the scrolling and the open dialog.

use super::dialog::Dialog;
use super::geometry::Geometry;
use crate::args::UsageError;
use crate::session::{Players, Session};
use crate::setup::Setup;
use ratatui::layout::Rect;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use tictactoe_app::controller::{Answer, Command, JobId, View};
use tictactoe_game::record::{self, RecordError};
use tictactoe_game::{GameTree, NodeId};
use tictactoe_rules::Cell;
use tictactoe_text::typed_path;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Quit,
    Interrupted,
}

pub(super) struct App {
    pub session: Session,
    pub view: View,
    pub cursor: Cell,
    pub dialog: Option<Dialog>,
    pub exit: Option<Exit>,
    /// Where the board and each line of the move list were last drawn, for finding what is clicked.
    pub geometry: Geometry,
    pub move_rows: Vec<(Rect, NodeId)>,
    /// When Enter or a click last opened or closed a dialog, or began or ended a game.
    pub confirmed_at: Option<Instant>,
    answers: Receiver<(JobId, Answer)>,
    answer_sender: Sender<(JobId, Answer)>,
}

impl App {
    /// No job is started until the first [`run_jobs`](App::run_jobs).
    pub fn new(setup: &Setup) -> Result<App, UsageError> {
        let mut session = Session::new(setup, Players::new(setup));
        session.start(setup, setup.saved.clone())?;
        let view = session.controller().view();
        let (answer_sender, answers) = mpsc::channel();
        Ok(App {
            cursor: first_cursor(&view),
            session,
            view,
            dialog: None,
            exit: None,
            geometry: Geometry::default(),
            move_rows: Vec::new(),
            confirmed_at: None,
            answers,
            answer_sender,
        })
    }

    pub fn send(&mut self, command: Command) {
        self.session.handle(command);
        self.update();
    }

    /// Starts the session's jobs and passes it a finished one. Returns whether the view has
    /// changed.
    pub fn run_jobs(&mut self) -> bool {
        for job in self.session.take_jobs() {
            let sender = self.answer_sender.clone();
            std::thread::spawn(move || {
                let began = Instant::now();
                let answer = job.run();
                std::thread::sleep(job.pause().saturating_sub(began.elapsed()));
                _ = sender.send((job.id(), answer));
            });
        }
        let Ok((job, answer)) = self.answers.try_recv() else {
            return self.run_clock();
        };
        self.session.finish(job, answer);
        self.session.handle(Command::Deepen);
        self.update();
        true
    }

    fn run_clock(&mut self) -> bool {
        let is_due = self.session.host().time_to_tick() == Some(Duration::ZERO);
        if is_due {
            self.send(Command::Tick);
        }
        is_due
    }

    /// Fetches the view after a change to the session.
    pub fn update(&mut self) {
        let old = std::mem::replace(&mut self.view, self.session.controller().view());
        if old.game_number != self.view.game_number {
            self.cursor = first_cursor(&self.view);
            self.geometry = Geometry::default();
        } else if old.spotlight != self.view.spotlight {
            self.follow_spotlight();
        }
    }

    fn follow_spotlight(&mut self) {
        let spotlight = self.view.spotlight;
        let Some(cell) = spotlight.cell else {
            return;
        };
        let is_hint = self
            .view
            .board
            .suggestion
            .as_ref()
            .is_some_and(|hint| Some(hint.cell) == spotlight.cell);
        if let Some(own_move) = spotlight.beside {
            let scrolled = self.geometry.scrolled_to(cell);
            if scrolled.shows(own_move) && scrolled.shows(self.cursor) {
                self.geometry = scrolled;
            }
        } else if is_hint || !self.geometry.shows(cell) {
            self.cursor = cell;
        }
    }

    /// Saves the game. If that would replace something else, it returns the dialog that asks first.
    pub fn save(&mut self, file: &str) -> Option<Dialog> {
        let tree = self.session.controller().tree();
        let path = typed_path(file);
        if let Ok(Some(loss)) = record::PendingSave::new(&path, tree).and_then(|save| save.loss()) {
            return Some(Dialog::Replace(file.to_owned(), loss));
        }
        self.write(file, record::save_tree);
        None
    }

    pub fn save_over(&mut self, file: &str) {
        self.write(file, record::save_tree_over);
    }

    /// Writes the game with its variations and comments, and shows how that went.
    fn write(&mut self, file: &str, save: fn(&Path, &GameTree) -> Result<(), RecordError>) {
        let tree = self.session.controller().tree();
        let saved = save(&typed_path(file), tree);
        let message = record::report_on_saving(file, tree, saved);
        self.session.notify(&message);
        self.update();
    }
}

fn first_cursor(view: &View) -> Cell {
    let centre = Cell::new(view.board.rows / 2, view.board.cols / 2);
    view.spotlight.beside.or(view.board.last).unwrap_or(centre)
}
