//! The lines between the version and the first move.

use super::split_word;
use crate::engine::Level;
use crate::game::{Seat, TreeBuilder};
use crate::record::RecordError;
use crate::rules::{Mark, Position, Shape};
use crate::text::{quote, whole_number};

/// What can only be checked once the size is known comes with its line number.
#[derive(Default)]
pub(super) struct Header<'a> {
    size: Option<Shape>,
    line: Option<(usize, usize)>,
    seats: [Option<Seat>; 2],
    first: Option<Mark>,
    setup: Option<(usize, &'a str)>,
}

fn set<T>(slot: &mut Option<T>, value: T, name: &str) -> Result<bool, String> {
    match slot.replace(value) {
        Some(_) => Err(format!("`{name}` is given twice")),
        None => Ok(true),
    }
}

impl<'a> Header<'a> {
    /// False if the line is not part of the header.
    pub fn take(&mut self, number: usize, line: &'a str) -> Result<bool, String> {
        let (key, value) = split_word(line);
        let key = key.to_lowercase();
        let wrong = |wanted: &str| format!("{} is not {wanted}", quote(value));
        match (key.as_str(), Mark::from_word(&key)) {
            ("size", _) => {
                let size = value.parse::<Shape>().map_err(|error| error.to_string())?;
                set(&mut self.size, size, &key)
            }
            ("line", _) => {
                let length = whole_number(value)
                    .flatten()
                    .ok_or_else(|| wrong("a line length"))?;
                set(&mut self.line, (number, length), &key)
            }
            ("first", _) => {
                let first = Mark::from_word(value).ok_or_else(|| wrong("x or o"))?;
                set(&mut self.first, first, &key)
            }
            ("setup", _) => set(&mut self.setup, (number, value), &key),
            (_, Some(mark)) => match read_seat(value)? {
                Some(seat) => set(&mut self.seats[mark.index()], seat, &key),
                None => Ok(false),
            },
            _ => Ok(false),
        }
    }

    /// `next` is the line after the header. `first_mover` starts, unless the header says otherwise.
    pub fn into_builder(
        self,
        (number, next): (usize, &str),
        first_mover: Option<Mark>,
    ) -> Result<TreeBuilder, RecordError> {
        let Some(mut shape) = self.size else {
            let problem = format!("expected `size` before {}", quote(next));
            return Err(RecordError::at(number, problem));
        };
        if let Some((number, line)) = self.line {
            shape = shape
                .with_line(line)
                .map_err(|error| RecordError::at(number, error))?;
        }
        let first = self.first.or(first_mover).unwrap_or(Mark::X);
        let start = match self.setup {
            Some((number, rows)) => read_setup(rows, shape, first)
                .map_err(|problem| RecordError::at(number, problem))?,
            None => Position::start(shape, first),
        };
        let [x, o] = self.seats;
        let seats = [
            x.unwrap_or_default(),
            o.unwrap_or_else(|| Seat::computer(Level::default())),
        ];
        Ok(TreeBuilder::new(start, seats))
    }
}

/// `None` if the text does not start with a kind of player.
fn read_seat(text: &str) -> Result<Option<Seat>, String> {
    let (role, name) = split_word(text);
    Ok(Some(match role.to_lowercase().as_str() {
        "person" => Seat::person(name).map_err(|error| error.to_string())?,
        "computer" => Seat::computer(name.parse::<Level>().map_err(|error| error.to_string())?),
        "outside" => Seat::outside(name),
        _ => return Ok(None),
    }))
}

fn read_setup(rows: &str, shape: Shape, first: Mark) -> Result<Position, String> {
    let text = format!("{rows} {first} {}", shape.line());
    let start = text
        .parse::<Position>()
        .map_err(|error| error.to_string())?;
    if start.shape() != shape {
        return Err(format!(
            "the setup is {}, but the size is {shape}",
            start.shape()
        ));
    }
    Ok(start)
}
