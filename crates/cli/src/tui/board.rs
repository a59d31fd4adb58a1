//! Draws the board, as large as the window allows.

use super::geometry::{Geometry, MARGIN};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Circle, Context, Line};
use tictactoe_app::controller::view::{BoardView, CellLabel, LabelKind};
use tictactoe_rules::Cell;
use tictactoe_rules::Mark;

pub(super) fn colour(mark: Mark) -> Color {
    if mark == Mark::X {
        Color::Cyan
    } else {
        Color::Yellow
    }
}

/// What one cell shows.
#[derive(Default)]
struct CellContents<'a> {
    mark: Option<Mark>,
    label: Option<&'a CellLabel>,
    /// What an empty cell shows of a refutation or of a line.
    sign: Option<(String, Style)>,
    /// The brackets or stars that mark a special cell, so that it needs no colour.
    brackets: Option<[&'static str; 2]>,
}

fn contents(board: &BoardView, cell: Cell, width: u16) -> CellContents<'_> {
    let here = cell;
    // Both lists are in reading order.
    let mark = board
        .marks
        .binary_search_by_key(&cell, |placed| placed.cell);
    let label = board.labels.binary_search_by_key(&cell, |label| label.cell);
    let is_suggested = board
        .suggestion
        .as_ref()
        .is_some_and(|suggestion| suggestion.cell == here);
    let brackets = if board.winning.contains(&here) {
        Some(["*", "*"])
    } else if board.highlights.contains(&here) {
        Some(["(", ")"])
    } else if board.last == Some(here) {
        Some(["[", "]"])
    } else {
        (is_suggested && (width > 3 || label.is_err())).then_some([">", "<"])
    };
    let previewed = board.preview.iter().find(|step| step.cell == cell);
    let number =
        previewed.map(|step| (step.number.to_string(), Style::new().fg(colour(step.mark))));
    let stroke = board.strokes.iter().find(|stroke| stroke.cell == cell);
    let stroke = stroke.map(|stroke| {
        (
            ["─", "│", "╲", "╱"][stroke.direction].to_owned(),
            Style::new().fg(Color::Green),
        )
    });
    CellContents {
        sign: number.or(stroke),
        mark: mark.ok().map(|index| board.marks[index].mark),
        label: label.ok().map(|index| &board.labels[index]),
        brackets,
    }
}

pub(super) fn draw(
    buffer: &mut Buffer,
    board: &BoardView,
    geometry: &Geometry,
    cursor: Option<Cell>,
) {
    for cell in geometry.cells() {
        let area = geometry.area_of(cell);
        draw_coordinates(buffer, board, geometry, cell, cursor);
        if geometry.gap > 0 {
            draw_grid_lines(buffer, area, cell, board);
        }
        let contents = contents(board, cell, area.width);
        match (contents.mark, contents.label, &contents.sign) {
            (Some(mark), ..) => draw_mark(buffer, area, mark),
            (None, Some(label), _) => {
                // The label of a forbidden cell is a cross, which would look like an x.
                let is_forbidden = label.kind == LabelKind::Forbidden;
                let text = if is_forbidden {
                    "#"
                } else {
                    &label.text.to_string()
                };
                draw_centred(buffer, area, middle(area), text, label_style(label.kind));
            }
            (None, None, Some((text, style))) => {
                draw_centred(buffer, area, middle(area), text, *style);
            }
            (None, None, None) if geometry.gap == 0 => {
                draw_centred(buffer, area, area.y, "·", Style::new().dim())
            }
            (None, None, None) => {}
        }
        if let Some(brackets) = contents.brackets {
            draw_brackets(
                buffer,
                area,
                brackets,
                contents.mark.map_or(Color::Green, colour),
            );
        }
        if cursor == Some(cell) {
            draw_cursor(buffer, area);
        }
    }
}

fn middle(area: Rect) -> u16 {
    area.y + area.height / 2
}

fn draw_centred(buffer: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    let x = area.x + area.width.saturating_sub(text.chars().count() as u16) / 2;
    buffer.set_stringn(x, y, text, area.width.into(), style);
}

