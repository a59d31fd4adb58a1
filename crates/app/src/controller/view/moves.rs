//! The list of moves.

use crate::controller::Controller;
use serde::Serialize;
use tictactoe_coach::{ReviewedMove, percent};
use tictactoe_game::{Ending, NodeId, Step};
use tictactoe_rules::Mark;
use tictactoe_search::solver::Value;

/// The most variations that are offered at one move. `OtherLine` reaches the rest.
const MAX_FORKS: usize = 12;

/// A move, or an ending such as a resignation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedMove {
    pub node: NodeId,
    /// Counted from 1. Only a move has one.
    pub number: Option<usize>,
    pub mark: char,
    /// Such as `1 2` or `resigns`.
    pub text: String,
    pub has_comment: bool,
    /// From the review: how the game stands after it, what was wrong, and what to play instead.
    pub verdict: Option<String>,
    pub remark: Option<String>,
    pub better: Option<String>,
    /// What else has been played in its place.
    pub forks: Vec<Fork>,
}

/// The first step of another line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fork {
    pub node: NodeId,
    pub text: String,
}

impl Controller {
    pub(super) fn entries(&self) -> Vec<ListedMove> {
        let path = self.tree.path(self.line_end);
        path.into_iter()
            .filter_map(|node| self.entry(node))
            .collect()
    }

    pub(super) fn entry(&self, id: NodeId) -> Option<ListedMove> {
        let node = self.tree.node(id);
        let (mark, text) = self.step_words(id)?;
        let review = self.review_of(id);
        Some(ListedMove {
            node: id,
            number: node.cell().map(|_| node.ply()),
            mark: mark.letter(),
            text,
            has_comment: !node.comment().is_empty(),
            verdict: review.map(|(_, _, reviewed)| verdict(reviewed)),
            remark: review.and_then(|(review, index, _)| review.comment_in(index, self.labels())),
            better: review.and_then(|(_, _, reviewed)| Some(self.labels().cell(reviewed.better?))),
            forks: self.forks(node.parent()?, Some(id)),
        })
    }

    /// The steps from `parent`, but for `taken`.
    pub(super) fn forks(&self, parent: NodeId, taken: Option<NodeId>) -> Vec<Fork> {
        let others = self
            .tree
            .node(parent)
            .children()
            .filter(|&node| Some(node) != taken);
        let fork = |node| self.step_words(node).map(|(_, text)| Fork { node, text });
        others.take(MAX_FORKS).filter_map(fork).collect()
    }

    fn step_words(&self, id: NodeId) -> Option<(Mark, String)> {
        let node = self.tree.node(id);
        Some(match node.step()? {
            Step::Move(cell) => (self.tree.mover(node), self.labels().cell(cell)),
            Step::End(Ending::Concede(mark, how)) => (mark, how.verb().to_owned()),
            Step::End(Ending::Draw) => (self.tree.turn_at(node), "draws".to_owned()),
        })
    }
}

/// A chance is always x's.
fn verdict(reviewed: &ReviewedMove) -> String {
    match reviewed.after {
        Value::Win => format!("{} wins", reviewed.mark),
        Value::Loss => format!("{} wins", reviewed.mark.other()),
        Value::Draw => "draw".to_owned(),
        Value::Unknown if reviewed.is_rated => format!("x {}", percent(reviewed.chance_x)),
        Value::Unknown => "…".to_owned(),
    }
}
