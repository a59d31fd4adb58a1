//! What a game's main line says of its board, its players and its stones before the first move.

use super::ending::read_ending;
use super::rule::named_rule;
use super::syntax::{Property, Token, Tokens};
use super::{OPENING_PROPERTIES, mark_of, read_point};
use crate::record::{RecordError, five_in_a_row};
use crate::{Details, Ending, NodeId, Seat, TreeBuilder};
use tictactoe_rules::{Board, BoardOptions, Cell, FIVE, Mark, Position, Rule, Shape};
use tictactoe_text::quote;

/// The properties that describe the whole game, wherever on the main line they stand.
const GAME_INFO: [&str; 9] = ["GM", "GN", "PB", "PL", "PW", "RE", "RU", "SZ", "TE"];

/// The main line of a game, which is everything before its first `)`.
pub(super) struct MainLine<'a> {
    tokens: Tokens<'a>,
    /// The first occurrence of each property in [`GAME_INFO`].
    info: Vec<Property<'a>>,
}

impl<'a> MainLine<'a> {
    pub fn new(tokens: Tokens<'a>) -> MainLine<'a> {
        let mut main_line = MainLine {
            tokens,
            info: Vec::new(),
        };
        for property in main_line.properties() {
            if GAME_INFO.contains(&&*property.name) && main_line.find(&property.name).is_none() {
                main_line.info.push(property);
            }
        }
        main_line
    }

    pub fn properties(&self) -> impl Iterator<Item = Property<'a>> + use<'a> {
        let tokens = self.tokens.clone();
        tokens
            .take_while(|token| !matches!(token, Token::Close))
            .filter_map(|token| match token {
                Token::Property(property) => Some(property),
                _ => None,
            })
    }

    fn find(&self, name: &str) -> Option<&Property<'a>> {
        self.info.iter().find(|property| property.name == name)
    }

    /// The trimmed value of a property, or `None` if it is missing or blank.
    fn value(&self, name: &str) -> Option<String> {
        let value = self.find(name)?.value().trim().to_owned();
        (!value.is_empty()).then_some(value)
    }

    pub fn ending(&self) -> Option<Ending> {
        read_ending(&self.value("RE")?, &self.value("TE").unwrap_or_default())
    }

    /// Starts a tree with the board, the setup stones and the players.
    pub fn begin(&self, given: BoardOptions) -> Result<TreeBuilder, RecordError> {
        self.check_game(given)?;
        let is_move =
            |property: &Property| mark_of(&property.name).is_some() || holds_opening(property);
        let head = self.properties().take_while(|property| !is_move(property));
        let board = read_setup(head, self.shape(given)?)?;

        let behind = if board.count(Mark::O) < board.count(Mark::X) {
            Mark::O
        } else {
            Mark::X
        };
        let first = self.properties().find(is_move);
        let first = first
            .map(|first| first.name.into_owned())
            .or(self.value("PL"));
        let first = first.as_deref().and_then(mark_of).unwrap_or(behind);
        let seats = [("PB", "Black"), ("PW", "White")].map(|(property, colour)| {
            let name = self.value(property);
            Seat::outside(&name.as_deref().unwrap_or(colour).replace('\n', " "))
        });
        let mut builder = TreeBuilder::new(Position::new(board, first), seats);
        builder.tree.node_mut(NodeId::ROOT).details = self.uninterpreted_details();
        Ok(builder)
    }

    /// The texts that are kept as details: `RU` if it says more than what wins, as the name of an
    /// opening rule does, and `RE` if it is not a result, as in `RE[Void]`.
    fn uninterpreted_details(&self) -> Details {
        let is_plain = |text: &String| {
            named_rule(text).is_some_and(|rule| {
                text.parse::<u32>().is_ok() || text.eq_ignore_ascii_case(&rule.to_string())
            })
        };
        let mut details = Details::default();
        details.add("RU", self.value("RU").filter(|text| !is_plain(text)));
        details.add("RE", self.value("RE").filter(|_| self.ending().is_none()));
        details
    }

