//! The choices for a new game.

use crate::cli::args::Starter;
use crate::cli::setup::{PRESETS, Setup};
use crate::engine::Level;
use crate::game::{First, Seat};
use crate::rules::Shape;

const STARTERS: [(Starter, &str); 3] = [
    (Starter::Coin, "toss a coin"),
    (Starter::Me, "I do"),
    (Starter::Computer, "my opponent"),
];
pub(super) const FIELDS: [&str; 6] = [
    "Preset",
    "Rows",
    "Columns",
    "In a row",
    "Opponent",
    "Who starts",
];

pub(super) struct Form {
    /// An index into `FIELDS`.
    pub field: usize,
    pub problem: String,
    /// Rows, columns and line.
    numbers: [usize; 3],
    /// Whether a digit adds to the number instead of replacing it.
    typing: bool,
    opponents: Vec<Seat>,
    opponent: usize,
    starter: usize,
}

impl Form {
    pub fn new(setup: &Setup, shape: Shape, opponent: &Seat) -> Form {
        let others = std::iter::once(Seat::second_person())
            .chain(setup.program().map(|program| program.seat()));
        let opponents: Vec<Seat> = Level::ALL
            .iter()
            .copied()
            .map(Seat::computer)
            .chain(others)
            .collect();
        let place_of = |wanted: &Seat| {
            opponents
                .iter()
                .position(|seat| seat.role() == wanted.role())
        };
        Form {
            field: 0,
            problem: String::new(),
            numbers: [shape.rows(), shape.cols(), shape.line()],
            typing: false,
            opponent: place_of(opponent)
                .or(place_of(&Seat::computer(Level::default())))
                .unwrap_or(0),
            opponents,
            starter: STARTERS
                .iter()
                .position(|&(starter, _)| setup.first == starter.into())
                .unwrap_or(0),
        }
    }

    fn preset(&self) -> Option<usize> {
        PRESETS
            .iter()
            .position(|&(_, numbers)| numbers == self.numbers)
    }

    pub fn text(&self, field: usize) -> String {
        match field {
            0 => self
                .preset()
                .map_or("custom", |preset| PRESETS[preset].0)
                .to_owned(),
            1..=3 => self.numbers[field - 1].to_string(),
            4 if self.opponents[self.opponent].is_person() => "a second person".to_owned(),
            4 => self.opponents[self.opponent].name().to_owned(),
            _ => STARTERS[self.starter].1.to_owned(),
        }
    }

    pub fn select(&mut self, step: isize) {
        (self.field, self.typing) = (cycle(self.field, step, FIELDS.len()), false);
    }

    pub fn adjust(&mut self, step: isize) {
        self.typing = false;
        match self.field {
            0 => {
                self.numbers = PRESETS[self
                    .preset()
                    .map_or(0, |preset| cycle(preset, step, PRESETS.len()))]
                .1
            }
            field @ 1..=3 => {
                self.numbers[field - 1] = self.numbers[field - 1]
                    .saturating_add_signed(step)
                    .clamp(1, Shape::MAX_SIDE)
            }
            4 => self.opponent = cycle(self.opponent, step, self.opponents.len()),
            _ => self.starter = cycle(self.starter, step, STARTERS.len()),
        }
    }

    pub fn type_digit(&mut self, digit: usize) {
        if let Some(number) = self
            .field
            .checked_sub(1)
            .and_then(|index| self.numbers.get_mut(index))
        {
            *number = if self.typing && *number < Shape::MAX_SIDE {
                10 * *number + digit
            } else {
                digit
            };
            self.typing = true;
        }
    }

    pub fn choices(&self) -> Result<(Shape, Seat, First), String> {
        let [rows, cols, line] = self.numbers;
        let shape = Shape::new(rows, cols)
            .and_then(|shape| shape.with_line(line))
            .map_err(|error| error.to_string())?;
        Ok((
            shape,
            self.opponents[self.opponent].clone(),
            STARTERS[self.starter].0.into(),
        ))
    }
}

fn cycle(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
