//! Which method works on a question, and what its answer proves.
//! `mod.rs` defines a slice, and `solver/mod.rs` defines question, bound, stealing and VCF.

use super::knowledge::{Knowledge, MOVER, OPPONENT};
use super::{FEW_LIVE_CELLS, Portfolio};
use crate::budget::{Meter, OutOfBudget};
use crate::geometry::open_lines;
use crate::solver::Query;
use crate::solver::threats::{MAX_DEPTH, ThreatSearch};
use tictactoe_rules::{Cell, FreestylePosition, Mark};

/// The extra search for short wins gets at most this many nodes in a round.
const MAX_SHORT_WIN_NODES: u64 = 100_000;
/// The threat search is not started for a side whose lines all lack more marks than this.
const MAX_MISSING: usize = 4;
/// The threat search never misses a win in one or in three, so a win this short is the shortest.
const EXACT_THREAT_PLIES: usize = 5;

impl Portfolio<'_> {
    /// What immediate wins, the potential bound and strategy stealing say of the position.
    pub(super) fn position_without_search(&self) -> Knowledge {
        let mut known = Knowledge::default();
        if self.potentials[MOVER].holds_for_attacker_to_move() {
            known.rule_out_win(MOVER);
        }
        if let Some(&cell) = self.wins_now.first() {
            known.cells[MOVER] = Some(cell);
            known.record_win(MOVER, Some(1));
        } else if self.parries.as_ref().is_some_and(Vec::is_empty) {
            known.record_win(OPPONENT, Some(2));
        } else if self.potentials[OPPONENT].holds_for_defender_to_move() || self.allows_stealing() {
            known.rule_out_win(OPPONENT);
        }
        known
    }

    /// What is known about one move without search, partly from the position's own value.
    pub(super) fn move_without_search(&self, cell: Cell) -> Knowledge {
        let root = &self.root;
        let mut known = Knowledge {
            after: Some(cell),
            ..Knowledge::default()
        };
        if self.potentials[MOVER].holds_after_attack(cell) || root.cannot_win(MOVER) {
            known.rule_out_win(MOVER);
        }
        if self.wins_now.binary_search(&cell).is_ok() {
            known.record_win(MOVER, Some(1));
            return known;
        }
        let parries = self.parries.as_ref();
        if parries.is_some_and(|parries| !parries.contains(&cell)) {
            known.record_win(OPPONENT, Some(2));
            return known;
        }
        let drawn_start = self.allows_stealing() && root.cannot_win(MOVER);
        if self.keeps_potential_bound(cell) || drawn_start {
            known.rule_out_win(OPPONENT);
        }
        if root.is_won_by(OPPONENT) {
            known.record_win(OPPONENT, None);
        } else if root.is_won_by(MOVER) && root.cells[MOVER] == Some(cell) {
            known.record_win(MOVER, root.plies);
        }
        known
    }

    /// Spends `slice` nodes on each side's question. Fails if more nodes could still help.
    pub(super) fn work_on_value(
        &mut self,
        known: &mut Knowledge,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        let for_mover = self.work_on_win(known, MOVER, slice, meter);
        // The mover's question is the likelier to settle the position, so while it is open the
        // other gets a smaller share.
        let waiting = known.after.is_none() && known.wins[MOVER].is_none();
        let slice = if waiting { slice / 4 } else { slice };
        let for_opponent = self.work_on_win(known, OPPONENT, slice, meter);
        if known.is_open() {
            for_mover.and(for_opponent)
        } else {
            Ok(())
        }
    }

    /// Gives each method a turn at the question whether `side` wins.
    fn work_on_win(
        &mut self,
        known: &mut Knowledge,
        side: usize,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        let has_exact = self.exact.is_some();
        let short_win_nodes = MAX_SHORT_WIN_NODES.min(slice / 4);
        let mut by_threats = Ok(());
        let mut by_exact = Ok(());
        let exact_finds_threats = self.position.shape().plays_as_freestyle()
            && self.live_cells().is_some_and(|live| live <= FEW_LIVE_CELLS);
        if known.is_open_for(side) && !exact_finds_threats {
            let nodes = if has_exact { short_win_nodes } else { slice };
            by_threats = meter.capped(nodes, |meter| self.deepen_threats(known, side, meter));
        }
        if known.is_open_for(side) && has_exact {
            by_exact = meter.capped(slice, |meter| self.ask_exact(known, side, None, meter));
        }
        if known.is_open_for(side) && has_exact {
            // A search with no limit can wander into a long proof when a short one exists.
            _ = meter.capped(short_win_nodes, |meter| {
                self.find_shortest_win(known, side, meter)
            });
        }
        by_threats.and(by_exact)
    }

    /// Spends `slice` nodes on the length of a known win. Fails if more nodes could still help.
    pub(super) fn work_on_distance(
        &mut self,
        known: &mut Knowledge,
        slice: u64,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        let winner = [MOVER, OPPONENT]
            .into_iter()
            .find(|&side| known.is_won_by(side));
        let Some(side) = winner else {
            return Ok(());
        };
        meter.capped(slice, |meter| {
            if known.plies.is_some() {
                return Ok(());
            }
            if self.exact.is_some() {
                self.find_shortest_win(known, side, meter)?;
            } else if known.threat_depth[side] == 0 {
                // Only a very short VCF is known to be shortest, and the first depth finds those.
                self.search_threats(known, side, meter)?;
            }
            Ok(())
        })
    }

    /// Iterative deepening on the number of moves in which `side` has to win.
    fn find_shortest_win(
        &self,
        known: &mut Knowledge,
        side: usize,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        let longest = self.exact.as_ref().map_or(0, |exact| exact.longest_win());
        while known.plies.is_none() && known.too_few[side] < longest {
            self.ask_exact(known, side, Some(known.too_few[side] + 1), meter)?;
        }
        Ok(())
    }

    /// Asks the exact search whether `side` wins, and records the answer. If `within` is given, it
    /// must be one more than `too_few`, so that a win within it is the shortest.
    fn ask_exact(
        &self,
        known: &mut Knowledge,
        side: usize,
        within: Option<u8>,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        let Some(exact) = &self.exact else {
            return Ok(());
        };
        let query = Query {
            attacker: self.mark(side),
            after: known.after,
            within,
        };
        let answer = exact.ask(query, meter)?;
        let favours_mover = answer.attacker_wins == (side == MOVER);
        if favours_mover {
            known.cells[side] = answer.cell;
        }
        known.lemmas[side] = answer.lemma;
        match within {
            None => known.wins[side] = Some(answer.attacker_wins),
            Some(moves) if answer.attacker_wins => {
                let rounds = 2 * usize::from(moves);
                let plies = match (side, known.after) {
                    (MOVER, None) => rounds - 1,
                    (MOVER, Some(_)) => rounds + 1,
                    _ => rounds,
                };
                known.record_win(side, Some(plies));
            }
            Some(moves) => known.too_few[side] = moves,
        }
        Ok(())
    }

    /// Iterative deepening of the threat search, from where it last stopped.
    fn deepen_threats(
        &mut self,
        known: &mut Knowledge,
        side: usize,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        // Renju forbids x double threes, so x needs the wide search, which tries harmless-looking
        // moves.
        let widens = self.position.shape().rule().restricts(self.mark(side));
        let last = if widens { 2 * MAX_DEPTH } else { MAX_DEPTH };
        while known.is_open() && known.threat_depth[side] <= last {
            let is_wide = known.threat_depth[side] > MAX_DEPTH;
            let depth_limited = self.search_threats(known, side, meter)?;
            if !depth_limited {
                known.threat_depth[side] = if is_wide { last } else { MAX_DEPTH } + 1;
            }
        }
        Ok(())
    }

    /// Searches one depth, and says whether a deeper search could find more.
    fn search_threats(
        &mut self,
        known: &mut Knowledge,
        side: usize,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let board = self.position.board();
        let attacker = self.mark(side);
        let mover = self.mark(MOVER);
        let is_wide = known.threat_depth[side] > MAX_DEPTH;
        let depth = known.threat_depth[side] - if is_wide { MAX_DEPTH } else { 0 };
        // Building the grid is the costliest step on a huge board, and is wasted if no line is
        // nearly complete.
        let is_far = |(_, missing)| missing > MAX_MISSING;
        if self.threat_search.is_none() && open_lines(board, attacker).all(is_far) {
            return Ok(false);
        }
        let search = self
            .threat_search
            .get_or_insert_with(|| ThreatSearch::new(board));
        search.depth_limited = false;
        search.is_wide = is_wide;
        let found = match known.after {
            Some(cell) => search.with_move(search.grid.point(cell), mover, |search| {
                search.prove(attacker, mover.other(), depth, meter)
            }),
            None => search.prove(attacker, mover, depth, meter),
        };

        // There can be too many runs of fours to search them all, so after enough nodes the search
        // moves on to depth 1.
        let gives_up_vcf = depth == 0 && meter.nodes() > MAX_SHORT_WIN_NODES;
        if found.is_ok() || gives_up_vcf {
            known.threat_depth[side] += 1;
        }
        if let Some(win) = found? {
            let plies = win.plies + usize::from(known.after.is_some());
            known.record_win(side, (win.plies <= EXACT_THREAT_PLIES).then_some(plies));
            known.cells[side] = win.point.map(|point| search.grid.cell(point));
        }
        Ok(search.depth_limited)
    }

    pub(super) fn mark(&self, side: usize) -> Mark {
        if side == MOVER {
            self.position.turn()
        } else {
            self.position.turn().other()
        }
    }

    pub(super) fn allows_stealing(&self) -> bool {
        FreestylePosition::new(self.position).is_some_and(FreestylePosition::allows_stealing)
    }
}
