//! VCF, victory by continuous fours: a win in which every reply is forced.
//! `solver/mod.rs` defines a zone, and `eval/patterns/mod.rs` defines five, four, fork and parry.

use super::ThreatWin;
use super::failures::FailureTable;
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{Grid, MoveKind, Parries, Point};
use std::cmp::Reverse;
use tictactoe_rules::{Cell, Mark, Position};

/// The longest run of fours that is followed.
const MAX_FOURS: u8 = 40;
/// The limit for the connected search, which runs at every leaf of the engine's search.
const MAX_CONNECTED_FOURS: u8 = 12;

/// Searches for a VCF with the attacker to move. Each search leaves the grid as it found it.
pub(crate) struct Vcf {
    /// The longest run of fours that [`connected`](Vcf::connected) follows.
    pub reach: u8,
    failures: FailureTable,
    /// A stack of each level's moves, with their strength.
    moves: Vec<(Reverse<i32>, Point)>,
    /// The relevance zone of the last win found: the points on which one more mark of the
    /// defender's could upset it. Outside freestyle it holds only the likeliest of them.
    zone: Vec<Point>,
    /// If the last win ends with a four that x may not block, every move on the grid up to that four.
    moves_to_foul: Vec<Point>,
    /// Whether a deeper search could find more.
    depth_limited: bool,
}

impl Vcf {
    pub fn new() -> Vcf {
        Vcf {
            reach: MAX_CONNECTED_FOURS,
            failures: FailureTable::new(),
            moves: Vec::new(),
            zone: Vec::new(),
            moves_to_foul: Vec::new(),
            depth_limited: false,
        }
    }

    /// A quick search that can miss wins. Unless it is a forced block, each four has to lie in line
    /// with the one before, and join the attacker's marks in a second direction too.
    #[inline]
    pub fn connected(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        self.zone.clear();
        self.moves_to_foul.clear();
        self.moves.clear();
        self.search::<true>(grid, attacker, self.reach, None, meter)
    }

    /// Whether there is a VCF. If the quick search finds none, one that tries every four gets
    /// `all_fours_nodes`.
    #[inline]
    pub fn exists(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        all_fours_nodes: u64,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let is_found = self.connected(grid, attacker, meter)?.is_some();
        if is_found || all_fours_nodes == 0 {
            return Ok(is_found);
        }
        let search =
            |meter: &mut Meter| self.search::<false>(grid, attacker, MAX_FOURS, None, meter);
        match meter.capped(all_fours_nodes, search) {
            Ok(win) => Ok(win.is_some()),
            Err(OutOfBudget) => meter.check().map(|()| false),
        }
    }

    /// The shortest VCF, by iterative deepening, or the quick search's if the budget ends first.
    pub fn shortest(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        let quick = self.connected(grid, attacker, meter)?;
        let max_fours = match quick {
            Some(win) => (win.plies / 2).saturating_sub(1) as u8,
            None => MAX_FOURS,
        };
        for fours in 1..=max_fours {
            self.depth_limited = false;
            match self.search::<false>(grid, attacker, fours, None, meter) {
                Ok(Some(win)) => return Ok(Some(win)),
                Ok(None) if self.depth_limited => {}
                Err(OutOfBudget) if quick.is_none() => return Err(OutOfBudget),
                Ok(None) | Err(OutOfBudget) => break,
            }
        }
        Ok(quick)
    }

    /// The zone of the win that `connected` or `exists` must just have found.
    pub fn zone(&mut self, grid: &mut Grid) -> Vec<Point> {
        self.add_defences_against_foul(grid);
        self.zone.retain(|&point| grid.is_free(point));
        self.zone.sort_unstable();
        self.zone.dedup();
        self.zone.clone()
    }

    /// If the win needs x's last block to be a foul, adds the moves that would make it legal.
    fn add_defences_against_foul(&mut self, grid: &mut Grid) {
        if self.moves_to_foul.is_empty() {
            return;
        }
        let line = &self.moves_to_foul[grid.played().len()..];
        for (&point, mark) in line.iter().zip([Mark::O, Mark::X].into_iter().cycle()) {
            grid.place(point, mark);
        }
        if let Some(block) = grid.moves(Mark::O, MoveKind::Five).first() {
            self.zone.extend(grid.moves_that_allow(block));
        }
        line.iter().for_each(|_| grid.undo());
    }

