//! The search's result as a chance.

use super::Engine;
use super::search::{MATE, MATE_THRESHOLD, SearchResult};
use crate::budget::{Budget, Meter};
use tictactoe_rules::{Cell, Position};

/// From a search's score to a chance. A search is surer than results bear out, and leans to the
/// side that moves. Both are fitted to games like those of `cargo bench --bench coach -- chances`,
/// from other seeds, and have to be fitted again for a new network.
const SCORE_A_LOGIT: f64 = 250.0;
const MOVER_BIAS: i32 = 30;

/// The engine's guess about a position. Nothing in it is proven.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The expected score of the side to move, from 0 for a loss to 1 for a win.
    pub chance: f64,
    /// The expected play of both sides, the best move first. It is never empty.
    pub line: Vec<Cell>,
    /// The positions searched.
    pub nodes: u64,
    /// The search's own score, and the plies that it completed.
    pub score: i32,
    pub depth: i32,
}

impl Estimate {
    pub(super) fn new(result: &SearchResult, nodes: u64) -> Estimate {
        let score = result.score.clamp(-MATE_THRESHOLD, MATE_THRESHOLD);
        let logit = f64::from(score - MOVER_BIAS) / SCORE_A_LOGIT;
        Estimate {
            chance: Estimate::as_guess(1.0 / (1.0 + (-logit).exp())),
            line: result.pv.clone(),
            nodes,
            score: result.score,
            depth: result.depth,
        }
    }

    /// A guess is never shown as a certainty.
    pub fn as_guess(chance: f64) -> f64 {
        chance.clamp(0.01, 0.99)
    }

    /// The plies to the end, if the search saw one; negative if the mover loses.
    pub fn mate(&self) -> Option<i32> {
        (self.score.abs() >= MATE_THRESHOLD).then(|| self.score.signum() * MATE - self.score)
    }
}

/// What the engine's search thinks of a position that may be beyond proof; `None` if the game is
/// over or x has to pass. In a budget with no limit it searches two million positions.
///
/// ```
/// use tictactoe::{Budget, Mark, Position, Shape, estimate};
/// let position = Position::start(Shape::new(15, 15)?.with_line(5)?, Mark::X);
/// let guess = estimate(&position, &Budget::unlimited().with_nodes(5_000)).unwrap();
/// assert!(guess.chance > 0.5);
/// # Ok::<(), tictactoe::ShapeError>(())
/// ```
pub fn estimate(position: &Position, budget: &Budget) -> Option<Estimate> {
    let mut meter = Meter::start(budget);
    let mut engine = Engine::for_estimates().with_budget(budget.clone());
    meter.capped(budget.most_for_an_estimate(), |meter| {
        engine.guess(position, &[], meter)
    })
}
