//! Choosing a move at a level, within a budget.

mod best;
mod estimate;
mod examination;
mod expectimax;
mod guide;
mod hard;
mod level;
mod networks;
mod numbered_levels;
mod ranking;
mod rng;
pub mod search;
mod sub_board;
mod sure_win;
mod swap2;
mod traps;

pub use estimate::{Estimate, estimate, renju_bias};
pub use examination::Examination;
pub(crate) use guide::EngineGuides;
pub use level::{Level, UnknownLevel};
pub use networks::Networks;
pub(crate) use ranking::ranked_for_proof;
pub use rng::SeededRng;

use crate::budget::{Budget, Meter};
use crate::eval::conv::{ConvNet, Evaluator};
use crate::eval::patterns::{Grid, MoveKind};
use search::{Eval, SearchResult, SearchState, TranspositionTable};
use std::fmt;
use tictactoe_rules::{Board, Cell, Mark, Position, Shape};

/// The transposition table gets about this many bytes for each second of thinking time, within the
/// limits of `TABLE_BYTES`.
const TABLE_BYTES_PER_SECOND: f64 = 32e6;
const TABLE_BYTES: std::ops::RangeInclusive<usize> = 64 << 10..=32 << 20;
/// The memory that each thread needs for its table of failed threats and its copy of the board.
const THREAD_BYTES: usize = 352 << 10;
const THREAD_BYTES_PER_CELL: usize = 64;
/// The network's buffers may take this much however short memory is. It is enough for 30×30.
const MIN_EVALUATOR_BYTES: usize = 400 << 10;
/// The assumed speed, for sizing the table when the limit is on nodes.
const NODES_PER_SECOND: f64 = 1e6;
/// The maximum number of moves that the search considers at the root.
const MAX_ROOT_MOVES: usize = 120;

/// Gets the best lines so far while a search goes on, the best first.
pub type Listener<'a> = &'a mut dyn FnMut(&[Estimate]);

/// The computer as a player. It keeps what it has learnt from one move to the next.
///
/// ```
/// use tictactoe::{Cell, Engine, Level};
/// let position = "xx./.o./... o".parse()?;
/// assert_eq!(Engine::new(Level::Casual, 7).choose(&position), Some(Cell::new(0, 2)));
/// # Ok::<(), tictactoe::NotationError>(())
/// ```
pub struct Engine {
    level: Level,
    budget: Budget,
    rng: SeededRng,
    table: TranspositionTable,
    networks: Networks,
    /// The result of the search for the last move, if there was a search.
    last_search: Option<Estimate>,
}

impl Engine {
    /// An engine with the default budget. The same seed gives the same moves, unless a clock cuts a
    /// search short.
    pub fn new(level: Level, seed: u64) -> Engine {
        Engine {
            level,
            budget: Budget::default(),
            rng: SeededRng::new(seed, 0),
            table: TranspositionTable::default(),
            networks: Networks::BuiltIn,
            last_search: None,
        }
    }

    /// The same engine with another budget for each move.
    #[must_use]
    pub fn with_budget(mut self, budget: Budget) -> Engine {
        self.set_budget(budget);
        self
    }

    /// A move for the side to move; `None` if the game is over or x
    /// [has to pass](Position::must_pass).
    pub fn choose(&mut self, position: &Position) -> Option<Cell> {
        self.choose_reporting(position, &mut |_| {})
    }

    /// [`choose`](Engine::choose), which passes `report` the best line after each depth of a long
    /// search. This is for this project's other crates, and may change.
    pub fn choose_reporting(&mut self, position: &Position, report: Listener) -> Option<Cell> {
        if position.outcome().is_some() || position.must_pass() {
            return None;
        }
        self.last_search = None;
        let cell = match self.level {
            Level::Random => self.rng.legal_move(position),
            Level::Casual => self
                .obvious_move(position)
                .unwrap_or_else(|| self.rng.legal_move(position)),
            Level::Hard => self
                .obvious_move(position)
                .unwrap_or_else(|| hard::choose(position, &mut self.rng)),
            Level::Best => self.best_move_reporting(position, report).0,
            _ => self.numbered_level_move(position),
        };
        Some(cell)
    }

    /// One of the wins, or else of the blocks, at random.
    fn obvious_move(&mut self, position: &Position) -> Option<Cell> {
        let cells = position.board().obvious_moves(position.turn());
        self.rng.pick(&cells)
    }

    /// Searches the best of `ranked`, leaving out moves that are far from all the play. Returns
    /// `None` if `ranked` is empty.
    fn search(
        &mut self,
        position: &Position,
        ranked: &[Cell],
        meter: &mut Meter,
        report: Listener,
    ) -> Option<Estimate> {
        if ranked.is_empty() {
            return None;
        }
        let uses_conv = self.conv_network(position.shape()).is_some();
        let estimate =
            |result: &SearchResult, nodes| Estimate::new(position, result, nodes, uses_conv);
        let mut report = |result: &SearchResult, nodes| report(&[estimate(result, nodes)]);
        let result = self.run_search(position, ranked, meter, &mut report);
        self.last_search = Some(estimate(&result, meter.nodes()));
        self.last_search.clone()
    }

