//! A best-first proof search for wins with quiet moves, on boards of any size. A guide chooses the
//! attacker's moves. Every move of the defender's is answered, whatever the guide thinks of it.
//!
//! `solver/mod.rs` defines attacker, threat, quiet move, VCF and step. This module adds:
//! - The *guide* is a heuristic search, and its *advice* is a move with a score.
//! - A *reply* is a move of the defender's. A *win* is a move of the attacker's with the *strategy*
//!   that follows it, and a strategy *answers* every reply with another win.
//! - The *usual* win is the answer to a pass, and to each reply that is not *named* with its own.
//! - An *item* is a cell or a line, and has a value that is higher the better it is for the
//!   attacker (see `resources.rs`). A strategy's *needs* are the least value of each item with
//!   which it works. A reply *refutes* a win if its needs are then no longer met.
//! - A *template* is a win from another position, whose moves are tried again in this one.
//! - A *quick win* is one that a small search finds, without adding a node to the tree.

mod advice;
mod forcing;
mod leaves;
mod quick;
mod replies;
mod resources;
mod search;
mod strategies;
mod templates;
mod tree;

pub(crate) use advice::{FORCED_SCORE, Guide, SURE_SCORE, ThreatMoves};

use super::journal::{Journal, Kind, StepId, Token};
use super::threats::{MAX_DEPTH, ThreatSearch};
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{MoveKind, Point};
use crate::memory;
use advice::Adviser;
use forcing::AttackOptions;
use leaves::LeafSearch;
use search::{Progress, TreeSearch};
use std::collections::HashMap;
use strategies::Win;
use tictactoe_rules::{Cell, FreestylePosition, Mark, Position};
use tree::{AttackerNode, DefenderNode};

/// The memory in use is checked once in this many visits.
const MEMORY_INTERVAL: u64 = 8;
/// While the proof of a win by threats is written, each VCF search that tries every four gets this
/// many nodes.
const ALL_FOURS_NODES: u64 = 200;
/// A win counts as likely if its priority is at least this.
const MIN_PROMISING_PRIORITY: i32 = 300;

pub(super) struct ProvenWin {
    pub winner: Mark,
    /// The winner's move, if the winner is to move.
    pub first: Option<Cell>,
    /// The strategy after that move, if there is a journal.
    pub step: Option<StepId>,
}

/// Why a search stopped without a win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StopReason {
    /// More nodes could still help.
    Paused,
    OutOfMemory,
    Exhausted,
}

pub(super) struct BestFirst<'a> {
    search: TreeSearch<'a>,
    mover: Mark,
    /// The roots of the trees for each side's win. A root is `None` once nothing is left to try.
    for_mover: Option<AttackerNode>,
    for_opponent: Option<DefenderNode>,
    max_bytes: usize,
    visits: u64,
    is_out_of_memory: bool,
}

impl<'a> BestFirst<'a> {
    /// The search resumes from `journal`, and adds to it. The mover must have no immediate win.
    pub fn new(
        position: &'a Position,
        guide: &'a mut dyn Guide,
        journal: Option<&'a Journal>,
        bytes: usize,
    ) -> BestFirst<'a> {
        let threats = ThreatSearch::new(position.board());
        let mut search = TreeSearch {
            leaves: LeafSearch::new(position, threats, journal, bytes / 4),
            adviser: Adviser::new(position, guide, journal),
            journal,
            won: HashMap::new(),
        };
        if let Some(journal) = journal {
            restore(&mut search, journal, bytes);
        }
        BestFirst {
            search,
            mover: position.turn(),
            for_mover: Some(AttackerNode::new(SURE_SCORE)),
            for_opponent: Some(DefenderNode::new(SURE_SCORE, None)),
            max_bytes: bytes - bytes / 4,
            visits: 0,
            is_out_of_memory: false,
        }
    }

    /// Stops looking for a win by `mark`.
    pub fn give_up(&mut self, mark: Mark) {
        if mark == self.mover {
            self.for_mover = None;
        } else {
            self.for_opponent = None;
        }
    }

    pub fn is_promising(&self) -> bool {
        self.priorities().into_iter().max() >= Some(Some(MIN_PROMISING_PRIORITY))
    }

    /// The priorities of the mover's tree and of the opponent's.
    fn priorities(&self) -> [Option<i32>; 2] {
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
            if let Some(won) = self
                .visit(meter)
                .map_err(|OutOfBudget| StopReason::Paused)?
            {
                return Ok(won);
            }
        }
        Err(StopReason::Paused)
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
            let strategies = self.search.leaves.strategies.as_ref();
            let bytes = strategies.map_or(0, |strategies| strategies.bytes())
                + self.search.adviser.bytes()
                + 2 * self.search.won.capacity() * size_of::<(u64, Win)>()
                + self.for_mover.as_ref().map_or(0, AttackerNode::bytes)
                + self.for_opponent.as_ref().map_or(0, DefenderNode::bytes);
            // The largest table may be about to double.
            self.is_out_of_memory = bytes > self.max_bytes || !memory::has_room(bytes);
        }
        !self.is_out_of_memory
    }
}

/// Loads a checkpoint. Whatever exceeds `max_bytes` is left out, and the search then soon stops for
/// lack of memory.
fn restore(search: &mut TreeSearch, journal: &Journal, max_bytes: usize) {
    let Some(strategies) = &mut search.leaves.strategies else {
        return;
    };
    let mut known = HashMap::new();
    journal.replay(|kind, step, tokens| match (kind, step, tokens) {
        _ if strategies.bytes() + search.adviser.bytes() > max_bytes => {}
        (_, Some(step), _) => {
            let strategy = strategies.restore(kind, step, tokens, &known);
            known.extend(strategy.map(|id| (step, id)));
        }
        (Kind::Advice, ..) => search.adviser.restore(tokens),
        (Kind::Won, _, &[Token::Set(hash), Token::Number(point), Token::Step(step)]) => {
            if let Some((point, &strategy)) = Point::from_bits(point).zip(known.get(&step)) {
                search.won.insert(hash as u64, Win { point, strategy });
            }
        }
        _ => {}
    });
}

/// Writes the whole strategy of a win that `threats` has found for `winner`, who starts with
/// `first` if it is to move. `is_by_fours` says that the win is a plain VCF.
pub(super) fn write_threats(
    position: FreestylePosition,
    threats: ThreatSearch,
    (winner, first): (Mark, Option<Cell>),
    is_by_fours: bool,
    journal: &Journal,
    bytes: usize,
    meter: &mut Meter,
) -> Result<Option<ProvenWin>, OutOfBudget> {
    let mut leaves = LeafSearch::new(&position, threats, Some(journal), bytes / 4);
    // A cached win can make a line longer than the depth at which the search found it.
    let options = AttackOptions {
        threats: 2 * MAX_DEPTH,
        all_fours_nodes: if is_by_fours {
            u64::MAX
        } else {
            ALL_FOURS_NODES
        },
        ..AttackOptions::default()
    };
    let first = first.map(|cell| leaves.grid().point(cell));
    let win = match first {
        Some(point) if leaves.grid().is(point, winner, MoveKind::Five) => {
            leaves.attack(winner, options, meter)?
        }
        Some(point) => leaves.try_move(winner, point, &[], options, meter)?,
        None => {
            let strategy = leaves.defend(winner, &[], options, meter)?;
            return Ok(strategy.map(|strategy| leaves.won(winner, None, strategy)));
        }
    };
    Ok(win.map(|win| leaves.won(winner, Some(win.point), win.strategy)))
}
