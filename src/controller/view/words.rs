//! The sentences round the board.

use crate::coach::{estimate_text, hint_text};
use crate::controller::Controller;
use crate::controller::jobs::ComputerMove;
use crate::game::{NodeId, Stage};

/// How many moves of an estimate's main line are shown.
pub(super) const GUESSES: usize = 6;

impl Controller {
    pub(in crate::controller) fn rules(&self) -> String {
        let shape = self.tree.start().shape();
        let opening = self.tree.terms().swap2.map_or("", |_| ", swap2");
        format!(
            "{}×{}, {}{opening}",
            shape.rows(),
            shape.cols(),
            shape.goal()
        )
    }

    /// How the game stands at the tip.
    pub(in crate::controller) fn game_status(&self) -> String {
        let turn = self.game.position().turn();
        let title = self.game.title(self.game.actor());
        if let Some(result) = self.game.full_announcement() {
            return result;
        }
        match self.game.stage() {
            _ if matches!(self.reply, ComputerMove::Stalled(_)) => format!("{title} gave no move"),
            _ if self.awaits_computer() => format!("{title} is thinking…"),
            Stage::Place { until } => {
                let number = self.game.moves().len() + 1;
                format!("{title} to place stone {number} of {until} ({turn})")
            }
            Stage::Choose { .. } => format!("{title} to choose a colour"),
            Stage::Move => format!("{title} ({turn}) to move"),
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
            .or_else(|| self.review_remark())
            .or_else(|| self.values_advice())
            .or_else(|| self.review_summary())
            .or_else(|| self.guidance())
            .unwrap_or_default()
    }

    fn hint_advice(&self) -> Option<String> {
        if self.hint.job().is_some() {
            return Some("Looking for a hint…".to_owned());
        }
        Some(hint_text(self.hint.get()?, self.labels()))
    }

    fn review_remark(&self) -> Option<String> {
        if self.review.job().is_some() {
            return Some("Reviewing the game…".to_owned());
        }
        let (review, index, _) = self.review_of(self.shown)?;
        review.comment_in(index, self.labels())
    }

    fn values_advice(&self) -> Option<String> {
        let (survey, turn) = (self.values.get()?, self.shown_turn());
        Some(match &survey.estimate {
            Some(estimate) => estimate_text(estimate, turn, self.labels(), GUESSES),
            None => format!(
                "For {turn}, with perfect play: {}.",
                survey.analysis.verdict
            ),
        })
    }

    fn review_summary(&self) -> Option<String> {
        let review = &self.review.get()?.review;
        if self.shown == self.review_end {
            let remarks = (0..review.moves.len()).filter_map(|index| review.comment(index, 0));
            return Some(match remarks.count() {
                0 => "The review found no mistake that it can prove.".to_owned(),
                1 => "The review marks one move in the list.".to_owned(),
                count => format!("The review marks {count} moves in the list."),
            });
        }
        let (_, _, reviewed) = self.review_of(self.shown)?;
        let estimate = estimate_text(
            reviewed.estimate.as_ref()?,
            reviewed.mark,
            self.labels(),
            GUESSES,
        );
        Some(format!("Before this move: {estimate}"))
    }

    fn guidance(&self) -> Option<String> {
        let text = if self.is_viewing {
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
