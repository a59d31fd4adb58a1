//! The `#` lines of a `.ttt` file. They mean nothing to us, and are somebody's writing.

use super::tree::GameTree;
use std::collections::HashMap;

impl GameTree {
    pub(crate) fn notes(&self) -> impl Iterator<Item = &String> {
        let among_moves = self.nodes().flat_map(|node| &self.node(node).notes);
        self.preamble
            .iter()
            .chain(among_moves)
            .chain(&self.postscript)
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
