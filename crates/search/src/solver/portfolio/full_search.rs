//! Solves one position with every method, and builds the claims that prove its value.
//! `mod.rs` defines a slice, and `solver/mod.rs` the other terms.

use super::knowledge::{Knowledge, MOVER, OPPONENT};
use super::{FEW_LIVE_CELLS, FIRST_SLICE, Portfolio, SLICE_GROWTH};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::solver::best_first::{self, BestFirst, Guide, StopReason};
use crate::solver::claim::{Argument, Claim};
use crate::solver::journal::Journal;
use crate::solver::threats::ThreatSearch;
use crate::solver::{Solution, UnsolvedReason, Verdict, tiling};
use tictactoe_rules::{FreestylePosition, Mark, Position};

/// If the board is beyond the exact search and the budget has no limit, this slice is the last.
const MAX_SLICE_WITHOUT_LIMIT: u64 = 1_000_000;
/// If the exact search is running too, the best-first search starts once the slice is this large.
const MIN_BEST_FIRST_SLICE: u64 = 16_000;

/// What a search may use besides its budget.
#[derive(Default)]
pub(crate) struct SolveOptions<'a> {
    /// The best-first search gets a thread for each guide. Without any it does not run.
    pub guides: Vec<&'a mut dyn Guide>,
    /// A journal may only be given for a freestyle position.
    pub journal: Option<&'a Journal>,
    /// The search assumes that this mark cannot win, and makes no claim about that question.
    pub ignored: Option<Mark>,
}

/// Solves `position`, and returns the claims too if a proof is wanted and the value is known.
pub(crate) fn solve_with<'a>(
    position: &'a Position,
    budget: &Budget,
    options: SolveOptions<'a>,
) -> (Solution, Option<Vec<Claim>>) {
    solve_within(position, budget, options, &mut Meter::start(budget))
}

/// [`solve_with`], as a part of a longer search whose `meter` is running.
pub(crate) fn solve_within<'a>(
    position: &'a Position,
    budget: &Budget,
    options: SolveOptions<'a>,
    meter: &mut Meter,
) -> (Solution, Option<Vec<Claim>>) {
    if let Some(verdict) = Verdict::of_finished(position) {
        let solution = Solution {
            value: verdict.value,
            cell: None,
            nodes: 0,
            reason: None,
        };
        return (solution, Some(Vec::new()));
    }
    let portfolio = Portfolio::with_journal(position, budget, options.journal);
    let mut full_search = FullSearch {
        known: portfolio.root.clone(),
        portfolio,
        budget,
        options,
        best_first: None,
        arguments: [None, None],
    };
    let reason = full_search.run(meter).err();
    full_search.portfolio.root = full_search.known.clone();
    let solution = Solution {
        value: full_search.known.verdict().value,
        cell: full_search.portfolio.best_move(),
        nodes: meter.nodes(),
        reason,
    };
    let claims = reason.is_none().then(|| full_search.claims()).flatten();
    (solution, claims)
}

struct FullSearch<'a, 'b> {
    portfolio: Portfolio<'a>,
    known: Knowledge,
    budget: &'b Budget,
    options: SolveOptions<'a>,
    best_first: Option<BestFirst<'a>>,
    /// By side, the argument that a tiling or the best-first search found for its question.
    arguments: [Option<Argument>; 2],
}

impl FullSearch<'_, '_> {
    fn run(&mut self, meter: &mut Meter) -> Result<(), UnsolvedReason> {
        for side in [MOVER, OPPONENT] {
            if self.is_ignored(side) && self.known.wins[side].is_none() {
                self.known.rule_out_win(side);
            }
        }
        let mut slice = FIRST_SLICE;
        while self.known.is_open() {
            meter
                .check()
                .map_err(|OutOfBudget| UnsolvedReason::limit_reached(self.budget, meter))?;
            let mut has_more = self
                .portfolio
                .work_on_value(&mut self.known, slice, meter)
                .is_err();
            if slice == FIRST_SLICE {
                has_more |= self.try_tilings(meter).is_err();
            }
            if self.known.is_open()
                && let Err(reason) = self.try_best_first(slice, meter)
                && (!has_more || self.must_end_early() && slice >= MAX_SLICE_WITHOUT_LIMIT)
            {
                return Err(reason);
            }
            slice = slice.saturating_mul(SLICE_GROWTH);
        }
        Ok(())
    }

    /// Whether the search has to give up by itself, because it has no limit and might never end.
    fn must_end_early(&self) -> bool {
        let has_limit = !self.budget.is_unlimited() || self.options.journal.is_some();
        !has_limit && self.portfolio.live_cells().is_none()
    }

    fn is_ignored(&self, side: usize) -> bool {
        self.options.ignored == Some(self.portfolio.mark(side))
    }

