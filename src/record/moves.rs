//! A bare list of moves, such as `h8i9j10`. Black starts, and nothing else is said.

use super::{Format, RecordError, TreeRecord, content_lines, replay};
use crate::game::{Game, GameTree, Seat};
use crate::rules::{Given, Labels, Mark, Notation, Position, move_list};
use crate::text::quote;

pub(super) fn read(text: &str, given: Given) -> Result<TreeRecord, RecordError> {
    let shape = given.for_moves();
    let shape = shape.map_err(|error| RecordError::new(error.kind(), error))?;
    let start = Position::start(shape, Mark::X);
    let mut game = Game::new(start, Seat::outside("Black"), Seat::outside("White"));
    for line in content_lines(text) {
        play_line(&mut game, line)?;
    }
    Ok(TreeRecord::single(GameTree::from(&game), Format::Moves))
}

pub(super) fn play_line(game: &mut Game, (number, line): (usize, &str)) -> Result<(), RecordError> {
    for item in move_list(line) {
        let written = item.map_err(|rest| {
            RecordError::at(
                number,
                format_args!("expected a move such as h8 at {}", quote(rest)),
            )
        })?;
        replay(game, written.on(game.start().shape()), written.text, number)?;
    }
    Ok(())
}

pub(super) fn write(game: &Game) -> Result<String, RecordError> {
    let start = game.start();
    if !start.board().is_empty() {
        return Err(RecordError::unsupported(
            "a list of moves cannot hold marks that were set up",
        ));
    }
    let labels = Labels::new(Notation::Letters, 0, start.shape());
    Ok(game.moves().iter().map(|&cell| labels.cell(cell)).collect())
}
