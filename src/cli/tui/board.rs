//! The board, as large as the window allows.

use super::app::App;
use crate::cli::output::verdict_label;
use crate::rules::{Cell, Mark, Shape};
use crate::solver::Value;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Circle, Line};

/// The columns left of the board, for its labels.
const MARGIN: u16 = 4;
const TALLEST_CELL: u16 = 9;

/// Where the cells are on the screen.
#[derive(Clone, Copy, Default)]
pub(super) struct Geometry {
    /// The inside of the first cell shown.
    first_cell: Rect,
    /// 1 if there are lines between the cells.
    gap: u16,
    /// The first row and column shown, and how many.
    start: [usize; 2],
    count: [usize; 2],
}

impl Geometry {
    /// The largest cells that fit. If even the smallest do not, it scrolls as little as keeps `cursor` in view.
    pub fn fit(self, area: Rect, shape: Shape, cursor: Cell) -> Geometry {
        let room = [
            area.height.saturating_sub(1),
            area.width.saturating_sub(MARGIN),
        ]
        .map(usize::from);
        let sides = [shape.rows(), shape.cols()];
        let holds = |[height, width, gap]: [u16; 3]| {
            [0, 1].map(|axis| {
                room[axis].saturating_sub(gap.into()) / usize::from([height, width][axis] + gap)
            })
        };
        let mut ruled = (1..=TALLEST_CELL)
            .rev()
            .filter(|&height| height != 2)
            .map(|height| [height, 2 * height + 1, 1]);
        let size = ruled
            .find(|&size| holds(size)[0] >= sides[0] && holds(size)[1] >= sides[1])
            .unwrap_or([1, 3, 0]);
        let [height, width, gap] = size;
        let count = [0, 1].map(|axis| holds(size)[axis].min(sides[axis]));
        let start = [0, 1].map(|axis| {
            let place = [cursor.row, cursor.col][axis];
            self.start[axis]
                .max((place + 1).saturating_sub(count[axis]))
                .min(place)
                .min(sides[axis] - count[axis])
        });
        let spare = |axis: usize, pitch: u16| {
            (room[axis].saturating_sub(count[axis] * usize::from(pitch + gap) + usize::from(gap))
                / 2) as u16
        };
        let first_cell = Rect::new(
            area.x + MARGIN + gap + spare(1, width),
            area.y + 1 + gap + spare(0, height),
            width,
            height,
        );
        Geometry {
            first_cell,
            gap,
            start,
            count,
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        [0, 1].into_iter().all(|axis| {
            [cell.row, cell.col][axis].wrapping_sub(self.start[axis]) < self.count[axis]
        })
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let [rows, cols] = [0, 1].map(|axis| self.start[axis]..self.start[axis] + self.count[axis]);
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    pub fn area_of(&self, cell: Cell) -> Rect {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.first_cell;
        let (down, across) = (
            (cell.row - self.start[0]) as u16,
            (cell.col - self.start[1]) as u16,
        );
        Rect::new(
            x + across * (width + self.gap),
            y + down * (height + self.gap),
            width,
            height,
        )
    }

    pub fn cell_at(&self, place: Position) -> Option<Cell> {
        self.cells()
            .find(|&cell| self.area_of(cell).contains(place))
    }
}

pub(super) fn colour(mark: Mark) -> Color {
    if mark == Mark::X {
        Color::Cyan
    } else {
        Color::Yellow
    }
}

pub(super) fn draw(buffer: &mut Buffer, app: &App) {
    let (geometry, winning, faint) = (
        app.geometry,
        app.shown.board().winning_line(),
        Style::new().dim(),
    );
    let better = app.review.get().and_then(|review| {
        review
            .moves
            .get(app.shown.moves().len().checked_sub(1)?)?
            .better
    });
    let suggested = app
        .hint
        .get()
        .copied()
        .flatten()
        .map(|hint| hint.cell())
        .or(better);
    for cell in geometry.cells() {
        let area = geometry.area_of(cell);
        let (middle, right) = (area.y + area.height / 2, area.right() - 1);
        let label = |number: usize| (number + app.setup.base).to_string();
        let label_style = |on_cursor: bool| {
            if on_cursor {
                Style::new().bold()
            } else {
                faint
            }
        };
        if cell.row == geometry.start[0] {
            centre(
                buffer,
                area,
                area.y - geometry.gap - 1,
                &label(cell.col),
                label_style(cell.col == app.cursor.col),
            );
        }
        if cell.col == geometry.start[1] {
            buffer.set_string(
                area.x - geometry.gap - MARGIN,
                middle,
                format!("{:>3}", label(cell.row)),
                label_style(cell.row == app.cursor.row),
            );
        }
        if geometry.gap > 0 {
            draw_rules(buffer, area, cell, app.game.start().shape());
        }
        let mark = app.shown.board().get(cell);
        match mark {
            Some(mark) => draw_mark(buffer, area, mark),
            None => {
                let (text, style) = value_of(app, cell)
                    .unwrap_or((if geometry.gap == 0 { "·" } else { "" }.to_owned(), faint));
                centre(buffer, area, middle, &text, style);
            }
        }
        // Brackets and stars say it without colour.
        let sides = match () {
            () if winning.contains(&cell) => Some(["*", "*"]),
            () if app.shown.moves().last() == Some(&cell) => Some(["[", "]"]),
            () => (suggested == Some(cell) && (area.width > 3 || !app.show_values))
                .then_some([">", "<"]),
        };
        for (x, side) in [area.x, right].into_iter().zip(sides.into_iter().flatten()) {
            let rows = if side == "*" {
                area.top()..area.bottom()
            } else {
                middle..middle + 1
            };
            rows.for_each(|y| {
                buffer.set_string(
                    x,
                    y,
                    side,
                    Style::reset().bold().fg(mark.map_or(Color::Green, colour)),
                )
            });
        }
        if cell == app.cursor && app.shown.outcome().is_none() {
            draw_cursor(buffer, area, geometry.gap);
        }
    }
}

fn centre(buffer: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    buffer.set_stringn(
        area.x + area.width.saturating_sub(text.chars().count() as u16) / 2,
        y,
        text,
        area.width.into(),
        style,
    );
}

/// A proven value, or the cell's place in the estimate's main line.
fn value_of(app: &App, cell: Cell) -> Option<(String, Style)> {
    let survey = app.values.get()?;
    let verdict = survey.analysis.moves[survey
        .analysis
        .moves
        .binary_search_by_key(&cell, |&(cell, _)| cell)
        .ok()?]
    .1;
    let colour = match verdict.value {
        Value::Win => Color::Green,
        Value::Draw => Color::Reset,
        Value::Loss => Color::Red,
        Value::Unknown => {
            let place = survey
                .estimate
                .as_ref()?
                .line
                .iter()
                .take(6)
                .position(|&guess| guess == cell)?;
            return Some((format!("{}?", place + 1), Style::new().italic()));
        }
    };
    Some((verdict_label(verdict), Style::new().fg(colour)))
}

fn draw_rules(buffer: &mut Buffer, area: Rect, cell: Cell, shape: Shape) {
    const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
    let kind = |line: usize, count: usize| usize::from(line > 0) + usize::from(line == count);
    let faint = Style::new().dim();
    for (down, y) in [area.y - 1, area.bottom()].into_iter().enumerate() {
        let [left, right] = [0, 1].map(|across| {
            JOINTS[kind(cell.row + down, shape.rows())][kind(cell.col + across, shape.cols())]
        });
        buffer.set_string(
            area.x - 1,
            y,
            format!("{left}{}{right}", "─".repeat(area.width.into())),
            faint,
        );
    }
    for y in area.top()..area.bottom() {
        [area.x - 1, area.right()]
            .into_iter()
            .for_each(|x| buffer.set_string(x, y, "│", faint));
    }
}

fn draw_mark(buffer: &mut Buffer, area: Rect, mark: Mark) {
    let color = colour(mark);
    if area.height == 1 {
        return centre(
            buffer,
            area,
            area.y,
            &mark.to_string().to_uppercase(),
            Style::new().bold().fg(color),
        );
    }
    let canvas = Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([-1.2, 1.2])
        .y_bounds([-1.0, 1.0])
        .paint(|context| {
            // Several thin strokes side by side make a bold one.
            for shift in [-0.06, 0.0, 0.06] {
                match mark {
                    Mark::O => context.draw(&Circle {
                        x: 0.0,
                        y: 0.0,
                        radius: 0.68 + shift,
                        color,
                    }),
                    Mark::X => [-0.68, 0.68].into_iter().for_each(|y| {
                        context.draw(&Line::new(shift - 0.66, y, shift + 0.66, -y, color))
                    }),
                }
            }
        });
    canvas.render(area, buffer);
}

fn draw_cursor(buffer: &mut Buffer, area: Rect, gap: u16) {
    if area.height == 1 || gap == 0 {
        return buffer.set_style(area, Style::new().reversed().not_dim());
    }
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    for (x, y, corner) in [
        (area.x, area.y, "┏"),
        (right, area.y, "┓"),
        (area.x, bottom, "┗"),
        (right, bottom, "┛"),
    ] {
        buffer.set_string(x, y, corner, Style::reset().bold());
    }
}
