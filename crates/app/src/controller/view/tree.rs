//! All the variations, as indented rows. Each stands below the move that it replaces.

use super::ListedMove;
use crate::controller::Controller;
use serde::Serialize;
use tictactoe_game::NodeId;

/// A game with more nodes than this is listed one line at a time.
const MAX_NODES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeRow {
    /// 0 for the main line.
    pub depth: usize,
    pub moves: Vec<ListedMove>,
}

/// A row that is still to be made.
struct Pending {
    depth: usize,
    /// The first move of a variation, or else the node after which a broken row goes on.
    node: NodeId,
    lists_node: bool,
}

impl Controller {
    pub(super) fn tree_rows(&self) -> Vec<TreeRow> {
        if self.open.tree.size() > MAX_NODES {
            return Vec::new();
        }
        let mut rows = Vec::new();
        let mut stack = vec![Pending {
            depth: 0,
            node: NodeId::ROOT,
            lists_node: false,
        }];
        while let Some(Pending {
            depth,
            mut node,
            lists_node,
        }) = stack.pop()
        {
            let mut nodes = Vec::from_iter(lists_node.then_some(node));
            loop {
                let (main, variations) = (
                    self.open.tree.node(node).main(),
                    self.open.tree.node(node).variations(),
                );
                nodes.extend(main);
                match main {
                    Some(next) if variations.is_empty() => node = next,
                    _ => {
                        stack.extend(main.map(|node| Pending {
                            depth,
                            node,
                            lists_node: false,
                        }));
                        let variation = |&node| Pending {
                            depth: depth + 1,
                            node,
                            lists_node: true,
                        };
                        stack.extend(variations.iter().rev().map(variation));
                        break;
                    }
                }
            }
            if !nodes.is_empty() {
                let moves = nodes.into_iter().filter_map(|node| self.listed_move(node));
                rows.push(TreeRow {
                    depth,
                    moves: moves.collect(),
                });
            }
        }
        rows
    }
}
