//! Everything round the board.

use super::app::{App, Dialog};
use super::board::{self, colour};
use super::form::FIELDS;
use super::input::KEYS;
use crate::cli::output::{cell_name, estimate_text};
use crate::rules::Mark;
use crate::solver::Value;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

const SMALLEST: (u16, u16) = (20, 8);
/// A window at least this wide has the score and the move list beside the board.
const WIDE: u16 = 60;
const SIDE: u16 = 29;

pub(super) fn draw(frame: &mut Frame, app: &mut App) {
    let area = frame.area();
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        (app.geometry, app.list) = Default::default();
        return frame.render_widget(
            Paragraph::new("The window is too small. q quits.").wrap(Wrap { trim: true }),
            area,
        );
    }
    let [top, middle, notes, guide] = area.layout(&Layout::vertical([
        Length(1),
        Fill(1),
        Length(2),
        Length(1),
    ]));
    let [table, side] = middle.layout(&Layout::horizontal([
        Fill(1),
        Length(if area.width < WIDE { 0 } else { SIDE }),
    ]));
    app.geometry = app
        .geometry
        .fit(table, app.game.start().shape(), app.cursor);
    board::draw(frame.buffer_mut(), app);
    draw_side(frame, app, side);
    frame.render_widget(
        Line::from(status(app)).bold().centered(),
        Rect {
            width: table.width,
            ..top
        },
    );
    frame.render_widget(
        Paragraph::new(advice(app))
            .centered()
            .wrap(Wrap { trim: true }),
        notes,
    );
    let mut room = usize::from(guide.width) + 2;
    let fits = |&(key, action): &(&str, &str)| {
        room.checked_sub(key.len() + action.len() + 3)
            .map(|left| room = left)
            .is_some()
    };
    let keys = KEYS
        .into_iter()
        .take_while(fits)
        .flat_map(|(key, action)| [key.bold(), format!(" {action}  ").dim()]);
    frame.render_widget(Line::from_iter(keys), guide);
    if let Some(dialog) = &app.dialog {
        draw_dialog(frame, dialog);
    }
    // Left to the terminal library, NO_COLOR would turn each colour change into a reset of bold and reverse too.
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        frame
            .buffer_mut()
            .content
            .iter_mut()
            .for_each(|cell| cell.fg = Color::Reset);
    }
}

fn status(app: &App) -> String {
    let (game, turn) = (&app.game, app.game.position().turn());
    match game.announcement() {
        _ if !app.is_at_end() => {
            format!("Move {} of {}", app.shown.moves().len(), game.moves().len())
        }
        Some(announcement) => announcement,
        None if game.awaits_computer() => "The computer is thinking…".to_owned(),
        None => format!("{} ({turn}) to move", game.title(turn)),
    }
}

fn advice(app: &App) -> String {
    let (base, turn) = (app.setup.base, app.shown.position().turn());
    let last = app.shown.moves().len().checked_sub(1);
    let reviewed = app.review.get().zip(last);
    let choices = [
        Some(app.message.clone()).filter(|message| !message.is_empty()),
        app.hint
            .is_waiting()
            .then(|| "Looking for a hint…".to_owned()),
        app.review
            .is_waiting()
            .then(|| "Reviewing the game…".to_owned()),
        app.hint.get().copied().flatten().map(|hint| {
            format!(
                "Hint: {} {}.",
                cell_name(hint.cell(), base),
                hint.reason(base)
            )
        }),
        reviewed.and_then(|(review, last)| review.comment(last, base)),
        app.values.get().map(|survey| match &survey.estimate {
            Some(estimate) => estimate_text(estimate, turn, base),
            None => {
                format!(
                    "For {turn}: {}. W win, D draw, L loss, with the moves to the end.",
                    survey.analysis.verdict
                )
            }
        }),
        reviewed.and_then(|(review, last)| {
            Some(estimate_text(
                review.moves[last].estimate.as_ref()?,
                turn.other(),
                base,
            ))
        }),
        app.shown
            .outcome()
            .map(|_| "Enter starts another game, and w reviews this one.".to_owned()),
    ];
    choices.into_iter().flatten().next().unwrap_or_default()
}