    /// Looks for a win by at most `fours` fours. `last` is the attacker's previous one.
    fn search<const CONNECTED: bool>(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        fours: u8,
        last: Option<Point>,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        let defender = attacker.other();

        // Step 1. A five wins.
        if let Some(point) = grid.moves(attacker, MoveKind::Five).first() {
            self.zone.push(point);
            return Ok(Some(ThreatWin::starting_with(point, 1)));
        }

        // Step 2. If the defender has a four, the attacker has to block it with a move that makes a
        // four.
        let is_four = |point| grid.is(point, attacker, MoveKind::Four);
        let blocks = grid.parries(defender).map(|blocks| blocks.retain(is_four));
        if blocks.is_some_and(Parries::is_empty) {
            return Ok(None);
        }

        // Step 3. A four that cannot be stopped wins.
        if let Some(point) = unstoppable_four(grid, attacker, blocks) {
            grid.for_each_completion(point, attacker, |completion| self.zone.push(completion));
            if grid.rule.restricts(defender) && !grid.is(point, attacker, MoveKind::Fork) {
                self.moves_to_foul.clear();
                self.moves_to_foul.extend(grid.played().chain([point]));
            }
            self.extend_zone(grid, defender, point);
            return Ok(Some(ThreatWin::starting_with(point, 3)));
        }

        // Step 4. No fours or no depth left, or a known failure.
        if !grid.has(attacker, MoveKind::Four) {
            return Ok(None);
        }
        if fours <= 1 {
            self.depth_limited = true;
            return Ok(None);
        }
        // The hash includes the kind of search, since a wide one may win where a narrow one failed.
        let narrowness = u64::from(CONNECTED) + u64::from(CONNECTED && last.is_some());
        let hash = grid.hash(attacker) ^ (narrowness << FailureTable::KEY_SHIFT);
        if let Some(failure) = self.failures.probe(hash, fours) {
            self.depth_limited |= failure.depth_limited;
            return Ok(None);
        }

        // Step 5. Each four, with its forced reply.
        let first = self.moves.len();
        self.push_moves::<CONNECTED>(grid, attacker, blocks, last);
        let limited_before = std::mem::take(&mut self.depth_limited);
        for next in first..self.moves.len() {
            let (_, point) = self.moves[next];
            let (may_win, tried) = if CONNECTED {
                grid.run_of_fours_may_win(point, attacker)
            } else {
                (true, 1)
            };
            meter.charge(tried.into())?;
            if !may_win {
                continue;
            }
            if let Some(plies) =
                self.after_four::<CONNECTED>(grid, attacker, point, fours, meter)?
            {
                self.extend_zone(grid, defender, point);
                return Ok(Some(ThreatWin::starting_with(point, plies + 2)));
            }
        }
        self.moves.truncate(first);
        self.failures.store(hash, fours, self.depth_limited);
        self.depth_limited |= limited_before;
        Ok(None)
    }

    /// The plies in which the attacker wins after the four on `point` and any reply to it.
    #[inline(always)]
    fn after_four<const CONNECTED: bool>(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        point: Point,
        fours: u8,
        meter: &mut Meter,
    ) -> Result<Option<usize>, OutOfBudget> {
        let replies = play_four(grid, attacker, point);
        let mut longest = Ok(None);
        for reply in replies.iter() {
            grid.place(reply, attacker.other());
            let result = self.search::<CONNECTED>(grid, attacker, fours - 1, Some(point), meter);
            grid.undo();
            let Ok(Some(win)) = result else {
                longest = result.map(|_| None);
                break;
            };
            self.zone.push(reply);
            longest = longest.map(|plies: Option<usize>| plies.max(Some(win.plies)));
        }
        grid.undo();
        longest
    }

