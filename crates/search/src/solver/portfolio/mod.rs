//! Shares a budget between the ways of proving things, and between the moves of a position.
//! A *slice* is the nodes that one question gets in one round. `solver/mod.rs` defines the other
//! terms.

mod full_search;
mod knowledge;
mod methods;

pub(crate) use full_search::{SolveOptions, solve_with, solve_within};

use super::journal::Journal;
use super::potential::Potential;
use super::query::{ExactSolver, exact_with};
use super::threats::ThreatSearch;
use super::{Value, Verdict};
use crate::budget::{Budget, Meter, OutOfBudget};
use knowledge::{Knowledge, MOVER, OPPONENT};
use std::cmp::Reverse;
use tictactoe_rules::{Cell, Position};

/// The nodes that each open question gets in the first round.
const FIRST_SLICE: u64 = 4_000;
/// The first slice if there are more than `MANY_QUESTIONS`. It is small, so that all the obvious
/// losses on a large board are found before any deep search.
const FIRST_SLICE_OF_MANY: u64 = 16;
const MANY_QUESTIONS: usize = 49;
/// Each round's slice is this many times the last.
const SLICE_GROWTH: u64 = 4;
/// Up to this many live cells the exact search finds a win as fast as the others would.
const FEW_LIVE_CELLS: usize = 49;
/// If distances are wanted and the exact search can find them, values get this share of the budget.
const VALUE_SHARE: f64 = 0.85;

/// Spends a slice of nodes on one question. It fails if more nodes could still help.
type SliceFn<'a> =
    fn(&mut Portfolio<'a>, &mut Knowledge, u64, &mut Meter) -> Result<(), OutOfBudget>;

/// The exact search, the threat-space search and the potential bound, on one unfinished position.
pub struct Portfolio<'a> {
    position: &'a Position,
    /// The exact search, or `None` if too many cells are live.
    exact: Option<Box<dyn ExactSolver + 'a>>,
    /// The threat search is built when it is first needed.
    threat_search: Option<ThreatSearch>,
    /// The potential of each side.
    potentials: [Potential; 2],
    /// The cells on which the mover completes a line, in reading order.
    wins_now: Vec<Cell>,
    /// If the opponent threatens to complete a line, the moves that stop it.
    parries: Option<Vec<Cell>>,
    root: Knowledge,
}

impl<'a> Portfolio<'a> {
    pub fn new(position: &'a Position, budget: &Budget) -> Portfolio<'a> {
        Portfolio::with_journal(position, budget, None)
    }

    /// A portfolio that has the exact search only if few cells are empty. With more, its nodes are far slower
    /// than those of the threat search, and a short search proves little by them.
    pub fn for_short_searches(position: &'a Position, budget: &Budget) -> Portfolio<'a> {
        let is_small = position.board().empty_count() <= FEW_LIVE_CELLS;
        Portfolio::with_exact(
            position,
            is_small
                .then(|| exact_with(position, budget, None))
                .flatten(),
        )
    }

    fn with_journal(
        position: &'a Position,
        budget: &Budget,
        journal: Option<&'a Journal>,
    ) -> Portfolio<'a> {
        Portfolio::with_exact(position, exact_with(position, budget, journal))
    }

    fn with_exact(
        position: &'a Position,
        exact: Option<Box<dyn ExactSolver + 'a>>,
    ) -> Portfolio<'a> {
        let marks = [position.turn(), position.turn().other()];
        let mut portfolio = Portfolio {
            position,
            exact,
            threat_search: None,
            potentials: marks.map(|mark| Potential::of(position.board(), mark)),
            wins_now: position.board().winning_moves(position.turn()),
            parries: position.board().parries(position.turn()),
            root: Knowledge::default(),
        };
        portfolio.root = portfolio.position_without_search();
        portfolio
    }

    /// The number of cells that still matter, if it is small enough for the exact search.
    pub fn live_cells(&self) -> Option<usize> {
        self.exact.as_ref().map(|exact| exact.live_cells())
    }

    /// Whether the exact search can be expected to finish in a second or so.
    pub fn is_quick(&self) -> bool {
        self.exact.as_ref().is_some_and(|exact| exact.is_quick())
    }

    /// Whether, after the mover plays `cell`, the bound shows that the opponent can never win.
    pub fn keeps_potential_bound(&self, cell: Cell) -> bool {
        self.potentials[OPPONENT].holds_after_defence(cell)
    }

    /// The position's value, with a distance only if one turns up on the way.
    pub fn solve_value(&mut self, meter: &mut Meter) -> Verdict {
        self.work_on_root(Portfolio::work_on_value, meter)
    }

    /// Adds the distance to a settled win or loss.
    pub fn solve_distance(&mut self, meter: &mut Meter) -> Verdict {
        self.work_on_root(Portfolio::work_on_distance, meter)
    }

