//! How a match or an audit gets its players.

use crate::UnsupportedShape;
use tictactoe_game::{Player, Seat};
use tictactoe_rules::{Position, Shape};
use tictactoe_search::budget::{Budget, Monitor};

/// A way to make a [`Player`]. A match makes one on each of its threads.
pub trait PlayerFactory: Sync {
    /// How the player appears in games and reports.
    fn seat(&self) -> Seat;

    /// Makes a new player, with `budget` for each move.
    fn player(&self, budget: &Budget, seed: u64) -> Box<dyn Player>;

    /// Whether the seed affects the player's moves. If so, a match makes a new player for every
    /// game, so that the results do not depend on which thread plays which game. If not, a player
    /// is kept from game to game, which saves a program from starting again.
    fn uses_seed(&self) -> bool;

    /// Refuses a game that the player's protocol cannot describe.
    fn check(&self, _shape: Shape) -> Result<(), UnsupportedShape> {
        Ok(())
    }

    /// Returns the lines that an outside program prints when it is given only this position and its
    /// input is then closed. An audit uses them to diagnose bugs. Other players return none.
    fn transcript(
        &self,
        _position: &Position,
        _budget: &Budget,
        _monitor: &Monitor,
    ) -> Vec<String> {
        Vec::new()
    }
}