    /// Pushes the legal fours to try, the strongest first. If `blocks` is given, only those are
    /// tried.
    fn push_moves<const CONNECTED: bool>(
        &mut self,
        grid: &Grid,
        attacker: Mark,
        blocks: Option<Parries>,
        last: Option<Point>,
    ) {
        let first = self.moves.len();
        let mut push = |point: Point| {
            let code = grid.code(point, attacker);
            let is_promising = !CONNECTED || blocks.is_some() || code.has_second_line();
            if is_promising && grid.allows(point, attacker) {
                self.moves.push((Reverse(code.strength()), point));
            }
        };
        match (blocks, last) {
            (Some(blocks), _) => blocks.iter().for_each(push),
            (None, Some(last)) if CONNECTED => grid.for_each_in_line(last, attacker, |point| {
                if grid.is(point, attacker, MoveKind::Four) {
                    push(point);
                }
            }),
            _ => grid.moves(attacker, MoveKind::Four).iter().for_each(push),
        }
        self.moves[first..].sort_unstable();
    }

    /// Adds one step of a win: the attacker's move, and each point on which the defender could
    /// make a four, as a mark there would put a threat in the attacker's way. Under caro, a mark at
    /// an end of the attacker's four could stop it too.
    fn extend_zone(&mut self, grid: &Grid, defender: Mark, point: Point) {
        self.zone.push(point);
        if grid.rule.blocked_ends_stop_a_line() {
            grid.for_each_end_of_four(point, defender.other(), |end| self.zone.push(end));
        }
        self.zone
            .extend(grid.moves(defender, MoveKind::Four).iter());
    }
}

/// The plies in which the mover wins by continuous fours that start with `cell`, a legal move.
pub fn run_of_fours(position: &Position, cell: Cell, meter: &mut Meter) -> Option<usize> {
    let (mut grid, attacker) = (Grid::new(position.board()), position.turn());
    let point = grid.point(cell);
    grid.place(point, attacker);
    if grid.has(attacker.other(), MoveKind::Five) {
        return None;
    }
    let mut vcf = Vcf::new();
    let mut longest = None;
    for reply in grid.parries(attacker)?.iter() {
        grid.place(reply, attacker.other());
        let win = vcf.shortest(&mut grid, attacker, meter).ok()??;
        grid.undo();
        longest = longest.max(Some(win.plies + 2));
    }
    longest
}

/// Places the four, and gives the legal replies that stop it.
#[inline(always)]
fn play_four(grid: &mut Grid, attacker: Mark, point: Point) -> Parries {
    if !grid.rule.is_freestyle() {
        grid.place(point, attacker);
        return grid.parries(attacker).unwrap_or_default();
    }
    // The four is not a fork, so there is exactly one reply.
    let mut reply = point;
    grid.for_each_completion(point, attacker, |completion| reply = completion);
    grid.place(point, attacker);
    Parries::only(reply)
}

/// Finds a four that cannot be stopped: a fork, or under renju a four of o's that x may not block.
/// If `blocks` is given, the four has to be one of them.
#[inline(always)]
fn unstoppable_four(grid: &mut Grid, attacker: Mark, blocks: Option<Parries>) -> Option<Point> {
    if grid.rule.restricts(attacker.other()) {
        return four_against_restricted(grid, attacker, blocks);
    }
    match blocks {
        Some(blocks) => blocks
            .iter()
            .find(|&block| grid.is(block, attacker, MoveKind::Fork)),
        None => grid.forks(attacker).next(),
    }
}

fn four_against_restricted(
    grid: &mut Grid,
    attacker: Mark,
    blocks: Option<Parries>,
) -> Option<Point> {
    let mut candidates = Vec::new();
    let consider = |point: Point| {
        let mut may_win = grid.is(point, attacker, MoveKind::Fork);
        grid.for_each_completion(point, attacker, |block| may_win |= grid.may_be_foul(block));
        candidates.extend(may_win.then_some(point));
    };
    match blocks {
        Some(blocks) => blocks.iter().for_each(consider),
        None => (grid.moves(attacker, MoveKind::Four).iter()).for_each(consider),
    }
    candidates.into_iter().find(|&point| {
        let wins = play_four(grid, attacker, point).is_empty();
        grid.undo();
        wins
    })
}
