//! The moves that a match's games start with.

use rand::seq::SliceRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Mark};

/// Each opening is played by a pair of games, so that both players get both colours.
pub enum Openings {
    /// Every game starts from the empty board.
    None,
    /// The openings are played in order, starting again from the first when they run out.
    Listed(Vec<Vec<Cell>>),
    /// Each opening has up to this many random moves near the centre.
    Random { moves: usize },
}

impl Openings {
    pub const MAX_RANDOM_MOVES: u8 = 40;

    /// Plays the opening of the pair of games numbered `pair`, on an empty board.
    pub(super) fn play(&self, game: &mut Game, pair: u64, seed: u64) {
        match self {
            Openings::None => {}
            Openings::Listed(list) if list.is_empty() => {}
            Openings::Listed(list) => {
                for &cell in &list[pair as usize % list.len()] {
                    _ = game.play(cell);
                }
            }
            Openings::Random { moves } => play_random(game, *moves, seed.rotate_left(32) ^ !pair),
        }
    }
}

fn play_random(game: &mut Game, moves: usize, seed: u64) {
    let shape = game.board().shape();
    let centre = shape.centre();
    let radius = 2 + moves.isqrt();
    let is_near = |cell: &Cell| {
        cell.row.abs_diff(centre.row) <= radius && cell.col.abs_diff(centre.col) <= radius
    };
    let mut cells: Vec<Cell> = shape.cells().filter(is_near).collect();
    cells.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    for cell in cells {
        let played = game.moves().len();
        if played == moves {
            break;
        }
        _ = game.play(cell);
        // Take back a move that ends the game, or gives either side an immediate win.
        if game.outcome().is_some() || game.board().obvious_move(Mark::X).is_some() {
            game.rewind(played);
        }
    }
}
