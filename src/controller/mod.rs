//! What a person at a board can do, for every front end.
//!
//! The [`Controller`] is a state machine without I/O, clock or threads. A host passes it a
//! [`Command`], acts on the [`Effects`] that come back, and draws its [`View`]. The host runs each
//! [`Job`] wherever it likes and hands the result to [`Controller::finish`], which alone decides
//! whether that is still wanted.

mod bookmark;
mod command;
mod jobs;
mod navigation;
mod play;
mod preferences;
mod scores;
mod setup;
mod speech;
mod task;
mod timing;
pub mod view;
#[cfg(feature = "wire")]
mod wire;

pub use bookmark::Bookmark;
pub use command::{Command, Effects, Event, Place};
pub use preferences::{
    Choices, Menu, Opening, OutsidePlayer, Preferences, Preset, Starter, person_in,
};
pub use setup::Origin;
pub use task::{Answer, Job, JobId, Task, Turn, review_budget};
pub use view::View;
#[cfg(feature = "wire")]
pub use wire::Order;

use crate::coach::{Hint, Survey};
use crate::game::{Game, GameTree, NodeId, Score, Seat};
use crate::rules::{Labels, Mark, Notation, Position, Shape};
use jobs::{ComputerMove, Reviewed, Slot};
use scores::Scores;
use speech::Speech;
use std::time::Duration;
use view::Spotlight;

/// One board, with the game on it and the score of the games before.
pub struct Controller {
    preferences: Preferences,
    /// How many games have been on this board, the present one included.
    game_number: u64,
    tree: GameTree,
    /// The line being played, which ends at `tip`. Its seats are the players who sit here now.
    /// The tree's are those who made its moves.
    game: Game,
    tip: NodeId,
    /// Who last sat down to play here. Looking at other people's games does not change it.
    regulars: [Seat; 2],
    /// The position that is drawn, and the end of the line through it that is listed.
    shown: NodeId,
    line_end: NodeId,
    /// An opened game is only looked at, until the person asks to play on.
    is_viewing: bool,
    origin: Origin,
    is_kept: bool,
    /// An outside program that joined a kept game and has yet to move. If it fails, the cause may
    /// be a mistyped command, which must not decide that game.
    is_on_trial: bool,
    /// The time of the present turn, which is not yet off the game's clock.
    thinking: Duration,

    last_job: JobId,
    reply: ComputerMove,
    hint: Slot<Hint>,
    values: Slot<Survey>,
    review: Slot<Reviewed>,
    /// The end of the line that was last sent for review.
    review_end: NodeId,
    show_values: bool,

    scores: Scores,
    speech: Speech,
    spotlight: Spotlight,
    /// Why the last command did nothing. It stands until the next, or until the position changes.
    refusal: Option<String>,
    /// Stands until the person's next command.
    notice: Option<String>,
    /// Stands until a save succeeds.
    save_problem: Option<String>,
    /// Gathered during one call, and handed over at its end.
    effects: Effects,
}

impl Controller {
    /// A board with nothing to play yet: [`start`](Controller::start),
    /// [`begin`](Controller::begin), [`open`](Controller::open) or
    /// [`resume`](Controller::resume) puts a game on it.
    pub fn new(preferences: Preferences) -> Controller {
        let start = Position::start(Shape::CLASSIC, Mark::X);
        let game = Game::new(
            start,
            preferences.person.clone(),
            preferences.opponent.clone(),
        );
        Controller {
            preferences,
            game_number: 0,
            regulars: game.seats().clone(),
            tree: GameTree::from(&game),
            game,
            tip: NodeId::ROOT,
            shown: NodeId::ROOT,
            line_end: NodeId::ROOT,
            is_viewing: true,
            origin: Origin::Outside,
            is_kept: false,
            is_on_trial: false,
            thinking: Duration::ZERO,
            last_job: JobId::default(),
            reply: ComputerMove::Idle,
            hint: Slot::Empty,
            values: Slot::Empty,
            review: Slot::Empty,
            review_end: NodeId::ROOT,
            show_values: false,
            scores: Scores::default(),
            speech: Speech::default(),
            spotlight: Spotlight::default(),
            refusal: None,
            notice: None,
            save_problem: None,
            effects: Effects::default(),
        }
    }

    /// Does what the person asks, if it can be done now. Otherwise the game stays as it is.
    pub fn handle(&mut self, command: Command) -> Effects {
        if !matches!(command, Command::Tick) {
            self.refusal = None;
            self.notice = None;
        }
        match command {
            Command::Play { cell, seen } => self.play(cell.into(), seen),
            Command::Choose { choice } => self.choose(choice),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Resign => self.resign(),
            Command::Go { to } => self.go(to),
            Command::PlayOn => self.play_on(),
            Command::Comment { node, text } => self.comment(node, &text),
            Command::Hint => self.ask_for_hint(),
            Command::Review => self.ask_for_review(),
            Command::ShowValues { on } => self.set_show_values(on),
            Command::NewGame(choices) => self.new_game(&choices),
            Command::PlayAgain => self.play_again(),
            Command::ResetScore => self.reset_score(),
            Command::Retry => self.retry(),
            Command::SetNotation { notation } => self.preferences.notation = Some(notation),
            Command::Dismiss | Command::Tick => {}
        }
        self.settle()
    }

    /// Starts the jobs that the new state calls for, and hands over the effects.
    fn settle(&mut self) -> Effects {
        self.schedule();
        std::mem::take(&mut self.effects)
    }

    /// Shows the host's own message until the person's next command.
    pub fn notify(&mut self, text: &str) {
        self.notice = Some(crate::text::printable(text));
    }

    /// Reports how keeping the game went. A problem is shown until keeping succeeds.
    pub fn set_save_problem(&mut self, problem: Option<String>) {
        self.save_problem = problem;
    }

    fn refuse(&mut self, reason: &str) {
        let text = crate::text::sentence(reason);
        self.speech.say(text.clone());
        self.refusal = Some(text);
        self.effects.event = Some(Event::Refused(reason.to_owned()));
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The person's choice, or else letters for five in a row.
    fn notation(&self) -> Notation {
        let is_for_stones = self.tree.start().shape().is_for_stones();
        let usual = if is_for_stones {
            Notation::Letters
        } else {
            Notation::Numbers
        };
        self.preferences.notation.unwrap_or(usual)
    }

    pub(crate) fn labels(&self) -> Labels {
        Labels::new(
            self.notation(),
            self.preferences.base,
            self.tree.start().shape(),
        )
    }

    /// Changes when, and only when, another game comes onto the board.
    pub fn game_number(&self) -> u64 {
        self.game_number
    }

    /// What there is to keep.
    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// The line being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// That line with its comments, and with the players who sit here now.
    pub fn current_line(&self) -> GameTree {
        let mut line = self.tree.line_to(self.tip);
        for mark in Mark::BOTH {
            line.set_seat(mark, self.game.seat(mark).clone());
        }
        line
    }

    /// Of the games that the two present players have finished here.
    pub fn score(&self) -> Score {
        self.scores.between(self.game.seats())
    }

    fn reset_score(&mut self) {
        self.scores.reset(self.game.seats());
        self.speech.say("The score is reset.".to_owned());
    }
}