    fn try_tilings(&mut self, meter: &mut Meter) -> Result<(), OutOfBudget> {
        let (position, journal) = (self.portfolio.position, self.options.journal);
        for side in [MOVER, OPPONENT] {
            let attacker = self.portfolio.mark(side);
            if self.known.is_open_for(side)
                && let Some(tiling) = tiling::find(position, attacker, journal, meter)?
            {
                self.known.rule_out_win(side);
                self.known.cells[side] = tiling.first;
                self.arguments[side] = Some(Argument::Tiles(tiling.placements));
            }
        }
        Ok(())
    }

    /// Gives the best-first search a turn. Fails if more nodes could not help.
    fn try_best_first(&mut self, slice: u64, meter: &mut Meter) -> Result<(), UnsolvedReason> {
        let live_cells = self.portfolio.live_cells();
        match live_cells {
            Some(cells) if cells <= FEW_LIVE_CELLS || slice < MIN_BEST_FIRST_SLICE => return Ok(()),
            _ if self.must_end_early() => return Err(UnsolvedReason::NoLimit),
            _ => {}
        }
        let guides = std::mem::take(&mut self.options.guides);
        if !guides.is_empty() {
            // Of 32 parts of the memory the guides have 5, and the exact search 24.
            let bytes = self.budget.memory() / 32 * if live_cells.is_some() { 3 } else { 24 };
            let position = self.portfolio.position;
            self.best_first = Some(BestFirst::new(
                position,
                guides,
                self.options.journal,
                bytes,
            ));
        }
        let search = self.best_first.as_mut().ok_or(UnsolvedReason::NoLimit)?;
        for side in [MOVER, OPPONENT] {
            if self.known.cannot_win(side) {
                search.give_up(self.portfolio.mark(side));
            }
        }
        // A best-first node takes about a twentieth of the time of a node of the exact search.
        let nodes = match live_cells {
            Some(_) if !search.is_promising() => slice / 8,
            _ => slice.saturating_mul(16),
        };
        match search.work(nodes, meter) {
            Ok(won) => {
                let side = usize::from(won.winner != self.portfolio.mark(MOVER));
                self.known.record_win(side, None);
                self.known.cells[side] = won.first;
                self.arguments[side] = won.step.map(Argument::Strategy);
                Ok(())
            }
            Err(StopReason::Paused) => Ok(()),
            Err(stop) => Err(stop.reason(self.budget, meter)),
        }
    }

    /// The claims that prove the known value, or `None` if no proof is wanted or it is interrupted.
    fn claims(&mut self) -> Option<Vec<Claim>> {
        let journal = self
            .options
            .journal
            .filter(|journal| journal.is_for_proof)?;
        let mut sides = vec![MOVER, OPPONENT];
        sides.retain(|&side| match self.known.wins {
            [Some(false), Some(false)] => !self.is_ignored(side),
            _ => self.known.is_won_by(side),
        });
        sides
            .into_iter()
            .map(|side| self.claim(side, journal))
            .collect()
    }

    /// The claim that answers the question whether `side` wins.
    fn claim(&mut self, side: usize, journal: &Journal) -> Option<Claim> {
        let portfolio = &mut self.portfolio;
        let position = FreestylePosition::new(portfolio.position)?;
        let attacker = portfolio.mark(side);
        let wins = self.known.is_won_by(side);
        let prover = if wins { attacker } else { attacker.other() };
        let mut first = self.known.cells[side].filter(|_| prover == position.turn());
        let argument = if let Some(argument) = self.arguments[side].take() {
            argument
        } else if let Some(lemma) = self.known.lemmas[side] {
            Argument::Tiles(vec![portfolio.exact.as_ref()?.placement(prover, lemma)?])
        } else if wins {
            let threats = portfolio.threat_search.take();
            let threats = threats.unwrap_or_else(|| ThreatSearch::new(position.board()));
            // The value is known, so only an interrupt stops its proof.
            let meter = &mut Meter::start(&self.budget.only_nodes(u64::MAX));
            let bytes = self.budget.memory();
            let won = best_first::write_threats(
                position,
                threats,
                (prover, first),
                self.known.threat_depth[side] <= 1,
                journal,
                bytes,
                meter,
            );
            let won = won.ok()??;
            first = won.first;
            Argument::Strategy(won.step?)
        } else if side == OPPONENT && position.allows_stealing() {
            Argument::Stealing
        } else {
            // The Erdős–Selfridge bound proves the claim by itself, with no tiles.
            first = portfolio.heaviest(position.legal_moves());
            Argument::Tiles(Vec::new())
        };
        Some(Claim {
            prover,
            wins,
            first,
            argument,
        })
    }
}
