//! The `#` lines of a `.ttt` file. They mean nothing to us, and are somebody's writing.

use super::tree::{GameTree, NodeId};
use super::{Role, Seat};
use crate::rules::Mark;
use std::collections::HashMap;

impl GameTree {
    fn notes(&self) -> impl Iterator<Item = &String> {
        let among_moves = self.nodes().flat_map(|node| &self.node(node).notes);
        self.preamble
            .iter()
            .chain(among_moves)
            .chain(&self.postscript)
    }

    /// Gives `mark` to another player after `ply` moves, unless the game is finished. The name of
    /// a player from outside stays on in a `#` line.
    pub(crate) fn hand_over(&mut self, mark: Mark, seat: &Seat, ply: usize) {
        let old = self.seat(mark);
        if old == seat || self.outcome().is_some() {
            return;
        }
        if old.role() == Role::Outside {
            let note = format!("# Up to move {ply}, {mark} was played by {}", old.name());
            self.node_mut(NodeId::ROOT).notes.push(note);
        }
        self.set_seat(mark, seat.clone());
    }

    /// Takes over those of `other`'s `#` lines that this tree lacks. Each goes after the same move
    /// as there, or else where the two trees part.
    pub(crate) fn adopt_notes(&mut self, other: &GameTree) {
        let mut present: HashMap<String, usize> = HashMap::new();
        for note in self.notes() {
            *present.entry(note.clone()).or_default() += 1;
        }
        let mut missing = |notes: &[String]| {
            let mut missing = Vec::new();
            for note in notes {
                match present.get_mut(note) {
                    Some(count @ 1..) => *count -= 1,
                    _ => missing.push(note.clone()),
                }
            }
            missing
        };

        self.preamble.extend(missing(&other.preamble));
        let nearest = self.nearest_nodes(other);
        for id in other.nodes() {
            self.node_mut(nearest[id.0].0)
                .notes
                .extend(missing(&other.node(id).notes));
        }
        self.postscript.extend(missing(&other.postscript));
    }
}
