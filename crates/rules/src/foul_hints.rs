//! A quick way to rule out most cells as fouls, for code that needs all of renju's forbidden cells
//! after every move.

use crate::renju::{MOVE, Span, WIDTH};
use crate::{Cell, DIRECTIONS, Mark, Shape};
use std::sync::LazyLock;

/// What a stone of x's on a cell would make. The low four bits stand for a three in each direction,
/// and the high four for a four. Both bits of a direction are set if that line alone may be a foul.
///
/// The default is right for every cell of an empty board.
#[derive(Clone, Copy, Default)]
pub struct FoulHint(u8);

const THREE: u8 = 0x01;
const FOUR: u8 = 0x10;

/// A cell as a digit in base 3. The edge of the board counts as one of o's stones.
const BLOCKED: usize = 0;
const EMPTY: usize = 1;
const BLACK: usize = 2;

/// The bits of the first direction, for each span that is written as a number in base 3.
static BY_SPAN: LazyLock<Vec<u8>> =
    LazyLock::new(|| (0..3usize.pow(WIDTH)).map(bits_of_span).collect());

fn bits_of_span(number: usize) -> u8 {
    let cells_with = |digit| {
        let has_digit = |&bit: &u32| number / 3usize.pow(bit) % 3 == digit;
        (0..WIDTH)
            .filter(has_digit)
            .map(|bit| 1 << bit)
            .sum::<u16>()
    };
    if number / 3usize.pow(MOVE) % 3 != EMPTY {
        return 0;
    }
    let span = Span {
        black: cells_with(BLACK) + (1 << MOVE),
        empty: cells_with(EMPTY) - (1 << MOVE),
    };
    match span.fours().count() {
        _ if span.run_length() > 5 => THREE | FOUR,
        0 if span.straight_four_moves() == 0 => 0,
        0 => THREE,
        1 if span.straight_four_moves() == 0 => FOUR,
        _ => THREE | FOUR,
    }
}

impl FoulHint {
    /// If this is false, the cell is not forbidden. If it is true, [`foul`](crate::renju::foul) decides.
    pub fn may_be_foul(self) -> bool {
        let (threes, fours) = (self.0 & 0x0f, self.0 >> 4);
        let all_but_one = |bits: u8| bits & bits.wrapping_sub(1);
        all_but_one(threes) | all_but_one(fours) | (threes & fours) != 0
    }

    /// Updates the `hints` of a whole board, in reading order, after `cell` has changed. `mark_at`
    /// takes the index of a cell.
    pub fn update(
        hints: &mut [FoulHint],
        shape: Shape,
        mark_at: impl Fn(usize) -> Option<Mark>,
        cell: Cell,
    ) {
        const REACH: usize = MOVE as usize;
        const HIGHEST_DIGIT: usize = 3usize.pow(WIDTH - 1);
        let (by_span, centre) = (&BY_SPAN[..], shape.index(cell));
        for direction in 0..DIRECTIONS.len() {
            let (before, after) = shape.cells_before_and_after(cell, direction);
            let step = shape.step(direction);
            // The changed cell is in the middle of this line.
            let mut line = [BLOCKED; 4 * REACH + 1];
            let index_at = |place: usize| centre + place * step - 2 * REACH * step;
            let places =
                |reach: usize| 2 * REACH - before.min(reach)..2 * REACH + after.min(reach) + 1;
            for place in places(2 * REACH) {
                line[place] = match mark_at(index_at(place)) {
                    None => EMPTY,
                    Some(Mark::X) => BLACK,
                    Some(Mark::O) => BLOCKED,
                };
            }
            let first = places(REACH).start;
            let digits = line[first - REACH..first + REACH].iter();
            let mut number = digits.fold(0, |number, digit| 3 * number + digit);
            for place in places(REACH) {
                number = 3 * number + line[place + REACH];
                let FoulHint(bits) = &mut hints[index_at(place)];
                *bits = *bits & !((THREE | FOUR) << direction) | by_span[number] << direction;
                number -= HIGHEST_DIGIT * line[place - REACH];
            }
        }
    }
}
