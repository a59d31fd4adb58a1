//! Where a review spends its budget.
//!
//! It goes through the game from the end, in rounds, because a move into a lost position proves that
//! the position before it is won. The first round gives every position a quick search. Each later round
//! has three times as much for a position, and searches only where the game may have turned. Amounts
//! are in units, where one unit is the budget for one move.

use super::{Findings, Judgement};
use crate::Assessment;
use std::time::Duration;
use tictactoe_game::Game;
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Meter, Stopwatch};
use tictactoe_search::engine::Engine;
use tictactoe_search::solver::{Portfolio, Value};

/// The units for a position's quick search in the first round.
const QUICK_SEARCH: f64 = 0.2;
/// The solver gets this share of a quick search, and the engine gets the rest.
const QUICK_SOLVER_SHARE: f64 = 0.25;
/// The units for one proof, or one search for a better move, in the second round.
const FIRST_DEEP_SEARCH: f64 = 0.4;
/// Each round's searches are this many times as long as those of the round before.
const GROWTH: f64 = 3.0;
/// From this round on, every unproven position gets another quick search.
const FIRST_REPEAT_ROUND: u32 = 4;
/// No search takes more than this share of the budget that is left, so that the next can still run.
const MAX_SHARE_OF_REST: f64 = 0.6;
/// However small the budget, the first round covers as many positions as have this many cells in all.
/// Setting a search up takes time in proportion to the board, which would otherwise make the
/// review of a huge game slow at any budget.
const MIN_COVERED_CELLS: usize = 250_000;
/// Setting a search up counts as one node for this many cells.
const CELLS_PER_NODE: usize = 8;
/// A proven position makes this many positions before it worth a proof search.
const POSITIONS_BEFORE_PROOF: usize = 2;
/// The most moves that are tried in one search for a better move. Each gets `TRY_SHARE` of what is
/// left, and `CHOOSING_SHARE` of that goes to choosing it.
const MAX_ALTERNATIVES: usize = 4;
const TRY_SHARE: f64 = 0.7;
const CHOOSING_SHARE: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Progress {
    round: u32,
    /// The positions before this one are still to come in the round.
    next: usize,
    spent: f64,
    allowed: f64,
    /// Whether another round could find nothing more.
    is_exhausted: bool,
}

impl Progress {
    pub fn new(positions: usize) -> Progress {
        Progress {
            round: 0,
            next: positions,
            spent: 0.0,
            allowed: positions as f64,
            is_exhausted: false,
        }
    }

    fn left(&self) -> f64 {
        (self.allowed - self.spent).max(0.0)
    }
}

impl Findings {
    /// Whether the budget is spent, or nothing is left to find.
    pub fn is_done(&self) -> bool {
        self.progress.is_exhausted || self.progress.round > 0 && self.progress.left() < QUICK_SEARCH
    }

    /// Whether more budget could change anything.
    pub fn can_deepen(&self) -> bool {
        (0..self.positions.len()).any(|index| self.lacks_proof(index))
    }

    /// Multiplies the whole budget by `factor`.
    pub fn deepen(&mut self, factor: f64) {
        self.progress.allowed *= factor;
        self.progress.is_exhausted = false;
    }

    /// The share of the budget that has been spent, from 0 to 1.
    pub fn part_done(&self) -> f64 {
        (self.progress.spent / self.progress.allowed).min(1.0)
    }

    /// Searches until the review is done or stopped, or has spent about `units` times the budget `unit`.
    pub fn search(&mut self, game: &Game, unit: &Budget, units: f64) {
        let pause = self.progress.spent + units;
        let mut search = Search {
            engine: Engine::for_estimates(),
            position: game.position().clone(),
            index: game.moves().len(),
            findings: self,
            unit,
        };
        while !search.findings.is_done()
            && search.findings.progress.spent < pause
            && !unit.is_stopped()
        {
            search.step(game);
        }
    }

    /// Whether a proof is missing, of the position's value or of the move that should replace a mistake.
    fn lacks_proof(&self, index: usize) -> bool {
        let finding = &self.positions[index];
        let is_kept = self
            .value_after(index)
            .is_none_or(|after| after == finding.value);
        finding.is_open() || finding.value != Value::Loss && finding.cell.is_none() && !is_kept
    }

