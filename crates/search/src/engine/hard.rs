//! The `hard` level, for when there is no obvious move. `eval/patterns/mod.rs` defines a fork.

use super::SeededRng;
use super::ranking::{forks, ranked_cells};
use tictactoe_rules::{Cell, Position};

/// The number of top-ranked cells among which `hard` looks for a win.
const BREADTH: usize = 8;
/// If it sees no tactics, `hard` picks at random among this many top-ranked cells, or among the
/// better half if that is fewer.
const RANDOM_CHOICES: usize = 3;
/// The number of random choices where lines are shorter than five. It is larger, because nobody
/// could beat a first player who chose carefully there.
const SHORT_LINE_RANDOM_CHOICES: usize = 16;

/// Makes a fork if possible, or else blocks one of the opponent's forks without checking for
/// another. That weakness and the careless quiet moves are how a person beats `hard`.
pub(super) fn choose(position: &Position, rng: &mut SeededRng) -> Cell {
    let ranked = ranked_cells(position, rng);
    let best_fork = |mark| {
        let forks = forks(position.board(), mark);
        ranked.iter().find(|cell| forks.binary_search(cell).is_ok())
    };
    if let Some(&cell) = best_fork(position.turn()) {
        return cell;
    }
    let mut promising = ranked.iter().take(BREADTH);
    if let Some(&cell) = promising.find(|&&cell| threatens_into_fork(position, cell)) {
        return cell;
    }
    if let Some(&cell) = best_fork(position.turn().other()) {
        return cell;
    }
    let choices = if position.shape().line() < 5 {
        SHORT_LINE_RANDOM_CHOICES
    } else {
        RANDOM_CHOICES
    };
    let better_half = ranked.len().div_ceil(2);
    ranked[rng.below(choices.min(better_half))]
}

/// Whether `cell` forces a block that threatens nothing and leaves a fork to make.
fn threatens_into_fork(position: &Position, cell: Cell) -> bool {
    let mark = position.turn();
    let Ok(mut next) = position.after(cell) else {
        return false;
    };
    let Some(&block) = next.board().winning_moves(mark).first() else {
        return false;
    };
    next.play(block).is_ok()
        && next.board().winning_moves(mark.other()).is_empty()
        && !forks(next.board(), mark).is_empty()
}
