//! Proves wins on boards of any size by following only forcing moves. Finding none proves nothing.

mod fours;
#[cfg(test)]
mod tests;

pub(crate) use fours::Fours;

use crate::budget::{Meter, Spent};
use crate::patterns::{Grid, Kind, Pattern, Point};
use crate::{Board, Mark};
use fours::Failures;
use std::collections::HashMap;

/// The longest chain of threats other than fours that is looked for.
pub(super) const MAX_DEPTH: u8 = 8;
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

pub(super) struct Prover {
    pub grid: Grid,
    fours: Fours,
    failures: Failures,
    /// Keyed on the attacker and the marks added, in full: a win is never taken on the word of a hash.
    wins: HashMap<(Mark, Added), Win>,
    /// Whether a deeper search could find more.
    pub cut_short: bool,
}

impl Prover {
    pub fn new(board: &Board) -> Prover {
        let (fours, failures) = (Fours::new(), Failures::new());
        Prover { grid: Grid::new(board), fours, failures, wins: HashMap::new(), cut_short: false }
    }

    /// Runs `search` with `mark` on `point`.
    pub fn with<T>(&mut self, point: Point, mark: Mark, search: impl FnOnce(&mut Prover) -> T) -> T {
        self.grid.place(point, mark);
        let result = search(self);
        self.grid.undo();
        result
    }

    /// With the attacker to move. Depth 0 looks for the shortest run of fours alone.
    pub fn attack(&mut self, attacker: Mark, depth: u8, meter: &mut Meter) -> Result<Option<Win>, Spent> {
        if depth > 0 {
            return self.attack_with_threes(attacker, depth, meter);
        }
        self.cut_short = true;
        self.fours.shortest(&mut self.grid, attacker, meter)
    }

    fn attack_with_threes(&mut self, attacker: Mark, depth: u8, meter: &mut Meter) -> Result<Option<Win>, Spent> {
        let hash = self.grid.hash(attacker);
        if let Some(cut_short) = self.failures.get(hash, depth) {
            self.cut_short |= cut_short;
            return Ok(None);
        }
        if let Some(win) = self.fours.connected(&mut self.grid, attacker, meter)? {
            return Ok(Some(win));
        }
        let blocks = self.grid.moves(attacker.other(), Kind::Five);
        let (moves, depth_after) = match (blocks.first(), blocks.len()) {
            (_, 2..) => return Ok(None),
            (Some(block), _) => (vec![block], depth),
            _ if depth > 0 => (self.threatening_moves(attacker), depth - 1),
            _ => {
                self.cut_short = true;
                return Ok(None);
            }
        };
        let mut added: Vec<_> = self.grid.played().map(|point| (point, self.grid.mark_at(point))).collect();
        added.sort_unstable();
        let key = (attacker, added);
        if let Some(&win) = self.wins.get(&key) {
            return Ok(Some(win));
        }
        let earlier = std::mem::take(&mut self.cut_short);
        for point in moves {
            if let Some(win) = self.with(point, attacker, |prover| prover.defend(attacker, depth_after, meter))? {
                let win = Win { point: Some(point), plies: win.plies + 1 };
                if self.wins.len() >= MAX_WINS {
                    self.wins.clear();
                }
                self.wins.insert(key, win);
                self.cut_short |= earlier;
                return Ok(Some(win));
            }
        }
        self.failures.put(hash, depth, self.cut_short);
        self.cut_short |= earlier;
        Ok(None)
    }

    fn threatening_moves(&self, attacker: Mark) -> Vec<Point> {
        let code = |point| self.grid.code(point, attacker);
        // A closed three or a lone four leads somewhere only together with a second line.
        let promising = |&point: &Point| match code(point).patterns() {
            [Pattern::Three | Pattern::Four, second, ..] => second >= Pattern::Two,
            [first, ..] => first >= Pattern::OpenThree,
        };
        let mut moves: Vec<Point> = self.grid.moves(attacker, Kind::Near).iter().filter(promising).collect();
        moves.sort_by_cached_key(|&point| -code(point).strength());
        moves
    }

    /// With the defender to move: a win against every reply.
    pub fn defend(&mut self, attacker: Mark, depth: u8, meter: &mut Meter) -> Result<Option<Win>, Spent> {
        meter.tick()?;
        let defender = attacker.other();
        if !self.grid.moves(defender, Kind::Five).is_empty() || self.grid.played().len() > MAX_PLIES {
            return Ok(None);
        }
        let fives = self.grid.moves(attacker, Kind::Five);
        // What the attacker would do after a pass wins against every reply outside its zone.
        let (mut replies, mut plies) = match (fives.first(), fives.len()) {
            (_, 2..) => (Vec::new(), 1),
            (Some(block), _) => (vec![block], 1),
            _ => match self.fours.connected(&mut self.grid, attacker, meter)? {
                Some(threat) => (self.fours.zone(&self.grid), threat.plies),
                None => return Ok(None),
            },
        };
        let worth = |point| Mark::BOTH.map(|mark| self.grid.code(point, mark).strength()).iter().sum::<i32>();
        replies.sort_by_cached_key(|&point| -worth(point));
        for reply in replies {
            match self.with(reply, defender, |prover| prover.attack_with_threes(attacker, depth, meter))? {
                Some(win) => plies = plies.max(win.plies),
                None => return Ok(None),
            }
        }
        Ok(Some(Win { point: None, plies: plies + 1 }))
    }
}