    /// Whether a proof is likely to be near.
    fn is_worth_proving(&self, index: usize) -> bool {
        let finding = &self.positions[index];
        let mut soon = self.positions[index..]
            .iter()
            .take(1 + POSITIONS_BEFORE_PROOF);
        let sees_the_end = finding
            .estimate
            .as_ref()
            .is_some_and(|estimate| estimate.mate().is_some());
        self.lacks_proof(index) && (sees_the_end || soon.any(|later| !later.is_open()))
    }

    /// Whether the move played seems to have cost something, or loses where another may not.
    fn needs_alternative(&self, index: usize, chances: [Option<f64>; 2]) -> bool {
        let finding = &self.positions[index];
        let drops = match chances {
            [Some(before), Some(next)] => Judgement::of_drop(
                before.max(finding.unchecked_chance) - finding.convert_chance(next),
            )
            .is_some(),
            _ => false,
        };
        let loses = self.value_after(index) == Some(Value::Loss);
        finding.is_open() && !finding.is_forced && (drops || loses)
    }
}

struct Search<'a> {
    findings: &'a mut Findings,
    unit: &'a Budget,
    /// The engine keeps its table, so that what it saw later in the game helps it earlier.
    engine: Engine,
    /// The position after `index` moves.
    position: Position,
    index: usize,
}

impl Search<'_> {
    /// Visits the next position, or begins a round.
    fn step(&mut self, game: &Game) {
        let Some(index) = self.findings.progress.next.checked_sub(1) else {
            return self.begin_round(game);
        };
        while self.index > index {
            self.index -= 1;
            self.position.take_back(game.moves()[self.index]);
        }
        self.findings.progress.next = index;
        match self.findings.progress.round {
            0 => self.first_visit(),
            round => self.visit(round),
        }
    }

    fn begin_round(&mut self, game: &Game) {
        let can_find_more = self.findings.can_deepen();
        let progress = &mut self.findings.progress;
        progress.round += 1;
        progress.next = game.moves().len() + 1;
        // Without a limit the first visit was as deep as any, and only the alternatives remain.
        let outgrows = if self.unit.is_unlimited() {
            progress.round > 1
        } else {
            quick_search_units(progress.round) > GROWTH * progress.allowed
        };
        progress.is_exhausted = outgrows || !can_find_more;
        self.position = game.position().clone();
        self.index = game.moves().len();
    }

    fn first_visit(&mut self) {
        let visited = self.findings.positions.len() - self.index;
        let is_free = visited * self.position.shape().area() <= MIN_COVERED_CELLS;
        if is_free || self.findings.progress.left() > 0.0 {
            self.search_quickly(QUICK_SEARCH);
        }
    }

    fn visit(&mut self, round: u32) {
        let deep_search = FIRST_DEEP_SEARCH * GROWTH.powi(round as i32 - 1);
        if self.findings.is_worth_proving(self.index) {
            self.prove(self.affordable(deep_search));
        }
        if round >= FIRST_REPEAT_ROUND {
            self.search_quickly(self.affordable(quick_search_units(round)));
        }
        if self
            .findings
            .needs_alternative(self.index, self.chances_around())
        {
            self.find_alternative(self.affordable(deep_search));
        }
    }

    fn affordable(&self, units: f64) -> f64 {
        units.min(MAX_SHARE_OF_REST * self.findings.progress.left())
    }

    /// The chances of the side to move in this position and in the next.
    fn chances_around(&self) -> [Option<f64>; 2] {
        let (findings, index) = (&*self.findings, self.index);
        // Positions that are further on than this hardly change the chances.
        let end = findings.positions.len().min(index + 8);
        let next = (index + 1..end)
            .rev()
            .fold(None, |next, later| findings.chance(later, next));
        [findings.chance(index, next), next]
    }

    fn search_quickly(&mut self, units: f64) {
        if self.findings.lacks_proof(self.index) {
            self.prove(QUICK_SOLVER_SHARE * units);
        }
        if self.findings.positions[self.index].is_open() && !self.unit.is_stopped() {
            let excluded = self.findings.positions[self.index].losing_moves.clone();
            let guess = self.spend(
                (1.0 - QUICK_SOLVER_SHARE) * units,
                |position, engine, meter| {
                    let most = engine.budget().max_estimate_nodes();
                    meter.capped(most, |meter| {
                        engine.estimate_excluding(position, &excluded, meter)
                    })
                },
            );
            if let Some(guess) = guess {
                let finding = &mut self.findings.positions[self.index];
                finding.unchecked_chance = guess.chance;
                finding.estimate = Some(guess);
            }
        }
    }

    fn prove(&mut self, units: f64) {
        if self.findings.positions[self.index].is_unprovable {
            return;
        }
        let (value, cell, has_time) = self.spend(units, |position, engine, meter| {
            let mut portfolio = Portfolio::new(position, engine.budget());
            let value = portfolio.solve_value(meter).value;
            (value, portfolio.best_move(), meter.check().is_ok())
        });
        self.findings.positions[self.index].is_unprovable = value == Value::Unknown && has_time;
        self.findings.record_proof(self.index, value, cell);
    }

    /// Checks the engine's best other move. While a move turns out worse than expected, it checks the next.
    fn find_alternative(&mut self, units: f64) {
        let finding = &self.findings.positions[self.index];
        let mut excluded = finding.losing_moves.clone();
        excluded.extend(finding.played);
        let tries = self.spend(units, |position, engine, meter| {
            let mut tries: Vec<Try> = Vec::new();
            while tries.len() < MAX_ALTERNATIVES
                && tries.last().is_none_or(Try::is_worse_than_expected)
            {
                let next = |meter: &mut Meter| Try::best(position, &excluded, engine, meter);
                let Some(next) = meter.share(TRY_SHARE, next) else {
                    break;
                };
                excluded.push(next.found.cell);
                tries.push(next);
            }
            tries
        });
        // A search that was cut short has checked nothing.
        let is_whole = !self.unit.is_stopped();
        let checked = tries.iter().map(|tried| tried.found);
        let checked = checked.filter(|found| is_whole || found.value != Value::Unknown);
        let finding = &mut self.findings.positions[self.index];
        let losing_moves = checked.clone().filter(|found| found.value == Value::Loss);
        finding
            .losing_moves
            .extend(losing_moves.map(|found| found.cell));
        let Some(best) = checked.max_by(|a, b| a.chance.total_cmp(&b.chance)) else {
            return;
        };
        finding.alternative = Some(best);
        let unchecked = tries.last().filter(|last| last.is_worse_than_expected());
        finding.unchecked_chance = unchecked.map_or(0.0, |last| last.unchecked_chance);
        if best.value == Value::Win {
            self.findings
                .record_proof(self.index, Value::Win, Some(best.cell));
        }
    }

    /// Runs `work` with a budget of `units`, and records what it spent.
    fn spend<T>(
        &mut self,
        units: f64,
        work: impl FnOnce(&Position, &mut Engine, &mut Meter) -> T,
    ) -> T {
        let budget = self.unit.share(units);
        let (mut meter, mut stopwatch) = (Meter::start(&budget), Stopwatch::start());
        self.engine.set_budget(budget);
        let result = work(&self.position, &mut self.engine, &mut meter);
        let nodes = meter.nodes() + (self.position.shape().area() / CELLS_PER_NODE) as u64;
        let progress = &mut self.findings.progress;
        progress.spent += part_used(self.unit, stopwatch.lap(), nodes).min(progress.left());
        result
    }
}