fn label_style(kind: LabelKind) -> Style {
    match kind {
        LabelKind::Win => Style::new().fg(Color::Green),
        LabelKind::Draw => Style::new(),
        LabelKind::Loss | LabelKind::Forbidden => Style::new().fg(Color::Red),
        LabelKind::Guess => Style::new().italic(),
    }
}

/// Draws the column's name over the first row in view, and the row's name beside the first column.
fn draw_coordinates(
    buffer: &mut Buffer,
    board: &BoardView,
    geometry: &Geometry,
    cell: Cell,
    cursor: Option<Cell>,
) {
    let area = geometry.area_of(cell);
    let style = |has_cursor| {
        if has_cursor {
            Style::new().bold()
        } else {
            Style::new().dim()
        }
    };
    if cell.row == geometry.corner().row {
        let style = style(cursor.is_some_and(|cursor| cursor.col == cell.col));
        draw_centred(
            buffer,
            area,
            area.y - geometry.gap - 1,
            &board.col_names[cell.col],
            style,
        );
    }
    if cell.col == geometry.corner().col {
        let style = style(cursor.is_some_and(|cursor| cursor.row == cell.row));
        let number = format!("{:>3}", board.row_names[cell.row]);
        buffer.set_string(area.x - geometry.gap - MARGIN, middle(area), number, style);
    }
}

fn draw_grid_lines(buffer: &mut Buffer, area: Rect, cell: Cell, board: &BoardView) {
    const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
    // The index into `JOINTS` is 0 for the first line, 1 for an inner one and 2 for the last.
    let kind = |line: usize, count: usize| usize::from(line > 0) + usize::from(line == count);
    let faint = Style::new().dim();
    for (line, y) in [(cell.row, area.y - 1), (cell.row + 1, area.bottom())] {
        let joints = JOINTS[kind(line, board.rows)];
        let left = joints[kind(cell.col, board.cols)];
        let right = joints[kind(cell.col + 1, board.cols)];
        let rule = "─".repeat(area.width.into());
        buffer.set_string(area.x - 1, y, format!("{left}{rule}{right}"), faint);
    }
    for y in area.top()..area.bottom() {
        buffer.set_string(area.x - 1, y, "│", faint);
        buffer.set_string(area.right(), y, "│", faint);
    }
}

fn draw_mark(buffer: &mut Buffer, area: Rect, mark: Mark) {
    let color = colour(mark);
    if area.height == 1 {
        let letter = mark.letter().to_ascii_uppercase().to_string();
        return draw_centred(buffer, area, area.y, &letter, Style::new().bold().fg(color));
    }
    let paint = |context: &mut Context| {
        // Several thin strokes side by side make a bold one.
        for shift in [-0.06, 0.0, 0.06] {
            if mark == Mark::O {
                context.draw(&Circle {
                    x: 0.0,
                    y: 0.0,
                    radius: 0.68 + shift,
                    color,
                });
            } else {
                context.draw(&Line::new(shift - 0.66, -0.68, shift + 0.66, 0.68, color));
                context.draw(&Line::new(shift - 0.66, 0.68, shift + 0.66, -0.68, color));
            }
        }
    };
    let canvas = Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([-1.2, 1.2])
        .y_bounds([-1.0, 1.0]);
    canvas.paint(paint).render(area, buffer);
}

fn draw_brackets(buffer: &mut Buffer, area: Rect, [left, right]: [&str; 2], colour: Color) {
    let style = Style::reset().bold().fg(colour);
    let rows = if left == "*" {
        area.top()..area.bottom()
    } else {
        middle(area)..middle(area) + 1
    };
    for y in rows {
        buffer.set_string(area.x, y, left, style);
        buffer.set_string(area.right() - 1, y, right, style);
    }
}

fn draw_cursor(buffer: &mut Buffer, area: Rect) {
    if area.height == 1 {
        return buffer.set_style(area, Style::new().reversed().not_dim());
    }
    let style = Style::reset().bold();
    buffer.set_string(area.x, area.y, "┏", style);
    buffer.set_string(area.right() - 1, area.y, "┓", style);
    buffer.set_string(area.x, area.bottom() - 1, "┗", style);
    buffer.set_string(area.right() - 1, area.bottom() - 1, "┛", style);
}
