//! What a game's main line says of its board, its players and its stones before the first move.

use super::syntax::Property;
use super::{mark_of, read_point};
use crate::game::{Seat, TreeBuilder};
use crate::record::{FIVE, RecordError};
use crate::rules::{Board, Cell, Mark, Position, Shape};
use crate::text::quote;

const DEFAULT_SIZE: &str = "15";
/// Rules under which the same moves can have another result. The numbers are the Gomocup
/// protocol's.
const FOREIGN_RULES: [&str; 9] = [
    "renju", "rif", "standard", "exact", "caro", "1", "4", "8", "9",
];

/// The properties along the main line.
pub(super) struct MainLine<'a>(pub Vec<&'a Property>);

impl MainLine<'_> {
    fn find(&self, name: &str) -> Option<&Property> {
        self.0
            .iter()
            .copied()
            .find(|property| property.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.find(name).map(|property| property.values[0].trim())
    }

    /// A tree that has no moves yet.
    pub fn begin(&self) -> Result<TreeBuilder, RecordError> {
        self.check_game()?;
        let first_move = self
            .0
            .iter()
            .position(|property| mark_of(&property.name).is_some());
        let (head, moves) = self.0.split_at(first_move.unwrap_or(self.0.len()));
        let board = read_setup(head, self.shape()?)?;

        let behind = if board.count(Mark::O) < board.count(Mark::X) {
            Mark::O
        } else {
            Mark::X
        };
        let first = moves
            .first()
            .map(|first| first.name.as_str())
            .or(self.value("PL"));
        let first = first.and_then(mark_of).unwrap_or(behind);
        let seats = [("PB", "Black"), ("PW", "White")].map(|(property, colour)| {
            let name = self.value(property).filter(|name| !name.is_empty());
            Seat::outside(&name.unwrap_or(colour).replace('\n', " "))
        });
        Ok(TreeBuilder::new(Position::new(board, first), seats))
    }

    fn check_game(&self) -> Result<(), RecordError> {
        if self.value("GM") != Some("4") {
            let property = self.find("GM").or(self.0.first().copied());
            return Err(RecordError::at(
                property.map_or(1, |property| property.line),
                "this SGF is of some other game: five in a row has GM[4]",
            ));
        }
        let Some(rules) = self.find("RU") else {
            return Ok(());
        };
        let text = rules.values[0].to_lowercase();
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        if words.any(|word| FOREIGN_RULES.contains(&word)) {
            return Err(
                rules.refuse("only freestyle rules are played here, in which five or more win")
            );
        }
        Ok(())
    }

    fn shape(&self) -> Result<Shape, RecordError> {
        let size = self.value("SZ").unwrap_or(DEFAULT_SIZE);
        let (cols, rows) = size.split_once(':').unwrap_or((size, size));
        let shape = format!("{rows}x{cols}")
            .parse::<Shape>()
            .and_then(|shape| shape.with_line(FIVE));
        shape.map_err(|error| RecordError::at(self.find("SZ").map_or(1, |size| size.line), error))
    }
}

pub(super) fn is_setup(property: &Property) -> bool {
    ["AB", "AW", "AE"].contains(&property.name.as_str())
}

fn read_setup(properties: &[&Property], shape: Shape) -> Result<Board, RecordError> {
    let mut board = Board::empty(shape);
    let mut points = 0;
    for property in properties.iter().filter(|property| is_setup(property)) {
        for value in &property.values {
            let Some(cells) = read_rectangle(value, shape) else {
                return Err(property.refuse(format_args!("{} is not on the board", quote(value))));
            };
            for cell in cells {
                points += 1;
                if points > 4 * shape.area() {
                    return Err(property.refuse("the board is set up over and over"));
                }
                match mark_of(&property.name[1..]) {
                    Some(mark) => board
                        .place(cell, mark)
                        .map_err(|error| property.refuse(error))?,
                    None => _ = board.remove(cell),
                }
            }
        }
        board
            .check_one_winner()
            .map_err(|error| property.refuse(error))?;
    }
    Ok(board)
}

/// One point, or two corners as in `aa:cc`.
fn read_rectangle(text: &str, shape: Shape) -> Option<impl Iterator<Item = Cell>> {
    let corner = |text| read_point(text, shape).filter(|&cell| shape.contains(cell));
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (corner(from)?, corner(to)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    Some(
        span(from.row, to.row)
            .flat_map(move |row| span(from.col, to.col).map(move |col| Cell::new(row, col))),
    )
}
