//! Proves wins on boards of any size by following forcing moves, after at most one quiet one. Finding none proves nothing.

#[cfg(test)]
mod tests;
mod vcf;

pub(crate) use vcf::Vcf;

use crate::budget::{Meter, Spent};
use crate::eval::patterns::{Grid, MoveKind, Pattern, Point};
use crate::rules::{Board, Mark};
use std::collections::HashMap;
use vcf::FailureTable;

/// The longest chain of threats other than fours that is looked for.
pub(super) const MAX_DEPTH: u8 = 8;
/// How many quiet moves are tried, since each has to be proven against every empty cell.
const QUIET_MOVES: usize = 6;
/// Bounds the memory of remembered wins.
const MAX_WINS: usize = 20_000;
/// Bounds the stack, which a defender's run of counter-threats would otherwise decide.
const MAX_PLIES: usize = 120;

/// A proven win that ends within `plies`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Win {
    /// The attacker's move, if the attacker is to move.
    pub point: Option<Point>,
    pub plies: usize,
}

/// The marks added to the board, in the order of their points.
type Added = Vec<(Point, Option<Mark>)>;

pub(super) struct ThreatSearch {
    pub grid: Grid,
    vcf: Vcf,
    failures: FailureTable,
    /// Keyed on the attacker and the marks added, in full: a win is never taken on the word of a hash.
    wins: HashMap<(Mark, Added), Win>,
    /// Whether a deeper search could find more.
    pub depth_limited: bool,
}

impl ThreatSearch {
    pub fn new(board: &Board) -> ThreatSearch {
        let (vcf, failures) = (Vcf::new(), FailureTable::new());
        ThreatSearch {
            grid: Grid::new(board),
            vcf,
            failures,
            wins: HashMap::new(),
            depth_limited: false,
        }
    }

