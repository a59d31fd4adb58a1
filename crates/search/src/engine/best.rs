//! The `best` level: what the solver proves comes first, and the search decides the rest.
//! `solver/mod.rs` defines live cell and the Erdős–Selfridge bound, and `sure_win.rs` a sure win.

use super::ranking::{prefer_forks, ranked_cells};
use super::sure_win::sure_win;
use super::traps::best_drawing_move;
use super::{Engine, Listener, expectimax};
use crate::budget::Meter;
use crate::geometry::nearest_centre;
use crate::geometry::open_lines;
use crate::solver::{Portfolio, Value, Verdict};
use tictactoe_rules::{Cell, Mark, Position};

/// The solver's node limit in a *full-line* game, where a line spans a square board. The budget
/// cannot lower it. It affects how many such games are won, but `best` loses none in any case.
const FULL_LINE_NODES: u64 = 20_000;
/// The threat-space search gets this number of nodes divided by the board's area, since its nodes
/// cost more on a larger board.
const FULL_LINE_WORK: u64 = 1_000_000;
/// The solver gets this many nodes however small the budget, so that a fork or a short run of fours
/// is never missed.
const MIN_SOLVER_NODES: u64 = 200;
/// The solver's memory limit, which keeps a whole game well under 128 MiB.
const SOLVER_MEMORY: usize = 48 << 20;
/// From this line length up, moves are chosen by ranking alone until some line is nearly complete.
pub(super) const LONG_LINE: usize = 7;

/// These are for this project's other crates, and may change.
impl Engine {
    /// The move for an unfinished position, and what is proven about it.
    pub fn best_move(&mut self, position: &Position) -> (Cell, Verdict) {
        self.best_move_reporting(position, &mut |_| {})
    }

    pub(super) fn best_move_reporting(
        &mut self,
        position: &Position,
        report: Listener,
    ) -> (Cell, Verdict) {
        let mut meter = Meter::start(&self.budget);
        if let Some(found) = self.move_without_budget(position) {
            return found;
        }

        let memory = SOLVER_MEMORY.min(self.budget.memory() / 2);
        let solver_budget = self.budget.clone().with_memory(memory);
        let mut portfolio = Portfolio::new(position, &solver_budget);
        let has_conv = self.conv_network(position.shape()).is_some();
        let verdict = prove(&mut portfolio, position, has_conv, &mut meter);

        let mut cells = ranked_cells(position, &mut self.rng);
        if position.has_choice_of_blocks() {
            let blocks = position.board().obvious_moves(position.turn());
            cells.retain(|cell| blocks.contains(cell));
        }
        let bound_holds = retain_bound_keeping_moves(&portfolio, position, &mut cells);
        // The position cannot be lost, so the moves are ordered by their value for attack alone.
        if bound_holds || verdict.value == Value::Draw {
            prefer_forks(position, &mut cells);
        }

        let safe_move = bound_holds.then(|| cells[0]);
        let knows_longest_defence = verdict.plies.is_some() && portfolio.live_cells().is_some();
        let cell = match (verdict.value, portfolio.best_move()) {
            (Value::Win, Some(proven)) => {
                // For variety, prefer the most promising cell if it wins just as fast.
                if wins_as_fast(&mut portfolio, cells[0], verdict, &mut meter) {
                    cells[0]
                } else {
                    proven
                }
            }
            (Value::Loss, Some(proven)) if knows_longest_defence => proven,
            (Value::Draw, Some(proven)) => {
                let fallback = if cells.contains(&proven) {
                    proven
                } else {
                    cells[0]
                };
                best_drawing_move(&mut portfolio, position, &cells, &solver_budget, &mut meter)
                    .unwrap_or(fallback)
            }
            (value, _) => {
                self.search_with_veto(&mut portfolio, position, value, cells, &mut meter, report)
            }
        };
        if is_full_line(position) {
            return never_losing(&portfolio, position, (cell, verdict), safe_move);
        }
        (cell, verdict)
    }

    /// Finds a move that needs no budget: the best move on a tiny board, a win, a forced block, or
    /// any move once nobody can win.
    fn move_without_budget(&mut self, position: &Position) -> Option<(Cell, Verdict)> {
        let board = position.board();
        if expectimax::is_tiny(position) {
            let (verdict, cells) = expectimax::best_moves(position);
            let cell = self
                .rng
                .pick(&cells)
                .expect("an unfinished game has a move");
            return Some((cell, verdict));
        }
        if !position.has_choice_of_blocks()
            && let Some(cell) = self.obvious_move(position)
        {
            let wins = board.winning_moves(position.turn()).contains(&cell);
            let verdict = if wins {
                Verdict::win_in(1)
            } else {
                Verdict::UNKNOWN
            };
            return Some((cell, verdict));
        }
        if board.is_dead() {
            return Some((self.rng.legal_move(position), Verdict::DRAW));
        }
        None
    }

