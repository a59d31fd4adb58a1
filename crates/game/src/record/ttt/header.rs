//! Reads the header of a `.ttt` file, which is the lines between the version and the first move.

use super::split_word;
use crate::record::RecordError;
use crate::{Choice, GameTree, NodeId, Seat, Swap2, Terms, TimeControl, TreeBuilder, read_time};
use std::time::Duration;
use tictactoe_rules::{BoardOptions, Mark, Position, Rule, Shape};
use tictactoe_search::engine::Level;
use tictactoe_text::{quote, whole_number};

/// What is wrong with a line. The caller adds the line number.
type Problem = Box<dyn std::error::Error>;

/// The header as read so far. A value that can be checked only once the size is known keeps its
/// line number.
#[derive(Default)]
pub(super) struct Header<'a> {
    size: Option<Shape>,
    line_length: Option<(usize, usize)>,
    rule: Option<(usize, Rule)>,
    swap2: Option<(usize, Swap2)>,
    clock: Option<TimeControl>,
    time_left: Option<(usize, [Duration; 2])>,
    seats: [Option<Seat>; 2],
    first: Option<Mark>,
    setup: Option<(usize, &'a str)>,
}

/// Fills an empty slot. It returns true so that `read_line` can pass the result on.
fn set_once<T>(slot: &mut Option<T>, value: T, name: &str) -> Result<bool, Problem> {
    match slot.replace(value) {
        Some(_) => Err(format!("`{name}` is given twice").into()),
        None => Ok(true),
    }
}

impl<'a> Header<'a> {
    /// Reads a line, and returns false if it is not part of the header.
    pub fn read_line(&mut self, number: usize, line: &'a str) -> Result<bool, Problem> {
        let (key, value) = split_word(line);
        let key = key.to_lowercase();
        let wrong = |wanted: &str| format!("{} is not {wanted}", quote(value));
        match (key.as_str(), Mark::from_word(&key)) {
            ("size", _) => set_once(&mut self.size, value.parse()?, &key),
            ("line", _) => {
                let length = whole_number(value)
                    .flatten()
                    .ok_or_else(|| wrong("a line length"))?;
                set_once(&mut self.line_length, (number, length), &key)
            }
            ("rule", _) => set_once(&mut self.rule, (number, value.parse()?), &key),
            ("opening", _) => {
                let swap2 = read_swap2(value)
                    .ok_or_else(|| wrong("swap2 and its choices, as in `swap2 add white`"))?;
                set_once(&mut self.swap2, (number, swap2), &key)
            }
            ("clock", _) => set_once(&mut self.clock, value.parse()?, &key),
            ("left", _) => {
                let left = read_times(value).ok_or_else(|| wrong("x's and o's seconds"))?;
                set_once(&mut self.time_left, (number, left), &key)
            }
            ("first", _) => {
                let first = Mark::from_word(value).ok_or_else(|| wrong("x or o"))?;
                set_once(&mut self.first, first, &key)
            }
            ("setup", _) => set_once(&mut self.setup, (number, value), &key),
            (_, Some(mark)) => match read_seat(value)? {
                Some(seat) => set_once(&mut self.seats[mark.index()], seat, &key),
                None => Ok(false),
            },
            _ => Ok(false),
        }
    }

    /// Starts the tree. `next` is the line after the header. `first_mover` moves first, unless the
    /// header says otherwise. `given` holds the board options that the user has supplied.
    pub fn builder(
        &self,
        (number, next): (usize, &str),
        first_mover: Option<Mark>,
        given: BoardOptions,
    ) -> Result<TreeBuilder, RecordError> {
        if self.size.or(given.size).is_none() {
            let problem = format!("expected `size` before {}", quote(next));
            return Err(RecordError::at(number, problem));
        }
        let stated = BoardOptions {
            size: self.size,
            line: self.line_length.map(|(_, line)| line),
            rule: self.rule.map(|(_, rule)| rule),
        };
        let error_line = self
            .line_length
            .map(|(number, _)| number)
            .or(self.rule.map(|(number, _)| number));
        let known = given.complete(stated).map_err(RecordError::contradiction)?;
        let shape = known.shape().map_err(|error| {
            RecordError::new(error.kind(), error).on_line(error_line.unwrap_or(number))
        })?;
        let first = self.first.or(first_mover).unwrap_or(Mark::X);
        let start = match self.setup {
            Some((number, rows)) => read_setup(rows, shape, first)
                .map_err(|problem| RecordError::at(number, problem))?,
            None => Position::start(shape, first),
        };
        let [x, o] = self.seats.clone();
        let seats = [
            x.unwrap_or_default(),
            o.unwrap_or_else(|| Seat::computer(Level::default())),
        ];
        Ok(TreeBuilder::new(start, seats))
    }

    pub fn terms(&self) -> Result<Terms, RecordError> {
        let mut terms = Terms::new(false, self.clock);
        terms.swap2 = self.swap2.map(|(_, swap2)| swap2);
        match (&mut terms.clock, self.time_left) {
            (Some(clock), Some((_, left))) => clock.left = left,
            (None, Some((number, _))) => {
                return Err(RecordError::at(number, "`left` needs a `clock`"));
            }
            (_, None) => {}
        }
        Ok(terms)
    }

    /// Refuses moves that the opening's choices do not allow.
    pub fn check_opening(&self, tree: &GameTree) -> Result<(), RecordError> {
        let Some((number, swap2)) = self.swap2 else {
            return Ok(());
        };
        let start = tree.start();
        Swap2::check(start.shape()).map_err(|problem| RecordError::at(number, problem))?;
        let problem = if !start.board().is_empty() || start.turn() != Mark::X {
            "swap2 starts with x on an empty board"
        } else if tree.node(tree.line_end(NodeId::ROOT)).ply() < swap2.fixed_stones() {
            "a choice is named, but the stones before it are missing"
        } else if !swap2.is_settled() && tree.depth() > swap2.stones() {
            "the game goes on after the opening, but no colour is chosen: add black or white"
        } else {
            return Ok(());
        };
        Err(RecordError::at(number, problem))
    }
}

fn read_swap2(text: &str) -> Option<Swap2> {
    let mut words = text.split_whitespace();
    words
        .next()
        .filter(|word| word.eq_ignore_ascii_case("swap2"))?;
    words.try_fold(Swap2::default(), |swap2, word| {
        swap2.after(Choice::from_word(word)?)
    })
}

fn read_times(text: &str) -> Option<[Duration; 2]> {
    let (x, o) = split_word(text);
    Some([read_time(x, 1.0)?, read_time(o, 1.0)?])
}

/// Returns `None` if the text does not start with a kind of player.
fn read_seat(text: &str) -> Result<Option<Seat>, Problem> {
    let (role, name) = split_word(text);
    Ok(Some(match role.to_lowercase().as_str() {
        "person" => Seat::person(name)?,
        "computer" => Seat::computer(name.parse::<Level>()?),
        "outside" => Seat::outside(name),
        _ => return Ok(None),
    }))
}

fn read_setup(rows: &str, shape: Shape, first: Mark) -> Result<Position, Problem> {
    let height = rows.split('/').count();
    let width = rows.chars().take_while(|&letter| letter != '/').count();
    if (height, width) != (shape.rows(), shape.cols()) {
        return Err(format!("the setup is {height}x{width}, but the size is {shape}").into());
    }
    let text = format!("{rows} {first} {} {}", shape.line(), shape.rule());
    Ok(text.parse()?)
}
