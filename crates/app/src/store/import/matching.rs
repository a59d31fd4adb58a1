//! Which of the imported games are kept already.
//!
//! Two games may have the same moves, so a game is known by its ID. One that comes without an ID
//! gets one from its contents, and is also known by those. If its ID is another game's, it is kept
//! as a numbered copy of that ID, where the next import finds it. A kept game stands for no more
//! than one of a file's games.

use super::reading::Incoming;
use crate::store::GameId;
use crate::store::archive::StoredGame;
use std::collections::{BTreeMap, BTreeSet};
use tictactoe_game::record::{self, Format};
use tictactoe_game::{GameTree, Seat};

/// A game is compared move by move with no more than this many copies of its ID.
const MAX_COMPARED: usize = 16;

pub(super) enum Place<'a> {
    /// It is kept as it is, or in a later state.
    Kept,
    /// It goes on from this game.
    Earlier(&'a StoredGame),
    New(GameId),
}

/// Whether `later` is the game `earlier`, with all that it holds and perhaps more.
pub(super) fn goes_on_from(later: &GameTree, earlier: &GameTree) -> bool {
    let mut annotated = later.clone();
    annotated.adopt_notes(earlier);
    // A `#` line keeps the name of a player whom another has replaced.
    let is_named = |seat: &Seat| {
        later.seats().contains(seat) || later.notes().any(|note| note.contains(seat.name()))
    };
    later.includes(earlier)
        && annotated == *later
        && earlier.seats().iter().all(is_named)
        && (earlier.outcome().is_none() || earlier.outcome() == later.outcome())
}

fn tree_of(game: &StoredGame) -> Option<GameTree> {
    Some(record::read_tree(&game.bytes, 1).ok()?.tree)
}

/// The place of each of `games`.
pub(super) fn find_places<'a>(games: &[Incoming], kept: &'a [StoredGame]) -> Vec<Place<'a>> {
    let id_of = |game: &Incoming| {
        let of_contents = || GameId::of_contents(&game.text);
        game.id.clone().unwrap_or_else(of_contents)
    };
    let ids: Vec<GameId> = games.iter().map(id_of).collect();
    let mut unmatched = Unmatched::new(kept);
    let mut places: Vec<Option<Place>> = games.iter().map(|_| None).collect();
    // The surer a match is, the earlier it is made.
    for find in [Unmatched::take_equal, Unmatched::take_related] {
        for ((place, game), id) in places.iter_mut().zip(games).zip(&ids) {
            if place.is_none() {
                *place = find(&mut unmatched, id, &game.text);
            }
        }
    }
    let mut texts = None;
    let mut free_ids = FreeIds::new(kept);
    let mut place_the_rest = |game: &Incoming, id: &GameId| {
        if game.id.is_none()
            && let Some(count @ 1..) = texts
                .get_or_insert_with(|| unmatched.count_texts())
                .get_mut(&game.text)
        {
            *count -= 1;
            return Place::Kept;
        }
        Place::New(free_ids.take(id))
    };
    (places.into_iter().zip(games).zip(&ids))
        .map(|((place, game), id)| place.unwrap_or_else(|| place_the_rest(game, id)))
        .collect()
}

/// The kept games that stand for none of the imported ones yet, by their ID's
/// [base](GameId::base) and their bytes.
struct Unmatched<'a>(BTreeMap<String, BTreeMap<&'a [u8], Vec<&'a StoredGame>>>);

impl<'a> Unmatched<'a> {
    fn new(kept: &'a [StoredGame]) -> Unmatched<'a> {
        let mut unmatched = Unmatched(BTreeMap::new());
        for game in kept {
            let copies = unmatched.0.entry(game.id.base()).or_default();
            copies.entry(&game.bytes).or_default().push(game);
        }
        unmatched
    }

    fn take(&mut self, id: &GameId, bytes: &[u8]) -> Option<&'a StoredGame> {
        let copies = self.0.get_mut(&id.base())?;
        let equals = copies.get_mut(bytes)?;
        let game = equals.pop();
        if equals.is_empty() {
            copies.remove(bytes);
        }
        game
    }

    fn take_equal(&mut self, id: &GameId, text: &str) -> Option<Place<'a>> {
        self.take(id, text.as_bytes()).map(|_| Place::Kept)
    }

    fn take_related(&mut self, id: &GameId, text: &str) -> Option<Place<'a>> {
        let copies = self.0.get(&id.base())?.values().take(MAX_COMPARED);
        let copies: Vec<&StoredGame> = copies.map(|equals| equals[0]).collect();
        let tree = record::read_ttt(text).ok()?;
        let find = |is_match: &dyn Fn(GameTree) -> bool| {
            let found = copies
                .iter()
                .find(|kept| tree_of(kept).is_some_and(is_match));
            found.map(|kept| &kept.bytes[..])
        };
        if let Some(later) = find(&|kept| goes_on_from(&kept, &tree)) {
            return self.take(id, later).map(|_| Place::Kept);
        }
        let earlier = find(&|kept| goes_on_from(&tree, &kept))?;
        self.take(id, earlier).map(Place::Earlier)
    }

    /// How many of the games have each text, as we would write it.
    fn count_texts(&self) -> BTreeMap<String, usize> {
        let mut counts = BTreeMap::new();
        for equals in self.0.values().flat_map(BTreeMap::values) {
            let text = tree_of(equals[0]).map(|tree| record::write_tree(&tree, Format::Ttt));
            if let Some(Ok(text)) = text {
                *counts.entry(text).or_default() += equals.len();
            }
        }
        counts
    }
}

/// Hands out IDs that no game has, in any letter case, since some file systems ignore that.
struct FreeIds {
    taken: BTreeSet<String>,
    /// The number of the last copy that was tried, by base.
    copies: BTreeMap<String, usize>,
}

impl FreeIds {
    fn new(kept: &[StoredGame]) -> FreeIds {
        FreeIds {
            taken: kept.iter().map(|game| game.id.folded()).collect(),
            copies: BTreeMap::new(),
        }
    }

    fn take(&mut self, wanted: &GameId) -> GameId {
        let mut id = wanted.clone();
        while !self.taken.insert(id.folded()) {
            let number = self.copies.entry(wanted.base()).or_insert(1);
            *number += 1;
            id = wanted.copy(*number);
        }
        id
    }
}
