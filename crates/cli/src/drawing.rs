//! Draws boards as labelled grids of text.

use crate::output::has_colour;
use anstyle::{AnsiColor, Style};
use terminal_size::{Height, Width, terminal_size_of};
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Labels, Mark, Shape};

/// The width of a cell in characters, which fits every label and value.
const CELL_WIDTH: usize = 3;
/// The lines that have to fit in the window besides the rows and the lines between them: the
/// labels, the top and bottom borders, two blank lines, the computer's move and the prompt.
const OTHER_LINES: usize = 7;

pub struct Drawing {
    pub labels: Labels,
    capitals: bool,
    colour: bool,
    /// Whether inner grid lines are left out when the terminal is too small for them.
    fits_window: bool,
}

pub fn mark_style(mark: Mark) -> Style {
    let colour = match mark {
        Mark::X => AnsiColor::Cyan,
        Mark::O => AnsiColor::Yellow,
    };
    colour.on_default().bold()
}

/// The text and the style of a cell that is forbidden to x.
pub fn forbidden() -> (String, Style) {
    ("#".to_owned(), AnsiColor::Red.on_default())
}

/// Which of a grid's lines there is room for.
#[derive(Clone, Copy)]
struct GridLines {
    between_rows: bool,
    between_columns: bool,
}

impl GridLines {
    /// Chooses all lines, unless there is a `window` and it is too small for them.
    fn fitting(window: Option<(Width, Height)>, shape: Shape, margin: usize) -> GridLines {
        let Some((Width(width), Height(height))) = window else {
            return GridLines {
                between_rows: true,
                between_columns: true,
            };
        };
        let is_wide = margin + 2 + (CELL_WIDTH + 1) * shape.cols() <= width.into();
        let is_tall = 2 * shape.rows() - 1 + OTHER_LINES <= height.into();
        GridLines {
            between_rows: is_wide && is_tall,
            between_columns: is_wide,
        }
    }
}

impl Drawing {
    /// Makes a drawing for standard output, with the colours and the size of its terminal.
    pub fn new(labels: Labels) -> Drawing {
        Drawing {
            labels,
            capitals: false,
            colour: has_colour(),
            fits_window: true,
        }
    }

    pub fn for_a_file(labels: Labels) -> Drawing {
        Drawing {
            labels,
            capitals: false,
            colour: false,
            fits_window: false,
        }
    }

    pub fn with_capitals(self) -> Drawing {
        Drawing {
            capitals: true,
            ..self
        }
    }

    /// Draws a game. The last move stands in `[ ]` and the winning line between `* *`, so that
    /// neither needs colour.
    pub fn game(&self, game: &Game) -> String {
        let winning = game.board().winning_line();
        self.grid(game.board().shape(), |cell| {
            let Some(mark) = game.board().get(cell) else {
                let is_forbidden = game.outcome().is_none() && game.board().foul(cell).is_some();
                return if is_forbidden {
                    forbidden()
                } else {
                    (String::new(), Style::new())
                };
            };
            let letter = if self.capitals {
                mark.letter().to_ascii_uppercase()
            } else {
                mark.letter()
            };
            if winning.contains(&cell) {
                (format!("*{letter}*"), mark_style(mark).invert())
            } else if game.moves().last() == Some(&cell) {
                (format!("[{letter}]"), mark_style(mark))
            } else {
                (letter.to_string(), mark_style(mark))
            }
        })
    }

    pub fn grid(&self, shape: Shape, contents: impl Fn(Cell) -> (String, Style)) -> String {
        let margin = self
            .labels
            .row(0)
            .len()
            .max(self.labels.row(shape.rows() - 1).len());
        let window = terminal_size_of(std::io::stdout()).filter(|_| self.fits_window);
        let drawn = GridLines::fitting(window, shape, margin);
        let (gap, joint, divider) = if drawn.between_columns {
            (" ", "+", self.faint("|"))
        } else {
            ("", "", String::new())
        };
        let dashes = vec!["-".repeat(CELL_WIDTH); shape.cols()].join(joint);
        let rule = self.faint(&format!("{:margin$} +{dashes}+", ""));
        let edge = self.faint("|");

        let labels: Vec<String> = (0..shape.cols())
            .map(|col| format!("{:^CELL_WIDTH$}", self.labels.col(col)))
            .collect();
        let mut lines = vec![
            format!("{:margin$}  {}", "", labels.join(gap).trim_end()),
            rule.clone(),
        ];
        for row in 0..shape.rows() {
            let cell = |col| match contents(Cell::new(row, col)) {
                (text, _) if text.is_empty() && !drawn.between_rows => self.faint(" . "),
                (text, style) => self.paint(&format!("{text:^CELL_WIDTH$}"), style),
            };
            let cells = (0..shape.cols())
                .map(cell)
                .collect::<Vec<_>>()
                .join(&divider);
            lines.push(format!(
                "{:>margin$} {edge}{cells}{edge}",
                self.labels.row(row)
            ));
            if drawn.between_rows || row + 1 == shape.rows() {
                lines.push(rule.clone());
            }
        }
        lines.join("\n")
    }

    fn paint(&self, text: &str, style: Style) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }

    fn faint(&self, text: &str) -> String {
        self.paint(text, Style::new().dimmed())
    }
}
