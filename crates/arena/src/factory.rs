//! How a match or an audit gets its players.

use crate::UnsupportedShape;
use tictactoe_game::{Player, Seat};
use tictactoe_rules::{Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};

/// A way to make a [`Player`]. A match makes one on each of its threads.
pub trait PlayerFactory: Sync {
    /// How the player appears in games and reports.
    fn seat(&self) -> Seat;

    /// A new player. `budget` is for each move.
    fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player>;

    /// Whether the seed affects the player's moves. If so, a match makes a new player for every
    /// game, so that the results do not depend on which thread plays which game. If not, a player
    /// is kept from game to game, which saves a program from starting again.
    fn uses_seed(&self) -> bool;

    /// Refuses a game that the player's protocol cannot describe.
    fn check(&self, _shape: Shape) -> Result<(), UnsupportedShape> {
        Ok(())
    }

    /// For a diagnosis: the lines that a program prints for this position alone, with its input
    /// closed after it. There are none from any other player.
    fn transcript(
        &self,
        _position: &Position,
        _budget: &Budget,
        _monitor: &Monitor,
    ) -> Vec<String> {
        Vec::new()
    }
}
