//! Where the rules differ for a search: which moves are legal, and what stops a four.
//! `mod.rs` defines parry, completion, fork, foul and caro.

use super::Pattern::{Five, Four, OpenFour, OpenThree};
use super::move_set::set_bits;
use super::square::{EMPTY, owner, square};
use super::{Grid, MoveKind, Pattern, PatternCode, Point};
use std::cell::RefCell;
use tictactoe_rules::{Mark, renju};

/// The moves that stop a side's fives. Only under caro can there be two.
#[derive(Clone, Copy, Default)]
pub struct Parries([Option<Point>; 2]);

impl Parries {
    #[inline]
    pub fn only(point: Point) -> Parries {
        Parries([Some(point), None])
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> {
        self.0.into_iter().flatten()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [None; 2]
    }

    #[inline]
    pub fn retain(mut self, keeps: impl Fn(Point) -> bool) -> Parries {
        for parry in &mut self.0 {
            *parry = parry.filter(|&point| keeps(point));
        }
        self
    }
}

/// A line that can still win, as grid indices.
#[derive(Clone, Copy)]
struct LiveLine {
    /// The last empty point of the line and the number of empty points, not counting the move's
    /// own.
    gap: usize,
    gaps: usize,
    ends: [usize; 2],
}

impl Grid {
    /// Whether `mark` may play on `point`, which must be empty.
    #[inline]
    pub fn allows(&self, point: Point, mark: Mark) -> bool {
        !self.rule.restricts(mark) || !self.may_be_foul(point) || !self.is_foul(point)
    }

    /// A quick test that is true of every foul and of few other moves. A new mark of o's never
    /// makes it true.
    #[inline]
    pub fn may_be_foul(&self, point: Point) -> bool {
        self.code_may_be_foul(point, self.code(point, Mark::X))
    }

    /// The same test, with x's `code` for the point given.
    #[inline]
    pub(super) fn code_may_be_foul(&self, point: Point, code: PatternCode) -> bool {
        code.is(MoveKind::Fork) || code.is(MoveKind::Double) || self.makes_six(point)
    }

    #[inline]
    fn makes_six(&self, point: Point) -> bool {
        let sixes = |direction| {
            let twos = self.black_pairs(point, direction);
            twos & (twos >> 4) & (twos >> 8)
        };
        sixes(0) | sixes(1) | sixes(2) | sixes(3) != 0
    }

    /// The pairs of neighbouring marks of x's within five squares of `point`, once x has played
    /// there. Each square has two bits, and a pair sets the low bit of its first square.
    #[inline(always)]
    fn black_pairs(&self, point: Point, direction: usize) -> u64 {
        // The low bit of each of eleven squares, and that of the one in the middle.
        const LOW_BITS: u64 = 0x15_5555;
        const MOVE: u64 = 1 << 10;
        let window = self.rotated.window(point, direction, 5);
        let black = (window & !(window >> 1) & LOW_BITS) | MOVE;
        black & (black >> 2)
    }

    #[inline(never)]
    fn is_foul(&self, point: Point) -> bool {
        // The patterns show fives and fours exactly, so they settle most moves that make one.
        let patterns = self.entries[point.index()].patterns;
        let [fives, open_fours, fours, threes_or_more] =
            [Five, OpenFour, Four, OpenThree].map(|least| patterns.directions(Mark::X, least));
        if fives != 0 {
            return false;
        }
        if fours.count_ones() > 1 || self.makes_six(point) {
            return true;
        }
        if (threes_or_more & !fours).count_ones() < 2 {
            // An open four that is not four in a row is two fours on one line.
            return set_bits(open_fours.into()).any(|direction| {
                let twos = self.black_pairs(point, direction);
                twos & (twos >> 4) == 0
            });
        }
        let mark_at = |cell| self.mark_at(self.point(cell));
        renju::foul(self.shape, mark_at, self.cell(point)).is_some()
    }

    /// The empty points on which one more mark of x's would make the foul on `point` a legal move.
    pub fn moves_that_allow(&self, point: Point) -> Vec<Point> {
        // Only a point that is read while judging the foul can change the verdict.
        let read = RefCell::new(Vec::new());
        let recording = |cell| {
            read.borrow_mut().push(self.point(cell));
            self.mark_at(self.point(cell))
        };
        renju::foul(self.shape, recording, self.cell(point));
        let mut moves = read.into_inner();
        moves.sort_unstable();
        moves.dedup();
        moves.retain(|&added| {
            let mark_at = |cell| match self.point(cell) {
                other if other == added => Some(Mark::X),
                other => self.mark_at(other),
            };
            added != point
                && self.is_free(added)
                && renju::foul(self.shape, mark_at, self.cell(point)).is_none()
        });
        moves
    }

