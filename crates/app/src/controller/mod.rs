//! What a person at a board can do, for every front end.
//!
//! The [`Controller`] is a state machine without I/O, clock or threads. A host passes it a
//! [`Command`], acts on the [`Effects`] that come back, and draws its [`View`]. The host runs each
//! [`Job`] wherever it likes and hands the result to [`Controller::finish`], which alone decides
//! whether that is still wanted.

mod advice;
mod analysis;
mod bookmark;
mod command;
mod draft;
mod form;
mod jobs;
mod navigation;
mod play;
mod practice;
mod preferences;
mod reviewing;
mod scores;
mod setup;
mod speech;
mod task;
mod timing;
pub mod view;
mod wire;

pub(crate) use analysis::nobody;
pub use bookmark::Bookmark;
pub use command::{Change, Command, Edit, Effects, Event, Exercises, Place};
pub use form::{Choices, Menu, Opening, Preset};
pub use preferences::{OutsidePlayer, Preferences, Starter};
pub use setup::Origin;
pub use task::{Answer, Job, JobId, Question, Task, Turn};
pub use tictactoe_coach::PastGame;
pub use view::View;
pub use wire::Order;

use analysis::AnalysisBoard;
use draft::Draft;
use jobs::{ComputerMove, Slot};
use practice::{Detour, Practice, Skill};
use reviewing::Reviewing;
use scores::Scores;
use setup::NextGame;
use speech::Speech;
use tictactoe_coach::{HintExplanation, Survey};
use tictactoe_game::{Game, GameTree, NodeId, Score, Seat};
use tictactoe_rules::{Labels, Mark, Notation, Position, Shape};
use view::Spotlight;

/// One board, with the game on it and the score of the games before.
pub struct Controller {
    preferences: Preferences,
    /// How many games have been on this board, and which of them is on it now.
    games_begun: u64,
    game_number: u64,
    tree: GameTree,
    /// The line being played, which ends at `tip`. Its seats are the players who sit here now.
    /// The tree's are those who made its moves.
    game: Game,
    tip: NodeId,
    /// Whether the computer's level in this game was chosen by `auto`.
    is_auto: bool,
    /// The players and the clock of the next game. Other people's games do not change it.
    next_game: NextGame,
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

    last_job: JobId,
    reply: ComputerMove,
    hint: Slot<HintExplanation>,
    /// Whether the hint's move is given, and not only its nudge.
    gives_answer: bool,
    values: Slot<Survey>,
    review: Option<Reviewing>,
    analysis: Option<AnalysisBoard>,
    show_values: bool,
    /// `None` shows the numbers of the moves in an analysis only.
    show_numbers: Option<bool>,

    /// While there is one, it has the board, and the game waits.
    aside: Option<Aside>,
    /// While an exercise is analysed.
    detour: Option<Detour>,
    /// At puzzles.
    skill: Skill,
    /// The person's results, the oldest first, for `auto`.
    past_games: Vec<PastGame>,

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

enum Aside {
    Practice(Box<Practice>),
    Draft(Draft),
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
            skill: Skill::new(preferences.seed),
            is_auto: false,
            next_game: NextGame {
                seats: game.seats().clone(),
                is_auto: preferences.is_auto,
                clock: preferences.terms.control(),
            },
            preferences,
            games_begun: 0,
            game_number: 0,
            tree: GameTree::from(&game),
            game,
            tip: NodeId::ROOT,
            shown: NodeId::ROOT,
            line_end: NodeId::ROOT,
            is_viewing: true,
            origin: Origin::Outside,
            is_kept: false,
            is_on_trial: false,
            last_job: JobId::default(),
            reply: ComputerMove::Idle,
            hint: Slot::Empty,
            values: Slot::Empty,
            gives_answer: false,
            review: None,
            analysis: None,
            show_numbers: None,
            aside: None,
            detour: None,
            past_games: Vec::new(),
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
        if !matches!(command, Command::Tick | Command::Deepen) {
            self.refusal = None;
            self.notice = None;
        }
        match command {
            Command::NewGame(choices) => self.new_game(&choices),
            Command::Practise { on } => self.practise(on),
            Command::Leave => self.leave_aside(),
            Command::Retry => self.retry(),
            Command::ShowNumbers { on } => self.show_numbers = Some(on),
            Command::SetNotation { notation } => self.preferences.notation = Some(notation),
            Command::Dismiss | Command::Tick => {}
            command => match self.aside {
                None => self.handle_in_game(command),
                Some(Aside::Practice(_)) => self.handle_in_practice(command),
                Some(Aside::Draft(_)) => self.handle_in_draft(command),
            },
        }
        self.settle()
    }

