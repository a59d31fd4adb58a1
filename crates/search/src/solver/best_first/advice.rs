//! What the best-first search is told, and does not trust.

use crate::budget::{Meter, Spent};
use crate::eval::patterns::{Grid, Point};
use crate::solver::journal::{Journal, Kind, Token};
use std::collections::HashMap;
use tictactoe_rules::{Cell, Mark, Position};

/// A guide's scores run from minus this to this, and are that far out for a sure result.
pub(crate) const SURE: i32 = 1200;
/// The score of a win that the guide has seen to its end, less something for each move.
pub(crate) const FORCED: i32 = 2400;

/// Advice that the budget cuts short is kept from this many nodes on. Otherwise short runs from a
/// checkpoint could all end within the same long search.
const ENOUGH_NODES: u64 = 40_000;

/// By the hash of a position, the attacker's move there.
pub(crate) type Hints = HashMap<u64, Point>;

/// It chooses what the search tries. Its mistakes cost time, and never give a wrong result.
pub(crate) trait Guide {
    /// The expected play from the best of `moves`, which are in reading order, and the mover's score.
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)>;

    /// The moves of a win by threats for the mover, in freestyle.
    fn find_threats(&mut self, position: &Position, meter: &mut Meter) -> Option<Hints>;
}

#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub point: Point,
    pub reply: Option<Point>,
    /// For the mover.
    pub score: i32,
    nodes: u64,
}

/// Asks the guide, and remembers the answers.
pub(super) struct Adviser<'a> {
    root: &'a Position,
    guide: &'a mut dyn Guide,
    journal: Option<&'a Journal>,
    /// By a hash of the question.
    known: HashMap<u64, Advice>,
    /// The same for the searches for threats that found nothing, with their nodes.
    failures: HashMap<u64, u64>,
    /// What the remembered advice that was used had cost. Counting that again makes a search that
    /// goes on from a checkpoint take the same way.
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

    /// The best of `moves` for `mover`, which are in rising order, by a search of about `nodes`.
    pub fn ask(
        &mut self,
        grid: &Grid,
        mover: Mark,
        moves: &[Point],
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<Option<Advice>, Spent> {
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
            && (ending.is_ok() || advice.nodes >= ENOUGH_NODES)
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
    ) -> Result<Option<Hints>, Spent> {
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

    /// Takes back a note that it has written: of a search for threats that failed, or of advice.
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

/// A checkpoint holds it, so it must not change with the compiler, as the standard hasher may.
fn question_key(grid: &Grid, mover: Mark, moves: &[Point], nodes: u64) -> u64 {
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let words = moves.iter().map(|point| u64::from(point.to_bits()));
    words.chain([nodes]).fold(grid.hash(mover), |key, word| {
        (key ^ word).wrapping_mul(SCATTER).rotate_left(32)
    })
}

/// Counts the setting up of the guide's board. It fails if the budget has cut the answer short.
fn end_question(grid: &Grid, meter: &mut Meter) -> Result<(), Spent> {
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
