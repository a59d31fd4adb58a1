//! What a browser's tab stores, so that its board outlasts a reload or a restart of the server.

use super::Host;
use super::clock::is_same_but_for_time;
use crate::controller::{Bookmark, Change, Effects, Origin};
use crate::store::{GameId, Saved, Storage};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tictactoe_game::GameTree;
use tictactoe_game::record::{self, Format};
use tictactoe_messages::News;
use tictactoe_rules::Mark;

/// Even with every character escaped, a record of this size fits a request of 1 MiB.
pub const MAX_TAB_RECORD: usize = 340_000;

/// What a tab stores. Every later release has to read this: a field may be added, with a default, and none may
/// change its meaning.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Tab {
    /// The game as a `.ttt` file, unless it is too long.
    record: Option<String>,
    /// The game's ID, if it is kept.
    id: Option<GameId>,
    /// The kept game's stamp when this tab last read or wrote it. It is text, since JavaScript would round the number.
    #[cfg_attr(feature = "typescript", ts(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    stamp: Option<String>,
    /// Whether `record` has changes that could not be saved.
    unsaved: bool,
    /// The text that the site was saving when it was closed. It is newer than `record`.
    #[cfg_attr(feature = "typescript", ts(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    saving: Option<String>,
    /// What the running clock showed, if the site was closed in the middle of a call. It is newer than `record`.
    #[cfg_attr(feature = "typescript", ts(optional, type = "number"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    millis_left: Option<u64>,
    /// Earlier games that could not be saved, as many as fit beside `record`.
    backlog: Vec<String>,
    #[cfg_attr(feature = "typescript", ts(type = "object"))]
    bookmark: Bookmark,
    /// While an exercise is analysed, the game that waits behind it. Its bookmark has the exercise.
    #[cfg_attr(feature = "typescript", ts(optional, type = "object"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting: Option<Box<Tab>>,
}

impl<S: Storage + ?Sized> Host<S> {
    /// What the tab has to store, and the length of the game's whole record.
    pub fn tab(&self) -> (Tab, usize) {
        let record = record::write_tree(self.controller.tree(), Format::Ttt).ok();
        let length = record.as_ref().map_or(record::MAX_FILE, String::len);
        let mut room = MAX_TAB_RECORD;
        let mut fits = |text: &String| {
            room.checked_sub(text.len())
                .map(|left| room = left)
                .is_some()
        };
        let earlier = self
            .tracker
            .backlog()
            .filter_map(|tree| record::write_tree(tree, Format::Ttt).ok());
        let record = record.filter(&mut fits);
        let waiting = self.controller.waiting_game().map(|(tree, bookmark)| {
            let (id, unsaved) = self.tracker.waiting_state();
            Box::new(Tab {
                record: record::write_tree(tree, Format::Ttt).ok().filter(&mut fits),
                id,
                unsaved,
                bookmark,
                ..Tab::default()
            })
        });
        let tab = Tab {
            record,
            waiting,
            saving: None,
            millis_left: None,
            backlog: earlier.filter(fits).collect(),
            id: self.tracker.id().cloned(),
            stamp: self.tracker.revision().map(|known| known.stamp.to_string()),
            unsaved: self.tracker.has_unsaved_changes(),
            bookmark: self.controller.bookmark(),
        };
        (tab, length)
    }

    /// Tells the person that [`restore`](Host::restore) failed, once another game is on the board.
    pub fn report_lost_game(&mut self) {
        self.controller.notify(News::TooLargeToRestore);
    }

    /// Puts the tab's game on the board, or returns false if the game cannot be had any more. A kept
    /// game may have gone on or been deleted since the tab stored it. If it is timed, its clock then
    /// belongs to the other place, and it opens for viewing.
    pub async fn restore(&mut self, mut tab: Tab) -> bool {
        self.load_progress().await;
        if tab.bookmark.needs_past_games() {
            self.load_past_games().await;
        }
        if let Some(waiting) = tab.waiting.take() {
            self.restore_one(*waiting).await;
        }
        self.restore_one(tab).await
    }

    async fn restore_one(&mut self, tab: Tab) -> bool {
        for text in &tab.backlog {
            if let Ok(tree) = record::read_ttt(text) {
                self.tracker.adopt(tree);
            }
        }
        let kept = match &tab.id {
            Some(id) => self.load(id).await.ok().flatten(),
            None => None,
        };
        let own = tab.record.and_then(|text| record::read_ttt(&text).ok());
        let kept_text = |kept: &_| record::write_tree(kept, Format::Ttt).ok();
        let is_own_save = tab.saving.is_some()
            && tab.saving == kept.as_ref().and_then(|kept| kept_text(&kept.tree));
        let mut time_left = tab.millis_left.map(Duration::from_millis);
        let (saved, bookmark, is_last_place): (Saved, _, _) = match (kept, own) {
            (_, Some(tree)) if tab.unsaved => {
                self.call(|controller| Effects {
                    change: Some(Change::Game),
                    ..controller.restore(tree, Origin::Kept, &tab.bookmark)
                });
                self.resume_clock(time_left);
                self.save().await;
                return true;
            }
            (Some(mut kept), Some(tree)) if is_same_but_for_time(&tree, &kept.tree) => {
                // A page that is being closed can store its time here, but may fail to save it.
                let is_unchanged = tab
                    .stamp
                    .is_none_or(|stamp| stamp == kept.revision.stamp.to_string());
                let is_newer = is_unchanged && !has_less_time(&kept.tree, &tree);
                if is_newer {
                    kept.tree = tree;
                }
                (kept.into(), tab.bookmark, is_newer || is_own_save)
            }
            (Some(kept), _) => {
                // The game has gone on, so that time may be another player's.
                time_left = None;
                (kept.into(), tab.bookmark.without_places(), is_own_save)
            }
            (None, Some(tree)) => (tree.into(), tab.bookmark, tab.id.is_none()),
            (None, None) => return false,
        };
        let is_timed = saved.tree.terms().clock.is_some() && saved.tree.outcome().is_none();
        if is_timed && !is_last_place && !bookmark.is_for_viewing() {
            self.give_up_clock(saved, bookmark);
        } else {
            self.restore_game(saved, &bookmark);
        }
        self.resume_clock(time_left);
        self.claim_clock().await;
        true
    }
}

/// Whether either side has less time left in `one` than in `other`.
fn has_less_time(one: &GameTree, other: &GameTree) -> bool {
    let left = |tree: &GameTree, mark| tree.terms().clock.map(|clock| clock.left(mark));
    Mark::BOTH
        .into_iter()
        .any(|mark| left(one, mark) < left(other, mark))
}
