//! Renju's forbidden moves, after sections 3 and 9 of the International Rules of Renju.

use super::{Cell, DIRECTIONS, Mark, Shape};
use std::fmt;

/// Why x may not play a cell under renju. It displays as `a double three` and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// Two or more threes, each of which a legal move can make a straight four.
    DoubleThree,
    /// Two or more fours, which may share a line.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

/// These are for this project's other crates, and may change.
impl Foul {
    /// The last word of a position's text if x has lost by this foul.
    pub(super) fn word(self) -> &'static str {
        match self {
            Foul::DoubleThree => "double-three",
            Foul::DoubleFour => "double-four",
            Foul::Overline => "overline",
        }
    }

    /// The word for this foul in JSON: `double_three`, `double_four` or `overline`.
    pub fn code(self) -> &'static str {
        match self {
            Foul::DoubleThree => "double_three",
            Foul::DoubleFour => "double_four",
            Foul::Overline => "overline",
        }
    }

    /// Parses `double-three`, `double-four` or `overline`, in either case.
    pub fn from_word(word: &str) -> Option<Foul> {
        let all = [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline];
        all.into_iter()
            .find(|foul| foul.word().eq_ignore_ascii_case(word))
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Foul::DoubleThree => "a double three",
            Foul::DoubleFour => "a double four",
            Foul::Overline => "an overline",
        })
    }
}

/// The maximum number of trial moves for a whole board, shared equally among its cells. Threes can
/// be laid out so that each depends on others, and the work then doubles with every level.
const MAX_TRIAL_MOVES: usize = 1_000_000;

/// The foul that x would make on the empty `cell`, if any. `mark_at` gets only cells of `shape`.
pub fn foul(shape: Shape, mark_at: impl Fn(Cell) -> Option<Mark>, cell: Cell) -> Option<Foul> {
    let mut finder = FoulFinder {
        shape,
        mark_at,
        trial_moves: Vec::new(),
        trials_left: MAX_TRIAL_MOVES / shape.area(),
    };
    match finder.classify(cell) {
        Ok(Legality::Forbidden(foul)) => Some(foul),
        Ok(Legality::Five | Legality::Allowed) => None,
        // The move makes two threes, and neither was shown to be false.
        Err(TooComplex) => Some(Foul::DoubleThree),
    }
}

/// The threes, fours or overline that make `cell` a foul. Each is given as its cells from end to end, with
/// its direction.
pub(crate) fn foul_lines(
    shape: Shape,
    mark_at: impl Fn(Cell) -> Option<Mark>,
    cell: Cell,
) -> Vec<(Cell, usize)> {
    let Some(foul) = foul(shape, &mark_at, cell) else {
        return Vec::new();
    };
    let mut finder = FoulFinder {
        shape,
        mark_at,
        trial_moves: vec![cell],
        trials_left: MAX_TRIAL_MOVES / shape.area(),
    };
    let mut cells = Vec::new();
    for (index, direction) in DIRECTIONS.into_iter().enumerate() {
        let span = finder.span(cell, direction);
        let mut growth = (0..WIDTH).filter(|bit| span.straight_four_moves() & (1 << bit) != 0);
        let is_allowed = |bit| {
            !matches!(
                finder.classify(along(cell, direction, bit)),
                Ok(Legality::Five | Legality::Forbidden(_))
            )
        };
        let stones = match foul {
            Foul::Overline => Some(run_through_move(span.black)).filter(|run| run.count_ones() > 5),
            Foul::DoubleFour => span.fours().reduce(|one, other| one | other),
            Foul::DoubleThree => growth
                .any(is_allowed)
                .then(|| span.threes().fold(0, |all, four| all | four) & span.black),
        };
        let bits = stones
            .into_iter()
            .flat_map(|stones| stones.trailing_zeros()..=stones.ilog2());
        cells.extend(bits.map(|bit| (along(cell, direction, bit), index)));
    }
    cells
}

/// The limit on trial moves was reached.
struct TooComplex;

#[derive(PartialEq, Eq)]
enum Legality {
    Five,
    Forbidden(Foul),
    Allowed,
}

struct FoulFinder<F> {
    shape: Shape,
    mark_at: F,
    /// The moves that are being classified. They count as x's stones while a later move is tried.
    trial_moves: Vec<Cell>,
    trials_left: usize,
}

impl<F: Fn(Cell) -> Option<Mark>> FoulFinder<F> {
    fn classify(&mut self, cell: Cell) -> Result<Legality, TooComplex> {
        let spans = DIRECTIONS.map(|direction| self.span(cell, direction));
        let runs = spans.map(Span::run_length);
        Ok(if runs.contains(&5) {
            Legality::Five
        } else if runs.iter().any(|&run| run > 5) {
            Legality::Forbidden(Foul::Overline)
        } else if spans.iter().map(|span| span.fours().count()).sum::<usize>() > 1 {
            Legality::Forbidden(Foul::DoubleFour)
        } else if self.has_two_threes(cell, spans)? {
            Legality::Forbidden(Foul::DoubleThree)
        } else {
            Legality::Allowed
        })
    }

