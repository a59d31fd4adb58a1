//! VCT, victory by continuous threats. A *threat* is a move after which a pass would lose to a
//! VCF, and the defender's replies are those in that VCF's relevance zone. Only freestyle has
//! sound zones, so under the other rules every reply is searched, the zone's first.
//! `eval/patterns/mod.rs` defines four and three.

use super::failures::FailureTable;
use super::{ThreatWin, Vcf};
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{Grid, MoveKind, Pattern, Point};
use crate::geometry::off_centre;
use std::cmp::Reverse;
use std::collections::HashMap;
use tictactoe_rules::{Board, Cell, Mark, Position};

/// The longest chain of threats before the closing VCF that is looked for.
pub(crate) const MAX_DEPTH: u8 = 8;
/// How many quiet moves are tried, since each has to be proven against every empty cell.
const MAX_QUIET_MOVES: usize = 6;
/// This bounds the memory of the cache of wins.
const MAX_WINS: usize = 20_000;
/// This bounds the recursion, which a long run of the defender's counter-threats could overflow.
const MAX_PLIES: usize = 120;

/// The attacker and the marks added to the board, in the order of their points. The key is the
/// whole position, so that a hash collision cannot give a false win.
type WinKey = (Mark, Vec<(Point, Option<Mark>)>);

pub(crate) struct ThreatSearch {
    pub grid: Grid,
    vcf: Vcf,
    failures: FailureTable,
    wins: HashMap<WinKey, ThreatWin>,
    /// A search sets this if a deeper search could find more.
    pub depth_limited: bool,
    /// Whether to try moves that are seldom threats too. Those are a lone three or four anywhere
    /// and, as the first move, any cell near the marks.
    pub is_wide: bool,
}

impl ThreatSearch {
    pub fn new(board: &Board) -> ThreatSearch {
        ThreatSearch {
            grid: Grid::new(board),
            vcf: Vcf::new(),
            failures: FailureTable::new(),
            wins: HashMap::new(),
            depth_limited: false,
            is_wide: false,
        }
    }

    /// Runs `search` with `mark` on `point`, which must be empty.
    pub fn with_move<T>(
        &mut self,
        point: Point,
        mark: Mark,
        search: impl FnOnce(&mut ThreatSearch) -> T,
    ) -> T {
        self.grid.place(point, mark);
        let result = search(self);
        self.grid.undo();
        result
    }

    /// A win for `attacker` with `turn` to move. Depth 0 looks for a VCF alone.
    pub fn prove(
        &mut self,
        attacker: Mark,
        turn: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        self.depth_limited |= depth == 0;
        if turn == attacker {
            self.attacker_root(attacker, depth, meter)
        } else {
            self.defender_root(attacker, depth, meter)
        }
    }

    fn attacker_root(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        if depth == 0 {
            return self.vcf.shortest(&mut self.grid, attacker, meter);
        }
        if let Some(win) = self.attack(attacker, depth, meter)? {
            return Ok(Some(win));
        }
        if self.is_wide {
            let mut moves: Vec<Point> = self.grid.moves(attacker, MoveKind::Near).iter().collect();
            self.sort_by_strength(&mut moves, &[attacker]);
            return self.first_winning_move(moves, attacker, |search| {
                search.defend(attacker, depth - 1, meter)
            });
        }
        let moves = self.quiet_moves(attacker);
        self.first_winning_move(moves, attacker, |search| {
            search.defend_anywhere(attacker, depth, meter)
        })
    }

    fn defender_root(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        match self.defend(attacker, depth, meter)? {
            None if depth > 0 => self.defend_anywhere(attacker, depth, meter),
            found => Ok(found),
        }
    }

    /// An OR node: the attacker is to move, and wins by a VCF after at most `depth` threats.
    pub fn attack(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        // Step 1. A known failure.
        let hash = self.grid.hash(attacker) ^ (u64::from(self.is_wide) << FailureTable::KEY_SHIFT);
        if let Some(failure) = self.failures.probe(hash, depth) {
            self.depth_limited |= failure.depth_limited;
            return Ok(None);
        }

        // Step 2. A VCF.
        if let Some(win) = self.vcf.connected(&mut self.grid, attacker, meter)? {
            return Ok(Some(win));
        }

        // Step 3. The moves: the block of a counter-four, which costs no depth, or else threats.
        let (moves, depth_after) = match self.grid.parries(attacker.other()) {
            Some(blocks) if blocks.is_empty() => return Ok(None),
            Some(blocks) => (blocks.iter().collect(), depth),
            None if depth > 0 => (self.threatening_moves(attacker), depth - 1),
            None => {
                self.depth_limited = true;
                return Ok(None);
            }
        };

        // Step 4. A known win.
        let key = self.win_key(attacker);
        if let Some(&win) = self.wins.get(&key) {
            return Ok(Some(win));
        }

        // Step 5. Search them.
        let limited_before = std::mem::take(&mut self.depth_limited);
        let found = self.first_winning_move(moves, attacker, |search| {
            search.defend(attacker, depth_after, meter)
        })?;
        match found {
            Some(win) => self.remember_win(key, win),
            None => self.failures.store(hash, depth, self.depth_limited),
        }
        self.depth_limited |= limited_before;
        Ok(found)
    }

    /// `defend` searches the defender's replies once a move is on the grid.
    fn first_winning_move(
        &mut self,
        moves: Vec<Point>,
        attacker: Mark,
        mut defend: impl FnMut(&mut Self) -> Result<Option<ThreatWin>, OutOfBudget>,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        for point in moves {
            if !self.grid.allows(point, attacker) {
                continue;
            }
            if let Some(win) = self.with_move(point, attacker, &mut defend)? {
                return Ok(Some(ThreatWin::starting_with(point, win.plies + 1)));
            }
        }
        Ok(None)
    }

