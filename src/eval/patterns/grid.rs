use super::code::{CODE_TABLE, CodeTable};
use super::move_set::Block;
use super::pattern::{EMPTY, PatternCache, Square, WALL, classify_both, square};
use super::rotated::RotatedBoard;
use super::{MoveKind, MoveSet, Pattern, PatternCode};
use crate::rules::DIRECTIONS;
use crate::rules::{Board, Cell, Mark, Shape};

/// A cell's index in a grid that has a wall all round: one row above, one below and one shared column.
pub(crate) type Point = usize;

fn point_of(shape: Shape, cell: Cell) -> Point {
    (cell.row + 1) * (shape.cols() + 1) + cell.col + 1
}

/// What each side would make on a point.
#[derive(Clone, Copy, Default, Debug, PartialEq)]
struct PointPatterns {
    /// A byte for each direction, as `classify_both` gives them.
    patterns: u32,
    codes: [PatternCode; 2],
}

/// A point whose pattern along one direction has changed, and then what it was before.
#[derive(Clone, Copy, Default)]
struct Change {
    point: u16,
    /// The bits of `PointPatterns::patterns` that flip.
    flips: u32,
    before: PointPatterns,
}

#[derive(Clone, Copy)]
struct Undo {
    point: Point,
    /// The journal's length and the tallies before it.
    journal: usize,
    tallies: [u64; 2],
}

/// A board for searching. Moves are taken back in the reverse of the order made.
#[derive(Clone)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub(super) steps: [isize; 4],
    pub(super) squares: Vec<Square>,
    rotated: RotatedBoard,
    entries: Vec<PointPatterns>,
    /// By side, each point's `PatternCode::kinds`.
    kinds: [Vec<Block>; 2],
    /// By side, the sum of every `PatternCode::tally`.
    tallies: [u64; 2],
    hash: u64,
    /// In use up to `journal_length`. It is longer, so that a change can be written before it is known to be one.
    journal: Vec<Change>,
    journal_length: usize,
    moves: Vec<Undo>,
    cache: Option<PatternCache>,
    table: &'static CodeTable,
}

impl Grid {
    pub fn new(board: &Board) -> Grid {
        let shape = board.shape();
        let stride = shape.cols() + 1;
        let size = (shape.rows() + 2) * stride + 1;
        let steps = DIRECTIONS.map(|(down, right)| down * stride as isize + right);
        let mut squares = vec![WALL; size];
        shape.cells().for_each(|cell| {
            squares[point_of(shape, cell)] = board.get(cell).map_or(EMPTY, square)
        });
        let mut grid = Grid {
            shape,
            steps,
            rotated: RotatedBoard::new(&squares, steps),
            squares,
            entries: vec![PointPatterns::default(); size],
            kinds: [(); 2].map(|()| vec![[0; 64]; size.div_ceil(64)]),
            tallies: [0; 2],
            hash: board.marks().fold(0, |hash, (cell, mark)| {
                hash ^ Grid::hash_of(point_of(shape, cell), mark)
            }),
            journal: Vec::new(),
            journal_length: 0,
            moves: Vec::new(),
            cache: PatternCache::for_line(shape.line()),
            table: &CODE_TABLE,
        };
        for point in board.empty_cells().map(|cell| point_of(shape, cell)) {
            let patterns = [0, 1, 2, 3].map(|direction| match grid.cache {
                Some(cache) => cache.get(
                    shape.line(),
                    grid.rotated.window(point, direction, shape.line() - 1),
                ),
                None => grid.scan(point, direction),
            });
            grid.journal.push(Change {
                point: point as u16,
                flips: u32::from_le_bytes(patterns),
                ..Change::default()
            });
        }
        grid.apply_changes(0..grid.journal.len(), |_, _| {});
        grid
    }

