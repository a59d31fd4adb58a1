//! The `best` level: proof first, then safety, then judgement.

use super::ranking::{prefer_forks, ranked_cells};
use super::{Engine, expectimax};
use crate::budget::Budget;
use crate::budget::Meter;
use crate::rules::{Cell, Mark, Position};
use crate::solver::{Portfolio, Query, exact};
use crate::solver::{Value, Verdict};

/// The solver's nodes in a full-line game, which no budget can take away. It needs far fewer.
const FULL_LINE_NODES: u64 = 20_000;
/// The same for the threat prover, whose nodes cost more on a larger board: this is divided by the area.
const FULL_LINE_WORK: u64 = 1_000_000;
/// Up to this many live cells, the solver usually finishes and gets most of the budget.
const SOLVABLE: usize = 42;
/// Keeps a whole game well under 128 MiB.
const SOLVER_MEMORY: usize = 48 << 20;
/// From this line length up, lines are built by weight until one nears its end.
const LONG_LINE: usize = 7;
/// How many drawing moves are compared for the traps that they set, and the nodes for judging one reply.
const TRAPS: usize = 6;
const TRAP_NODES: u64 = 500;

impl Engine {
    /// The move for an unfinished position, and what is proven about it.
    pub(crate) fn best_move(&mut self, position: &Position) -> (Cell, Verdict) {
        let board = position.board();
        let mut meter = Meter::start(&self.budget);
        if expectimax::is_tiny(position) {
            let (verdict, cells) = expectimax::best_moves(position);
            return (
                self.dice
                    .pick(&cells)
                    .expect("an unfinished game has a move"),
                verdict,
            );
        }
        if let Some(cell) = self.dice.pick(&board.obvious_moves(position.turn())) {
            let wins = board.winning_moves(position.turn()).contains(&cell);
            return (
                cell,
                if wins {
                    Verdict {
                        value: Value::Win,
                        plies: Some(1),
                    }
                } else {
                    Verdict::UNKNOWN
                },
            );
        }
        if board.is_dead() {
            return (
                self.dice.empty_cell(board),
                Verdict {
                    value: Value::Draw,
                    plies: None,
                },
            );
        }

        let budget = self
            .budget
            .clone()
            .with_memory(self.budget.memory().min(2 * SOLVER_MEMORY) / 2);
        let mut portfolio = Portfolio::new(position, &budget);
        let verdict = prove(&mut portfolio, position, &mut meter);
        let mut cells = ranked_cells(position, &mut self.dice);
        // With defence taken care of, every move can go to attack.
        if retain_bound_keeping_moves(&portfolio, position, &mut cells)
            || verdict.value == Value::Draw
        {
            prefer_forks(position, &mut cells);
        }
        let cell = match (verdict.value, portfolio.best_move()) {
            (Value::Win, Some(cell)) => {
                equally_short_win(&mut portfolio, &cells, verdict, &mut meter).unwrap_or(cell)
            }
            (Value::Loss, Some(cell))
                if verdict.plies.is_some() && portfolio.live_cells().is_some() =>
            {
                cell
            }
            (Value::Draw, Some(fallback)) => {
                let cell = best_trap(&mut portfolio, position, &cells, &budget, &mut meter);
                cell.unwrap_or(if cells.contains(&fallback) {
                    fallback
                } else {
                    cells[0]
                })
            }
            _ => self.search_with_veto(&mut portfolio, position, cells, &mut meter),
        };
        (cell, verdict)
    }

    /// Searches, and lets the solver veto the choice where it can.
    fn search_with_veto(
        &mut self,
        portfolio: &mut Portfolio,
        position: &Position,
        mut cells: Vec<Cell>,
        meter: &mut Meter,
    ) -> Cell {
        let board = position.board();
        let nears_end = |mark| board.open_lines(mark).any(|(_, missing)| missing <= 3);
        if board.is_empty() {
            return nearest_centre(position, &cells);
        }
        if position.shape().line() >= LONG_LINE && !Mark::BOTH.into_iter().any(nears_end) {
            return cells[0];
        }
        let vetoes = portfolio.live_cells().is_some_and(|live| live <= SOLVABLE);
        loop {
            let share = if vetoes { 0.5 } else { 1.0 };
            let cell = meter
                .portion(share, u64::MAX, |meter| {
                    self.search(position, &cells, meter)
                })
                .pv[0];
            if !vetoes
                || cells.len() == 1
                || portfolio.solve_move(cell, meter) != Value::Loss
            {
                return cell;
            }
            cells.retain(|&other| other != cell);
        }
    }
}

