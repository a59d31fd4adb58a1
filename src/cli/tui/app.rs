//! The state of the full-screen game, and what can be done to it.

use super::board::Geometry;
use super::form::Form;
use super::jobs::Slot;
use crate::cli::autosave::Autosave;
use crate::cli::setup::Setup;
use crate::coach::{Hint, Review, Survey};
use crate::game::{First, Forfeit, Game, Player, Score, Seat};
use crate::record;
use crate::rules::{Cell, Mark, Shape};
use ratatui::layout::Rect;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The computer waits this long, so that its move is seen apart from the person's.
const REPLY_PAUSE: Duration = Duration::from_millis(400);

pub(super) enum Dialog {
    NewGame(Form),
    Save(String),
    Keys,
}

pub(super) struct App {
    pub setup: Setup,
    pub game: Game,
    /// The game at the move that is shown, which is its end unless the person has stepped back.
    pub shown: Game,
    pub cursor: Cell,
    pub show_values: bool,
    pub values: Slot<Survey>,
    pub hint: Slot<Option<Hint>>,
    pub review: Slot<Review>,
    pub message: String,
    pub dialog: Option<Dialog>,
    pub quit: bool,
    /// Where things were last drawn, for the mouse: the board, and the move list with its first move's index.
    pub geometry: Geometry,
    pub list: (Rect, usize),
    reply: Slot<Result<Cell, Forfeit>>,
    player: Arc<Mutex<Box<dyn Player>>>,
    earlier: Score,
    /// False for a game that was already over when it was loaded.
    counts: bool,
    round: u64,
    autosave: Option<Autosave>,
}

fn opponent(game: &Game) -> &Seat {
    game.seat(if game.seat(Mark::X).is_person() {
        Mark::O
    } else {
        Mark::X
    })
}

impl App {
    pub fn new(setup: Setup, game: Game, autosave: Option<Autosave>) -> App {
        let mut app = App {
            player: Arc::new(Mutex::new(setup.player(opponent(&game), 0))),
            cursor: game.start().shape().centre(),
            shown: game.clone(),
            counts: game.outcome().is_none(),
            setup,
            game,
            show_values: false,
            values: Slot::Empty,
            hint: Slot::Empty,
            review: Slot::Empty,
            message: String::new(),
            dialog: None,
            quit: false,
            geometry: Geometry::default(),
            list: Default::default(),
            reply: Slot::Empty,
            earlier: Score::default(),
            round: 0,
            autosave,
        };
        app.game_changed();
        app
    }

    /// The current game counts once it is over, so undoing its end takes the point back.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        self.game
            .outcome()
            .filter(|_| self.counts)
            .into_iter()
            .for_each(|outcome| score.record(outcome));
        score
    }

    pub fn is_at_end(&self) -> bool {
        self.shown.moves().len() == self.game.moves().len()
    }

    fn can_play(&self) -> bool {
        self.shown.outcome().is_none() && !self.shown.awaits_computer()
    }

    pub fn open_form(&mut self) {
        self.dialog = Some(Dialog::NewGame(Form::new(
            &self.setup,
            self.game.start().shape(),
            opponent(&self.game),
        )));
    }

    pub fn new_game(&mut self, shape: Shape, opponent: Seat, first: First) -> Result<(), String> {
        let mut game = self
            .setup
            .new_game(shape, opponent, first, self.round + 1)
            .map_err(|error| error.to_string())?;
        if self.game.seat(Mark::X).is_person() {
            game.set_seat(Mark::X, self.game.seat(Mark::X).clone());
        }
        (self.earlier, self.round, self.setup.first) = (self.score(), self.round + 1, first);
        self.player = Arc::new(Mutex::new(
            self.setup.player(game.seat(Mark::O), self.round),
        ));
        (self.game, self.cursor, self.dialog, self.counts) = (game, shape.centre(), None, true);
        self.game_changed();
        Ok(())
    }

    /// In an earlier position this starts another line of play, and after the end another game.
    pub fn play(&mut self) {
        if self.shown.outcome().is_some() {
            return self.open_form();
        }
        match self.can_play().then(|| self.shown.play(self.cursor)) {
            Some(Ok(())) => {
                self.game = self.shown.clone();
                self.game_changed();
            }
            Some(Err(error)) => self.message = format!("Not there: {error}."),
            None => {}
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Game) -> bool) {
        if change(&mut self.game) {
            self.game_changed();
        }
    }

    fn game_changed(&mut self) {
        (self.review, self.reply) = (Slot::Empty, Slot::Empty);
        self.look(usize::MAX);
        self.message = self
            .autosave
            .as_mut()
            .and_then(|autosave| autosave.update(&self.game))
            .unwrap_or_default();
        if self.game.awaits_computer() {
            let (player, position, asked) = (
                Arc::clone(&self.player),
                self.game.position().clone(),
                Instant::now(),
            );
            self.reply = Slot::start(move |monitor| {
                let answer = player
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .answer(&position, monitor);
                std::thread::sleep(REPLY_PAUSE.saturating_sub(asked.elapsed()));
                answer
            });
        }
    }

    /// Shows the position after this many moves.
    pub fn look(&mut self, moves: usize) {
        self.shown = self.game.clone();
        self.shown.rewind(moves);
        (self.hint, self.values, self.message) = (Slot::Empty, Slot::Empty, String::new());
        if self.show_values && (self.can_play() || !self.is_at_end()) {
            let (position, budget) = (self.shown.position().clone(), self.setup.budget.clone());
            self.values = Slot::start(move |monitor| {
                crate::coach::survey(&position, &budget.with_monitor(monitor))
            });
        }
    }

    pub fn toggle_values(&mut self) {
        self.show_values = !self.show_values;
        self.look(self.shown.moves().len());
    }

    pub fn ask_hint(&mut self) {
        if self.can_play() {
            let (position, budget) = (self.shown.position().clone(), self.setup.budget.clone());
            self.hint = Slot::start(move |monitor| {
                crate::coach::hint(&position, &budget.with_monitor(monitor))
            });
        }
    }

    pub fn ask_review(&mut self) {
        let (game, budget) = (self.game.clone(), self.setup.review_budget(&self.game));
        self.review =
            Slot::start(move |monitor| crate::coach::review(&game, &budget.with_monitor(monitor)));
    }

    pub fn save(&mut self, file: &str) {
        self.message = match record::save(&crate::text::typed_path(file), &self.game) {
            Ok(()) => format!("Saved to {file}."),
            Err(error) => format!("Could not save {error}."),
        };
        self.dialog = None;
    }

    /// Takes in the searches that have finished, and says whether there were any.
    pub fn collect(&mut self) -> bool {
        let arrived = [
            self.values.poll(),
            self.hint.poll(),
            self.review.poll(),
            self.reply.poll(),
        ];
        if let (true, Some(Some(hint))) = (arrived[1], self.hint.get()) {
            self.cursor = hint.cell();
        }
        if let (true, Some(index)) = (
            arrived[2],
            self.review.get().and_then(|review| review.losing_move),
        ) {
            self.look(index + 1);
        }
        if let Some(answer) = self.reply.get().cloned() {
            let played = self.game.accept(answer);
            self.game_changed();
            match played {
                Ok(cell) if !self.geometry.shows(cell) => self.cursor = cell,
                Ok(_) => {}
                Err(forfeit) => self.message = format!("The computer has forfeited: {forfeit}."),
            }
        }
        arrived.contains(&true)
    }
}