    /// Whether `mark` has a legal move. If not, the board is full or `mark` has to pass.
    pub fn can_move(&self, mark: Mark) -> bool {
        (0..self.size())
            .any(|index| self.squares[index] == EMPTY && self.allows(Point::at(index), mark))
    }

    /// The legal moves with which `mark` makes a fork.
    #[inline]
    pub fn forks(&self, mark: Mark) -> impl Iterator<Item = Point> {
        let forks = self.moves(mark, MoveKind::Fork).iter();
        forks.filter(move |&point| self.allows(point, mark))
    }

    #[inline]
    pub fn has_fork(&self, mark: Mark) -> bool {
        self.has(mark, MoveKind::Fork)
            && (!self.rule.restricts(mark) || self.forks(mark).next().is_some())
    }

    /// The defender's legal moves after which `attacker` has no five to make. `None` if there is
    /// no five to stop.
    #[inline]
    pub fn parries(&self, attacker: Mark) -> Option<Parries> {
        let fives = self.moves(attacker, MoveKind::Five);
        let first = fives.first()?;
        Some(if self.rule.blocked_ends_stop_a_line() {
            self.caro_parries(attacker, first)
        } else if fives.len() == 1 && self.allows(first, attacker.other()) {
            Parries::only(first)
        } else {
            Parries::default()
        })
    }

    fn caro_parries(&self, attacker: Mark, first: Point) -> Parries {
        let mut common: Option<Parries> = None;
        for five in self.moves(attacker, MoveKind::Five).iter() {
            self.for_each_live_line(five, attacker, Five, |line| {
                if line.gaps == 0 {
                    let own = Parries([Some(five), self.shutting_end(line, attacker)]);
                    let is_own = |point| own.0.contains(&Some(point));
                    common = Some(common.unwrap_or(own).retain(is_own));
                }
            });
        }
        common.unwrap_or(Parries::only(first))
    }

    /// Returns the empty end of `line` if the defender holds the other end. Under caro, taking it
    /// stops the line.
    fn shutting_end(&self, line: LiveLine, attacker: Mark) -> Option<Point> {
        let [before, after] = line.ends;
        let shuts = |&(end, other): &(usize, usize)| {
            self.squares[end] == EMPTY && self.squares[other] == square(attacker.other())
        };
        let found = [(before, after), (after, before)].into_iter().find(shuts);
        found.map(|(end, _)| Point::at(end))
    }

    /// Calls `visit` with each point that would then complete a line, if `mark` played `point`.
    #[inline]
    pub fn for_each_completion(&self, point: Point, mark: Mark, mut visit: impl FnMut(Point)) {
        if self.rule.ignores_flanks(mark) {
            return self.for_each_run_completion(point, mark, visit);
        }
        // Lines come in order, so those with the same gap follow one another.
        let mut last = 0;
        self.for_each_live_line(point, mark, Four, |line| {
            if line.gaps == 1 && line.gap != last {
                last = line.gap;
                visit(Point::at(line.gap));
            }
        });
    }

    /// Calls `visit`, perhaps more than once, with each empty end of the fours that `mark` would
    /// make on `point`.
    pub fn for_each_end_of_four(&self, point: Point, mark: Mark, mut visit: impl FnMut(Point)) {
        self.for_each_live_line(point, mark, Four, |line| {
            for end in line.ends {
                if line.gaps == 1 && self.squares[end] == EMPTY {
                    visit(Point::at(end));
                }
            }
        });
    }

    /// Visits the lines through the empty `point`, in the directions where `mark` makes at least
    /// `least`.
    fn for_each_live_line(
        &self,
        point: Point,
        mark: Mark,
        least: Pattern,
        mut visit: impl FnMut(LiveLine),
    ) {
        let length = self.shape.line() as isize;
        for direction in 0..4 {
            if self.pattern(point, mark, direction) < least {
                continue;
            }
            let step = self.steps[direction];
            let index = |offset: isize| point.index().wrapping_add_signed(offset * step);
            let usable =
                |offset: &isize| [EMPTY, square(mark)].contains(&self.squares[index(*offset)]);
            let first = (1 - length..0).rev().take_while(usable).last().unwrap_or(0);
            let last = (1..length).take_while(usable).last().unwrap_or(0);
            for start in first..=last + 1 - length {
                let mut line = LiveLine {
                    gap: 0,
                    gaps: 0,
                    ends: [index(start - 1), index(start + length)],
                };
                for offset in start..start + length {
                    if offset != 0 && self.squares[index(offset)] == EMPTY {
                        line.gap = index(offset);
                        line.gaps += 1;
                    }
                }
                let flanks = line.ends.map(|end| owner(self.squares[end]));
                if self.rule.line_wins(mark, flanks) {
                    visit(line);
                }
            }
        }
    }
}
