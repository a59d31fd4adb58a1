//! Which positions an audit asks about, and the list of them all on a small board.

use rand::seq::SliceRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use std::collections::HashSet;
use tictactoe_rules::{Mark, Position, Shape};

/// A board with more positions than this is sampled.
const MAX_POSITIONS: usize = 50_000;
/// Larger boards always have too many positions, unless the first move wins.
const MAX_AREA: usize = 36;

/// Restricts an audit to some of the positions.
#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    /// The mark that is to move.
    pub turn: Option<Mark>,
    /// The mark that started the game.
    pub first: Option<Mark>,
}

impl Filter {
    pub fn accepts(self, position: &Position) -> bool {
        self.allows(starter(position), position.turn())
    }

    pub fn allows(self, first: Mark, turn: Mark) -> bool {
        self.first.is_none_or(|mark| mark == first) && self.turn.is_none_or(|mark| mark == turn)
    }
}

/// Returns the mark that started the game that led to a position.
pub(super) fn starter(position: &Position) -> Mark {
    let (board, turn) = (position.board(), position.turn());
    match position.shape().rule().starters() {
        // Under renju x may have passed, so the counts do not tell.
        &[only] => only,
        _ if board.count(turn) == board.count(turn.other()) => turn,
        _ => turn.other(),
    }
}

/// Lists every unfinished position that play can reach and the filter accepts, or returns `None` if
/// there are too many. The list is shuffled, so that a run of failures is due to the player and not
/// to similar positions.
pub(super) fn all(shape: Shape, filter: Filter, seed: u64) -> Option<Vec<Position>> {
    let starts = shape.rule().starters().iter();
    let mut positions: Vec<Position> = starts.map(|&first| Position::start(shape, first)).collect();
    // With a line of one, the first move ends the game.
    if shape.line() > 1 || !shape.plays_as_freestyle() {
        if shape.area() > MAX_AREA {
            return None;
        }
        positions = reachable_from(positions)?;
    }
    positions.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    positions.retain(|position| filter.accepts(position));
    Some(positions)
}

/// A breadth-first search, in which `positions` is both the queue and the result.
fn reachable_from(mut positions: Vec<Position>) -> Option<Vec<Position>> {
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(position) = positions.get(next).cloned() {
        for cell in position.legal_moves() {
            if let Ok(child) = position.after(cell)
                && child.outcome().is_none()
                && seen.insert(child.clone())
            {
                positions.push(child);
            }
        }
        if positions.len() > MAX_POSITIONS {
            return None;
        }
        next += 1;
    }
    Some(positions)
}
