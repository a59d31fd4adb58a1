//! The board that the searches use. `mod.rs` defines point, square, pattern and code.

use super::cache::PatternCache;
use super::code::{CODE_TABLE, CodeTable};
use super::kind::KindCounts;
use super::move_set::{Block, set_bits};
use super::pattern::{Goal, PackedPatterns};
use super::rotated::RotatedBoard;
use super::square::{EMPTY, Square, WALL, owner, square};
use super::update::{Change, Undo};
use super::{MoveKind, MoveSet, Pattern, PatternCode, Point};
use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use tictactoe_rules::{Board, Cell, DIRECTIONS, Mark, Rule, Shape};

/// The patterns that each side would make on a point. All are dead on a taken point and on a wall.
#[derive(Clone, Copy, Default)]
pub(super) struct PointPatterns {
    pub patterns: PackedPatterns,
    /// The code for each mark.
    pub codes: [PatternCode; 2],
}

/// A board for searching. Moves are taken back in the reverse of the order made.
#[derive(Clone)]
pub struct Grid {
    pub shape: Shape,
    /// The shape's rule, or freestyle where that gives the same game.
    pub rule: Rule,
    /// The difference between the indices of neighbours in each direction.
    pub(super) steps: [isize; 4],
    pub(super) squares: Vec<Square>,
    pub(super) rotated: RotatedBoard,
    pub(super) entries: Vec<PointPatterns>,
    /// A copy of each point's move kinds for each mark, packed for scanning.
    pub(super) kinds: [Vec<Block>; 2],
    /// The number of moves of each kind, for each mark.
    pub(super) counts: [KindCounts; 2],
    /// The Zobrist hash of the rule and the marks.
    pub(super) hash: u64,
    /// The changes of all moves, up to `journal_length`. The vector is longer, so that an entry can
    /// be written before it is known to be needed.
    pub(super) journal: Vec<Change>,
    pub(super) journal_length: usize,
    pub(super) moves: Vec<Undo>,
    pub(super) cache: Option<PatternCache>,
    pub(super) code_table: &'static CodeTable,
}

impl Grid {
    pub fn new(board: &Board) -> Grid {
        let shape = board.shape();
        // The size is a whole number of blocks, for the vector instructions.
        let size = ((shape.rows() + 2) * stride(shape) + 1).next_multiple_of(64);
        let steps = DIRECTIONS.map(|(down, right)| down * stride(shape) as isize + right);
        let mut squares = vec![WALL; size];
        for cell in shape.cells() {
            squares[point_of(shape, cell).index()] = board.get(cell).map_or(EMPTY, square);
        }
        let rule = if shape.plays_as_freestyle() {
            Rule::Freestyle
        } else {
            shape.rule()
        };
        let goal = Goal {
            line: shape.line(),
            rule,
        };
        // Index 1 is a wall, so its key is free to stand for the rule.
        let mut hash = zobrist_key(1, Mark::X).wrapping_mul(rule as u64);
        for (cell, mark) in board.marks() {
            hash ^= zobrist_key(point_of(shape, cell).index(), mark);
        }
        let blocks = vec![[0; 64]; size / 64];
        let mut grid = Grid {
            shape,
            rule,
            steps,
            rotated: RotatedBoard::new(&squares, steps),
            squares,
            entries: vec![PointPatterns::default(); size],
            kinds: [blocks.clone(), blocks],
            counts: [KindCounts::default(); 2],
            hash,
            journal: Vec::new(),
            journal_length: 0,
            moves: Vec::new(),
            cache: PatternCache::for_goal(goal),
            code_table: &CODE_TABLE,
        };
        grid.classify_all();
        grid
    }

    pub(super) fn goal(&self) -> Goal {
        Goal {
            line: self.shape.line(),
            rule: self.rule,
        }
    }

    /// The Zobrist hash of the marks and the side to move.
    #[inline]
    pub fn hash(&self, turn: Mark) -> u64 {
        // Index 0 is a wall, so its keys are free to stand for the turn.
        self.hash ^ zobrist_key(0, turn)
    }

    /// The length of a table that is indexed by point.
    pub fn size(&self) -> usize {
        self.squares.len()
    }

    pub fn point(&self, cell: Cell) -> Point {
        point_of(self.shape, cell)
    }

    pub fn cell(&self, point: Point) -> Cell {
        let stride = stride(self.shape);
        Cell::new(point.index() / stride - 1, point.index() % stride - 1)
    }

    /// Whether the point is empty. It may be any point, even one from another board.
    #[inline]
    pub fn is_free(&self, point: Point) -> bool {
        self.squares.get(point.index()) == Some(&EMPTY)
    }

    /// The empty points, in ascending order.
    pub fn free_points(&self) -> Vec<Point> {
        (0..self.size())
            .filter(|&index| self.squares[index] == EMPTY)
            .map(Point::at)
            .collect()
    }

