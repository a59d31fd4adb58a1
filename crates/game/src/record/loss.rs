//! What is lost when one game is written over another.

use crate::{GameTree, Role, Seat};

/// What `old` holds that `new` does not, as a clause about the file of `old`. It is `None` if `old`
/// is an earlier state of the same game. The `#` lines do not count, since saving keeps them.
pub(super) fn loss(old: &GameTree, new: &GameTree) -> Option<&'static str> {
    let has_seat = |seat: &Seat| new.seats().iter().any(|new| new.name() == seat.name());
    // A game may go on at another level, and a player may be given a name.
    let is_named = |seat: &&Seat| {
        !matches!(seat.role(), Role::Computer(_)) && seat.name() != Seat::default().name()
    };
    if old.start() != new.start() || !old.seats().iter().filter(is_named).all(has_seat) {
        return Some("the file holds another game");
    }
    if new.find(&old.main_line()).is_none() {
        return Some(match old.find(&new.main_line()) {
            Some(_) => "the file holds more of this game",
            None => "the file holds another game",
        });
    }
    (!new.includes(old)).then_some("the file has variations or comments that would be lost")
}
