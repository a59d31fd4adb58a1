//! All that a front end draws. A cursor, scrolling and zoom are its own.

mod board;
mod coach;
mod moves;
mod tree;
mod words;

pub use board::{BoardView, Label, LabelKind, Suggestion};
pub use coach::{AnalysisView, Mode, PracticeView, ReviewView};
pub use moves::{Fork, ListedMove};
pub use tree::TreeRow;

use super::jobs::ComputerMove;
use super::{Choices, Controller, Place};
use serde::Serialize;
use tictactoe_coach::json::CellJson;
use tictactoe_game::{NodeId, Score, Stage};
use tictactoe_rules::{Mark, Outcome};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub game_number: u64,
    /// Such as `3×3, 3 in a row`.
    pub rules: String,
    pub board: BoardView,
    pub spotlight: Spotlight,
    /// x and then o.
    pub seats: [SeatView; 2],
    pub draws: usize,

    pub status: String,
    /// The side to move or the winner, if the status is about one.
    pub status_mark: Option<char>,
    pub thinking: bool,
    pub advice: String,
    /// Why the last command did nothing. The advice says so too.
    pub refusal: Option<String>,
    /// A problem that lasts. `Retry` may end it.
    pub alert: Option<String>,
    /// News that stands until the next command.
    pub notice: Option<String>,
    /// The latest, the oldest first. Each is to be spoken once.
    pub announcements: Vec<Announcement>,

    /// The line that is listed.
    pub moves: Vec<ListedMove>,
    /// Moves that were played after the end of that line, and undone.
    pub undone: Vec<Fork>,
    pub shown: NodeId,
    /// On the position shown.
    pub comment: String,

    pub mode: Mode,
    pub review: Option<ReviewView>,
    pub analysis: Option<AnalysisView>,
    pub practice: Option<PracticeView>,

    pub viewing: bool,
    pub show_values: bool,
    pub show_numbers: bool,
    pub can: Controls,
    /// The form for another game like this one.
    pub choices: Choices,
    /// Whether a job is running, so that the view will change by itself.
    pub busy: bool,
}

/// The cell that the latest event was about, for a board too large to be seen whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Spotlight {
    /// Changes with each event. Between events, the view is the person's to move.
    pub id: u64,
    pub cell: Option<CellJson>,
    /// The person's own last move, which showing `cell` must not push out of sight.
    pub beside: Option<CellJson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub mark: char,
    pub name: String,
    pub wins: usize,
    pub to_move: bool,
    pub clock: Option<ClockView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ClockView {
    /// Left when the view was made. A front end counts down from there.
    pub millis: u64,
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Announcement {
    /// Counts up.
    pub id: u64,
    pub text: String,
}

/// Which commands would do something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    pub play: bool,
    /// A colour, and two more stones, in an opening.
    pub choose: bool,
    pub add: bool,
    pub undo: bool,
    pub redo: bool,
    pub resign: bool,
    pub hint: bool,
    /// Until the nudge or the hint has been given.
    pub nudge: bool,
    pub review: bool,
    pub review_deeper: bool,
    /// Try them again.
    pub mistakes: bool,
    pub game_puzzles: bool,
    pub next_exercise: bool,
    pub analyse: bool,
    pub deepen: bool,
    pub play_on: bool,
    pub play_again: bool,
    pub reset_score: bool,
    pub retry: bool,
    pub back: bool,
    pub forward: bool,
    pub latest: bool,
    pub other_line: bool,
}

