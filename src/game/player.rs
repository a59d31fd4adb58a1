use crate::budget::Monitor;
use crate::engine::Engine;
use crate::rules::{Cell, Position};
use crate::text::printable;

/// Anything that gives moves without a person: our [`Engine`], an outside program, or a bot of your
/// own.
pub trait Player: Send {
    /// A move for the side to move. Once `monitor` is stopped the answer is no longer wanted.
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit>;
}

/// Why a [`Player`] gave no usable move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Forfeit(String);

impl Forfeit {
    /// `cause` is a clause such as "it crashed". It is made safe to show.
    pub fn new(cause: &str) -> Forfeit {
        Forfeit(printable(cause))
    }
}

impl Player for Engine {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        let usual = self.budget().clone();
        self.set_budget(usual.clone().with_monitor(monitor));
        let cell = self.choose(position);
        self.set_budget(usual);
        cell.ok_or_else(|| Forfeit::new("the game is over"))
    }
}
