use super::Win;
use crate::budget::{Meter, Spent};
use crate::eval::patterns::{Grid, MoveKind, Point};
use crate::rules::Mark;

/// The longest run of fours that is followed.
const MAX_FOURS: u8 = 40;
/// The same for the quick search, which runs at every leaf of the engine's.
const MAX_CONNECTED: u8 = 12;

/// Positions in which a search found nothing. A collision can only hide a win, never invent one.
pub(super) struct FailureTable(Vec<u64>);

impl FailureTable {
    const SLOTS: usize = 1 << 15;

    pub fn new() -> FailureTable {
        FailureTable(vec![0; FailureTable::SLOTS])
    }

    /// If a search this deep is known to fail, whether a deeper one might not.
    pub fn get(&self, hash: u64, depth: u8) -> Option<bool> {
        let entry = self.0[(hash >> 8) as usize % FailureTable::SLOTS];
        (entry >> 8 == hash >> 8 && entry as u8 >= depth).then_some(entry as u8 != u8::MAX)
    }

    pub fn put(&mut self, hash: u64, depth: u8, depth_limited: bool) {
        self.0[(hash >> 8) as usize % FailureTable::SLOTS] =
            hash & !0xff | u64::from(if depth_limited { depth } else { u8::MAX });
    }
}

/// Finds wins by continuous fours, in which every reply is forced.
pub(crate) struct Vcf {
    failures: FailureTable,
    /// A stack of the moves still to try at each level, with their strength.
    pending: Vec<(i32, Point)>,
    /// The points on which one more mark of the defender's could upset the last win found.
    zone: Vec<Point>,
    depth_limited: bool,
}

impl Vcf {
    pub fn new() -> Vcf {
        Vcf {
            failures: FailureTable::new(),
            pending: Vec::new(),
            zone: Vec::new(),
            depth_limited: false,
        }
    }

    /// A quick search, in which each four has to follow from the one before.
    #[inline]
    pub fn connected(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        self.zone.clear();
        self.pending.clear();
        self.search::<true>(grid, attacker, MAX_CONNECTED, None, meter)
    }

    /// The shortest run, or the quick search's if the budget ends first.
    pub fn shortest(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        let quick = self.connected(grid, attacker, meter)?;
        for fours in 1..=quick.map_or(MAX_FOURS, |win| (win.plies / 2).saturating_sub(1) as u8) {
            self.depth_limited = false;
            match self.search::<false>(grid, attacker, fours, None, meter) {
                Ok(None) if self.depth_limited => {}
                Ok(found) => return Ok(found.or(quick)),
                Err(Spent) => return quick.ok_or(Spent).map(Some),
            }
        }
        Ok(quick)
    }

    /// The defender's only hopes against the win that `connected` has just found.
    pub fn zone(&mut self, grid: &Grid) -> Vec<Point> {
        self.zone.retain(|&point| grid.is_free(point));
        self.zone.sort_unstable();
        self.zone.dedup();
        self.zone.clone()
    }

    fn search<const CONNECTED: bool>(
        &mut self,
        grid: &mut Grid,
        attacker: Mark,
        fours: u8,
        last: Option<Point>,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        let defender = attacker.other();
        if let Some(point) = grid.moves(attacker, MoveKind::Five).first() {
            self.zone.push(point);
            return Ok(Some(Win {
                point: Some(point),
                plies: 1,
            }));
        }
        let blocks = grid.moves(defender, MoveKind::Five);
        let block = blocks.first();
        if block.is_some_and(|block| blocks.len() > 1 || !grid.is(block, attacker, MoveKind::Four))
        {
            return Ok(None);
        }
        let forks = grid.moves(attacker, MoveKind::Fork);
        if let Some(point) = block
            .or(forks.first())
            .filter(|&point| grid.is(point, attacker, MoveKind::Fork))
        {
            grid.for_each_completion(point, attacker, |completion| self.zone.push(completion));
            return Ok(Some(self.won(grid, defender, point, 3)));
        }
        if grid.moves(attacker, MoveKind::Four).is_empty() {
            return Ok(None);
        }
        // A search must not take the failure of a narrower one for its own.
        let hash = grid.hash(attacker)
            ^ (u64::from(CONNECTED) + u64::from(CONNECTED && last.is_some())) << 8;
        if let Some(depth_limited) = if fours <= 1 {
            Some(true)
        } else {
            self.failures.get(hash, fours)
        } {
            self.depth_limited |= depth_limited;
            return Ok(None);
        }

        let first = self.pending.len();
        self.push_moves::<CONNECTED>(grid, attacker, block, last);
        let earlier = std::mem::take(&mut self.depth_limited);
        for next in first..self.pending.len() {
            let point = self.pending[next].1;
            meter.tick()?;
            let mut reply = point;
            grid.for_each_completion(point, attacker, |completion| reply = completion);
            grid.place(point, attacker);
            grid.place(reply, defender);
            let result = self.search::<CONNECTED>(grid, attacker, fours - 1, Some(point), meter);
            grid.undo();
            grid.undo();
            if let Some(win) = result? {
                self.zone.push(reply);
                return Ok(Some(self.won(grid, defender, point, win.plies + 2)));
            }
        }
        self.pending.truncate(first);
        self.failures.put(hash, fours, self.depth_limited);
        self.depth_limited |= earlier;
        Ok(None)
    }

    fn push_moves<const CONNECTED: bool>(
        &mut self,
        grid: &Grid,
        mark: Mark,
        block: Option<Point>,
        last: Option<Point>,
    ) {
        let first = self.pending.len();
        let mut push = |point: Point| {
            let code = grid.code(point, mark);
            if !CONNECTED || block.is_some() || code.has_second_line() {
                self.pending.push((-code.strength(), point));
            }
        };
        match (block, last) {
            (Some(block), _) => push(block),
            (None, Some(last)) if CONNECTED => grid.for_each_in_line(last, mark, |point| {
                if grid.is(point, mark, MoveKind::Four) {
                    push(point);
                }
            }),
            _ => grid.moves(mark, MoveKind::Four).iter().for_each(push),
        }
        self.pending[first..].sort_unstable();
    }

    /// A mark wherever the defender could make a four at this step would put a threat in the attacker's way.
    fn won(&mut self, grid: &Grid, defender: Mark, point: Point, plies: usize) -> Win {
        self.zone.push(point);
        self.zone
            .extend(grid.moves(defender, MoveKind::Four).iter());
        Win {
            point: Some(point),
            plies,
        }
    }
}
