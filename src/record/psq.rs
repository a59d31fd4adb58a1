//! Piskvork's format: a header, moves as `column,row,milliseconds` from 1, and a trailer that
//! varies.

use super::{FIVE, RecordError, content_lines, replay, require_five};
use crate::game::{Game, Seat};
use crate::rules::{Cell, Mark, Position, Shape};
use crate::text::{quote, whole_number};

pub(super) const HEADER: &str = "piskvorky";

pub(super) fn write(game: &Game) -> Result<String, RecordError> {
    let shape = game.start().shape();
    require_five(shape, "psq")?;
    let losses = [
        (
            !game.start().board().is_empty(),
            "marks that were set up before the first move",
        ),
        (game.start().turn() != Mark::X, "a game that o starts"),
        (
            game.concession().is_some(),
            "a result by resignation or forfeit",
        ),
    ];
    if let Some((_, loss)) = losses.into_iter().find(|&(lost, _)| lost) {
        return Err(RecordError::new(format_args!(
            "psq cannot hold {loss}: use .sgf or .ttt"
        )));
    }
    let mut lines = vec![format!(
        "Piskvorky {}x{}, 11:11, 0",
        shape.cols(),
        shape.rows()
    )];
    lines.extend(
        game.moves()
            .iter()
            .map(|cell| format!("{},{},0", cell.col + 1, cell.row + 1)),
    );
    // A name that reads as a move, a code or a comment would change the game, so it is marked as a
    // name.
    let names = Mark::BOTH.map(|mark| game.seat(mark).name());
    lines.extend(names.map(|name| {
        if is_name(name) && !name.starts_with('#') {
            name.to_owned()
        } else {
            format!("_{name}")
        }
    }));
    Ok(lines.join("\r\n") + "\r\n-1\r\n")
}

fn is_name(line: &str) -> bool {
    whole_number(line.split(',').next().unwrap_or(line).trim()).is_none()
}

/// The width and height of `Piskvorky 20x15, 11:11, 0`.
fn read_shape(header: &str) -> Result<Shape, String> {
    let size = header
        .get(HEADER.len()..)
        .and_then(|rest| rest.split_once(','))
        .map(|(size, _)| size);
    let size = size.ok_or_else(|| {
        format!(
            "expected a header such as `Piskvorky 15x15, 11:11, 0`, found {}",
            quote(header)
        )
    })?;
    let turned = size
        .parse::<Shape>()
        .and_then(|size| Shape::new(size.cols(), size.rows())?.with_line(FIVE));
    turned.map_err(|error| error.to_string())
}

fn read_cell(line: &str) -> Option<Cell> {
    let numbers: Vec<_> = line
        .split(',')
        .map(|word| whole_number(word.trim()))
        .collect::<Option<_>>()?;
    // Anything below 1 becomes a cell that is off every board.
    let from_one = |number: Option<usize>| number.unwrap_or(0).wrapping_sub(1);
    if let [col, row, _] = numbers[..] {
        Some(Cell::new(from_one(row), from_one(col)))
    } else {
        None
    }
}

pub(super) fn read(text: &str) -> Result<Game, RecordError> {
    let mut lines = content_lines(text).peekable();
    let (number, header) = lines.next().unwrap_or_default();
    let shape = read_shape(header).map_err(|problem| RecordError::at(number, problem))?;
    let mut game = Game::new(
        Position::start(shape, Mark::X),
        Seat::outside("Black"),
        Seat::outside("White"),
    );
    while let Some((number, line, cell)) = lines
        .peek()
        .and_then(|&(number, line)| Some((number, line, read_cell(line)?)))
    {
        replay(&mut game, cell, line, number)?;
        lines.next();
    }
    let trailer: Vec<(usize, &str)> = lines.collect();
    if let Some(&(number, first)) = trailer.first() {
        let half_a_move = !is_name(first)
            && (first.contains(',') || !first.starts_with(['-', '0']) && !text.ends_with('\n'));
        if half_a_move || trailer.iter().any(|(_, line)| read_cell(line).is_some()) {
            let problem = format!(
                "{} is not a move `x,y,milliseconds`: the file is damaged or cut short",
                quote(first)
            );
            return Err(RecordError::at(number, problem));
        }
    }
    for (mark, (_, name)) in Mark::BOTH
        .into_iter()
        .zip(trailer.iter().filter(|(_, line)| is_name(line)))
    {
        game.set_seat(mark, Seat::outside(name));
    }
    Ok(game)
}
