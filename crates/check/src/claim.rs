//! What a proof can claim about a position.

use super::position::{EMPTY, Position, other, read_mark};
use super::words::{Checked, Words, require};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Wins,
    /// The prover wins or draws.
    Holds,
}

/// A statement that one mark, the *prover*, can force its goal against the *opponent*.
#[derive(Clone)]
pub struct Claim {
    pub position: Position,
    pub prover: u8,
    pub goal: Goal,
    /// The position after the prover's first move, or the same position if the opponent is to move.
    pub start: Position,
}

pub fn read_claim(words: &mut Words) -> Checked<Claim> {
    let prover = read_mark(words)?;
    let goal = match words.word()? {
        "wins" => Goal::Wins,
        "holds" => Goal::Holds,
        _ => return Err("wins or holds is needed".into()),
    };
    let position = Position::read(words)?;
    require(!position.is_over(), "the game is over")?;
    let mut start = position.clone();
    if position.turn == prover {
        start.turn = other(prover);
        if let Some(cell) = words.move_below(position.cells.len())? {
            require(position.cells[cell] == EMPTY, "the first move is taken")?;
            start.cells[cell] = prover;
        }
    }
    Ok(Claim {
        position,
        prover,
        goal,
        start,
    })
}