    /// A move that achieves the value, once that is known. `None` if x has to pass.
    pub fn best_move(&self) -> Option<Cell> {
        match self.root.verdict().value {
            Value::Unknown => None,
            Value::Win => self.root.cells[MOVER],
            Value::Draw | Value::Loss => {
                let defence = self.root.cells[OPPONENT];
                let blocks = self.position.board().obvious_moves(self.position.turn());
                match blocks[..] {
                    [] => defence.or_else(|| self.heaviest(self.position.legal_moves())),
                    // Under caro, one of two parries may hold where the other does not.
                    _ if self.parries.as_ref() == Some(&blocks) => defence
                        .filter(|cell| blocks.contains(cell))
                        .or_else(|| self.heaviest(blocks)),
                    [first, ..] => Some(first),
                }
            }
        }
    }

    /// The value of playing `cell`, which must be legal.
    pub fn solve_move(&mut self, cell: Cell, meter: &mut Meter) -> Value {
        self.solve_moves(&[cell], false, meter)[0].value
    }

    /// The verdict of each of `cells`, which must be legal. Values come first, then any distances.
    pub fn solve_moves(
        &mut self,
        cells: &[Cell],
        distances: bool,
        meter: &mut Meter,
    ) -> Vec<Verdict> {
        let mut moves: Vec<Knowledge> = cells
            .iter()
            .map(|&cell| self.move_without_search(cell))
            .collect();
        let mut order: Vec<usize> = (0..cells.len()).collect();
        order.sort_by_key(|&index| Reverse(self.potential_weights(cells[index])));
        let share = if distances && self.exact.is_some() {
            VALUE_SHARE
        } else {
            1.0
        };
        meter.share(share, |meter| {
            self.round_robin(&mut moves, &order, Portfolio::work_on_value, meter);
        });
        if distances {
            self.round_robin(&mut moves, &order, Portfolio::work_on_distance, meter);
        }
        moves.iter().map(Knowledge::verdict).collect()
    }

    /// The position's verdict, by minimax over those of all its moves and then by more search.
    pub fn back_up(&mut self, moves: &[Verdict], meter: &mut Meter) -> Verdict {
        let any = |value| moves.iter().any(|verdict| verdict.value == value);
        let all = |value| moves.iter().all(|verdict| verdict.value == value);
        // `None` unless every move of this value has its distance.
        let distances = |value| -> Option<Vec<usize>> {
            let with_value = moves.iter().filter(|verdict| verdict.value == value);
            with_value.map(|verdict| verdict.plies).collect()
        };
        if moves.is_empty() {
            // x has to pass, and only a search of the position can tell what follows.
        } else if any(Value::Win) {
            // An unsettled move could be a shorter win.
            let all_wins = distances(Value::Win).filter(|_| !any(Value::Unknown));
            let shortest = all_wins.and_then(|plies| plies.into_iter().min());
            self.root.record_win(MOVER, self.root.plies.or(shortest));
        } else if all(Value::Loss) {
            let longest = distances(Value::Loss).and_then(|plies| plies.into_iter().max());
            self.root.record_win(OPPONENT, self.root.plies.or(longest));
        } else if !any(Value::Unknown) {
            self.root.rule_out_win(MOVER);
            self.root.rule_out_win(OPPONENT);
        }
        self.solve_value(meter);
        self.solve_distance(meter)
    }

    fn heaviest(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Cell> {
        cells
            .into_iter()
            .min_by_key(|&cell| Reverse(self.potential_weights(cell)))
    }

    /// Returns the cell's weight in each side's potential. The opponent's comes first, because the
    /// bound gives a draw only if the mover takes the opponent's heaviest cell.
    fn potential_weights(&self, cell: Cell) -> [u128; 2] {
        [OPPONENT, MOVER].map(|side| self.potentials[side].weight(cell))
    }

    fn work_on_root(&mut self, work: SliceFn<'a>, meter: &mut Meter) -> Verdict {
        let mut root = self.root.clone();
        self.round_robin(std::slice::from_mut(&mut root), &[0], work, meter);
        self.root = root;
        self.root.verdict()
    }

    /// Gives each question a growing slice in turn, so that one hard move cannot starve the rest.
    /// `order` holds indices into `questions`.
    fn round_robin(
        &mut self,
        questions: &mut [Knowledge],
        order: &[usize],
        work: SliceFn<'a>,
        meter: &mut Meter,
    ) {
        let mut pending = order.to_vec();
        let mut slice = if pending.len() > MANY_QUESTIONS {
            FIRST_SLICE_OF_MANY
        } else {
            FIRST_SLICE
        };
        while !pending.is_empty() {
            pending.retain(|&index| {
                meter.check().is_ok() && work(self, &mut questions[index], slice, meter).is_err()
            });
            slice = slice.saturating_mul(SLICE_GROWTH);
        }
    }
}
