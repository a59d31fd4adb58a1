//! The sentences round the board.

use super::Mode;
use crate::controller::jobs::ComputerMove;
use crate::controller::{Controller, Exercises};
use tictactoe_coach::{estimate_text, percent};
use tictactoe_game::{NodeId, Stage};
use tictactoe_rules::Outcome;

/// How many moves of an estimate's main line are shown.
const GUESSES: usize = 6;

impl Controller {
    pub(in crate::controller) fn rules(&self) -> String {
        let shape = self.shown_shape();
        let has_swap2 = self.tree.terms().swap2.is_some() && self.aside.is_none();
        let opening = if has_swap2 { ", swap2" } else { "" };
        format!(
            "{}×{}, {}{opening}",
            shape.rows(),
            shape.cols(),
            shape.goal()
        )
    }

    /// The line over the board.
    pub(in crate::controller) fn status(&self) -> String {
        match self.mode() {
            Mode::Game if self.shown == self.tip => self.game_status(),
            Mode::Game => self.place_in_line(),
            Mode::Analysis => match self.tree.node(self.shown).outcome() {
                None => format!("Analysis: {} to move", self.shown_turn()),
                Some(Outcome::Win(mark)) => format!("Analysis: {mark} has won"),
                Some(Outcome::Draw) => "Analysis: a draw".to_owned(),
            },
            Mode::SetUp => format!("Setting up: {} to move", self.shown_position().turn()),
            Mode::Practice => match self.exercise() {
                Some(exercise) => exercise.status(),
                None if self.practice_job().is_some() => "Looking for a puzzle…".to_owned(),
                None => "No puzzle".to_owned(),
            },
        }
    }

    /// How the game stands at the tip.
    pub(in crate::controller) fn game_status(&self) -> String {
        let turn = self.game.position().turn();
        let title = self.game.title(self.game.actor());
        if let Some(result) = self.game.full_announcement() {
            return result;
        }
        let status = match self.game.stage() {
            _ if matches!(self.reply, ComputerMove::Stalled(_)) => format!("{title} gave no move"),
            _ if self.awaits_computer() => format!("{title} is thinking…"),
            Stage::Place { until } => {
                let number = self.game.moves().len() + 1;
                format!("{title} to place stone {number} of {until} ({turn})")
            }
            Stage::Choose { .. } => format!("{title} to choose a colour"),
            Stage::Move => format!("{title} ({turn}) to move"),
        };
        match self.game.pass_notice() {
            Some(notice) => format!("{notice} {status}"),
            None => status,
        }
    }

    pub(in crate::controller) fn place_in_line(&self) -> String {
        let [shown, end] = [self.shown, self.line_end].map(|node| self.tree.node(node).ply());
        let place = if self.is_on_main_line(self.shown) {
            ""
        } else {
            ", in a variation"
        };
        format!("Move {shown} of {end}{place}")
    }

    fn is_on_main_line(&self, node: NodeId) -> bool {
        self.tree
            .path(self.tree.line_end(NodeId::ROOT))
            .contains(&node)
    }

    pub(super) fn alert(&self) -> Option<String> {
        let stall = match &self.reply {
            ComputerMove::Stalled(cause) => Some(format!(
                "The computer gave no move: {cause}. The game waits."
            )),
            _ => None,
        };
        let problems: Vec<String> = self.save_problem.iter().cloned().chain(stall).collect();
        (!problems.is_empty()).then(|| problems.join(" "))
    }

    /// The most useful thing to say about the position shown; empty if there is nothing.
    pub(in crate::controller) fn advice(&self) -> String {
        self.hint_advice()
            .or_else(|| self.advice_aside())
            .or_else(|| self.review_remark())
            .or_else(|| self.values_advice())
            .or_else(|| self.review_summary())
            .or_else(|| self.void_line_remark())
            .or_else(|| self.guidance())
            .unwrap_or_default()
    }

