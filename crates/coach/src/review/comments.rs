//! A review as messages.

use super::{Fault, Review, ReviewedMove};
use tictactoe_messages::{Mistake, Remark, chance};
use tictactoe_rules::{Labels, Mark};
use tictactoe_search::solver::Value;

impl Review {
    /// What there is to say about the move at `index`, with rows and columns numbered from `base`.
    pub fn comment(&self, index: usize, base: usize) -> Option<String> {
        let remark = self.comment_in(index, Labels::Numbers { base })?;
        Some(remark.to_string())
    }
}

/// These are for this project's other crates, and may change.
impl Review {
    /// The same comment as a message, with cells named by `labels`.
    pub fn comment_in(&self, index: usize, labels: Labels) -> Option<Remark> {
        let reviewed = self.moves.get(index)?;
        let mistake = match reviewed.mistake().map(Box::new) {
            Some(mistake) if reviewed.before == Value::Loss => Mistake::InLostGame { mistake },
            Some(mistake) if self.losing_move == Some(index) => Mistake::LostTheGame { mistake },
            Some(mistake) => *mistake,
            None if self.lost_after == Some(index) => Mistake::ProvenLost,
            None => return None,
        };
        let is_sure = reviewed.fault.is_some() || reviewed.before != Value::Unknown;
        Some(match reviewed.better.map(|cell| labels.cell(cell)) {
            Some(cell) if is_sure => Remark::PlayInstead { mistake, cell },
            Some(cell) => Remark::LooksBetter { mistake, cell },
            None => Remark::Mistake { mistake },
        })
    }

    /// Where the game was lost, if that is known.
    pub fn conclusion(&self) -> Option<Remark> {
        let index = self.lost_after?;
        let (number, mark) = (index + 1, self.moves[index].mark);
        let may_be_earlier = self.may_be_lost_earlier();
        Some(match self.losing_move {
            Some(_) => Remark::LosingMove {
                number,
                may_be_earlier,
            },
            None => Remark::LostSince {
                number,
                mark,
                may_be_earlier,
            },
        })
    }
}

impl ReviewedMove {
    fn mistake(&self) -> Option<Mistake> {
        Some(match (self.fault, self.before) {
            (Some(Fault::Forbidden), _) => Mistake::Forbidden,
            (Some(Fault::MissedWin), _) => Mistake::MissedWin,
            (Some(Fault::MissedBlock), _) => Mistake::MissedBlock,
            (Some(Fault::Mistake), Value::Win) => Mistake::LetWinSlip,
            (Some(Fault::Mistake), _) => Mistake::GaveUpDraw,
            (None, Value::Win) => self.judgement.map(|_| Mistake::PassedUpWin)?,
            (None, _) => Mistake::ChanceDrops {
                judgement: self.judgement?.to_string(),
                before: chance(self.chance_x_before()),
                after: chance(self.chance_x),
            },
        })
    }

    pub(crate) fn chance_x_before(&self) -> f64 {
        match self.mark {
            Mark::X => self.chance_before,
            Mark::O => 1.0 - self.chance_before,
        }
    }
}