    /// The convolutional network, unless the board is so large that its buffers would not fit the memory.
    fn conv_network(&self, shape: Shape) -> Option<&'static ConvNet> {
        let room = (self.budget.memory() / 4).max(MIN_EVALUATOR_BYTES);
        (Evaluator::bytes(shape) <= room)
            .then(|| self.networks.conv(shape))
            .flatten()
    }

    /// `ranked` must not be empty.
    fn run_search(
        &mut self,
        position: &Position,
        ranked: &[Cell],
        meter: &mut Meter,
        report: &mut dyn FnMut(&SearchResult, u64),
    ) -> SearchResult {
        let state = SearchState::new(position, self.networks.small());
        let shape = position.shape();
        let conv = self.conv_network(shape);
        let mut cells: Vec<Cell> = ranked
            .iter()
            .copied()
            .filter(|&cell| is_near_play(position.board(), &state.grid, cell))
            .take(MAX_ROOT_MOVES)
            .collect();
        if cells.is_empty() {
            cells.push(crate::geometry::nearest_centre(shape, ranked));
        }
        let thread_bytes = THREAD_BYTES
            + THREAD_BYTES_PER_CELL * shape.area()
            + conv.map_or(0, |_| Evaluator::bytes(shape));
        // The search gets half of the memory, and the solver the other half.
        let half = self.budget.clone().with_memory(self.budget.memory() / 2);
        let budget = half.with_room_for_threads(thread_bytes);
        self.table
            .prepare(shape, table_bytes(&budget), budget.memory());
        search::search(&state, conv, &cells, &self.table, &budget, meter, report)
    }
}

/// These are for this project's other crates, and may change.
impl Engine {
    /// An engine for estimates, which need no variety.
    pub fn for_estimates() -> Engine {
        Engine::new(Level::Best, 0)
    }

    /// The same engine with other networks.
    #[must_use]
    pub fn with_networks(self, networks: Networks) -> Engine {
        Engine { networks, ..self }
    }

    /// The budget for each move.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Changes the budget for each move from now on.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The result of the search for the last chosen move, if that move needed a search.
    pub fn last_search(&self) -> Option<&Estimate> {
        self.last_search.as_ref()
    }

    /// Empties the transposition table.
    pub fn clear_table(&mut self) {
        self.table = TranspositionTable::default();
    }

    /// The best lines with up to `count` different first moves, the best first, within one budget.
    pub fn best_lines(
        &mut self,
        position: &Position,
        count: usize,
        report: Listener,
    ) -> Vec<Estimate> {
        let mut meter = Meter::start(&self.budget);
        let mut lines: Vec<Estimate> = Vec::new();
        for left in (1..=count.min(MAX_ROOT_MOVES)).rev() {
            let found: Vec<Cell> = lines.iter().map(|known| known.line[0]).collect();
            let share = 1.0 / left as f64;
            let cells = self.sensible_moves(position, &found);
            let mut report = |line: &[Estimate]| report(&[&lines, line].concat());
            let next = meter.share(share, |meter| {
                self.search(position, &cells, meter, &mut report)
            });
            lines.extend(next);
            if meter.check().is_err() {
                break;
            }
        }
        lines.sort_by_key(|line| std::cmp::Reverse(line.score));
        lines
    }

    /// The moves that a search tried, with their scores, the best first. All scores but the first
    /// are upper bounds. The side to move must have a legal move.
    pub fn scored_moves(&mut self, position: &Position) -> Vec<(Cell, Eval)> {
        let ranked = ranking::ranked_cells(position, &mut self.rng);
        let mut result = self.run_search(
            position,
            &ranked,
            &mut Meter::start(&self.budget),
            &mut |_, _| {},
        );
        result
            .other_moves
            .sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        [vec![(result.pv[0], result.score)], result.other_moves].concat()
    }

    /// The best line that starts with one of `cells`, which are legal and in reading order.
    pub fn estimate_among(
        &mut self,
        position: &Position,
        cells: &[Cell],
        meter: &mut Meter,
    ) -> Option<Estimate> {
        let mut ranked = ranking::ranked_cells(position, &mut self.rng);
        ranked.retain(|cell| cells.binary_search(cell).is_ok());
        self.search(position, &ranked, meter, &mut |_| {})
    }

    /// The best line that starts with a move other than `excluded`. Returns `None` if the game is
    /// over or no sensible move is left.
    pub fn estimate_excluding(
        &mut self,
        position: &Position,
        excluded: &[Cell],
        meter: &mut Meter,
    ) -> Option<Estimate> {
        let cells = self.sensible_moves(position, excluded);
        self.search(position, &cells, meter, &mut |_| {})
    }

    /// The wins or blocks if there are any, and otherwise all moves, without those `excluded`.
    fn sensible_moves(&mut self, position: &Position, excluded: &[Cell]) -> Vec<Cell> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        let mut cells = position.board().obvious_moves(position.turn());
        if cells.is_empty() {
            cells = ranking::ranked_cells(position, &mut self.rng);
        }
        cells.retain(|cell| !excluded.contains(cell));
        cells
    }
}

/// Whether `cell` shares an open line with a mark, or is within two cells of one.
fn is_near_play(board: &Board, grid: &Grid, cell: Cell) -> bool {
    let shares_line = |mark| grid.is(grid.point(cell), mark, MoveKind::Near);
    Mark::BOTH.into_iter().any(shares_line) || is_near_a_mark(board, cell)
}

/// Whether `cell` is within two cells of a mark.
fn is_near_a_mark(board: &Board, cell: Cell) -> bool {
    let around = |centre: usize| centre.saturating_sub(2)..=centre + 2;
    let has_mark = |row| around(cell.col).any(|col| board.get(Cell::new(row, col)).is_some());
    around(cell.row).any(has_mark)
}

fn table_bytes(budget: &Budget) -> usize {
    let by_time = budget.time().map_or(f64::MAX, |time| time.as_secs_f64());
    let by_nodes = budget.node_limit() / NODES_PER_SECOND;
    let bytes = (by_time.min(by_nodes) * TABLE_BYTES_PER_SECOND) as usize;
    bytes.clamp(*TABLE_BYTES.start(), *TABLE_BYTES.end())
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("level", &self.level)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
