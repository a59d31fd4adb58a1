//! Move suggestions for the best-first search, which verifies everything that it is told.
//! `mod.rs` defines the terms.

use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{Grid, Point};
use crate::solver::journal::{Journal, Kind, Token};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use tictactoe_rules::{Cell, Mark, Position};

/// The score of a position that the guide is sure to win. Only a win or a loss that it has searched
/// to the end scores further from 0.
pub(crate) const SURE_SCORE: i32 = 1200;
/// The score of a win that the guide has searched to its end. Each move of the win lowers it.
pub(crate) const FORCED_SCORE: i32 = 2400;

/// Advice that the budget cuts short is still saved if it took this many nodes. Otherwise short
/// runs from a checkpoint could all end within the same long search.
const MIN_PARTIAL_ADVICE_NODES: u64 = 40_000;

/// The first move of a win that the guide has found by threats, and perhaps by a few quiet moves.
#[derive(Clone, Copy)]
pub(crate) struct Hint {
    pub point: Point,
    /// Whether the win has too many replies to be confirmed quickly, as it has after a quiet move.
    pub is_large: bool,
}

/// Chooses the moves that the search tries. Its mistakes cost time, but never give a wrong result.
pub(crate) trait Guide: Send {
    /// Picks the best of `moves`, which are in reading order. Returns the expected line of play
    /// from that move, and the mover's score.
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)>;

    /// Looks for a win by `attacker`, who is to move on `grid`, and keeps the hints for all of it. The
    /// grid began as the board of `root`, which is the same in every call.
    fn find_hints(&mut self, root: &Position, grid: &Grid, attacker: Mark, meter: &mut Meter);

    /// Goes on with one long search for a win by the mover of `root`, which tries every threat. Returns
    /// whether it has found one, or fails if more nodes could still help. The win's hints are kept.
    fn try_all_threats(
        &mut self,
        root: &Position,
        max_bytes: usize,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget>;

    /// The hint that an earlier search has kept. A win by fours alone needs no hint, and has none.
    fn known_hint(&self, grid: &Grid, attacker: Mark) -> Option<Hint>;
}

#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub point: Point,
    pub reply: Option<Point>,
    /// The score for the side to move.
    pub score: i32,
    nodes: u64,
}

/// The guide's answers so far, by a hash of the question. All threads share them.
#[derive(Default)]
pub(super) struct AdviceCache {
    known: FxHashMap<u64, Advice>,
    /// The nodes of each search for a hint that found none.
    failures: FxHashMap<u64, u64>,
}

/// Asks one thread's guide, and caches the answers. Without a guide there is no advice.
pub(super) struct Adviser<'a> {
    root: &'a Position,
    guide: Option<&'a mut dyn Guide>,
    journal: Option<&'a Journal>,
    pub cache: Arc<Mutex<AdviceCache>>,
    /// The nodes that the cache hits originally cost. They are counted again, so that a search that
    /// resumes from a checkpoint takes the same path.
    pub recalled_nodes: u64,
}

impl<'a> Adviser<'a> {
    pub fn new(root: &'a Position, journal: Option<&'a Journal>) -> Self {
        Adviser {
            root,
            guide: None,
            journal,
            cache: Arc::default(),
            recalled_nodes: 0,
        }
    }

    /// An adviser that shares this one's cache.
    pub fn with_guide(&self, guide: &'a mut dyn Guide) -> Self {
        Adviser {
            guide: Some(guide),
            cache: self.cache.clone(),
            ..Adviser::new(self.root, self.journal)
        }
    }