    /// Runs `search` with `mark` on `point`.
    pub fn with<T>(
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

    /// With the attacker to move. Depth 0 looks for the shortest run of fours alone.
    pub fn attack(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        if depth == 0 {
            self.depth_limited = true;
            return self.vcf.shortest(&mut self.grid, attacker, meter);
        }
        if let Some(win) = self.vct(attacker, depth, meter)? {
            return Ok(Some(win));
        }
        let mut points = self.grid.free_points();
        points.sort_by_cached_key(|&point| self.grid.shape.off_centre(self.grid.cell(point)));
        for point in self
            .strongest_first(points, &[attacker])
            .into_iter()
            .take(QUIET_MOVES)
        {
            if let Some(win) = self.with(point, attacker, |threat_search| {
                threat_search.defend_anywhere(attacker, depth, meter)
            })? {
                return Ok(Some(Win {
                    point: Some(point),
                    plies: win.plies + 1,
                }));
            }
        }
        Ok(None)
    }

    /// With the defender to move: a win against every reply.
    pub fn defend(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        self.depth_limited |= depth == 0;
        match self.answer_threat(attacker, depth, meter)? {
            None if depth > 0 => self.defend_anywhere(attacker, depth, meter),
            found => Ok(found),
        }
    }

    /// Needs no threat, and so tries every empty cell. It goes half as deep, to cost the search with threes little.
    fn defend_anywhere(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        meter.tick()?;
        if !self.grid.moves(attacker.other(), MoveKind::Five).is_empty() {
            return Ok(None);
        }
        // Most tries end here: what a pass escapes, some move does too.
        let Some(after_pass) = self.vct(attacker, depth / 2, meter)? else {
            return Ok(None);
        };
        self.against_each(
            self.grid.free_points(),
            after_pass.plies,
            attacker,
            depth / 2,
            meter,
        )
    }

    /// By what the points would make for `marks`.
    fn strongest_first(&self, mut points: Vec<Point>, marks: &[Mark]) -> Vec<Point> {
        points.sort_by_cached_key(|&point| {
            -marks
                .iter()
                .map(|&mark| self.grid.code(point, mark).strength())
                .sum::<i32>()
        });
        points
    }

    fn vct(&mut self, attacker: Mark, depth: u8, meter: &mut Meter) -> Result<Option<Win>, Spent> {
        let hash = self.grid.hash(attacker);
        if let Some(depth_limited) = self.failures.get(hash, depth) {
            self.depth_limited |= depth_limited;
            return Ok(None);
        }
        if let Some(win) = self.vcf.connected(&mut self.grid, attacker, meter)? {
            return Ok(Some(win));
        }
        let blocks = self.grid.moves(attacker.other(), MoveKind::Five);
        let (moves, depth_after) = match (blocks.first(), blocks.len()) {
            (_, 2..) => return Ok(None),
            (Some(block), _) => (vec![block], depth),
            _ if depth > 0 => (self.threatening_moves(attacker), depth - 1),
            _ => {
                self.depth_limited = true;
                return Ok(None);
            }
        };
        let mut added: Vec<_> = self
            .grid
            .played()
            .map(|point| (point, self.grid.mark_at(point)))
            .collect();
        added.sort_unstable();
        let key = (attacker, added);
        if let Some(&win) = self.wins.get(&key) {
            return Ok(Some(win));
        }
        let earlier = std::mem::take(&mut self.depth_limited);
        for point in moves {
            if let Some(win) = self.with(point, attacker, |threat_search| {
                threat_search.answer_threat(attacker, depth_after, meter)
            })? {
                let win = Win {
                    point: Some(point),
                    plies: win.plies + 1,
                };
                if self.wins.len() >= MAX_WINS {
                    self.wins.clear();
                }
                self.wins.insert(key, win);
                self.depth_limited |= earlier;
                return Ok(Some(win));
            }
        }
        self.failures.put(hash, depth, self.depth_limited);
        self.depth_limited |= earlier;
        Ok(None)
    }

    fn threatening_moves(&self, attacker: Mark) -> Vec<Point> {
        let code = |point| self.grid.code(point, attacker);
        // A closed three or a lone four leads somewhere only together with a second line.
        let promising = |&point: &Point| match code(point).patterns() {
            [Pattern::Three | Pattern::Four, second, ..] => second >= Pattern::Two,
            [first, ..] => first >= Pattern::OpenThree,
        };
        self.strongest_first(
            self.grid
                .moves(attacker, MoveKind::Near)
                .iter()
                .filter(promising)
                .collect(),
            &[attacker],
        )
    }

    /// With the defender to move: a win against every reply, if a pass would lose to fours.
    fn answer_threat(
        &mut self,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        meter.tick()?;
        if !self.grid.moves(attacker.other(), MoveKind::Five).is_empty()
            || self.grid.played().len() > MAX_PLIES
        {
            return Ok(None);
        }
        let fives = self.grid.moves(attacker, MoveKind::Five);
        // What the attacker would do after a pass wins against every reply outside its zone.
        let (replies, plies) = match (fives.first(), fives.len()) {
            (_, 2..) => (Vec::new(), 1),
            (Some(block), _) => (vec![block], 1),
            _ => match self.vcf.connected(&mut self.grid, attacker, meter)? {
                Some(threat) => (self.vcf.zone(&self.grid), threat.plies),
                None => return Ok(None),
            },
        };
        self.against_each(replies, plies, attacker, depth, meter)
    }

    /// A win after each of `replies`, given that any other move loses in `plies` more.
    fn against_each(
        &mut self,
        replies: Vec<Point>,
        mut plies: usize,
        attacker: Mark,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        for reply in self.strongest_first(replies, &Mark::BOTH) {
            meter.tick()?;
            match self.with(reply, attacker.other(), |threat_search| {
                threat_search.vct(attacker, depth, meter)
            })? {
                Some(win) => plies = plies.max(win.plies),
                None => return Ok(None),
            }
        }
        Ok(Some(Win {
            point: None,
            plies: plies + 1,
        }))
    }
}