fn panel(title: &str) -> Block<'_> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(format!(" {title} "))
}

fn draw_side(frame: &mut Frame, app: &mut App, area: Rect) {
    let [top, rest] = area.layout(&Layout::vertical([Length(5), Fill(1)]));
    let (game, score, shape) = (&app.game, app.score(), app.game.start().shape());
    let row = |mark: Mark| {
        Line::from(vec![
            mark.to_string().fg(colour(mark)).bold(),
            format!("{:>4}  {}", score.wins(mark), game.seat(mark).name()).into(),
        ])
    };
    let rows = vec![
        row(Mark::X),
        row(Mark::O),
        Line::from(format!(" {:>4}  draws", score.draws())),
    ];
    frame.render_widget(
        Paragraph::new(rows).block(panel(&format!("{shape}, {} in a row", shape.line()))),
        top,
    );

    let (list, shown) = (panel("Moves").inner(rest), app.shown.moves().len());
    let height = usize::from(list.height);
    let first = shown
        .saturating_sub(height / 2 + 1)
        .min(game.moves().len().saturating_sub(height));
    let entry = |(index, &cell)| {
        let mark = game.turn_after(index);
        let mut line = Line::from(format!(
            "{}{:>3} ",
            if index + 1 == shown { ">" } else { " " },
            index + 1
        ));
        line.extend([
            mark.to_string().fg(colour(mark)),
            format!(" {:<6}", cell_name(cell, app.setup.base)).into(),
        ]);
        line.extend(app.review.get().map(|review| {
            let name = |value: Value| {
                if value == Value::Unknown {
                    "?".to_owned()
                } else {
                    value.to_string()
                }
            };
            let values = format!(
                "{}→{}",
                name(review.moves[index].before),
                name(review.moves[index].after)
            );
            if review.comment(index, 0).is_some() {
                format!("{values} !").red().bold()
            } else {
                values.dim()
            }
        }));
        line
    };
    let entries: Vec<Line> = game
        .moves()
        .iter()
        .enumerate()
        .skip(first)
        .take(height)
        .map(entry)
        .collect();
    frame.render_widget(Paragraph::new(entries).block(panel("Moves")), rest);
    app.list = (list, first);
}

fn draw_dialog(frame: &mut Frame, dialog: &Dialog) {
    let (title, lines): (_, Vec<Line>) = match dialog {
        Dialog::Keys => (
            "Keys",
            KEYS.iter()
                .rev()
                .map(|(key, action)| {
                    Line::from(vec![format!("{key:>18}  ").bold(), Span::from(*action)])
                })
                .collect(),
        ),
        Dialog::Save(file) => (
            "Save as",
            vec![
                format!("{file}_").into(),
                "".into(),
                "Enter saves, Esc cancels".dim().into(),
                "".into(),
            ],
        ),
        Dialog::NewGame(form) => {
            let field = |(field, name)| match form.text(field) {
                text if field == form.field => Line::from(format!("{name:<11} < {text} >")).bold(),
                text => Line::from(format!("{name:<11}   {text}")),
            };
            let footer = [
                Line::default(),
                "Arrows change, Enter starts, Esc cancels".dim().into(),
                form.problem.clone().red().into(),
                Line::default(),
            ];
            (
                "New game",
                FIELDS
                    .into_iter()
                    .enumerate()
                    .map(field)
                    .chain(footer)
                    .collect(),
            )
        }
    };
    let area = frame
        .area()
        .centered(Length(46), Length(lines.len() as u16 + 2));
    frame.render_widget(Clear, area);
    frame.render_widget(
        Paragraph::new(lines)
            .wrap(Wrap { trim: false })
            .block(panel(title)),
        area,
    );
}