    /// Asks for the best of `moves`, which are in ascending order, by a search of about `nodes`.
    pub fn ask(
        &mut self,
        grid: &Grid,
        mover: Mark,
        moves: &[Point],
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<Option<Advice>, OutOfBudget> {
        let Some(guide) = self.guide.as_mut().filter(|_| !moves.is_empty()) else {
            return Ok(None);
        };
        let key = question_key(grid, mover, moves, nodes);
        let known = self.cache.lock().known.get(&key).copied();
        if let Some(known) = known.filter(|known| moves.contains(&known.point)) {
            self.recalled_nodes = self.recalled_nodes.saturating_add(known.nodes);
            return meter.tick().map(|()| Some(known));
        }
        let position = position(self.root, grid, mover);
        let cells: Vec<Cell> = moves.iter().map(|&point| grid.cell(point)).collect();
        let before = meter.nodes();
        let found = meter.capped(nodes, |meter| guide.advise(&position, &cells, meter));
        let ending = end_question(grid, meter);
        let advice = found.and_then(|(line, score)| {
            let mut points = line.iter().map(|&cell| grid.point(cell));
            Some(Advice {
                point: points.next().filter(|point| moves.contains(point))?,
                reply: points.next(),
                score,
                nodes: meter.nodes() - before,
            })
        });
        if let Some(advice) = advice
            && (ending.is_ok() || advice.nodes >= MIN_PARTIAL_ADVICE_NODES)
        {
            self.save(key, advice);
        }
        ending.map(|()| advice)
    }

    /// Asks for a hint for `mover`, by a search of about `nodes`.
    pub fn ask_for_hint(
        &mut self,
        grid: &Grid,
        mover: Mark,
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<Option<Hint>, OutOfBudget> {
        if let Some(known) = self
            .large_hint(grid, mover)
            .or_else(|| self.known_hint(grid, mover))
        {
            return Ok(Some(known));
        }
        let Some(guide) = &mut self.guide else {
            return Ok(None);
        };
        let key = question_key(grid, mover, &[], nodes);
        if let Some(&spent) = self.cache.lock().failures.get(&key) {
            self.recalled_nodes = self.recalled_nodes.saturating_add(spent);
            return meter.tick().map(|()| None);
        }
        let before = meter.nodes();
        meter.capped(nodes, |meter| {
            guide.find_hints(self.root, grid, mover, meter)
        });
        let ending = meter.tick().and_then(|()| meter.check());
        let (hint, spent) = (self.known_hint(grid, mover), meter.nodes() - before);
        match hint {
            Some(hint) if hint.is_large => self.save_large_hint(grid, mover, hint.point),
            None if ending.is_ok() || spent >= MIN_PARTIAL_ADVICE_NODES => {
                self.cache.lock().failures.insert(key, spent);
                if let Some(journal) = self.journal {
                    journal.note(Kind::Advice, [key, spent].map(|n| Token::Set(n.into())));
                }
            }
            _ => {}
        }
        ending.map(|()| hint)
    }

    /// Asks whether the mover of the root wins by threats. Such a win is surer than the hints so far, so
    /// those are forgotten.
    pub fn ask_for_all_threats(
        &mut self,
        max_bytes: usize,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let Some(guide) = &mut self.guide else {
            return Ok(false);
        };
        let wins = guide.try_all_threats(self.root, max_bytes, meter)?;
        if wins {
            // Only a saved hint has no nodes.
            self.cache.lock().known.retain(|_, advice| advice.nodes > 0);
        }
        Ok(wins)
    }

    /// Records a hint whose win is left to the tree, so that no thread or later run looks for it again.
    pub fn save_large_hint(&self, grid: &Grid, mover: Mark, point: Point) {
        let advice = Advice {
            point,
            reply: None,
            score: SURE_SCORE,
            nodes: 0,
        };
        self.save(question_key(grid, mover, &[], 0), advice);
    }

    fn large_hint(&self, grid: &Grid, mover: Mark) -> Option<Hint> {
        let key = question_key(grid, mover, &[], 0);
        Some(Hint {
            point: self.cache.lock().known.get(&key)?.point,
            is_large: true,
        })
    }

    fn save(&self, key: u64, advice: Advice) {
        self.cache.lock().known.insert(key, advice);
        if let Some(journal) = self.journal {
            journal.note(Kind::Advice, advice.note(key));
        }
    }

    /// The hint that the guide has for `mover` without a new search, if its move is legal.
    pub fn known_hint(&self, grid: &Grid, mover: Mark) -> Option<Hint> {
        let hint = self.guide.as_ref()?.known_hint(grid, mover)?;
        (grid.is_free(hint.point) && grid.allows(hint.point, mover)).then_some(hint)
    }
}

impl AdviceCache {
    pub fn bytes(&self) -> usize {
        2 * self.known.capacity() * size_of::<(u64, Advice)>()
            + 2 * self.failures.capacity() * size_of::<(u64, u64)>()
    }

    /// Restores a cached answer from a checkpoint: either advice or a failed search for a hint.
    pub fn restore(&mut self, tokens: &[Token]) {
        use Token::{Number, Set};
        if let &[Set(key), Set(spent)] = tokens {
            self.failures.insert(key as u64, u64::from(spent as u32));
        }
        if let &[
            Set(key),
            Number(point),
            Number(reply),
            Number(score),
            Set(nodes),
        ] = tokens
            && let Some(point) = Point::from_bits(point)
        {
            let advice = Advice {
                point,
                reply: Point::from_bits(reply),
                score: score.cast_signed().into(),
                nodes: u64::from(nodes as u32),
            };
            self.known.insert(key as u64, advice);
        }
    }
}

fn position(root: &Position, grid: &Grid, mover: Mark) -> Position {
    let mut board = root.board().clone();
    for point in grid.played() {
        if let Some(mark) = grid.mark_at(point) {
            board
                .place(grid.cell(point), mark)
                .expect("the grid began as this board");
        }
    }
    Position::new(board, mover)
}

/// Checkpoints store this key, so it cannot use the standard hasher, which may change.
fn question_key(grid: &Grid, mover: Mark, moves: &[Point], nodes: u64) -> u64 {
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let words = moves.iter().map(|point| u64::from(point.to_bits()));
    words.chain([nodes]).fold(grid.hash(mover), |key, word| {
        (key ^ word).wrapping_mul(MULTIPLIER).rotate_left(32)
    })
}

/// Charges for setting up the guide's board. Fails if the budget has cut the answer short.
fn end_question(grid: &Grid, meter: &mut Meter) -> Result<(), OutOfBudget> {
    meter.charge(1 + grid.size() as u64 / 4)?;
    meter.check()
}

impl Advice {
    fn note(self, key: u64) -> [Token; 5] {
        [
            Token::Set(key.into()),
            Token::Number(self.point.to_bits()),
            Token::Number(self.reply.map_or(0, Point::to_bits)),
            Token::Number(self.score as u16),
            Token::Set(self.nodes.into()),
        ]
    }
}