fn is_full_line(position: &Position) -> bool {
    let shape = position.shape();
    shape.rows() == shape.line() && shape.cols() == shape.line()
}

fn prove(portfolio: &mut Portfolio, position: &Position, meter: &mut Meter) -> Verdict {
    // A win may give up the bound, so finding its next move must not depend on the clock.
    if is_full_line(position) {
        let nodes = portfolio
            .live_cells()
            .map_or(FULL_LINE_WORK / position.shape().area() as u64, |_| {
                FULL_LINE_NODES
            });
        let meter = &mut Meter::guaranteed(nodes);
        portfolio.solve_value(meter);
        return portfolio.solve_distance(meter);
    }
    let (share, most_nodes) = match portfolio.live_cells() {
        Some(..=SOLVABLE) => (0.7, u64::MAX),
        Some(_) => (0.2, u64::MAX),
        None => (0.05, 20_000),
    };
    meter.portion(share, most_nodes, |meter| portfolio.solve_value(meter));
    meter.portion(
        0.7,
        if portfolio.live_cells().is_some() {
            u64::MAX
        } else {
            most_nodes
        },
        |meter| portfolio.solve_distance(meter),
    )
}

/// If blocking is enough for a draw, says so and keeps only the moves after which it still is.
fn retain_bound_keeping_moves(
    portfolio: &Portfolio,
    position: &Position,
    cells: &mut Vec<Cell>,
) -> bool {
    if !is_full_line(position) && position.shape().line() < LONG_LINE {
        return false;
    }
    let holds = cells
        .iter()
        .any(|&cell| portfolio.keeps_potential_bound(cell));
    cells.retain(|&cell| !holds || portfolio.keeps_potential_bound(cell));
    holds
}

pub(super) fn nearest_centre(position: &Position, cells: &[Cell]) -> Cell {
    let shape = position.shape();
    cells
        .iter()
        .copied()
        .min_by_key(|&cell| shape.off_centre(cell))
        .unwrap_or(shape.centre())
}

/// For variety: the most promising cell, if it is shown to win as fast as the solver's own.
fn equally_short_win(
    portfolio: &mut Portfolio,
    cells: &[Cell],
    verdict: Verdict,
    meter: &mut Meter,
) -> Option<Cell> {
    verdict.plies?;
    let same = meter.portion(0.5, 20_000, |meter| {
        portfolio.solve_moves(&cells[..1], true, meter)
    })[0]
        == verdict;
    same.then_some(cells[0])
}

/// Among the first few of `cells` that are proven to keep the draw, the one with the most losing replies.
fn best_trap(
    portfolio: &mut Portfolio,
    position: &Position,
    cells: &[Cell],
    budget: &Budget,
    meter: &mut Meter,
) -> Option<Cell> {
    let small = portfolio.live_cells().is_some_and(|live| live <= SOLVABLE);
    let (mut best, mut wanted) = (None, if small { TRAPS } else { 1 });
    for &cell in cells {
        if meter.portion(0.3, u64::MAX, |meter| {
            portfolio.solve_moves(&[cell], false, meter)
        })[0]
            .value
            == Value::Draw
        {
            let traps = if small {
                losing_replies(position, cell, budget, meter)
            } else {
                0
            };
            if best.is_none_or(|(most, _)| traps > most) {
                best = Some((traps, cell));
            }
            wanted -= 1;
        }
        if wanted == 0 || best.is_some() && meter.check().is_err() {
            break;
        }
    }
    best.map(|(_, cell)| cell)
}

/// A threat that anyone would block sets no trap.
fn losing_replies(position: &Position, cell: Cell, budget: &Budget, meter: &mut Meter) -> usize {
    let open = |next: &Position| {
        next.outcome().is_none() && next.board().obvious_move(next.turn()).is_none()
    };
    let Some(next) = position.after(cell).ok().filter(open) else {
        return 0;
    };
    let Some(exact) = exact(&next, budget) else {
        return 0;
    };
    let mut loses = |reply| {
        let query = Query {
            attacker: position.turn(),
            after: Some(reply),
            within: None,
        };
        meter
            .capped(TRAP_NODES, |meter| exact.ask(query, meter))
            .is_ok_and(|answer| answer.attacker_wins)
    };
    next.board()
        .empty_cells()
        .filter(|&reply| loses(reply))
        .count()
}