    #[inline]
    pub fn mark_at(&self, point: Point) -> Option<Mark> {
        owner(self.squares[point.index()])
    }

    /// The points played since the grid was made, the oldest first.
    pub fn played(&self) -> impl ExactSizeIterator<Item = Point> {
        self.moves.iter().map(|undo| undo.point)
    }

    #[inline]
    pub fn code(&self, point: Point, mark: Mark) -> PatternCode {
        self.entries[point.index()].codes[mark.index()]
    }

    /// The point's code for each mark.
    #[inline]
    pub fn codes(&self, point: Point) -> [PatternCode; 2] {
        self.entries[point.index()].codes
    }

    /// A byte for each direction, with the mover's pattern in the low four bits and the opponent's
    /// in the others.
    #[inline]
    pub fn pattern_pairs(&self, point: Point, mover: Mark) -> [u8; 4] {
        self.entries[point.index()].patterns.pairs_for(mover)
    }

    /// The squares along `direction`, from twice `reach` before `point` on, and the indices of those
    /// within `reach` of it. A square has two bits, and the first is in the lowest: 0 is empty, 1 is
    /// x, 2 is o and 3 is a wall. Beyond a wall comes another line.
    #[inline(always)]
    pub fn line_around(&self, point: Point, direction: usize, reach: usize) -> (u64, &[u16]) {
        let squares = self.rotated.window(point, direction, 2 * reach);
        (squares, self.rotated.around(point, direction, reach))
    }

    /// A copy of the squares with nothing but walls, to start `for_each_change` from.
    pub fn walls(&self) -> Vec<Square> {
        vec![WALL; self.size()]
    }

    /// Visits each point that differs from `copy`, and brings that up to date.
    #[inline(always)]
    pub fn for_each_change<S: Simd>(
        &self,
        simd: S,
        copy: &mut [Square],
        mut visit: impl FnMut(Point),
    ) {
        let blocks = self.squares.as_chunks::<64>().0.iter();
        for (number, (new, old)) in blocks.zip(copy.as_chunks_mut::<64>().0).enumerate() {
            let differs =
                u8x64::load_array_ref(simd, new).simd_ne(u8x64::load_array_ref(simd, old));
            *old = *new;
            for bit in set_bits(differs.to_bitmask()) {
                visit(Point::at(64 * number + bit));
            }
        }
    }

    #[inline]
    pub fn is_active(&self, point: Point) -> bool {
        self.entries[point.index()].patterns.is_active()
    }

    /// Visits the active points, in rising order.
    #[inline(always)]
    pub fn for_each_active<S: Simd>(&self, simd: S, mut visit: impl FnMut(Point)) {
        let blocks = self.entries.as_chunks::<64>().0.iter();
        for (number, (entries, (of_x, of_o))) in blocks
            .zip(self.kinds[0].iter().zip(&self.kinds[1]))
            .enumerate()
        {
            // On a large board, most blocks are far from every mark.
            if (u8x64::load_array_ref(simd, of_x) | u8x64::load_array_ref(simd, of_o))
                .simd_eq(0)
                .all_true()
            {
                continue;
            }
            let mut flags = [0; 64];
            for (flag, entry) in flags.iter_mut().zip(entries) {
                *flag = u8::from(entry.patterns.is_active());
            }
            for bit in set_bits(u8x64::load_array(simd, flags).simd_ne(0).to_bitmask()) {
                visit(Point::at(64 * number + bit));
            }
        }
    }

    #[inline]
    pub fn pattern(&self, point: Point, mark: Mark, direction: usize) -> Pattern {
        self.entries[point.index()].patterns.get(direction, mark)
    }

    /// The empty points on which `mark` makes a move of this kind.
    #[inline]
    pub fn moves(&self, mark: Mark, kind: MoveKind) -> MoveSet<'_> {
        MoveSet {
            blocks: &self.kinds[mark.index()],
            kind,
            counts: self.counts[mark.index()],
        }
    }

    /// Whether `mark` has a move of this kind, which must not be `Near`.
    #[inline]
    pub fn has(&self, mark: Mark, kind: MoveKind) -> bool {
        !self.moves(mark, kind).is_empty()
    }

    /// Whether `mark` on `point` is a move of this kind.
    #[inline]
    pub fn is(&self, point: Point, mark: Mark, kind: MoveKind) -> bool {
        self.code(point, mark).is(kind)
    }
}

fn stride(shape: Shape) -> usize {
    shape.cols() + 1
}

fn point_of(shape: Shape, cell: Cell) -> Point {
    Point::at((cell.row + 1) * stride(shape) + cell.col + 1)
}

/// Computed in the manner of SplitMix64, so that no table has to cover the largest board.
#[inline]
pub(super) fn zobrist_key(index: usize, mark: Mark) -> u64 {
    let seed = ((2 * index + mark.index() + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (seed ^ (seed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 29)
}
