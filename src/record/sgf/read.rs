//! What SGF's properties mean for five in a row. Black is x.

use super::sgf_syntax::{Property, main_line};
use super::{FIVE, RecordError, replay, require_five};
use crate::game::{Concession, Game, Seat};
use crate::rules::{Board, Cell, Mark, Outcome, Position, Shape};
use crate::text::quote;

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DEFAULT_SIZE: &str = "15";
/// Rules under which the same moves can have another result. The numbers are the Gomocup protocol's.
const FOREIGN_RULES: [&str; 9] = [
    "renju", "rif", "standard", "exact", "caro", "1", "4", "8", "9",
];

fn colour(mark: Mark) -> char {
    if mark == Mark::X { 'B' } else { 'W' }
}

fn mark_of(colour: &str) -> Option<Mark> {
    match colour.trim() {
        "B" | "b" => Some(Mark::X),
        "W" | "w" => Some(Mark::O),
        _ => None,
    }
}

pub(super) fn write(game: &Game) -> Result<String, RecordError> {
    let (start, shape) = (game.start(), game.start().shape());
    require_five(shape, "SGF")?;
    if shape.rows().max(shape.cols()) > LETTERS.len() {
        return Err(RecordError::new(format_args!(
            "SGF holds boards up to 52x52, and this one is {shape}"
        )));
    }
    let point = |cell: Cell| {
        format!(
            "[{}{}]",
            char::from(LETTERS[cell.col]),
            char::from(LETTERS[cell.row])
        )
    };
    let size = if shape.rows() == shape.cols() {
        shape.rows().to_string()
    } else {
        format!("{}:{}", shape.cols(), shape.rows())
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]");
    for mark in Mark::BOTH {
        text += &format!(
            "P{}[{}]",
            colour(mark),
            game.seat(mark)
                .name()
                .replace('\\', "\\\\")
                .replace(']', "\\]")
        );
        let stones: String = start
            .board()
            .marks()
            .filter(|&(_, owner)| owner == mark)
            .map(|(cell, _)| point(cell))
            .collect();
        if !stones.is_empty() {
            text += &format!("A{}{stones}", colour(mark));
        }
    }
    if start.turn() != Mark::X || !start.board().is_empty() {
        text += &format!("PL[{}]", colour(start.turn()));
    }
    text += &match (game.outcome(), game.concession()) {
        (None, _) => String::new(),
        (Some(Outcome::Draw), _) => "RE[0]".to_owned(),
        (Some(Outcome::Win(mark)), None) => format!("RE[{}+1]", colour(mark)),
        (Some(Outcome::Win(mark)), Some((_, Concession::Resigned))) => {
            format!("RE[{}+R]", colour(mark))
        }
        (Some(Outcome::Win(mark)), Some((_, Concession::Forfeited))) => {
            format!("RE[{}+F]", colour(mark))
        }
    };
    for (number, &cell) in game.moves().iter().enumerate() {
        text += &format!(
            "{};{}{}",
            if number % 10 == 0 { "\n" } else { "" },
            colour(game.turn_after(number)),
            point(cell)
        );
    }
    Ok(text + ")\n")
}

pub(super) fn read(text: &str, number: usize) -> Result<(Option<Game>, usize), RecordError> {
    let (properties, games) = main_line(text, number)?;
    Ok((
        properties
            .map(|properties| read_game(&properties))
            .transpose()?,
        games,
    ))
}

fn refuse(property: &Property, problem: impl std::fmt::Display) -> RecordError {
    RecordError::at(
        property.line,
        format_args!(
            "{}: {problem}",
            quote(&format!("{}[{}]", property.name, property.values[0]))
        ),
    )
}