/// The units for a quick search in a late round.
fn quick_search_units(round: u32) -> f64 {
    QUICK_SEARCH * GROWTH.powi(round as i32 + 1 - FIRST_REPEAT_ROUND as i32)
}

/// A move that the engine has chosen, and what a search of the position after it has found.
struct Try {
    unchecked_chance: f64,
    found: Assessment,
}

impl Try {
    fn best(
        position: &Position,
        excluded: &[Cell],
        engine: &mut Engine,
        meter: &mut Meter,
    ) -> Option<Try> {
        let most = engine.budget().max_estimate_nodes();
        let choose = |meter: &mut Meter| engine.estimate_excluding(position, excluded, meter);
        let guess = meter.portion(CHOOSING_SHARE, most, choose)?;
        Some(Try {
            unchecked_chance: guess.chance,
            found: Assessment::new(position, guess.line[0], engine, meter),
        })
    }

    fn is_worse_than_expected(&self) -> bool {
        let shortfall = self.unchecked_chance - self.found.chance;
        self.found.value == Value::Loss || Judgement::of_drop(shortfall).is_some()
    }
}

/// The fraction of this budget that `time` and `nodes` use up. It is 0 without limits.
fn part_used(budget: &Budget, time: Duration, nodes: u64) -> f64 {
    let part = |used: f64, limit: f64| {
        if limit > 0.0 {
            used / limit
        } else {
            f64::INFINITY
        }
    };
    let limit = budget
        .time()
        .map_or(f64::INFINITY, |limit| limit.as_secs_f64());
    part(time.as_secs_f64(), limit).max(part(nodes as f64, budget.node_limit()))
}
