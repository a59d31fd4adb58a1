//! What a game's main line says of its board, its players and its stones before the first move.

use super::rule::named_rule;
use super::syntax::Property;
use super::{mark_of, read_point};
use crate::game::{Seat, TreeBuilder};
use crate::record::{RecordError, five_in_a_row};
use crate::rules::{Board, Cell, Given, Mark, Position, Shape};
use crate::text::quote;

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
    pub fn begin(&self, given: Given) -> Result<TreeBuilder, RecordError> {
        self.check_game(given)?;
        let first_move = self
            .0
            .iter()
            .position(|property| mark_of(&property.name).is_some() || holds_opening(property));
        let (head, moves) = self.0.split_at(first_move.unwrap_or(self.0.len()));
        let board = read_setup(head, self.shape(given)?)?;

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

    fn check_game(&self, given: Given) -> Result<(), RecordError> {
        if self.value("GM") == Some("4") || given.rule.is_some() {
            return Ok(());
        }
        let property = self.find("GM").or(self.0.first().copied());
        Err(RecordError::unsupported(
            "this SGF is of some other game: five in a row has GM[4]. \
             To read it as five in a row, name the rule, as in --rule freestyle",
        )
        .on_line(property.map_or(1, |property| property.line)))
    }

    fn shape(&self, given: Given) -> Result<Shape, RecordError> {
        let line_of = |name| self.find(name).map_or(1, |property| property.line);
        let size = self.value("SZ").map(|size| {
            let (cols, rows) = size.split_once(':').unwrap_or((size, size));
            format!("{rows}x{cols}").parse::<Shape>()
        });
        let size = size
            .transpose()
            .map_err(|error| RecordError::at(line_of("SZ"), error))?;
        let rule = self.value("RU").and_then(named_rule);
        let given = given.complete(Given {
            rule,
            ..Given::default()
        });
        let given =
            given.map_err(|error| RecordError::contradiction(error).on_line(line_of("RU")))?;
        five_in_a_row(
            given,
            Given {
                size,
                ..Given::default()
            },
            line_of("SZ"),
        )
    }

    /// If `RU` says something that we cannot follow, and nobody has said better.
    pub fn warning_on_rule(&self, given: Given) -> Option<String> {
        let text = self.value("RU").filter(|text| !text.is_empty())?;
        (given.rule.is_none() && named_rule(text).is_none()).then(|| {
            format!(
                "the file's rule, {}, does not say what wins, so it is read as freestyle: --rule names another",
                quote(text)
            )
        })
    }
}

/// Gomoku Quest keeps the first moves in private properties, as points with commas between.
pub(super) fn holds_opening(property: &Property) -> bool {
    ["QPR", "QSLB", "QSLW"].contains(&property.name.as_str())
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
