//! What a tab stores, so that it outlasts its table.

use super::body::MAX_MESSAGE;
use crate::cli::session::Session;
use crate::cli::setup::Saved;
use crate::controller::Bookmark;
use crate::record::{self, Format};
use crate::store::GameId;
use serde::{Deserialize, Serialize};

/// Even with every character escaped, a record of this size can be sent back.
pub(super) const LONGEST_RECORD: usize = MAX_MESSAGE / 3;

/// Every later release has to read this: a field may be added, with a default, and none may
/// change its meaning.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Tab {
    /// The game as a `.ttt` file, unless it is too long.
    record: Option<String>,
    /// If the game is kept.
    id: Option<GameId>,
    /// Whether `record` has changes that could not be saved.
    unsaved: bool,
    bookmark: Bookmark,
}

impl Tab {
    /// With the length of the whole record.
    pub fn of(session: &Session) -> (Tab, usize) {
        let record = record::write_tree(session.controller().tree(), Format::Ttt).ok();
        let length = record.as_ref().map_or(record::MAX_FILE, String::len);
        let tab = Tab {
            record: record.filter(|_| length <= LONGEST_RECORD),
            id: session.keeper().id().cloned(),
            unsaved: session.keeper().is_behind(),
            bookmark: session.controller().bookmark(),
        };
        (tab, length)
    }

    /// Puts the tab's game on the board; false if it cannot be had any more. A kept game comes
    /// from its file, which may have gone on since.
    pub fn restore(self, session: &mut Session) -> bool {
        let read = |text: String| record::read_tree(text.as_bytes(), 1).ok();
        let own = self.record.and_then(read).map(|record| record.tree);
        let is_unsaved = self.unsaved && own.is_some();
        let kept = self
            .id
            .filter(|_| !is_unsaved)
            .and_then(|id| session.store().load(&id).ok());
        match (kept, own) {
            (Some(kept), own) if own.as_ref() == Some(&kept.tree) => {
                session.restore(kept.into(), false, &self.bookmark)
            }
            (Some(kept), _) => session.restore(kept.into(), false, &self.bookmark.without_places()),
            (None, Some(tree)) => session.restore(
                Saved {
                    tree,
                    revision: None,
                },
                is_unsaved,
                &self.bookmark,
            ),
            (None, None) => return false,
        }
        true
    }
}
