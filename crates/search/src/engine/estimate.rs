//! Turns the search's score into a winning chance.

use super::Engine;
use super::search::{Eval, MATE, MATE_THRESHOLD, SearchResult};
use crate::budget::{Budget, Meter};
use tictactoe_rules::{Cell, Mark, Position, Rule};

/// The logistic curve from a score to a chance.
struct Curve {
    score_per_logit: f64,
    /// How much the search favours the side to move.
    mover_bias: i32,
}

/// The curves correct a search that is overconfident. Each is fitted to the results of self-play
/// games, and has to be fitted again for a new network. `cargo bench --bench coach -- chances` checks
/// the second.
const SMALL_CURVE: Curve = Curve {
    score_per_logit: 250.0,
    mover_bias: 30,
};
const CONV_CURVE: Curve = Curve {
    score_per_logit: 320.0,
    mover_bias: 30,
};

/// How much the search overrates the side to move because of the rule. It is negative for White.
///
/// Under renju a long game favours White, since Black's own marks make more and more cells
/// forbidden. A search sees too little of that. The error grows as the game goes on, and shrinks
/// to nothing when too few cells are left for a long game. The numbers are fitted to the results of
/// self-play with the convolutional network, on sides of 10, 12, 15 and 19. The small network makes
/// about the same error on 15×15.
///
/// This is for this project's other crates, and may change.
pub fn renju_bias(position: &Position) -> Eval {
    let (shape, empty) = (position.shape(), position.board().empty_count());
    if !shape.rule().restricts(Mark::X) {
        return 0;
    }
    let by_marks = 80 + 5 * (shape.area() - empty);
    let by_room = 3 * empty.saturating_sub(125);
    let bias = by_marks.min(by_room).min(400) as Eval;
    match position.turn() {
        Mark::X => bias,
        Mark::O => -bias,
    }
}

/// The lead that is as likely to end in a draw as in a win, or 0 while draws are rare.
///
/// A board that fills up leaves less room to turn a lead into a line, and under caro a line is
/// easier to stop. The numbers are fitted to the results of self-play with the convolutional
/// network, on sides from 9 to 20. They do not make the small network's chances better.
fn draw_margin(position: &Position) -> f64 {
    let shape = position.shape();
    let filled = 1.0 - position.board().empty_count() as f64 / shape.area() as f64;
    let by_rule = if shape.rule() == Rule::Caro {
        250.0
    } else {
        -250.0
    };
    (by_rule + 2500.0 * filled).clamp(0.0, 1200.0)
}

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
    /// The search's raw score for the side to move. This is for this project's other crates, and
    /// may change.
    pub score: i32,
    /// The depth that the search completed, in plies. This is for this project's other crates, and
    /// may change.
    pub depth: i32,
}

/// These are for this project's other crates, and may change.
impl Estimate {
    pub(super) fn new(
        position: &Position,
        result: &SearchResult,
        nodes: u64,
        uses_conv: bool,
    ) -> Estimate {
        let (curve, margin) = if uses_conv {
            (CONV_CURVE, draw_margin(position))
        } else {
            (SMALL_CURVE, 0.0)
        };
        let bias = curve.mover_bias + renju_bias(position);
        let score = result.score.clamp(-MATE_THRESHOLD, MATE_THRESHOLD);
        let lead = f64::from(score - bias);
        let logistic = |lead: f64| 1.0 / (1.0 + (-lead / curve.score_per_logit).exp());
        let (win, win_or_draw) = (logistic(lead - margin), logistic(lead + margin));
        Estimate {
            chance: Estimate::clamp_chance(win.midpoint(win_or_draw)),
            line: result.pv.clone(),
            nodes,
            score: result.score,
            depth: result.depth,
        }
    }

    /// Keeps a chance between 1% and 99%, so that an estimate is never shown as a certainty.
    pub fn clamp_chance(chance: f64) -> f64 {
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
    meter.capped(budget.max_estimate_nodes(), |meter| {
        engine.estimate_excluding(position, &[], meter)
    })
}
