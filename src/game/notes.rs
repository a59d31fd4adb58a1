//! The `#` lines of a `.ttt` file. They mean nothing to us, and are somebody's writing.

use super::tree::{GameTree, NodeId};
use super::{Game, Role};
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

    /// The players of `game`, in which `mover` has just moved, become this game's, unless it is
    /// finished. An outside program does so only by moving. A `#` line keeps the name of a
    /// replaced outside player, and of anyone if this is the only copy of the game.
    pub(crate) fn hand_over(&mut self, game: &Game, mover: Option<Mark>, is_only_copy: bool) {
        if self.outcome().is_none() {
            self.set_terms(game.terms());
        }
        for mark in Mark::BOTH {
            let (old, new) = (self.seat(mark), game.seat(mark));
            let is_untried = new.role() == Role::Outside && mover != Some(mark);
            if old == new || is_untried || self.outcome().is_some() {
                continue;
            }
            if is_only_copy || old.role() == Role::Outside {
                let ply = game
                    .moves()
                    .len()
                    .saturating_sub(usize::from(game.ending().is_none()));
                let note = format!("# Up to move {ply}, {mark} was played by {}", old.name());
                self.node_mut(NodeId::ROOT).notes.push(note);
            }
            self.set_seat(mark, new.clone());
        }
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