    fn handle_in_game(&mut self, command: Command) {
        match command {
            Command::Play { seen, .. } | Command::Follow { seen, .. } if self.is_stale(seen) => {}
            Command::Play { cell, .. } => self.play(cell.into()),
            Command::Choose { choice } => self.choose(choice),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Resign => self.resign(),
            Command::Go { to } => self.go(to),
            Command::PlayOn => self.play_on(),
            Command::Comment { node, text } => self.comment(node, &text),
            Command::Nudge => self.ask_for_hint(false),
            Command::Hint => self.ask_for_hint(true),
            Command::ShowValues { on } => self.set_show_values(on),
            Command::Review => self.ask_for_review(),
            Command::ReviewDeeper => self.review_deeper(),
            Command::Better { node } => self.play_better(node),
            Command::Analyse { on: true } => self.begin_analysis(),
            Command::Analyse { on: false } => self.end_analysis(),
            Command::Deepen => self.deepen(),
            Command::Follow { line, moves, .. } => self.follow(line, moves),
            Command::SetUp => self.set_up(),
            Command::PlayAgain => self.play_again(),
            Command::ResetScore => self.reset_score(),
            _ => {}
        }
    }

    /// Stops the game's clock and its searches, and gives the board to `aside`.
    fn step_aside(&mut self, aside: Aside) {
        self.pause_reply();
        self.pause_review();
        self.forget_advice();
        self.aside = Some(aside);
    }

    fn leave_aside(&mut self) {
        if self.aside.take().is_some() {
            self.show(self.shown);
            self.announce("Back to the game.");
        }
    }

    /// Asks the host to save the game, if it is one to keep.
    fn keep(&mut self) {
        self.effects.change = self.is_kept.then_some(Change::Game);
    }

    /// Starts the jobs that the new state calls for, and hands over the effects.
    fn settle(&mut self) -> Effects {
        self.schedule();
        std::mem::take(&mut self.effects)
    }

    /// Shows the host's own message until the person's next command.
    pub fn notify(&mut self, text: &str) {
        self.notice = Some(tictactoe_text::printable(text));
    }

    /// Reports how keeping the game went. A problem is shown until keeping succeeds.
    pub fn set_save_problem(&mut self, problem: Option<String>) {
        self.save_problem = problem;
    }

    fn refuse(&mut self, reason: &str) {
        let text = tictactoe_text::sentence(reason);
        self.speech.say(text.clone());
        self.refusal = Some(text);
        self.effects.event = Some(Event::Refused(reason.to_owned()));
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The person's choice, or else letters for five in a row.
    fn notation(&self) -> Notation {
        let usual = if self.shown_shape().is_for_stones() {
            Notation::Letters
        } else {
            Notation::Numbers
        };
        self.preferences.notation.unwrap_or(usual)
    }

    pub fn labels(&self) -> Labels {
        Labels::new(self.notation(), self.preferences.base, self.shown_shape())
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
        self.scores.between(&self.scoring_seats())
    }

    /// Whether the computer's level in this game was chosen by `auto`.
    pub fn is_auto(&self) -> bool {
        self.is_auto
    }

    /// `auto` is one opponent, whichever level it plays.
    fn scoring_seats(&self) -> [Seat; 2] {
        self.game.seats().clone().map(|seat| {
            if self.is_auto && seat.has_numbered_level() {
                Seat::outside(form::AUTO)
            } else {
                seat
            }
        })
    }

    fn reset_score(&mut self) {
        self.scores.reset(&self.scoring_seats());
        self.speech.say("The score is reset.".to_owned());
    }
}
