//! Builds a tree from a file's moves, checking each one.

use super::Seat;
use super::tree::{GameTree, NodeId, Step};
use crate::rules::{MoveError, Outcome, Position};

/// Why a step cannot be added.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum BuildError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("the game is too large: the limit is {MAX_MOVES} moves, variations included")]
    TooLarge,
}

/// Keeps the memory for one game, and the time to save it after each move, within bounds.
pub(crate) const MAX_MOVES: usize = 250_000;

/// A tree, and a place in it where the next step goes.
pub(crate) struct TreeBuilder {
    pub tree: GameTree,
    node: NodeId,
    position: Position,
    /// Whether the next step begins a variation.
    branches: bool,
}

impl TreeBuilder {
    pub fn new(start: Position, seats: [Seat; 2]) -> TreeBuilder {
        TreeBuilder {
            position: start.clone(),
            tree: GameTree::new(start, seats),
            node: NodeId::ROOT,
            branches: false,
        }
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_over(&self) -> bool {
        self.tree.node(self.node).outcome().is_some()
    }

    pub fn branches(&self) -> bool {
        self.branches
    }

    /// Makes the next step the first of a variation.
    pub fn branch(&mut self) {
        self.branches = true;
    }

    pub fn add(&mut self, step: Step) -> Result<(), BuildError> {
        if self.is_over() {
            return Err(MoveError::GameOver.into());
        }
        if self.tree.size() > MAX_MOVES {
            return Err(BuildError::TooLarge);
        }
        let outcome = match step {
            Step::Move(cell) => {
                self.position.play(cell)?;
                self.position.outcome()
            }
            Step::Concede(loser, _) => Some(Outcome::Win(loser.other())),
        };
        self.node = if self.branches || self.tree.node(self.node).main().is_some() {
            self.tree.add(self.node, step, outcome)
        } else {
            self.tree.extend(self.node, step, outcome)
        };
        self.branches = false;
        Ok(())
    }

    /// Goes back to `earlier`, which is on the way to the current node.
    pub fn back_to(&mut self, earlier: NodeId) {
        while self.node != earlier {
            let node = self.tree.node(self.node);
            if let Some(cell) = node.cell() {
                self.position.take_back(cell);
            }
            self.node = node.parent().expect("the earlier node is an ancestor");
        }
        self.branches = false;
    }
}
