//! A review in words.

use super::{Fault, Judgement, Review, ReviewedMove};
use crate::percent;
use tictactoe_rules::{Labels, Mark};
use tictactoe_search::solver::Value;

impl Review {
    /// What there is to say about the move at `index`, with rows and columns numbered from `base`.
    pub fn comment(&self, index: usize, base: usize) -> Option<String> {
        self.comment_in(index, Labels::Numbers { base })
    }

    pub fn comment_in(&self, index: usize, labels: Labels) -> Option<String> {
        let reviewed = self.moves.get(index)?;
        let lost = self.losing_move == Some(index);
        let opening = match reviewed.complaint() {
            Some(complaint) if reviewed.before == Value::Loss => {
                format!("{complaint}, in a game that was already lost")
            }
            Some(complaint) if lost => format!("{complaint}, and lost the game"),
            Some(complaint) => complaint,
            None if self.lost_after == Some(index) => {
                "From here the game is proven lost".to_owned()
            }
            None => return None,
        };
        let is_sure = reviewed.fault.is_some() || reviewed.before != Value::Unknown;
        Some(match reviewed.better.map(|cell| labels.cell(cell)) {
            Some(cell) if is_sure => format!("{opening}: play {cell} instead."),
            Some(cell) => format!("{opening}: {cell} looks better."),
            None => format!("{opening}."),
        })
    }

    /// Where the game was lost, if that is known.
    pub fn conclusion(&self) -> Option<String> {
        let index = self.lost_after?;
        let (number, mark) = (index + 1, self.moves[index].mark);
        Some(match (self.losing_move, self.may_be_lost_earlier()) {
            (Some(_), false) => format!("Move {number} lost the game."),
            (Some(_), true) => format!("The game was lost by move {number} at the latest."),
            (None, false) => format!("Since move {number}, {mark} is lost against perfect play."),
            (None, true) => {
                format!("Since move {number} at the latest, {mark} is lost against perfect play.")
            }
        })
    }
}

impl ReviewedMove {
    fn complaint(&self) -> Option<String> {
        let text = match (self.fault, self.before) {
            (Some(Fault::Forbidden), _) => "Played a forbidden cell",
            (Some(Fault::MissedWin), _) => "Missed a win",
            (Some(Fault::MissedBlock), _) => "Missed a block",
            (Some(Fault::Mistake), Value::Win) => "Let the win slip",
            (Some(Fault::Mistake), _) => "Gave up the draw",
            (None, Value::Win) => self.judgement.map(|_| "Passed up a proven win")?,
            (None, _) => return self.judgement.map(|judgement| self.drop_text(judgement)),
        };
        Some(text.to_owned())
    }

    fn drop_text(&self, judgement: Judgement) -> String {
        let article = if judgement == Judgement::Inaccuracy {
            "An"
        } else {
            "A"
        };
        let before = percent(self.chance_x_before());
        format!(
            "{article} {judgement} (x's chance goes from {before} to {})",
            percent(self.chance_x)
        )
    }

    pub(crate) fn chance_x_before(&self) -> f64 {
        match self.mark {
            Mark::X => self.chance_before,
            Mark::O => 1.0 - self.chance_before,
        }
    }
}
