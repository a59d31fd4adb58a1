//! All that a front end draws. A cursor, scrolling and zoom are its own.

mod board;
mod moves;
mod words;

pub use board::{BoardView, Label, LabelKind, Suggestion};
pub use moves::{Fork, ListedMove};

use super::jobs::ComputerMove;
use super::{Choices, Controller, Place};
use crate::game::{NodeId, Score, Stage};
use crate::json::CellJson;
use crate::rules::{Mark, Outcome};
use serde::Serialize;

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

    pub viewing: bool,
    pub show_values: bool,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    pub review: bool,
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
        let status_mark = match self.game.outcome() {
            None if matches!(self.game.stage(), Stage::Choose { .. }) => None,
            None => Some(self.game.position().turn()),
            Some(Outcome::Win(mark)) => Some(mark),
            Some(Outcome::Draw) => None,
        };
        View {
            game_number: self.game_number,
            rules: self.rules(),
            board: self.board_view(),
            spotlight: self.spotlight,
            seats: Mark::BOTH.map(|mark| self.seat_view(mark, score)),
            draws: score.draws(),
            status: if is_at_tip {
                self.game_status()
            } else {
                self.place_in_line()
            },
            status_mark: status_mark.filter(|_| is_at_tip).map(Mark::letter),
            thinking: is_at_tip && matches!(self.reply, ComputerMove::Thinking(_)),
            advice: self.refusal.clone().unwrap_or_else(|| self.advice()),
            refusal: self.refusal.clone(),
            alert: self.alert(),
            notice: self.notice.clone(),
            announcements: self.speech.0.iter().cloned().collect(),
            moves: self.entries(),
            undone: self.forks(self.line_end, None),
            shown: self.shown,
            comment: self.tree.node(self.shown).comment().to_owned(),
            viewing: self.is_viewing,
            show_values: self.show_values,
            can: self.controls(score),
            choices: self.choices(),
            busy: self.wanted_jobs().next().is_some(),
        }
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
            play_on: self.can_play_on(),
            play_again: self.can_play_again(),
            reset_score: score != Score::default(),
            retry: self.can_retry(),
            back: reaches(Place::Back),
            forward: reaches(Place::Forward),
            latest: reaches(Place::Latest),
            other_line: reaches(Place::OtherLine),
        }
    }
}