fn read_game(properties: &[Property]) -> Result<Game, RecordError> {
    let find = |name: &str| properties.iter().find(|property| property.name == name);
    let value = |name: &str| find(name).map(|property| property.values[0].trim());
    if value("GM") != Some("4") {
        let line = find("GM")
            .or(properties.first())
            .map_or(1, |property| property.line);
        return Err(RecordError::at(
            line,
            "this SGF is of some other game: five in a row has GM[4]",
        ));
    }
    let is_foreign = |rules: &&Property| {
        rules.values[0]
            .to_lowercase()
            .split(|letter: char| !letter.is_alphanumeric())
            .any(|word| FOREIGN_RULES.contains(&word))
    };
    if let Some(rules) = find("RU").filter(is_foreign) {
        return Err(refuse(
            rules,
            "only freestyle rules are played here, in which five or more win",
        ));
    }
    let size = value("SZ").unwrap_or(DEFAULT_SIZE);
    let (cols, rows) = size.split_once(':').unwrap_or((size, size));
    let shape = format!("{rows}x{cols}")
        .parse::<Shape>()
        .and_then(|shape| shape.with_line(FIVE));
    let shape =
        shape.map_err(|error| RecordError::at(find("SZ").map_or(1, |size| size.line), error))?;

    let first_move = properties
        .iter()
        .position(|property| mark_of(&property.name).is_some());
    let (head, moves) = properties.split_at(first_move.unwrap_or(properties.len()));
    let board = read_setup(head, shape)?;
    let behind = if board.count(Mark::O) < board.count(Mark::X) {
        Mark::O
    } else {
        Mark::X
    };
    let first = moves
        .first()
        .map(|first| first.name.as_str())
        .or(value("PL"))
        .and_then(mark_of)
        .unwrap_or(behind);
    let seat = |name: &str, default: &str| {
        Seat::outside(
            value(name)
                .filter(|name| !name.is_empty())
                .unwrap_or(default),
        )
    };
    let mut game = Game::new(
        Position::new(board, first),
        seat("PB", "Black"),
        seat("PW", "White"),
    );
    moves
        .iter()
        .try_for_each(|property| read_move(&mut game, property))?;

    if let Some((winner, how)) = value("RE").and_then(|result| result.split_once('+'))
        && let Some(winner) = mark_of(winner)
        && let Some(how) = how.chars().next().filter(|how| "RTFrtf".contains(*how))
    {
        game.concede(
            winner.other(),
            if "Rr".contains(how) {
                Concession::Resigned
            } else {
                Concession::Forfeited
            },
        );
    }
    Ok(game)
}

fn read_point(text: &str, shape: Shape) -> Option<Cell> {
    // On a small board a capital can only be a slip of the case.
    let text = if shape.rows().max(shape.cols()) <= 26 {
        text.to_ascii_lowercase()
    } else {
        text.to_owned()
    };
    let number = |letter| LETTERS.iter().position(|&known| known == letter);
    if let [col, row] = *text.trim().as_bytes() {
        Some(Cell::new(number(row)?, number(col)?))
    } else {
        None
    }
}

fn read_setup(properties: &[Property], shape: Shape) -> Result<Board, RecordError> {
    let mut board = Board::empty(shape);
    let mut points = 0;
    for property in properties.iter().filter(|property| is_setup(property)) {
        for value in &property.values {
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let [Some(from), Some(to)] = [from, to]
                .map(|corner| read_point(corner, shape).filter(|&cell| shape.contains(cell)))
            else {
                return Err(refuse(
                    property,
                    format_args!("{} is not on the board", quote(value)),
                ));
            };
            let span = |a: usize, b: usize| a.min(b)..=a.max(b);
            for cell in span(from.row, to.row)
                .flat_map(|row| span(from.col, to.col).map(move |col| Cell::new(row, col)))
            {
                points += 1;
                match mark_of(&property.name[1..]) {
                    _ if points > 4 * shape.area() => {
                        return Err(refuse(property, "the board is set up over and over"));
                    }
                    Some(mark) => board
                        .place(cell, mark)
                        .map_err(|error| refuse(property, error))?,
                    None => _ = board.remove(cell),
                }
            }
        }
        board
            .check_one_winner()
            .map_err(|error| refuse(property, error))?;
    }
    Ok(board)
}

fn is_setup(property: &Property) -> bool {
    ["AB", "AW", "AE"].contains(&property.name.as_str())
}

fn read_move(game: &mut Game, property: &Property) -> Result<(), RecordError> {
    if is_setup(property) {
        return Err(refuse(
            property,
            "stones can be set up only before the first move",
        ));
    }
    let Some(mark) = mark_of(&property.name) else {
        return Ok(());
    };
    match (
        read_point(&property.values[0], game.start().shape()),
        property.values.len(),
    ) {
        _ if mark != game.position().turn() => Err(refuse(property, "the same side moves twice")),
        (Some(cell), 1) => replay(
            game,
            cell,
            &format!("{}[{}]", property.name, property.values[0]),
            property.line,
        ),
        _ => Err(refuse(
            property,
            "a move is one point of two letters, and there is no passing",
        )),
    }
}
