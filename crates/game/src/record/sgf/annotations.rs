//! What a node says beside its move: comments, `#` lines and details.

use super::syntax::Property;
use super::{NOTE_COUNT, is_detail};
use crate::record::RecordError;
use crate::record::notes::{add_note, check_note_count};
use crate::{Details, TreeBuilder};

/// What has been read and is not yet in the tree.
#[derive(Default)]
pub(super) struct Annotations {
    /// The value of `GC`, which comments on the whole game. It comes before the node's own comment.
    game_comment: String,
    comment: String,
    /// The maximum number of lines at the end of the comment that are `#` lines.
    note_count: usize,
    details: Details,
    notes_so_far: usize,
}

impl Annotations {
    pub fn take(&mut self, property: &Property) {
        let add_lines = |text: &mut String| {
            for value in property.values() {
                text.extend([&value, "\n"]);
            }
        };
        match &*property.name {
            "C" => add_lines(&mut self.comment),
            NOTE_COUNT => self.note_count = property.value().parse().unwrap_or(0),
            // The root gets these from the main line as a whole.
            "RU" | "RE" => {}
            name if is_detail(name) => {
                if name == "GC" {
                    add_lines(&mut self.game_comment);
                }
                self.details.add(name, property.values());
            }
            _ => {}
        }
    }

    /// Discards the details, for a position that will not be in the tree.
    pub fn drop_details(&mut self) {
        self.details = Details::default();
    }

    /// Moves everything to the builder's current node.
    pub fn attach(&mut self, builder: &mut TreeBuilder) -> Result<(), RecordError> {
        let last_lines = self
            .comment
            .split_inclusive('\n')
            .rev()
            .take(self.note_count);
        let notes = last_lines.take_while(|line| line.starts_with('#'));
        self.notes_so_far += notes.clone().count();
        check_note_count(self.notes_so_far)?;
        let length: usize = notes.map(str::len).sum();
        let (comment, notes) = self.comment.split_at(self.comment.len() - length);

        for text in [&self.game_comment, comment] {
            if let Some(text) = text.strip_suffix('\n') {
                builder.comment(text);
            }
        }
        let node = builder.node();
        let node = builder.tree.node_mut(node);
        node.details.append(std::mem::take(&mut self.details));
        for note in notes.lines() {
            add_note(node, note.trim().to_owned());
        }
        *self = Annotations {
            notes_so_far: self.notes_so_far,
            ..Annotations::default()
        };
        Ok(())
    }
}