    /// An AND node: the defender is to move, faces a threat, and loses after every reply.
    pub(super) fn defend(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        meter.tick()?;
        if self.grid.has(attacker.other(), MoveKind::Five) || self.grid.played().len() > MAX_PLIES {
            return Ok(None);
        }
        if let Some(parries) = self.grid.parries(attacker) {
            return self.refute_all(parries.iter().collect(), 1, attacker, depth, meter);
        }
        let Some(threat) = self.vcf.connected(&mut self.grid, attacker, meter)? else {
            return Ok(None);
        };
        let zone = self.vcf.zone(&mut self.grid);
        if self.grid.rule.is_freestyle() {
            // What the attacker would do after a pass wins against every reply outside its zone.
            return self.refute_all(zone, threat.plies, attacker, depth, meter);
        }
        let Some(win) = self.refute_all(zone.clone(), 1, attacker, depth, meter)? else {
            return Ok(None);
        };
        let mut others = self.grid.free_points();
        others.retain(|point| zone.binary_search(point).is_err());
        self.refute_all(others, win.plies - 1, attacker, depth, meter)
    }

    /// An AND node at which there need be no threat, so every empty cell is tried. It searches half
    /// as deep, to leave most of the budget to the search by threats.
    fn defend_anywhere(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        meter.tick()?;
        if self.grid.has(attacker.other(), MoveKind::Five) {
            return Ok(None);
        }
        let depth = depth / 2;
        // Most attempts fail at the null move: if a pass escapes, then some move does too.
        let Some(after_pass) = self.attack(attacker, depth, meter)? else {
            return Ok(None);
        };
        let replies = self.grid.free_points();
        // Where an extra mark can hurt, a pass may hold out longer than any move.
        let plies = if self.grid.rule.is_freestyle() {
            after_pass.plies
        } else {
            1
        };
        self.refute_all(replies, plies, attacker, depth, meter)
    }

    /// Looks for a win after each of `replies`. Every other reply must be known to lose within
    /// `plies`.
    fn refute_all(
        &mut self,
        mut replies: Vec<Point>,
        mut plies: usize,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<ThreatWin>, OutOfBudget> {
        let defender = attacker.other();
        if self.grid.rule.restricts(defender) {
            if !self.grid.can_move(defender) {
                let after_pass = self.attack(attacker, depth, meter)?;
                return Ok(after_pass.map(|win| ThreatWin {
                    point: None,
                    plies: win.plies + 1,
                }));
            }
            replies.retain(|&reply| self.grid.allows(reply, defender));
        }
        self.sort_by_strength(&mut replies, &Mark::BOTH);
        for reply in replies {
            meter.tick()?;
            let found = self.with_move(reply, defender, |search| {
                search.attack(attacker, depth, meter)
            })?;
            match found {
                Some(win) => plies = plies.max(win.plies),
                None => return Ok(None),
            }
        }
        Ok(Some(ThreatWin {
            point: None,
            plies: plies + 1,
        }))
    }

    /// The moves whose patterns suggest a threat, the strongest first.
    fn threatening_moves(&self, attacker: Mark) -> Vec<Point> {
        let tries_lone = self.is_wide || self.grid.rule.restricts(attacker.other());
        let is_promising = |&point: &Point| {
            let code = self.grid.code(point, attacker);
            match code.patterns()[0] {
                // A closed three or a lone four leads somewhere only together with a second line,
                // or if its block may be forbidden.
                Pattern::Three | Pattern::Four => tries_lone || code.has_second_line(),
                strongest => strongest >= Pattern::OpenThree,
            }
        };
        let near = self.grid.moves(attacker, MoveKind::Near);
        let mut points: Vec<Point> = near.iter().filter(is_promising).collect();
        self.sort_by_strength(&mut points, &[attacker]);
        points
    }

    /// The few strongest moves, and among equals the most central.
    fn quiet_moves(&self, attacker: Mark) -> Vec<Point> {
        let mut points = self.grid.free_points();
        points.sort_by_cached_key(|&point| off_centre(self.grid.shape, self.grid.cell(point)));
        self.sort_by_strength(&mut points, &[attacker]);
        points.truncate(MAX_QUIET_MOVES);
        points
    }

    /// A stable sort, by what the points would make for `marks`, the strongest first.
    fn sort_by_strength(&self, points: &mut [Point], marks: &[Mark]) {
        points.sort_by_cached_key(|&point| {
            let strength = |&mark: &Mark| self.grid.code(point, mark).strength();
            Reverse(marks.iter().map(strength).sum::<i32>())
        });
    }

    fn win_key(&self, attacker: Mark) -> WinKey {
        let mut added: Vec<_> = self
            .grid
            .played()
            .map(|point| (point, self.grid.mark_at(point)))
            .collect();
        added.sort_unstable();
        (attacker, added)
    }

    fn remember_win(&mut self, key: WinKey, win: ThreatWin) {
        if self.wins.len() >= MAX_WINS {
            self.wins.clear();
        }
        self.wins.insert(key, win);
    }
}

/// Whether the mover is shown to win by nothing but threats, starting with `cell`. The move has to be legal,
/// and must not end the game.
pub fn run_of_threats(position: &Position, cell: Cell, meter: &mut Meter) -> bool {
    let (mut search, attacker) = (ThreatSearch::new(position.board()), position.turn());
    search.with_move(search.grid.point(cell), attacker, |search| {
        let mut results =
            (0..=MAX_DEPTH).map_while(|depth| search.defend(attacker, depth, meter).ok());
        results.any(|win| win.is_some())
    })
}
