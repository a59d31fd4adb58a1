//! Where the cells are on the screen.

use ratatui::layout::{Position, Rect};
use std::ops::Range;
use tictactoe_rules::Cell;

/// The columns left of the board, for its labels.
pub(super) const MARGIN: u16 = 4;
const MAX_CELL_HEIGHT: u16 = 9;

/// The rows, or the columns, that are in view.
#[derive(Clone, Copy, Default)]
struct VisibleRange {
    start: usize,
    count: usize,
}

impl VisibleRange {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.count
    }

    /// Scrolls as little as it takes to bring `place` into view.
    fn scrolled_to(self, place: usize) -> VisibleRange {
        let start = self
            .start
            .max((place + 1).saturating_sub(self.count))
            .min(place);
        VisibleRange { start, ..self }
    }

    /// Resizes the range to `count` out of `side` lines, with `cursor` in view. It scrolls by one
    /// if the cursor has stepped over the edge, and centres the cursor if it has jumped.
    fn resized_to(self, count: usize, side: usize, cursor: usize) -> VisibleRange {
        let resized = VisibleRange { count, ..self };
        let stepped = resized.scrolled_to(cursor);
        let has_jumped = self.count == 0 || stepped.start.abs_diff(self.start) > 1;
        let start = if has_jumped {
            cursor.saturating_sub(count / 2)
        } else {
            stepped.start
        };
        VisibleRange {
            start: start.min(side - count),
            count,
        }
    }
}

/// The size of a cell's inside. `gap` is 1 if there are lines between the cells, and otherwise 0.
#[derive(Clone, Copy)]
struct CellSize {
    height: u16,
    width: u16,
    gap: u16,
}

impl CellSize {
    const SMALLEST: CellSize = CellSize {
        height: 1,
        width: 3,
        gap: 0,
    };

    /// Returns how many rows and columns fit in `room`.
    fn capacity(self, room: Rect) -> (usize, usize) {
        let count =
            |space: u16, size: u16| usize::from(space.saturating_sub(self.gap) / (size + self.gap));
        (
            count(room.height, self.height),
            count(room.width, self.width),
        )
    }

    fn largest(room: Rect, rows: usize, cols: usize) -> CellSize {
        // A mark two lines high has no middle.
        let heights = (1..=MAX_CELL_HEIGHT).rev().filter(|&height| height != 2);
        let mut ruled = heights.map(|height| CellSize {
            height,
            width: 2 * height + 1,
            gap: 1,
        });
        let fits = |size: &CellSize| {
            let (max_rows, max_cols) = size.capacity(room);
            rows <= max_rows && cols <= max_cols
        };
        ruled.find(fits).unwrap_or(CellSize::SMALLEST)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Geometry {
    /// The inside of the first cell shown.
    first_cell: Rect,
    /// The width of the lines between the cells, which is 1 or 0.
    pub gap: u16,
    rows: VisibleRange,
    cols: VisibleRange,
}

impl Geometry {
    /// Lays out the largest cells that fit in `area`. If even the smallest do not fit, the board
    /// scrolls to keep `cursor` in view.
    pub fn fit(self, area: Rect, rows: usize, cols: usize, cursor: Cell) -> Geometry {
        let room = Rect::new(
            area.x + MARGIN,
            area.y + 1,
            area.width.saturating_sub(MARGIN),
            area.height.saturating_sub(1),
        );
        let size = CellSize::largest(room, rows, cols);
        let (max_rows, max_cols) = size.capacity(room);
        let rows = self.rows.resized_to(max_rows.min(rows), rows, cursor.row);
        let cols = self.cols.resized_to(max_cols.min(cols), cols, cursor.col);
        let inset = |space: u16, span: VisibleRange, length: u16| {
            let used = span.count as u16 * (length + size.gap) + size.gap;
            space.saturating_sub(used) / 2 + size.gap
        };
        let first_cell = Rect::new(
            room.x + inset(room.width, cols, size.width),
            room.y + inset(room.height, rows, size.height),
            size.width,
            size.height,
        );
        Geometry {
            first_cell,
            gap: size.gap,
            rows,
            cols,
        }
    }

    pub fn scrolled_to(self, cell: Cell) -> Geometry {
        Geometry {
            rows: self.rows.scrolled_to(cell.row),
            cols: self.cols.scrolled_to(cell.col),
            ..self
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.range().contains(&cell.row) && self.cols.range().contains(&cell.col)
    }

    /// The top left cell in view.
    pub fn corner(&self) -> Cell {
        Cell::new(self.rows.start, self.cols.start)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows
            .range()
            .flat_map(|row| self.cols.range().map(move |col| Cell::new(row, col)))
    }

    /// Returns the inside of `cell`, which has to be in view.
    pub fn area_of(&self, cell: Cell) -> Rect {
        let first = self.first_cell;
        Rect {
            x: first.x + (cell.col - self.cols.start) as u16 * (first.width + self.gap),
            y: first.y + (cell.row - self.rows.start) as u16 * (first.height + self.gap),
            ..first
        }
    }

    pub fn cell_at(&self, place: Position) -> Option<Cell> {
        self.cells()
            .find(|&cell| self.area_of(cell).contains(place))
    }
}