    /// A three is real if some move that makes it a straight four is allowed. The recursion ends
    /// because each level adds a stone.
    fn has_two_threes(&mut self, cell: Cell, spans: [Span; 4]) -> Result<bool, TooComplex> {
        let growth = spans.map(Span::straight_four_moves);
        let mut open = growth.iter().filter(|&&moves| moves != 0).count();
        if open < 2 {
            return Ok(false);
        }
        self.trials_left = self.trials_left.checked_sub(1).ok_or(TooComplex)?;
        self.trial_moves.push(cell);
        let mut real = 0;
        for (direction, moves) in DIRECTIONS.into_iter().zip(growth) {
            if moves == 0 || real == 2 || real + open < 2 {
                continue;
            }
            open -= 1;
            for bit in (0..WIDTH).filter(|bit| moves & (1 << bit) != 0) {
                if self.classify(along(cell, direction, bit))? == Legality::Allowed {
                    real += 1;
                    break;
                }
            }
        }
        self.trial_moves.pop();
        Ok(real == 2)
    }

    fn span(&self, cell: Cell, direction: (isize, isize)) -> Span {
        let mut span = Span {
            black: 1 << MOVE,
            empty: 0,
        };
        for bit in (0..WIDTH).filter(|&bit| bit != MOVE) {
            let other = along(cell, direction, bit);
            if !self.shape.contains(other) {
                continue;
            }
            let mark = (self.mark_at)(other);
            span.black |= u16::from(mark == Some(Mark::X)) << bit;
            span.empty |= u16::from(mark.is_none()) << bit;
        }
        for &trial in &self.trial_moves {
            let steps = match direction {
                (0, _) => trial.col.wrapping_sub(cell.col),
                _ => trial.row.wrapping_sub(cell.row),
            };
            let bit = (steps as u32).wrapping_add(MOVE);
            if bit < WIDTH && along(cell, direction, bit) == trial {
                let stone = span.empty & (1 << bit);
                span.black |= stone;
                span.empty ^= stone;
            }
        }
        span
    }
}

/// The number of cells in a [`Span`], and the bit that stands for the move.
pub(crate) const WIDTH: u32 = 11;
pub(crate) const MOVE: u32 = 5;

/// The cell that a span's bit stands for. It may be off the board.
fn along(cell: Cell, (down, right): (isize, isize), bit: u32) -> Cell {
    let offset = bit as isize - MOVE as isize;
    Cell::new(
        cell.row.wrapping_add_signed(offset * down),
        cell.col.wrapping_add_signed(offset * right),
    )
}

/// The cells around the move in one direction, with its stone in place. They hold every five
/// through the move, and its flanks. A cell in neither set is o's or off the board.
///
/// ```text
/// bit     10  9  8  7  6  5  4  3  2  1  0
/// offset  +5 +4 +3 +2 +1  0 -1 -2 -3 -4 -5
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub black: u16,
    pub empty: u16,
}

impl Span {
    /// The number of stones in the unbroken run through the move.
    pub fn run_length(self) -> u32 {
        run_through_move(self.black).count_ones()
    }

    /// The sets of four stones that one more turns into exactly five.
    pub fn fours(self) -> impl Iterator<Item = u16> {
        let mut last = 0;
        (1..=MOVE).filter_map(move |start| {
            let five = 0b11111 << start;
            let stones = self.black & five;
            let is_four =
                stones.count_ones() == 4 && self.empty & five != 0 && self.black & ends(five) == 0;
            // A straight four is met twice, one start after the other.
            (is_four && std::mem::replace(&mut last, stones) != stones).then_some(stones)
        })
    }

    /// The runs of four cells through the move that one more stone turns into a straight four.
    fn threes(self) -> impl Iterator<Item = u16> {
        (2..=MOVE)
            .map(|start| 0b1111 << start)
            .filter(move |&four| {
                let is_three = (self.black & four).count_ones() == 3;
                let has_room = self.empty & ends(four) == ends(four);
                is_three
                    && has_room
                    && self.empty & four != 0
                    && self.black & ends(four | ends(four)) == 0
            })
    }

    /// The cells that make a straight four through the move.
    pub fn straight_four_moves(self) -> u16 {
        self.threes()
            .fold(0, |moves, four| moves | (self.empty & four))
    }
}

/// The cell before and the cell after an unbroken run.
fn ends(run: u16) -> u16 {
    ((run << 1) | (run >> 1)) & !run
}

fn run_through_move(black: u16) -> u16 {
    let after = (black >> MOVE).trailing_ones();
    let before = (black << (u16::BITS - MOVE)).leading_ones();
    ((1 << (before + after)) - 1) << (MOVE - before)
}
