//! The contents of one place in the grid, in two bits: 0 empty, 1 x, 2 o, 3 wall.

use tictactoe_rules::Mark;

pub(super) type Square = u8;

pub(super) const EMPTY: Square = 0;
pub(super) const WALL: Square = 3;

#[inline]
pub(super) fn square(mark: Mark) -> Square {
    mark as Square + 1
}

#[inline]
pub(super) fn owner(contents: Square) -> Option<Mark> {
    Mark::BOTH
        .into_iter()
        .find(|&mark| square(mark) == contents)
}
