//! Move suggestions for the best-first search, which verifies everything that it is told.
//! `mod.rs` defines the terms.

use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{Grid, Point};
use crate::solver::journal::{Journal, Kind, Token};
use std::collections::HashMap;
use tictactoe_rules::{Cell, Mark, Position};

/// The score of a position that the guide is sure to win. Only a win or a loss that it has searched
/// to the end scores further from 0.
pub(crate) const SURE_SCORE: i32 = 1200;
/// The score of a win that the guide has searched to its end. Each move of the win lowers it.
pub(crate) const FORCED_SCORE: i32 = 2400;

/// Advice that the budget cuts short is still saved if it took this many nodes. Otherwise short
/// runs from a checkpoint could all end within the same long search.
const MIN_PARTIAL_ADVICE_NODES: u64 = 40_000;

/// The attacker's move in each position of a win, by the position's hash.
pub(crate) type ThreatMoves = HashMap<u64, Point>;

/// Chooses the moves that the search tries. Its mistakes cost time, but never give a wrong result.
pub(crate) trait Guide {
    /// Picks the best of `moves`, which are in reading order. Returns the expected line of play
    /// from that move, and the mover's score.
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)>;

    /// The moves of a win by threats for the mover, in freestyle.
    fn find_threats(&mut self, position: &Position, meter: &mut Meter) -> Option<ThreatMoves>;
}

#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub point: Point,
    pub reply: Option<Point>,
    /// The score for the side to move.
    pub score: i32,
    nodes: u64,
}

/// Asks the guide, and caches the answers.
pub(super) struct Adviser<'a> {
    root: &'a Position,
    guide: &'a mut dyn Guide,
    journal: Option<&'a Journal>,
    /// The cached advice, by a hash of the question.
    known: HashMap<u64, Advice>,
    /// The nodes of each search for threats that found nothing, by a hash of the question.
    failures: HashMap<u64, u64>,
    /// The nodes that the cache hits originally cost. They are counted again, so that a search that
    /// resumes from a checkpoint takes the same path.
    pub recalled_nodes: u64,
}

impl<'a> Adviser<'a> {
    pub fn new(root: &'a Position, guide: &'a mut dyn Guide, journal: Option<&'a Journal>) -> Self {
        Adviser {
            root,
            guide,
            journal,
            known: HashMap::new(),
            failures: HashMap::new(),
            recalled_nodes: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        2 * self.known.capacity() * size_of::<(u64, Advice)>()
            + 2 * self.failures.capacity() * size_of::<(u64, u64)>()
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
        if moves.is_empty() {
            return Ok(None);
        }
        let key = question_key(grid, mover, moves, nodes);
        if let Some(&known) = self.known.get(&key)
            && moves.contains(&known.point)
        {
            self.recalled_nodes = self.recalled_nodes.saturating_add(known.nodes);
            return meter.tick().map(|()| Some(known));
        }
        let position = self.position(grid, mover);
        let cells: Vec<Cell> = moves.iter().map(|&point| grid.cell(point)).collect();
        let before = meter.nodes();
        let found = meter.capped(nodes, |meter| self.guide.advise(&position, &cells, meter));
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
            self.known.insert(key, advice);
            if let Some(journal) = self.journal {
                journal.note(Kind::Advice, advice.note(key));
            }
        }
        ending.map(|()| advice)
    }

    /// A win by threats for `mover`, by a search of about `nodes`.
    pub fn ask_for_threats(
        &mut self,
        grid: &Grid,
        mover: Mark,
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<Option<ThreatMoves>, OutOfBudget> {
        let key = question_key(grid, mover, &[], nodes);
        if let Some(&spent) = self.failures.get(&key) {
            self.recalled_nodes = self.recalled_nodes.saturating_add(spent);
            return meter.tick().map(|()| None);
        }
        let position = self.position(grid, mover);
        let before = meter.nodes();
        let hints = meter.capped(nodes, |meter| self.guide.find_threats(&position, meter));
        end_question(grid, meter)?;
        if hints.is_none() {
            let spent = meter.nodes() - before;
            self.failures.insert(key, spent);
            if let Some(journal) = self.journal {
                journal.note(Kind::Advice, [key, spent].map(|n| Token::Set(n.into())));
            }
        }
        Ok(hints)
    }

    fn position(&self, grid: &Grid, mover: Mark) -> Position {
        let mut board = self.root.board().clone();
        for point in grid.played() {
            if let Some(mark) = grid.mark_at(point) {
                board
                    .place(grid.cell(point), mark)
                    .expect("the grid began as this board");
            }
        }
        Position::new(board, mover)
    }

    /// Restores a cached answer from a checkpoint: either advice or a failed search for threats.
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
