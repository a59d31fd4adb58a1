use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tictactoe_rules::{Cell, Position};

/// A random number generator. A seed gives the same numbers on every platform.
#[derive(Clone, Debug)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Different streams of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> SeededRng {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        SeededRng(generator)
    }

    /// A uniformly random number in `0..limit`, which must not be empty. It is drawn as a `u32`, so
    /// that the width of `usize` does not matter.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// A uniformly random legal move, of which there must be one. Retrying random cells costs about
    /// ln(cells) tries a move over a whole game, while listing the empty cells would scan the whole
    /// board.
    pub fn legal_move(&mut self, position: &Position) -> Cell {
        let board = position.board();
        loop {
            let cell = board.shape().cell(self.below(board.shape().area()));
            if board.allows(cell, position.turn()) {
                return cell;
            }
        }
    }
}