    /// Classifies from the squares themselves, for lines too long for the cache. It never reads past a wall.
    fn scan(&self, point: Point, direction: usize) -> u8 {
        let step = self.steps[direction];
        classify_both(self.shape.line(), |offset| {
            self.squares[point.wrapping_add_signed(offset * step)]
        })
    }

    pub fn place(&mut self, point: Point, mark: Mark) {
        self.place_with(point, mark, |_, _| {});
    }

    /// Plays on an empty point, and tells `watch` the old and new codes of each point that changes.
    #[inline(always)]
    pub fn place_with(
        &mut self,
        point: Point,
        mark: Mark,
        watch: impl FnMut([PatternCode; 2], [PatternCode; 2]),
    ) {
        let changes = self.note_changes(point, mark);
        self.apply_changes(changes, watch);
    }

    /// Plays the move and lists its changes in the journal.
    fn note_changes(&mut self, point: Point, mark: Mark) -> std::ops::Range<usize> {
        debug_assert!(self.is_free(point));
        let (start, line) = (self.journal_length, self.shape.line());
        self.moves.push(Undo {
            point,
            journal: start,
            tallies: self.tallies,
        });
        self.squares[point] = square(mark);
        self.rotated.flip(point, square(mark));
        self.hash ^= Grid::hash_of(point, mark);
        if self.journal.len() < start + 8 * line {
            self.journal.resize(2 * start + 8 * line, Change::default());
        }
        self.journal[start] = Change {
            point: point as u16,
            flips: self.entries[point].patterns,
            ..Change::default()
        };
        self.journal_length = match self.cache {
            // With the length a constant, the loops unroll.
            Some(cache) if line == 5 => self.look_up_neighbours(point, cache, 5, start + 1),
            Some(cache) => self.look_up_neighbours(point, cache, line, start + 1),
            None => self.scan_neighbours(point, start + 1),
        };
        start..self.journal_length
    }

    /// Returns the journal's new end. It has no branch that depends on the board, as those cannot be predicted:
    /// taken points, walls and the lines beyond them are looked up too, and found unchanged.
    #[inline(always)]
    fn look_up_neighbours(
        &mut self,
        point: Point,
        cache: PatternCache,
        line: usize,
        mut end: usize,
    ) -> usize {
        let reach = line - 1;
        let (journal, entries) = (&mut self.journal[..], &self.entries[..]);
        for direction in 0..4 {
            let (window, points) = (
                self.rotated.window(point, direction, 2 * reach),
                self.rotated.around(point, direction, reach),
            );
            for place in (0..2 * reach).map(|number| number + usize::from(number >= reach)) {
                let before =
                    (entries[usize::from(points[place])].patterns >> (8 * direction)) as u8;
                let flips =
                    u32::from(before ^ cache.get(line, window >> (2 * place))) << (8 * direction);
                (journal[end].point, journal[end].flips) = (points[place], flips);
                end += usize::from(flips != 0);
            }
        }
        end
    }

    fn scan_neighbours(&mut self, point: Point, mut end: usize) -> usize {
        for (direction, sign) in (0..4).flat_map(|direction| [(direction, -1), (direction, 1)]) {
            for distance in 1..self.shape.line() as isize {
                let neighbour = point.wrapping_add_signed(sign * distance * self.steps[direction]);
                let before = (self.entries[neighbour].patterns >> (8 * direction)) as u8;
                if self.squares[neighbour] == WALL {
                    break;
                } else if before != 0 {
                    let flips =
                        u32::from(before ^ self.scan(neighbour, direction)) << (8 * direction);
                    self.journal[end] = Change {
                        point: neighbour as u16,
                        flips,
                        ..Change::default()
                    };
                    end += usize::from(flips != 0);
                }
            }
        }
        end
    }

