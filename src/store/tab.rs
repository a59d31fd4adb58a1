//! What a browser's tab stores, so that its board outlasts a reload or a restart of the server.

use super::{Desk, GameId, KeptGame};
use crate::controller::Bookmark;
use crate::record::{self, Format};
use serde::{Deserialize, Serialize};

/// Even with every character escaped, a record of this size fits a request of 1 MiB.
pub const LONGEST_RECORD: usize = 340_000;

/// Every later release has to read this: a field may be added, with a default, and none may
/// change its meaning.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tab {
    /// The game as a `.ttt` file, unless it is too long.
    record: Option<String>,
    /// If the game is kept.
    pub id: Option<GameId>,
    /// Whether `record` has changes that could not be saved.
    unsaved: bool,
    /// Earlier games that could not be saved, as many as fit beside `record`.
    backlog: Vec<String>,
    bookmark: Bookmark,
}

impl Tab {
    /// What to tell the person if [`restore`](Tab::restore) fails.
    pub const LOST: &str =
        "This tab's game was too large to bring back: open its file or link again.";

    /// With the length of the whole record.
    pub fn of(desk: &Desk) -> (Tab, usize) {
        let record = record::write_tree(desk.controller().tree(), Format::Ttt).ok();
        let length = record.as_ref().map_or(record::MAX_FILE, String::len);
        let mut room = LONGEST_RECORD;
        let mut fits = |text: &String| {
            room.checked_sub(text.len())
                .map(|left| room = left)
                .is_some()
        };
        let earlier = desk
            .ledger()
            .backlog()
            .filter_map(|tree| record::write_tree(tree, Format::Ttt).ok());
        let tab = Tab {
            record: record.filter(&mut fits),
            backlog: earlier.filter(fits).collect(),
            id: desk.ledger().id().cloned(),
            unsaved: desk.ledger().is_behind(),
            bookmark: desk.controller().bookmark(),
        };
        (tab, length)
    }

    /// Puts the tab's game on the board; false if it cannot be had any more. `kept` is the game
    /// with the tab's ID, which may have gone on since.
    pub fn restore(self, desk: &mut Desk, kept: Option<KeptGame>) -> bool {
        for tree in self
            .backlog
            .iter()
            .filter_map(|text| record::read_ttt(text).ok())
        {
            desk.ledger.inherit(tree);
        }
        let own = self.record.and_then(|text| record::read_ttt(&text).ok());
        match (kept, own) {
            (_, Some(tree)) if self.unsaved => desk.restore(tree.into(), true, &self.bookmark),
            (Some(kept), Some(tree)) if tree == kept.tree => {
                desk.restore(kept.into(), false, &self.bookmark)
            }
            (Some(kept), _) => desk.restore(kept.into(), false, &self.bookmark.without_places()),
            (None, Some(tree)) => desk.restore(tree.into(), false, &self.bookmark),
            (None, None) => return false,
        }
        true
    }
}
