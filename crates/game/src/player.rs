use super::{Choice, Game, Stage};
use tictactoe_rules::{Cell, ErrorKind, Mark, Position};
use tictactoe_search::budget::{Budget, Monitor};
use tictactoe_search::engine::Engine;
use tictactoe_text::printable;

/// Anything that gives moves without a person: our [`Engine`], an outside program, or a bot of your
/// own.
pub trait Player: Send {
    /// A move for the side to move. Once `monitor` is stopped the answer is no longer wanted.
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit>;

    /// Takes a turn in a whole game, which may have a clock and a swap2 opening. By default a
    /// player places an opening's stones one by one, and keeps the colour of its seat. This is for
    /// this project's other crates, and may change.
    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        match game.stage() {
            Stage::Choose { .. } => Ok(Choice::take(game.actor()).into()),
            _ => self.answer(game.position(), monitor).map(Action::from),
        }
    }
}

/// What a player does in one turn. Outside an opening it is one move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Action {
    pub choice: Option<Choice>,
    /// The stones that are placed after the choice.
    pub cells: Vec<Cell>,
}

impl From<Cell> for Action {
    fn from(cell: Cell) -> Action {
        Action {
            choice: None,
            cells: vec![cell],
        }
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Action {
        Action {
            choice: Some(choice),
            cells: Vec::new(),
        }
    }
}

/// Why a [`Player`] gave no usable move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Forfeit {
    cause: String,
    /// The category of the cause. This is for this project's other crates, and may change.
    #[serde(skip)]
    pub kind: ForfeitKind,
}

/// The causes of a [`Forfeit`] that callers handle differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ForfeitKind {
    /// The program wrote something that is not an answer.
    InvalidOutput,
    Timeout,
    /// The program exited without crashing.
    Exit,
    /// We failed to ask the player, who is not at fault. This never loses a game.
    Internal,
    #[default]
    Other,
}

impl Forfeit {
    /// `cause` is a clause such as "it crashed". It is made safe to show.
    pub fn new(cause: &str) -> Forfeit {
        Forfeit::of_kind(ForfeitKind::Other, cause)
    }

    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::Forfeit
    }
}

/// These are for this project's other crates, and may change.
impl Forfeit {
    /// Like [`new`](Forfeit::new), with a category for the cause.
    pub fn of_kind(kind: ForfeitKind, cause: &str) -> Forfeit {
        Forfeit {
            cause: printable(cause),
            kind,
        }
    }
}

impl Player for Engine {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        let budget = self.budget().clone().with_monitor(monitor);
        let cell = with_budget(self, budget, |engine| engine.choose(position));
        cell.ok_or_else(|| match position.outcome() {
            Some(_) => Forfeit::new("the game is over"),
            None => Forfeit::new("x has to pass, since every empty cell is forbidden"),
        })
    }

    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        let mut budget = self.budget().clone().with_monitor(monitor);
        if let Some(allowance) = game.allowance() {
            budget = budget.on_clock(allowance);
        }
        with_budget(self, budget, |engine| match game.stage() {
            Stage::Move => engine.answer(game.position(), monitor).map(Action::from),
            _ => Ok(opening_action(engine, game)),
        })
    }
}

fn with_budget<T>(engine: &mut Engine, budget: Budget, work: impl FnOnce(&mut Engine) -> T) -> T {
    let usual = engine.budget().clone();
    engine.set_budget(budget);
    let result = work(engine);
    engine.set_budget(usual);
    result
}

/// Chooses the engine's action in an unfinished swap2 opening, within its budget.
pub fn opening_action(engine: &mut Engine, game: &Game) -> Action {
    let (position, stage) = (game.position(), game.stage());
    if let Stage::Place { until } = stage {
        let cells = engine.opening_stones(position, until - game.moves().len());
        return Action {
            choice: None,
            cells,
        };
    }
    // Half of the budget goes to the choice, and half to the stones that follow it.
    let half = engine.budget().share(0.5);
    let (choice, cells) = with_budget(engine, half, |engine| {
        match engine.better_colour(position, stage == Stage::Choose { may_add: true }) {
            Some(Mark::X) => (Choice::Black, Vec::new()),
            Some(Mark::O) => (Choice::White, Vec::from_iter(engine.choose(position))),
            None => (Choice::Add, engine.opening_stones(position, 2)),
        }
    });
    Action {
        choice: Some(choice),
        cells,
    }
}
