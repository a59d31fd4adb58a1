//! Labelled grids for people to read.

use crate::game::Game;
use crate::rules::{Cell, Mark, Shape};
use anstyle::{AnsiColor, Style};

pub struct Drawing {
    pub base: usize,
    pub capitals: bool,
    pub colour: bool,
}

pub fn mark_style(mark: Mark) -> Style {
    if mark == Mark::X {
        AnsiColor::Cyan
    } else {
        AnsiColor::Yellow
    }
    .on_default()
    .bold()
}

impl Drawing {
    /// The last move stands in `[ ]` and the winning line between `* *`, so that neither needs colour.
    pub fn game(&self, game: &Game) -> String {
        let winning = game.board().winning_line();
        self.grid(game.board().shape(), 3, |cell| {
            let Some(mark) = game.board().get(cell) else {
                return (String::new(), Style::new());
            };
            let letter = if self.capitals {
                mark.letter().to_ascii_uppercase()
            } else {
                mark.letter()
            };
            match () {
                () if winning.contains(&cell) => (format!("*{letter}*"), mark_style(mark).invert()),
                () if game.moves().last() == Some(&cell) => {
                    (format!("[{letter}]"), mark_style(mark))
                }
                () => (letter.to_string(), mark_style(mark)),
            }
        })
    }

    /// `width` is at least 3, which fits every label.
    pub fn grid(
        &self,
        shape: Shape,
        width: usize,
        contents: impl Fn(Cell) -> (String, Style),
    ) -> String {
        let paint = |text: String, style: Style| {
            if self.colour {
                format!("{style}{text}{style:#}")
            } else {
                text
            }
        };
        let faint = |text: String| paint(text, Style::new().dimmed());
        let margin = (shape.rows() - 1 + self.base).to_string().len();
        let rule = faint(format!(
            "{:margin$} {}+",
            "",
            format!("+{}", "-".repeat(width)).repeat(shape.cols())
        ));
        let labels: String = (0..shape.cols())
            .map(|col| format!(" {:^width$}", col + self.base))
            .collect();
        let mut lines = vec![
            format!("{:margin$} {}", "", labels.trim_end()),
            rule.clone(),
        ];
        for row in 0..shape.rows() {
            let cells = (0..shape.cols()).map(|col| contents(Cell::new(row, col)));
            let cells: String = cells
                .map(|(text, style)| paint(format!("{text:^width$}"), style) + &faint("|".into()))
                .collect();
            lines.extend([
                format!("{:>margin$} {}{cells}", row + self.base, faint("|".into())),
                rule.clone(),
            ]);
        }
        lines.join("\n")
    }
}
