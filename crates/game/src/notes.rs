//! The `#` lines of a `.ttt` file. They are the user's own notes, which are kept and never
//! interpreted.

use super::Details;
use super::tree::{GameTree, NodeId};
use std::collections::{HashMap, HashSet};
use tictactoe_rules::Mark;

impl GameTree {
    pub fn notes(&self) -> impl Iterator<Item = &String> {
        let among_moves = self.nodes().flat_map(|node| &self.node(node).notes);
        self.preamble
            .iter()
            .chain(among_moves)
            .chain(&self.postscript)
    }

    /// Copies the `#` lines of `other` that this tree lacks. Each goes after the same move as in
    /// `other`, or else where the two trees diverge. Details are copied only from the same game.
    pub fn adopt_notes(&mut self, other: &GameTree) {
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

        if self.continues(other, &nearest) {
            for id in other.nodes() {
                let ours = &mut self.node_mut(nearest[id.0].0).details;
                ours.append(properties_lacking(ours, &other.node(id).details));
            }
        }
    }

    /// Whether every detail of `old` is in this tree, or would be after `adopt_notes`.
    pub(super) fn keeps_details_of(&self, old: &GameTree) -> bool {
        let nearest = self.nearest_nodes(old);
        let continues = self.continues(old, &nearest);
        old.nodes().all(|id| {
            let (ours, is_same) = nearest[id.0];
            let (mut ours, theirs) = (self.node(ours).details.clone(), &old.node(id).details);
            if continues {
                ours.append(properties_lacking(&ours, theirs));
            }
            let ours: HashSet<_> = ours.iter().filter(|_| is_same).collect();
            theirs.iter().all(|detail| ours.contains(&detail))
        })
    }

    /// Whether this tree has the players and all the moves of `old`, whose `nearest` nodes are given.
    fn continues(&self, old: &GameTree, nearest: &[(NodeId, bool)]) -> bool {
        let has_same_player = |mark| self.seat(mark).name() == old.seat(mark).name();
        Mark::BOTH.into_iter().all(has_same_player) && nearest.iter().all(|&(_, is_same)| is_same)
    }
}

/// The properties of `theirs` for which `ours` has no value.
fn properties_lacking(ours: &Details, theirs: &Details) -> Details {
    let present: HashSet<&str> = ours.iter().map(|(name, _)| name).collect();
    let mut lacking = Details::default();
    for (name, value) in theirs.iter().filter(|(name, _)| !present.contains(name)) {
        lacking.add(name, [value]);
    }
    lacking
}