impl Controller {
    pub fn view(&self) -> View {
        let score = self.score();
        let is_at_tip = self.shown == self.tip;
        View {
            game_number: self.game_number,
            rules: self.rules(),
            board: self.board_view(),
            spotlight: self.spotlight,
            seats: Mark::BOTH.map(|mark| self.seat_view(mark, score)),
            draws: score.draws(),
            status: self.status(),
            status_mark: self.status_mark().map(Mark::letter),
            thinking: is_at_tip && matches!(self.reply, ComputerMove::Thinking(_)),
            advice: self.refusal.clone().unwrap_or_else(|| self.advice()),
            refusal: self.refusal.clone(),
            alert: self.alert(),
            notice: self.notice.clone(),
            announcements: self.speech.0.iter().cloned().collect(),
            moves: if self.aside.is_none() {
                self.entries()
            } else {
                Vec::new()
            },
            undone: if self.aside.is_none() {
                self.forks(self.line_end, None)
            } else {
                Vec::new()
            },
            shown: self.shown,
            comment: if self.aside.is_none() {
                self.tree.node(self.shown).comment().to_owned()
            } else {
                String::new()
            },
            mode: self.mode(),
            review: self.review_view(),
            analysis: self.analysis_view(),
            practice: self.practice_view(),
            show_numbers: self.shows_numbers(),
            viewing: self.is_viewing,
            show_values: self.show_values,
            can: self.controls(score),
            choices: self.choices(),
            busy: self.wanted_jobs().next().is_some(),
        }
    }

    fn status_mark(&self) -> Option<Mark> {
        match (self.mode(), self.game.outcome()) {
            (Mode::Practice, _) => Some(self.exercise()?.start().turn()),
            (Mode::SetUp, _) => Some(self.shown_position().turn()),
            (Mode::Analysis, _) => match self.tree.node(self.shown).outcome() {
                None => Some(self.shown_turn()),
                Some(Outcome::Win(mark)) => Some(mark),
                Some(Outcome::Draw) => None,
            },
            _ if self.shown != self.tip => None,
            (_, None) if matches!(self.game.stage(), Stage::Choose { .. }) => None,
            (_, None) => Some(self.game.position().turn()),
            (_, Some(Outcome::Win(mark))) => Some(mark),
            (_, Some(Outcome::Draw)) => None,
        }
    }

    fn shows_numbers(&self) -> bool {
        self.show_numbers
            .unwrap_or(matches!(self.mode(), Mode::Analysis | Mode::Practice))
    }

    fn seat_view(&self, mark: Mark, score: Score) -> SeatView {
        SeatView {
            mark: mark.letter(),
            name: self.game.seat(mark).name().to_owned(),
            wins: score.wins(mark),
            to_move: self.tree.node(self.shown).outcome().is_none() && self.shown_stage().1 == mark,
            clock: self.time_left(mark).map(|left| ClockView {
                millis: left.as_millis() as u64,
                running: self.running_clock() == Some(mark),
            }),
        }
    }

    fn controls(&self, score: Score) -> Controls {
        let is_unhinted = self.hint.get().is_none() && !self.gives_answer;
        let mut can = match self.mode() {
            Mode::Game | Mode::Analysis => self.game_controls(score),
            Mode::SetUp => Controls {
                play: true,
                analyse: true,
                ..Controls::default()
            },
            Mode::Practice => Controls {
                play: self.can_try(),
                hint: self.can_try(),
                undo: self.can_try_again(),
                next_exercise: self.can_go_to_next_exercise(),
                analyse: self.exercise().is_some(),
                ..Controls::default()
            },
        };
        can.nudge = can.hint && is_unhinted;
        can.retry = self.can_retry();
        can
    }

    fn game_controls(&self, score: Score) -> Controls {
        let reaches = |place| self.destination(place).is_some();
        let stage = Some(self.shown_stage().0).filter(|_| self.obstacle_to_play().is_none());
        Controls {
            play: matches!(stage, Some(Stage::Move | Stage::Place { .. })),
            choose: matches!(stage, Some(Stage::Choose { .. })),
            add: stage == Some(Stage::Choose { may_add: true }),
            undo: self.can_undo(),
            redo: self.can_redo(),
            resign: self.can_resign(),
            hint: self.can_hint(),
            review: self.can_review(),
            review_deeper: self.can_review_deeper(),
            mistakes: self.mistaken_moves().next().is_some(),
            game_puzzles: self.tree.node(self.line_end).ply() > 0,
            analyse: self.can_analyse(),
            deepen: self.can_deepen(),
            play_on: self.can_play_on(),
            play_again: self.can_play_again(),
            reset_score: score != Score::default(),
            back: reaches(Place::Back),
            forward: reaches(Place::Forward),
            latest: reaches(Place::Latest),
            other_line: reaches(Place::OtherLine),
            ..Controls::default()
        }
    }
}
