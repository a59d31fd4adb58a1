//! One thread of the search, with its own trees for each side's win. `mod.rs` defines the terms.

use super::advice::SURE_SCORE;
use super::search::{Progress, TreeSearch};
use super::tree::{AttackerNode, DefenderNode};
use super::{ProvenWin, StopReason};
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::Point;
use crate::memory;
use tictactoe_rules::Mark;

/// The memory in use is checked once in this many visits.
const MEMORY_INTERVAL: u64 = 8;
/// The guide's search by all threats gets its first turn after this many nodes of the trees, and then a
/// turn of half as many after each such stretch.
const NODES_BETWEEN_THREAT_TURNS: u64 = 200_000;
/// That search may use the memory divided by this.
const THREAT_MEMORY_DIVISOR: usize = 2;

pub(super) struct Worker<'a> {
    pub search: TreeSearch<'a>,
    mover: Mark,
    /// The roots of the trees for each side's win. A root is `None` once nothing is left to try.
    for_mover: Option<AttackerNode>,
    for_opponent: Option<DefenderNode>,
    /// The limit for the memory of all the workers, and their number.
    max_bytes: usize,
    workers: usize,
    visits: u64,
    is_out_of_memory: bool,
    /// The trees' nodes since the last turn of the search by all threats, while this worker runs it.
    nodes_since_threats: Option<u64>,
    /// The memory that is set aside for that search.
    threat_bytes: usize,
}

impl<'a> Worker<'a> {
    pub fn new(search: TreeSearch<'a>, mover: Mark, max_bytes: usize, workers: usize) -> Self {
        Worker {
            search,
            mover,
            for_mover: Some(AttackerNode::new(SURE_SCORE)),
            for_opponent: Some(DefenderNode::new(SURE_SCORE, None)),
            max_bytes,
            workers,
            visits: 0,
            is_out_of_memory: false,
            nodes_since_threats: None,
            threat_bytes: 0,
        }
    }

    /// Makes this worker share its time with the guide's search by all threats.
    pub fn take_on_all_threats(&mut self) {
        self.nodes_since_threats = Some(0);
    }

    /// Starts to look for x's win after o's `reply` in the root position, in place of any earlier reply.
    /// The `suggested` move is tried first.
    pub fn start_after(&mut self, reply: Point, suggested: Option<Point>) {
        let leaves = &mut self.search.leaves;
        let earlier = leaves.grid().played().next();
        leaves.undo(earlier, Mark::O);
        leaves.place(Some(reply), Mark::O);
        let mut root = AttackerNode::new(SURE_SCORE);
        if let Some(point) = suggested {
            root.add(point, DefenderNode::new(SURE_SCORE, None));
        }
        (self.mover, self.for_mover) = (Mark::X, Some(root));
        (self.for_opponent, self.nodes_since_threats) = (None, None);
    }

    /// Stops looking for a win by `mark`.
    pub fn give_up(&mut self, mark: Mark) {
        if mark == self.mover {
            self.for_mover = None;
            self.nodes_since_threats = None;
        } else {
            self.for_opponent = None;
        }
    }

    /// The priorities of the mover's tree and of the opponent's.
    pub fn priorities(&self) -> [Option<i32>; 2] {
        [
            self.for_mover.as_ref().and_then(AttackerNode::priority),
            self.for_opponent.as_ref().map(DefenderNode::priority),
        ]
    }

    /// Searches for about `nodes` nodes. Each visit goes to the side whose win looks more likely.
    pub fn work(&mut self, nodes: u64, meter: &mut Meter) -> Result<ProvenWin, StopReason> {
        let end = meter.nodes().saturating_add(nodes);
        while meter.nodes() < end {
            if self.priorities() == [None, None] {
                return Err(StopReason::Exhausted);
            }
            if !self.has_memory() {
                return Err(StopReason::OutOfMemory);
            }
            let before = meter.nodes();
            if let Some(won) = self
                .visit(meter)
                .map_err(|OutOfBudget| StopReason::Paused)?
            {
                return Ok(won);
            }
            self.try_all_threats(meter.nodes() - before, meter);
        }
        Err(StopReason::Paused)
    }

    /// Gives the search by all threats a turn, if it is due after `new_nodes` more of the trees.
    fn try_all_threats(&mut self, new_nodes: u64, meter: &mut Meter) {
        let Some(nodes) = &mut self.nodes_since_threats else {
            return;
        };
        *nodes += new_nodes;
        if *nodes < NODES_BETWEEN_THREAT_TURNS {
            return;
        }
        self.threat_bytes = self.max_bytes / THREAT_MEMORY_DIVISOR;
        let adviser = &mut self.search.leaves.adviser;
        let ask = |meter: &mut Meter| adviser.ask_for_all_threats(self.threat_bytes, meter);
        let Ok(wins) = meter.capped(std::mem::take(nodes) / 2, ask) else {
            return;
        };
        self.nodes_since_threats = None;
        if wins {
            // A new tree follows the new hints from its first move.
            self.for_mover = Some(AttackerNode::new(SURE_SCORE));
        } else {
            self.threat_bytes = 0;
        }
    }

    fn visit(&mut self, meter: &mut Meter) -> Result<Option<ProvenWin>, OutOfBudget> {
        meter.tick()?;
        let [for_mover, for_opponent] = self.priorities();
        let opponent = self.mover.other();
        let (attacker, progress) = match (&mut self.for_mover, &mut self.for_opponent) {
            (Some(attack), _) if for_mover >= for_opponent => {
                let progress = self.search.attack(attack, self.mover, meter)?;
                let progress = progress.map(|win| (Some(win.point), win.strategy));
                (self.mover, progress)
            }
            (_, Some(defence)) => {
                let progress = self.search.defend(defence, opponent, meter)?;
                (opponent, progress.map(|strategy| (None, strategy)))
            }
            _ => return Ok(None),
        };
        match progress {
            Progress::Won((first, strategy)) => {
                return Ok(Some(self.search.leaves.won(attacker, first, strategy)));
            }
            Progress::Failed => self.give_up(attacker),
            Progress::Open => {}
        }
        Ok(None)
    }

    fn has_memory(&mut self) -> bool {
        self.visits += 1;
        if self.visits.is_multiple_of(MEMORY_INTERVAL) {
            let of_trees = self.for_mover.as_ref().map_or(0, AttackerNode::bytes)
                + self.for_opponent.as_ref().map_or(0, DefenderNode::bytes);
            // The other workers' trees are about as large.
            let bytes = self.search.leaves.shared_bytes() + self.workers * of_trees;
            // The largest table may be about to double.
            self.is_out_of_memory =
                bytes + self.threat_bytes > self.max_bytes || !memory::has_room(bytes);
        }
        !self.is_out_of_memory
    }
}
