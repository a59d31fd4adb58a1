//! Puzzles. In an attack there is a proven win in exactly so many plies, and one first move that does it. In a
//! defence every move but one is proven to lose.

mod attempt;
mod defence;
mod maker;
mod request;
mod theme;

pub use attempt::{Attempt, attempt};
pub use maker::{NoPuzzle, PuzzleMaker};
pub use request::PuzzleRequest;
pub use theme::{PuzzleKind, Theme};

use std::ops::RangeInclusive;
use theme::theme_of;
use tictactoe_game::Game;
use tictactoe_messages::Status;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Meter, OutOfBudget};
use tictactoe_search::solver::{BestDefence, Portfolio, ShortWinSearch, Value};

/// A position is skipped if a search of this many nodes proves no win in it.
const FILTER_NODES: u64 = 1_500;
const FILTER_MEMORY: usize = 1 << 20;
/// It is also skipped if proving its puzzle takes more nodes than this for each of the winner's moves.
const MAX_NODES_PER_MOVE: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Puzzle {
    #[serde(with = "tictactoe_text::as_text")]
    pub position: Position,
    /// Both sides' moves, with the defence that holds out longest. The last one wins. A defence puzzle
    /// has only its one move.
    pub solution: Vec<Cell>,
    pub kind: PuzzleKind,
    pub theme: Theme,
}

impl Puzzle {
    /// The length of the win. A defence puzzle has none.
    pub fn plies(&self) -> Option<usize> {
        (self.kind == PuzzleKind::Attack).then_some(self.solution.len())
    }

    /// What the puzzle asks for.
    pub fn task(&self) -> Status {
        let mark = self.position.turn();
        match self.plies() {
            Some(plies) => Status::FindWin {
                mark,
                moves: plies.div_ceil(2),
            },
            None => Status::FindDefence { mark },
        }
    }

    /// Makes a puzzle of an unfinished position, if it has a win of such a length that can be proven
    /// with little work.
    fn find_attack(
        position: &Position,
        plies: &RangeInclusive<usize>,
        meter: &mut Meter,
    ) -> Option<Puzzle> {
        let verdict = meter.capped(FILTER_NODES, |meter| {
            quick_solver(position).solve_value(meter)
        });
        if verdict.value != Value::Win || verdict.plies.is_some_and(|exact| !plies.contains(&exact))
        {
            return None;
        }
        let most = plies.end().div_ceil(2);
        let prove = |meter: &mut Meter| Puzzle::prove(position, plies, meter);
        meter.capped(MAX_NODES_PER_MOVE * most as u64, prove).ok()?
    }

    fn prove(
        position: &Position,
        plies: &RangeInclusive<usize>,
        meter: &mut Meter,
    ) -> Result<Option<Puzzle>, OutOfBudget> {
        let mut search = ShortWinSearch::new(position, meter);
        let Some((moves, first)) = search.fastest_win(plies.end().div_ceil(2))? else {
            return Ok(None);
        };
        if !plies.contains(&(2 * moves - 1)) || search.has_other_win(first, moves)? {
            return Ok(None);
        }
        let mut solution = vec![first];
        let mut now = position.clone();
        for left in (2..=moves).rev() {
            let attack = solution[solution.len() - 1];
            let BestDefence::Loses(reply) =
                ShortWinSearch::new(&now, meter).best_defence(attack, left)?
            else {
                unreachable!("the move has been proven to win");
            };
            // In a solution the sides take turns, so one in which x passes makes no puzzle.
            let Some(reply) = reply else {
                return Ok(None);
            };
            for cell in [attack, reply] {
                now.play(cell).expect("the search's moves are legal");
            }
            if now.turn() != position.turn() {
                return Ok(None);
            }
            let (_, next) = ShortWinSearch::new(&now, meter)
                .fastest_win(left - 1)?
                .expect("the win goes on");
            solution.extend([reply, next]);
        }
        Ok(Some(Puzzle {
            kind: PuzzleKind::Attack,
            theme: theme_of(position, &solution),
            position: position.clone(),
            solution,
        }))
    }
}

/// A solver that is quick to set up, and to run for a few nodes.
fn quick_solver(position: &Position) -> Portfolio<'_> {
    Portfolio::for_short_searches(position, &Budget::unlimited().with_memory(FILTER_MEMORY))
}

/// The puzzles in a game, each with the number of moves before it. Unless a length is asked for, they
/// are of the usual lengths, or a win in one that was missed. If the player went on to solve a puzzle, its
/// later moves do not count as puzzles of their own.
pub fn puzzles_in<'a>(
    game: &'a Game,
    request: PuzzleRequest,
    budget: &Budget,
) -> impl Iterator<Item = (usize, Puzzle)> + 'a {
    let mut meter = Meter::start(&budget.only_nodes(u64::MAX));
    let mut position = game.start().after_pass();
    // By side, whether its last move was the right one in a puzzle.
    let mut is_solving = [false; 2];
    (0..=game.moves().len()).filter_map(move |index| {
        if let Some(last) = index.checked_sub(1) {
            position
                .replay(game.moves()[last])
                .expect("a game's moves are legal");
        }
        if position.outcome().is_some() || meter.check().is_err() {
            return None;
        }
        let puzzle = request.find(&position, 1, &mut meter);
        let was_found = puzzle
            .as_ref()
            .is_some_and(|puzzle| game.moves().get(index) == puzzle.solution.first());
        let goes_on = std::mem::replace(&mut is_solving[position.turn().index()], was_found);
        let puzzle = puzzle?;
        let is_dull = was_found
            && puzzle.theme == Theme::Win
            && request.plies.is_none()
            && request.theme.is_none();
        (!(is_dull || goes_on && was_found)).then_some((index, puzzle))
    })
}
