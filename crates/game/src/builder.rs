//! Builds a tree from a file's moves, checking each one.

use super::Seat;
use super::tree::{GameTree, NodeId, Step};
use std::collections::HashMap;
use tictactoe_rules::{MoveError, Position};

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
    /// Several parts of a file can comment on one node.
    comments: HashMap<NodeId, String>,
    steps: usize,
    node: NodeId,
    position: Position,
    /// Whether the next step begins a variation.
    branches: bool,
}

impl TreeBuilder {
    pub fn new(start: Position, seats: [Seat; 2]) -> TreeBuilder {
        TreeBuilder {
            position: start.after_pass(),
            tree: GameTree::new(start, seats),
            comments: HashMap::new(),
            steps: 0,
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

    /// Adds a step after the current node. If the tree already has that step, the builder follows
    /// it, so that no line is stored twice.
    pub fn add(&mut self, step: Step) -> Result<(), BuildError> {
        if self.is_over() {
            return Err(MoveError::GameOver.into());
        }
        self.steps += 1;
        if self.steps > MAX_MOVES {
            return Err(BuildError::TooLarge);
        }
        let outcome = match step {
            Step::Move(cell) => {
                self.position.replay(cell)?;
                self.position.outcome()
            }
            Step::End(ending) => Some(ending.outcome()),
        };
        let goes_on = !self.branches && self.tree.node(self.node).main().is_none();
        let child = self.tree.find_or_add(self.node, step, outcome, goes_on);
        if goes_on {
            self.tree.set_main(self.node, Some(child));
        }
        self.node = child;
        self.tree.set_turn(self.node, self.position.turn());
        self.branches = false;
        Ok(())
    }

    /// Adds a line to the comment on the current node.
    pub fn comment(&mut self, line: &str) {
        self.comments
            .entry(self.node)
            .or_default()
            .extend([line, "\n"]);
    }

    /// Returns the tree, with a main line that ends at `main_end`.
    pub fn finish(mut self, main_end: NodeId) -> GameTree {
        for (node, comment) in self.comments {
            self.tree.set_comment(node, &comment);
        }
        // A variation that repeats part of the main line may have led it elsewhere.
        let path = self.tree.path(main_end);
        for (index, &node) in path.iter().enumerate() {
            self.tree.set_main(node, path.get(index + 1).copied());
        }
        self.tree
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