    fn hint_advice(&self) -> Option<String> {
        if self.hint.job().is_some() {
            return Some("Looking for a hint…".to_owned());
        }
        let lesson = self.hint.get()?;
        Some(if self.gives_answer {
            lesson.answer(self.labels())
        } else {
            lesson.nudge()
        })
    }

    fn advice_aside(&self) -> Option<String> {
        if self.mode() == Mode::SetUp {
            return Some("Choose a cell to put a mark on it, and again to take it off.".to_owned());
        }
        let practice = self.practice()?;
        let none = match (&practice.exercise, practice.kind) {
            (Some(exercise), _) => return Some(exercise.advice(self.labels())),
            _ if practice.job.is_some() => "",
            (None, Exercises::Puzzles) => "No puzzle could be made for this board.",
            (None, _) => "This game has no short win with only one first move.",
        };
        Some(none.to_owned())
    }

    fn review_remark(&self) -> Option<String> {
        let (review, index, _) = self.review_of(self.shown)?;
        let remark = review.comment_in(index, self.labels())?;
        let may_be_earlier = review.lost_after == Some(index) && review.may_be_lost_earlier();
        let doubt = if may_be_earlier {
            " It may have been lost earlier."
        } else {
            ""
        };
        // While the review runs, its end is where the person waits for it.
        (self.review_job().is_none() || self.shown != self.line_end).then(|| remark + doubt)
    }

    fn values_advice(&self) -> Option<String> {
        let (survey, turn) = (self.values.get()?, self.shown_turn());
        Some(match &survey.estimate {
            Some(estimate) => estimate_text(estimate, turn, self.labels(), GUESSES),
            None => {
                let verdict = survey.analysis.verdict;
                // A puzzle counts the winner's moves alone.
                let unit = if verdict.plies > Some(1) {
                    ", counting both sides' moves"
                } else {
                    ""
                };
                format!("For {turn}, with perfect play: {verdict}{unit}.")
            }
        })
    }

    fn review_summary(&self) -> Option<String> {
        let reviewing = self.review.as_ref().filter(|_| self.analysis.is_none())?;
        if self.shown == reviewing.end() || reviewing.job.is_some() {
            return Some(reviewing.summary());
        }
        let (_, _, reviewed) = self.review_of(self.shown)?;
        let best = reviewed.estimate.as_ref()?.line[0];
        let choice = if best == reviewed.cell {
            "The engine would have played the same.".to_owned()
        } else {
            format!("The engine would have played {}.", self.labels().cell(best))
        };
        Some(format!(
            "Estimate, not proven: {} for x. {choice}",
            percent(reviewed.chance_x)
        ))
    }

    /// A line that does not win would look like a win that was overlooked. It is still said after the
    /// reply, which from the computer comes at once.
    fn void_line_remark(&self) -> Option<String> {
        let explanation = self.shown_shape().rule().explanation()?;
        let (position, moves) = (self.shown_position(), self.shown_moves());
        let is_void = |&cell| position.board().is_on_a_void_line(cell);
        let is_new = position.outcome().is_none() && moves.iter().rev().take(2).any(is_void);
        is_new.then(|| explanation.to_owned())
    }

    fn guidance(&self) -> Option<String> {
        let text = if self.analysis.is_some() {
            "You move for both sides."
        } else if self.is_viewing {
            "This game is open for viewing."
        } else if self.shown != self.tip && self.obstacle_to_play().is_none() {
            "A move here starts another line. The present one is kept."
        } else if self.tree.outcome().is_some() && self.tip != self.tree.line_end(NodeId::ROOT) {
            "The game is finished and keeps its result. Moves from here are a variation."
        } else if self.obstacle_to_play().is_some() {
            return None;
        } else {
            match self.shown_stage().0 {
                Stage::Place { .. } => "Keep it even: your opponent then chooses a colour.",
                Stage::Choose { .. } => "White (o) moves next.",
                Stage::Move if self.game.moves().is_empty() => {
                    self.game.start().shape().rule().explanation()?
                }
                Stage::Move => return None,
            }
        };
        Some(text.to_owned())
    }
}
