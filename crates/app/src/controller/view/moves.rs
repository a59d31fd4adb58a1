//! The list of moves.

use crate::controller::Controller;
use serde::Serialize;
use tictactoe_coach::ReviewedMove;
use tictactoe_game::{Ending, NodeId, Step};
use tictactoe_messages::{Label, Remark, chance};
use tictactoe_rules::Mark;
use tictactoe_search::solver::Value;

/// The most variations that are offered at one move. `OtherLine` reaches the rest.
const MAX_BRANCHES: usize = 12;

/// A move, or an ending such as a resignation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedMove {
    pub node: NodeId,
    /// The move's number, counted from 1. An ending has none.
    pub number: Option<usize>,
    pub mark: Mark,
    /// Such as `1 2` or `resigns`.
    pub text: Label,
    pub has_comment: bool,
    /// From the review: how the game stands after it, what was wrong, and what to play instead.
    pub verdict: Option<Label>,
    pub remark: Option<Remark>,
    pub better: Option<String>,
    /// What else has been played in its place.
    pub forks: Vec<Branch>,
}

/// The first step of another line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Branch {
    pub node: NodeId,
    pub text: Label,
}

impl Controller {
    pub(super) fn listed_moves(&self) -> Vec<ListedMove> {
        let path = self.open.tree.path(self.open.line_end);
        path.into_iter()
            .filter_map(|node| self.listed_move(node))
            .collect()
    }

    pub(super) fn listed_move(&self, id: NodeId) -> Option<ListedMove> {
        let node = self.open.tree.node(id);
        let (mark, text) = self.step_words(id)?;
        let review = self.open.review_of(id);
        Some(ListedMove {
            node: id,
            number: node.cell().map(|_| node.ply()),
            mark,
            text,
            has_comment: !node.comment().is_empty(),
            verdict: review.map(|(_, _, reviewed)| verdict(reviewed)),
            remark: review.and_then(|(review, index, _)| review.verdict(index, self.labels())),
            better: review.and_then(|(_, _, reviewed)| Some(self.labels().cell(reviewed.better?))),
            forks: self.branches(node.parent()?, Some(id)),
        })
    }

    /// The steps that follow `parent`, other than `taken`.
    pub(super) fn branches(&self, parent: NodeId, taken: Option<NodeId>) -> Vec<Branch> {
        let others = self
            .open
            .tree
            .node(parent)
            .children()
            .filter(|&node| Some(node) != taken);
        let branch = |node| self.step_words(node).map(|(_, text)| Branch { node, text });
        others.take(MAX_BRANCHES).filter_map(branch).collect()
    }

    fn step_words(&self, id: NodeId) -> Option<(Mark, Label)> {
        let node = self.open.tree.node(id);
        Some(match node.step()? {
            Step::Move(cell) => (
                self.open.tree.mover(node),
                Label::Cell {
                    cell: self.labels().cell(cell),
                },
            ),
            Step::End(Ending::Concede(mark, how)) => (mark, Label::Concedes { how }),
            Step::End(Ending::Draw) => (self.open.tree.turn_at(node), Label::Draws),
        })
    }
}

/// How the game stands after a move. A chance is always x's.
fn verdict(reviewed: &ReviewedMove) -> Label {
    let (mark, chance) = (reviewed.mark, chance(reviewed.chance_x));
    match reviewed.after {
        Value::Win => Label::Wins { mark },
        Value::Loss => Label::Wins { mark: mark.other() },
        Value::Draw => Label::Draw,
        Value::Unknown if reviewed.is_rated => Label::ChanceOfX { chance },
        Value::Unknown => Label::NotRated,
    }
}
