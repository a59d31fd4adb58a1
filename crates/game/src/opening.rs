//! The moves of a game that its players did not choose, such as a tournament's set opening.

use super::record::MOVE_TIME;
use super::{Game, GameTree, NodeId};

/// The key in a node's details that marks its move as given. The key is our own.
pub(crate) const GIVEN: &str = "GIVEN";
/// c-gomoku-cli gives each move of its opening this comment.
const GIVEN_COMMENT: &str = "opening move";

/// These are for this project's other crates, and may change.
impl Game {
    /// Says that the moves so far were given to the players.
    pub fn end_set_opening(&mut self) {
        self.given_moves = self.moves.len();
    }

    /// How many of the first moves were given, or were placed under swap2 before the colours were chosen.
    pub fn opening_moves(&self) -> usize {
        self.given_moves
            .max(self.terms.fixed_stones())
            .min(self.moves.len())
    }
}

impl GameTree {
    /// How many of the first moves on the way to `end` were given. Gomocup's records have a time for each
    /// move but those.
    pub(super) fn given_moves(&self, end: NodeId) -> usize {
        let path = self.path(end);
        let moves = || {
            path.iter()
                .map(|&node| self.node(node))
                .filter(|node| node.cell().is_some())
        };
        let marked = moves().take_while(|node| {
            node.details.get(GIVEN).is_some() || node.comment() == GIVEN_COMMENT
        });
        let untimed = moves().position(|node| node.details.get(MOVE_TIME).is_some());
        marked.count().max(untimed.unwrap_or(0))
    }

    /// Marks the first moves of the main line as given.
    pub(super) fn mark_given_moves(&mut self, count: usize) {
        for node in self
            .path(self.line_end(NodeId::ROOT))
            .into_iter()
            .skip(1)
            .take(count)
        {
            self.node_mut(node).details.add(GIVEN, [""]);
        }
    }
}
