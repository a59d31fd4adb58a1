//! Makes puzzles from games between the weaker levels, whose mistakes leave wins to find.

use super::request::USUAL_MIN_PLIES;
use super::{Puzzle, PuzzleRequest, Theme};
use std::collections::HashSet;
use tictactoe_rules::{Mark, Position, Shape};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::{Engine, Level, SeededRng};

/// The search for one puzzle is given up after this many nodes, which is some seconds, or after
/// this many games.
const MAX_NODES: u64 = 20_000_000;
const MAX_GAMES: u64 = 2_000;
/// A puzzle that starts with a forced block is too easy, so none is taken from the first games.
const GAMES_WITHOUT_BLOCKS: u64 = 200;
/// Each move of a game counts as this many nodes, plus one for each cell.
const NODES_PER_MOVE: u64 = 300;
const PLAYERS: [Level; 4] = [Level::One, Level::Two, Level::Three, Level::Four];
/// On a board of up to this many cells, the levels alone play too few different games.
const SMALL_BOARD_CELLS: usize = 36;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum NoPuzzle {
    #[error("a win takes an odd number of plies, since the winner moves first and last")]
    Even,
    #[error("a defence puzzle has no length")]
    DefenceWithLength,
    #[error("no puzzle of the theme {theme} has {plies} plies", theme = .0.name(), plies = .1)]
    ThemeWithLength(Theme, usize),
    #[error("only renju has forbidden moves")]
    NothingForbidden,
    #[error("the board has too few cells for a win in {0} plies")]
    TooLong(usize),
    #[error("{0} games on this board gave no new puzzle as wanted: there may be none")]
    NotFound(u64),
    #[error("the search was stopped")]
    Stopped,
}

/// Makes puzzles. A seed gives the same puzzles on any machine, and none of them twice.
pub struct PuzzleMaker {
    shape: Shape,
    request: PuzzleRequest,
    rng: SeededRng,
    made: HashSet<Position>,
}

impl PuzzleMaker {
    pub fn new(shape: Shape, request: PuzzleRequest, seed: u64) -> Result<PuzzleMaker, NoPuzzle> {
        request.check_for(shape)?;
        Ok(PuzzleMaker {
            shape,
            request,
            rng: SeededRng::new(seed, 2),
            made: HashSet::new(),
        })
    }

    /// Makes the next puzzle. Only the monitor of `budget` is used, since the search has its own limit.
    pub fn make(&mut self, budget: &Budget) -> Result<Puzzle, NoPuzzle> {
        let mut meter = Meter::start(&budget.only_nodes(MAX_NODES));
        let mut games = 0;
        while games < MAX_GAMES && meter.check().is_ok() {
            games += 1;
            if let Some(puzzle) = self.play_game(
                games > GAMES_WITHOUT_BLOCKS || self.request.theme == Some(Theme::Win),
                &mut meter,
            ) {
                self.made.insert(puzzle.position.clone());
                return Ok(puzzle);
            }
        }
        Err(if budget.is_stopped() {
            NoPuzzle::Stopped
        } else {
            NoPuzzle::NotFound(games)
        })
    }

    /// Plays a game up to its first puzzle. A second puzzle from the same game would be much like it.
    fn play_game(&mut self, takes_blocks: bool, meter: &mut Meter) -> Option<Puzzle> {
        let mut players = Mark::BOTH.map(|_| {
            let level = PLAYERS[self.rng.below(PLAYERS.len())];
            Engine::new(level, self.rng.below(u32::MAX as usize) as u64)
        });
        let mut position = Position::start(self.shape, Mark::X);
        while position.outcome().is_none() {
            meter
                .charge(NODES_PER_MOVE + self.shape.area() as u64)
                .ok()?;
            let must_block = position.board().parries(position.turn()).is_some();
            if (takes_blocks || !must_block)
                && !self.made.contains(&position)
                && let Some(puzzle) = self.request.find(&position, USUAL_MIN_PLIES, meter)
            {
                return Some(puzzle);
            }
            let cell = if self.shape.area() <= SMALL_BOARD_CELLS && self.rng.below(3) == 0 {
                self.rng.legal_move(&position)
            } else {
                players[position.turn().index()].choose(&position)?
            };
            position.play(cell).expect("a level's move is legal");
        }
        None
    }
}
