use super::list_reader::not_a_move;
use super::{RecordError, content_lines, decode::decode, replay};
use crate::{Game, Seat};
use tictactoe_rules::{Cell, Mark, Position, Shape, move_list, starts_move_list};
use tictactoe_text::{number_words, quote};

const MAX_OPENINGS: usize = 1_000_000;

/// Reads an opening list: one opening a line, as `column,row` offsets from the centre in the order
/// played, or as moves such as `h8i9`.
///
/// ```
/// use tictactoe::{Cell, Shape, record::read_openings};
/// let openings = read_openings(b"0,0, 1,-2\n", Shape::new(15, 15)?.with_line(5)?)?;
/// assert_eq!(openings, [[Cell::new(7, 7), Cell::new(5, 8)]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_openings(bytes: &[u8], shape: Shape) -> Result<Vec<Vec<Cell>>, RecordError> {
    let text = decode(bytes)?;
    let mut game = Game::new(
        Position::start(shape, Mark::X),
        Seat::default(),
        Seat::default(),
    );
    if content_lines(&text).nth(MAX_OPENINGS).is_some() {
        return Err(RecordError::too_large(format_args!(
            "there are too many openings: the limit is {MAX_OPENINGS}"
        )));
    }
    let openings: Vec<Vec<Cell>> = content_lines(&text)
        .map(|line| read_opening(&mut game, line))
        .collect::<Result<_, _>>()?;
    if openings.is_empty() {
        Err(RecordError::malformed("the file holds no openings"))
    } else {
        Ok(openings)
    }
}

/// Whether the list is written as in `h8i9`, which implies five in a row.
pub fn is_lettered_list(bytes: &[u8]) -> bool {
    let first_is_lettered = |text: std::borrow::Cow<str>| {
        content_lines(&text)
            .next()
            .is_some_and(|(_, line)| starts_move_list(line))
    };
    decode(bytes).is_ok_and(first_is_lettered)
}

fn read_opening(game: &mut Game, (number, line): (usize, &str)) -> Result<Vec<Cell>, RecordError> {
    game.rewind(0);
    if starts_move_list(line) {
        play_list(game, number, line)?;
    } else {
        play_offsets(game, number, line)?;
    }
    if game.outcome().is_some() {
        Err(RecordError::at(number, "this opening ends the game"))
    } else {
        Ok(game.moves().to_vec())
    }
}

fn play_list(game: &mut Game, number: usize, line: &str) -> Result<(), RecordError> {
    for item in move_list(line) {
        let written = item.map_err(|rest| not_a_move(number, rest))?;
        replay(game, written.on(game.start().shape()), written.text, number)?;
    }
    Ok(())
}

fn play_offsets(game: &mut Game, number: usize, line: &str) -> Result<(), RecordError> {
    let offsets = number_words(line)
        .map(str::parse)
        .collect::<Result<Vec<isize>, _>>()
        .unwrap_or_default();
    let (pairs @ [_, ..], []) = offsets.as_chunks() else {
        return Err(RecordError::at(
            number,
            format!(
                "expected pairs of offsets such as `0,0, 1,-2`, or moves such as `h8i9`, found {}",
                quote(line)
            ),
        ));
    };
    let centre = game.start().shape().centre();
    for &[x, y] in pairs {
        let cell = Cell::new(
            centre.row.wrapping_add_signed(y),
            centre.col.wrapping_add_signed(x),
        );
        replay(game, cell, &format!("{x},{y}"), number)?;
    }
    Ok(())
}