    #[inline(always)]
    fn apply_changes(
        &mut self,
        changes: std::ops::Range<usize>,
        mut watch: impl FnMut([PatternCode; 2], [PatternCode; 2]),
    ) {
        let (table, entries, mut tallies) = (self.table, &mut self.entries[..], self.tallies);
        let kinds = self
            .kinds
            .each_mut()
            .map(|blocks| blocks.as_flattened_mut());
        for change in &mut self.journal[changes] {
            let point = usize::from(change.point);
            let before = entries[point];
            let patterns = before.patterns ^ change.flips;
            // The order of a side's four half-bytes does not matter to a code, so fold them together.
            let code = |halves: u32| table.code((halves | halves >> 12) as u16);
            let codes = [
                code(patterns & 0x0f0f_0f0f),
                code(patterns >> 4 & 0x0f0f_0f0f),
            ];
            (change.before, entries[point]) = (before, PointPatterns { patterns, codes });
            for side in 0..2 {
                kinds[side][point] = codes[side].kinds();
                tallies[side] = tallies[side] + codes[side].tally() - before.codes[side].tally();
            }
            watch(before.codes, codes);
        }
        self.tallies = tallies;
    }

    pub fn undo(&mut self) {
        let Undo {
            point,
            journal,
            tallies,
        } = self.moves.pop().expect("a move to take back");
        let square = std::mem::replace(&mut self.squares[point], EMPTY);
        self.rotated.flip(point, square);
        self.hash ^= Grid::hash_of(point, Mark::BOTH[usize::from(square >> 1 & 1)]);
        let entries = &mut self.entries[..];
        let [x_kinds, o_kinds] = self
            .kinds
            .each_mut()
            .map(|blocks| blocks.as_flattened_mut());
        for change in &self.journal[journal..self.journal_length] {
            let point = usize::from(change.point);
            entries[point] = change.before;
            (x_kinds[point], o_kinds[point]) = (
                change.before.codes[0].kinds(),
                change.before.codes[1].kinds(),
            );
        }
        (self.journal_length, self.tallies) = (journal, tallies);
    }

    #[inline]
    pub fn hash_of(point: Point, mark: Mark) -> u64 {
        let seed = ((2 * point + mark.index() + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (seed ^ seed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ mixed >> 29
    }

    /// A hash of the marks and the side to move.
    #[inline]
    pub fn hash(&self, turn: Mark) -> u64 {
        // Point 0 is a wall, so its keys are free to stand for the turn.
        self.hash ^ Grid::hash_of(0, turn)
    }

    /// One more than the highest point.
    pub fn size(&self) -> usize {
        self.squares.len()
    }

    pub fn point(&self, cell: Cell) -> Point {
        point_of(self.shape, cell)
    }

    pub fn cell(&self, point: Point) -> Cell {
        let stride = self.shape.cols() + 1;
        Cell::new(point / stride - 1, point % stride - 1)
    }

    #[inline]
    pub fn is_free(&self, point: Point) -> bool {
        self.squares.get(point) == Some(&EMPTY)
    }

    #[inline]
    pub fn mark_at(&self, point: Point) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.squares[point] == square(mark))
    }

    /// The points played since the grid was made, the oldest first.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator {
        self.moves.iter().map(|played| played.point)
    }

    #[inline]
    pub fn code(&self, point: Point, mark: Mark) -> PatternCode {
        self.entries[point].codes[mark.index()]
    }

    #[inline]
    pub fn pattern(&self, point: Point, mark: Mark, direction: usize) -> Pattern {
        Pattern::ALL[usize::from(
            (self.entries[point].patterns >> (8 * direction + 4 * mark.index())) as u8 & 15,
        )]
    }

    /// The empty points on which `mark` makes a move of this kind.
    #[inline]
    pub fn moves(&self, mark: Mark, kind: MoveKind) -> MoveSet<'_> {
        MoveSet {
            blocks: &self.kinds[mark.index()],
            kind,
            tally: self.tallies[mark.index()],
        }
    }

    #[inline]
    pub fn is(&self, point: Point, mark: Mark, kind: MoveKind) -> bool {
        self.code(point, mark).kinds() >> kind as u8 & 1 == 1
    }
}
