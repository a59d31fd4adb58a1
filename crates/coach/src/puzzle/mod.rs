//! Puzzles: positions with a proven win in exactly so many plies, and one first move that does it.

mod attempt;
mod maker;

pub use attempt::{Attempt, attempt};
pub use maker::{NoPuzzle, PuzzleMaker};

use super::explanation::fork_lines;
use std::ops::RangeInclusive;
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Meter, OutOfBudget};
use tictactoe_search::solver::{BestDefence, Portfolio, ShortWinSearch, Value};

/// The lengths that are taken when none is asked for.
const USUAL_PLIES: RangeInclusive<usize> = 3..=7;
/// A position is skipped if a search of this many nodes proves no win in it.
const FILTER_NODES: u64 = 1_500;
const FILTER_MEMORY: usize = 1 << 20;
/// It is also skipped if proving its puzzle takes more nodes than this for each of the winner's moves.
const MAX_NODES_PER_MOVE: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Puzzle {
    #[serde(with = "tictactoe_text::as_text")]
    pub position: Position,
    /// Both sides' moves, with the defence that holds out longest. The last one wins.
    pub solution: Vec<Cell>,
    theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
enum Theme {
    /// The win takes one move.
    Win,
    /// x is forbidden to block the last threat.
    Forbidden,
    /// The first move makes two threats.
    Fork,
    /// Every move makes a threat.
    Forcing,
    /// The first move makes a threat or prepares a fork, and some move makes no threat.
    Threats,
    /// The first move does neither.
    Quiet,
}

impl Puzzle {
    pub fn plies(&self) -> usize {
        self.solution.len()
    }

    pub fn theme(&self) -> &'static str {
        match self.theme {
            Theme::Win => "win",
            Theme::Forbidden => "forbidden",
            Theme::Fork => "fork",
            Theme::Forcing => "forcing",
            Theme::Threats => "threats",
            Theme::Quiet => "quiet",
        }
    }

    /// Makes a puzzle of an unfinished position, if it has a win of such a length that can be proven
    /// with little work.
    fn find(
        position: &Position,
        plies: &RangeInclusive<usize>,
        meter: &mut Meter,
    ) -> Option<Puzzle> {
        let small = Budget::unlimited().with_memory(FILTER_MEMORY);
        let filter = |meter: &mut Meter| Portfolio::new(position, &small).solve_value(meter);
        let verdict = meter.capped(FILTER_NODES, filter);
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
            theme: theme_of(position, &solution),
            position: position.clone(),
            solution,
        }))
    }
}

fn theme_of(position: &Position, solution: &[Cell]) -> Theme {
    let attacker = position.turn();
    let mut now = position.clone();
    // After each of the attacker's moves but the last, the number of cells on which it would win.
    let mut threats = Vec::new();
    let mut prepares_fork = false;
    for pair in solution.chunks_exact(2) {
        now.play(pair[0]).expect("a solution is legal");
        prepares_fork |= threats.is_empty() && !fork_lines(now.board(), attacker).is_empty();
        threats.push(now.board().winning_moves(attacker).len());
        now.play(pair[1]).expect("a solution is legal");
    }
    match threats[..] {
        [] => Theme::Win,
        [.., 1] if position.shape().rule().restricts(attacker.other()) => Theme::Forbidden,
        [_] => Theme::Fork,
        _ if !threats.contains(&0) => Theme::Forcing,
        [0, ..] if !prepares_fork => Theme::Quiet,
        _ => Theme::Threats,
    }
}

/// The puzzles in a game, each with the number of moves before it. Without `plies`, they are of the
/// usual lengths, or a win in one that was missed. If the player went on to solve a puzzle, its
/// later moves do not count as puzzles of their own.
pub fn puzzles_in<'a>(
    game: &'a Game,
    plies: Option<usize>,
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
        let range = plies.map_or(1..=*USUAL_PLIES.end(), |plies| plies..=plies);
        let puzzle = Puzzle::find(&position, &range, &mut meter);
        let was_found = puzzle
            .as_ref()
            .is_some_and(|puzzle| game.moves().get(index) == puzzle.solution.first());
        let goes_on = std::mem::replace(&mut is_solving[position.turn().index()], was_found);
        let puzzle = puzzle?;
        let is_dull = was_found && plies.is_none() && puzzle.plies() == 1;
        (!(is_dull || goes_on && was_found)).then_some((index, puzzle))
    })
}