    /// Searches `cells`, and where the solver proves the choice a loss, searches again without it.
    fn search_with_veto(
        &mut self,
        portfolio: &mut Portfolio,
        position: &Position,
        value: Value,
        mut cells: Vec<Cell>,
        meter: &mut Meter,
        report: Listener,
    ) -> Cell {
        if position.board().is_empty() {
            return nearest_centre(position.shape(), &cells);
        }
        if is_far_from_any_line(position) {
            return cells[0];
        }
        // In a lost position every choice would be vetoed, down to the worst.
        let may_veto = portfolio.is_quick() && value != Value::Loss;
        if let Some(overtime) = self.budget.overtime.filter(|_| !portfolio.is_quick()) {
            meter.allow_overtime(overtime);
        }
        let share = if may_veto { 0.5 } else { 1.0 };
        loop {
            let result = meter.share(share, |meter| self.search(position, &cells, meter, report));
            let cell = result.expect("some move is left").line[0];
            if !may_veto || cells.len() == 1 || portfolio.solve_move(cell, meter) != Value::Loss {
                return cell;
            }
            cells.retain(|&other| other != cell);
        }
    }
}

/// Whether lines are so long, and so far from complete, that a search would see nothing.
pub(super) fn is_far_from_any_line(position: &Position) -> bool {
    let board = position.board();
    let nears_end = |mark| open_lines(board, mark).any(|(_, missing)| missing <= 3);
    position.shape().line() >= LONG_LINE && !Mark::BOTH.into_iter().any(nears_end)
}

fn is_full_line(position: &Position) -> bool {
    let shape = position.shape();
    shape.rows() == shape.line() && shape.cols() == shape.line() && shape.plays_as_freestyle()
}

/// Gives the solver its part of the budget. With the convolutional network, the search finds most
/// wins by threats sooner than the solver does.
fn prove(
    portfolio: &mut Portfolio,
    position: &Position,
    has_conv: bool,
    meter: &mut Meter,
) -> Verdict {
    if is_full_line(position) {
        let nodes = match portfolio.live_cells() {
            Some(_) => FULL_LINE_NODES,
            None => FULL_LINE_WORK / position.shape().area() as u64,
        };
        let meter = &mut Meter::guaranteed(nodes);
        portfolio.solve_value(meter);
        return portfolio.solve_distance(meter);
    }
    let (share, max_nodes) = match portfolio.live_cells() {
        Some(_) if portfolio.is_quick() => (0.7, u64::MAX),
        Some(_) => (0.2, u64::MAX),
        None if has_conv => (0.02, 20_000),
        None => (0.05, 20_000),
    };
    meter.portion(share, max_nodes, |meter| portfolio.solve_value(meter));
    if meter.nodes() < MIN_SOLVER_NODES {
        portfolio.solve_value(&mut Meter::guaranteed(MIN_SOLVER_NODES));
    }
    meter.portion(0.7, max_nodes, |meter| portfolio.solve_distance(meter))
}

/// Replaces the chosen move if necessary, so that after any reply the Erdős–Selfridge bound holds
/// or a sure win is left. `safe_move` keeps the bound, if any move does.
fn never_losing(
    portfolio: &Portfolio,
    position: &Position,
    (cell, verdict): (Cell, Verdict),
    safe_move: Option<Cell>,
) -> (Cell, Verdict) {
    let keeps_bound = portfolio.keeps_potential_bound(cell);
    if keeps_bound && verdict.value != Value::Unknown {
        return (cell, verdict);
    }
    let some_win = Verdict {
        value: Value::Win,
        plies: None,
    };
    match (sure_win(position, cell), safe_move) {
        (Some(win), _) if win == cell && verdict.value == Value::Win => (cell, verdict),
        (Some(win), _) => (win, some_win),
        (None, Some(safe_move)) if !keeps_bound => (safe_move, Verdict::UNKNOWN),
        (None, _) => (cell, verdict),
    }
}

/// If some move keeps the Erdős–Selfridge bound, drops the moves that do not and returns true.
fn retain_bound_keeping_moves(
    portfolio: &Portfolio,
    position: &Position,
    cells: &mut Vec<Cell>,
) -> bool {
    if !is_full_line(position) && position.shape().line() < LONG_LINE {
        return false;
    }
    let keeps_bound = |&cell: &Cell| portfolio.keeps_potential_bound(cell);
    let holds = cells.iter().any(keeps_bound);
    if holds {
        cells.retain(keeps_bound);
    }
    holds
}

/// Whether a short search shows that `cell` wins in as few moves as `win` says.
fn wins_as_fast(portfolio: &mut Portfolio, cell: Cell, win: Verdict, meter: &mut Meter) -> bool {
    if win.plies.is_none() {
        return false;
    }
    let verdicts = meter.portion(0.5, 20_000, |meter| {
        portfolio.solve_moves(&[cell], true, meter)
    });
    verdicts[0] == win
}