    /// ORC and RenjuBase give renju the number that SGF has for nine men's morris.
    fn is_from_renju_server(&self) -> bool {
        self.value("GM").is_some_and(|game| game == "5")
            && self.value("SZ").is_none_or(|size| size == "15")
    }

    fn check_game(&self, given: BoardOptions) -> Result<(), RecordError> {
        let is_gomoku = self.value("GM").is_some_and(|game| game == "4");
        if is_gomoku || self.is_from_renju_server() || given.rule.is_some() {
            return Ok(());
        }
        let property = self.find("GM").cloned().or(self.properties().next());
        Err(RecordError::unsupported(
            "this SGF is of some other game: five in a row has GM[4]. \
             To read it as five in a row, name the rule, as in --rule freestyle",
        )
        .on_line(property.map_or(1, |property| property.line)))
    }

    fn shape(&self, given: BoardOptions) -> Result<Shape, RecordError> {
        let line_of = |name| self.find(name).map_or(1, |property| property.line);
        let size = self.value("SZ").map(|size| {
            let (cols, rows) = size.split_once(':').unwrap_or((&size, &size));
            format!("{rows}x{cols}").parse::<Shape>()
        });
        let size = size
            .transpose()
            .map_err(|error| RecordError::at(line_of("SZ"), error))?;
        let rule = self.value("RU").as_deref().and_then(named_rule);
        let given = given.complete(BoardOptions {
            rule,
            ..BoardOptions::default()
        });
        let given =
            given.map_err(|error| RecordError::contradiction(error).on_line(line_of("RU")))?;
        let rule = given.rule.or(self.implied_rule(given));
        five_in_a_row(BoardOptions { rule, ..given }, size, line_of("SZ"))
    }

    /// The rule that a renju server's file hints at. Its `GN` looks like `Ada-Ben(B) : RIF rule`.
    fn implied_rule(&self, given: BoardOptions) -> Option<Rule> {
        let name = self.value("GN").unwrap_or_default();
        let named = name.rsplit_once(':').and_then(|(_, rule)| named_rule(rule));
        // A number there is a time or a round, and not one of Gomocup's rules.
        let named = named.filter(|_| name.ends_with(char::is_alphabetic));
        (self.is_from_renju_server() && given.line.is_none_or(|line| line == FIVE))
            .then(|| named.unwrap_or(Rule::Renju))
    }

    /// Warns if `RU` names no rule that we know, and nothing else supplies the rule.
    pub fn warning_on_rule(&self, given: BoardOptions) -> Option<String> {
        let text = self.value("RU")?;
        let known = given
            .rule
            .or(named_rule(&text))
            .or(self.implied_rule(given));
        known.is_none().then(|| {
            format!(
                "the file's rule, {}, does not say what wins, so it is read as freestyle: --rule names another",
                quote(&text)
            )
        })
    }
}

pub(super) fn holds_opening(property: &Property) -> bool {
    OPENING_PROPERTIES.contains(&&*property.name)
}

pub(super) fn is_setup(property: &Property) -> bool {
    ["AB", "AW", "AE"].contains(&&*property.name)
}

fn read_setup<'a>(
    properties: impl Iterator<Item = Property<'a>>,
    shape: Shape,
) -> Result<Board, RecordError> {
    let mut board = Board::empty(shape);
    let mut points = 0;
    for property in properties.filter(is_setup) {
        for value in property.values() {
            let Some(cells) = read_rectangle(&value, shape) else {
                return Err(
                    property.malformed(format_args!("{} is not on the board", quote(&value)))
                );
            };
            for cell in cells {
                points += 1;
                if points > 4 * shape.area() {
                    return Err(property.malformed("the board is set up over and over"));
                }
                match mark_of(&property.name[1..]) {
                    Some(mark) => board
                        .place(cell, mark)
                        .map_err(|error| property.malformed(error))?,
                    None => _ = board.remove(cell),
                }
            }
        }
        board
            .check_one_winner()
            .map_err(|error| property.malformed(error))?;
    }
    Ok(board)
}

/// Reads one point, or a rectangle given by two corners as in `aa:cc`.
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
