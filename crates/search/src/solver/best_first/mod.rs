//! A best-first proof search for wins with quiet moves, on boards of any size. A guide chooses the
//! attacker's moves. Every move of the defender's is answered, whatever the guide thinks of it.

mod advice;
mod forcing;
mod leaves;
mod models;
mod quick;
mod replies;
mod search;
mod standing;
mod strategies;
mod tree;

pub(crate) use advice::{FORCED, Guide, Hints, SURE};

use super::journal::{Journal, Kind, StepId, Token};
use super::threats::{MAX_DEPTH, ThreatSearch};
use crate::budget::{Meter, Spent};
use crate::eval::patterns::{MoveKind, Point};
use crate::memory;
use advice::Adviser;
use forcing::Means;
use leaves::Leaves;
use search::{Progress, Search};
use std::collections::HashMap;
use strategies::Win;
use tictactoe_rules::{Cell, FreestylePosition, Mark, Position};
use tree::{Attack, Defence};

/// Visits between looks at the memory.
const MEMORY_INTERVAL: u64 = 8;
/// Writing a win by threats may spend this many nodes at a time on runs of unconnected fours.
const ANY_FOURS_NODES: u64 = 200;
/// A win is taken to be likely from this priority up.
const PROMISING: i32 = 300;

/// A proven win.
pub(super) struct Won {
    pub winner: Mark,
    /// Its move, if it is to move.
    pub first: Option<Cell>,
    /// The strategy after that, if there is a journal.
    pub step: Option<StepId>,
}

/// Why a search has nothing to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    /// More nodes could still help.
    Paused,
    OutOfMemory,
    Exhausted,
}

pub(super) struct BestFirst<'a> {
    search: Search<'a>,
    mover: Mark,
    /// The mover's win and the opponent's, while there is something to try for it.
    for_mover: Option<Attack>,
    for_opponent: Option<Defence>,
    most_bytes: usize,
    visits: u64,
    is_out_of_memory: bool,
}

impl<'a> BestFirst<'a> {
    /// It goes on from what `journal` holds, and adds to it. The mover must have no five to make.
    pub fn new(
        position: &'a Position,
        guide: &'a mut dyn Guide,
        journal: Option<&'a Journal>,
        bytes: usize,
    ) -> BestFirst<'a> {
        let threats = ThreatSearch::new(position.board());
        let mut search = Search {
            leaves: Leaves::new(position, threats, journal, bytes / 4),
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
            for_mover: Some(Attack::new(SURE)),
            for_opponent: Some(Defence::new(SURE, None)),
            most_bytes: bytes - bytes / 4,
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
        self.priorities().into_iter().max() >= Some(Some(PROMISING))
    }

    /// The mover's and the opponent's.
    fn priorities(&self) -> [Option<i32>; 2] {
        [
            self.for_mover.as_ref().and_then(Attack::priority),
            self.for_opponent.as_ref().map(Defence::priority),
        ]
    }

    /// Searches for about `nodes`, for the side whose win is the likelier.
    pub fn work(&mut self, nodes: u64, meter: &mut Meter) -> Result<Won, Halt> {
        let end = meter.nodes().saturating_add(nodes);
        while meter.nodes() < end {
            if self.priorities() == [None, None] {
                return Err(Halt::Exhausted);
            }
            if !self.has_memory() {
                return Err(Halt::OutOfMemory);
            }
            if let Some(won) = self.visit(meter).map_err(|Spent| Halt::Paused)? {
                return Ok(won);
            }
        }
        Err(Halt::Paused)
    }

    fn visit(&mut self, meter: &mut Meter) -> Result<Option<Won>, Spent> {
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
                + self.for_mover.as_ref().map_or(0, Attack::bytes)
                + self.for_opponent.as_ref().map_or(0, Defence::bytes);
            // The largest table may be about to double.
            self.is_out_of_memory = bytes > self.most_bytes || !memory::has_room(bytes);
        }
        !self.is_out_of_memory
    }
}

/// What does not fit into `most_bytes` is left out, and the search then soon finds its memory full.
fn restore(search: &mut Search, journal: &Journal, most_bytes: usize) {
    let Some(strategies) = &mut search.leaves.strategies else {
        return;
    };
    let mut known = HashMap::new();
    journal.replay(|kind, step, tokens| match (kind, step, tokens) {
        _ if strategies.bytes() + search.adviser.bytes() > most_bytes => {}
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

/// Writes the whole strategy of a win that `threats` has found for `winner`, who starts with `first`
/// if it is to move. `is_by_fours` says that it took no threat.
pub(super) fn write_threats(
    position: FreestylePosition,
    threats: ThreatSearch,
    (winner, first): (Mark, Option<Cell>),
    is_by_fours: bool,
    journal: &Journal,
    bytes: usize,
    meter: &mut Meter,
) -> Result<Option<Won>, Spent> {
    let mut leaves = Leaves::new(&position, threats, Some(journal), bytes / 4);
    // A win that the search has remembered from one line can make another longer than its depth.
    let means = Means {
        threats: 2 * MAX_DEPTH,
        any_fours: if is_by_fours {
            u64::MAX
        } else {
            ANY_FOURS_NODES
        },
        ..Means::default()
    };
    let first = first.map(|cell| leaves.grid().point(cell));
    let win = match first {
        Some(point) if leaves.grid().is(point, winner, MoveKind::Five) => {
            leaves.attack(winner, means, meter)?
        }
        Some(point) => leaves.try_move(winner, point, &[], means, meter)?,
        None => {
            let strategy = leaves.defend(winner, &[], means, meter)?;
            return Ok(strategy.map(|strategy| leaves.won(winner, None, strategy)));
        }
    };
    Ok(win.map(|win| leaves.won(winner, Some(win.point), win.strategy)))
}
