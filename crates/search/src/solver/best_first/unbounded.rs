//! The first player's win on the unbounded board. `docs/proofs.md` says why the checker can confirm it
//! on a finite one, and `mod.rs` defines the terms.
//!
//! A pass stands for a move anywhere, and at worst all such moves fall on one *far line*. So that line
//! has one empty cell fewer for each mark that x is ahead, and a strategy's needs have to allow for it.

use super::{BestFirst, Guide, ProvenWin, StopReason};
use crate::budget::{Budget, Meter};
use crate::solver::journal::Journal;
use crate::solver::{Solution, UnsolvedReason, Value};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use tictactoe_rules::{Cell, Mark, Position, Shape};

/// The lines for which a win is looked for. A longer one is thought to be a draw, and is known to be from 8.
pub const UNBOUNDED_LINES: RangeInclusive<usize> = 3..=5;

/// These are in lengths of a line: the side of the board that is searched, the row and column of x's
/// first move, and the distance of the reply that stands for all distant ones.
const SIDE: usize = 12;
const FIRST_MOVE: usize = 4;
const FAR: usize = 5;
/// The threads are joined after this many nodes each, so that none goes on with a finished reply.
const NODES_PER_TURN: u64 = 100_000;

/// The board that stands for the unbounded one, after x's first move. `line` must be one of
/// [`UNBOUNDED_LINES`].
pub fn unbounded_start(line: usize) -> Option<Position> {
    let side = UNBOUNDED_LINES.contains(&line).then_some(SIDE * line)?;
    let shape = Shape::new(side, side).ok()?.with_line(line).ok()?;
    Position::start(shape, Mark::X)
        .after(first_move(shape))
        .ok()
}

fn first_move(shape: Shape) -> Cell {
    Cell::new(FIRST_MOVE * shape.line(), FIRST_MOVE * shape.line())
}

/// x's win after each of o's first moves that the proof needs.
pub(crate) struct Answers(Vec<(Cell, ProvenWin)>);

/// `start` must be from [`unbounded_start`].
pub(crate) fn solve<'a>(
    start: &'a Position,
    budget: &Budget,
    guides: Vec<&'a mut dyn Guide>,
    journal: Option<&'a Journal>,
) -> (Solution, Option<Answers>) {
    let meter = &mut Meter::start(budget);
    // Of 32 parts of the memory the guides have 5.
    let search = BestFirst::on_board(start, guides, journal, budget.memory() / 32 * 24, true);
    let found = UnboundedSearch { search, budget }.run(start.shape(), meter);
    let solution = Solution {
        value: if found.is_ok() {
            Value::Win
        } else {
            Value::Unknown
        },
        cell: None,
        nodes: meter.nodes(),
        reason: found.as_ref().err().copied(),
    };
    (solution, found.ok())
}

struct UnboundedSearch<'a, 'b> {
    search: BestFirst<'a>,
    budget: &'b Budget,
}

impl UnboundedSearch<'_, '_> {
    fn run(&mut self, shape: Shape, meter: &mut Meter) -> Result<Answers, UnsolvedReason> {
        let (first, line) = (first_move(shape), shape.line());
        // The distant reply comes first, while no template uses the cells between the two marks.
        let far = Cell::new(first.row, first.col + FAR * line);
        let win = self.win_after(far, meter)?;
        let spare = self.widest_gap(&win, first.col..=far.col).checked_sub(line);
        let nearest_far = FAR * line - spare.ok_or(UnsolvedReason::NoWinFound)?;
        let mut answers = vec![(far, win)];
        for right in 1..nearest_far {
            for down in 0..=right {
                let reply = Cell::new(first.row + down, first.col + right);
                answers.push((reply, self.win_after(reply, meter)?));
            }
        }
        Ok(Answers(answers))
    }

    fn win_after(&mut self, reply: Cell, meter: &mut Meter) -> Result<ProvenWin, UnsolvedReason> {
        for worker in &mut self.search.workers {
            let worker = worker.get_mut();
            let grid = worker.search.leaves.grid();
            let first = first_move(grid.shape);
            // All distant replies get the same move, so that their wins can share templates.
            let is_distant = reply.col >= first.col + grid.shape.line();
            let away = grid.point(Cell::new(first.row - 1, first.col - 1));
            worker.start_after(grid.point(reply), is_distant.then_some(away));
        }
        loop {
            match self.search.work(NODES_PER_TURN, meter) {
                Ok(win) => return Ok(win),
                Err(StopReason::Paused) if meter.check().is_ok() => {}
                Err(stop) => return Err(stop.reason(self.budget, meter)),
            }
        }
    }

    /// The greatest distance between two neighbours among the ends of `columns` and those of them that
    /// `win` uses.
    fn widest_gap(&mut self, win: &ProvenWin, columns: RangeInclusive<usize>) -> usize {
        let leaves = &mut self.search.workers[0].get_mut().search.leaves;
        let strategies = leaves.strategies.as_mut().expect("the rule is freestyle");
        let points = strategies.points_used(win.strategy).into_iter();
        let cells = points
            .map(|point| leaves.grid().cell(point))
            .chain(win.first);
        let mut used: Vec<usize> = cells.map(|cell| cell.col).collect();
        used.retain(|column| columns.contains(column));
        used.extend([*columns.start(), *columns.end()]);
        used.sort_unstable();
        let gaps = used.windows(2).map(|pair| pair[1] - pair[0]);
        gaps.max().unwrap_or(0)
    }
}

impl Answers {
    /// Writes the claim and its steps as text. `journal` must be that of the search.
    pub fn write(
        &self,
        start: &Position,
        journal: &Journal,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let wins = self.0.iter().map(|(_, win)| win.first.zip(win.step));
        let wins: Option<Vec<_>> = wins.collect();
        let wins = wins.ok_or_else(|| io::Error::other("the steps were not kept"))?;
        let (moves, steps): (Vec<_>, Vec<_>) = wins.into_iter().unzip();
        writeln!(out, "claim x wins {start}")?;
        let numbers = journal.export(&steps, out)?;
        write!(out, "by unbounded")?;
        for (((reply, _), cell), number) in self.0.iter().zip(moves).zip(numbers) {
            let [reply, cell] = [*reply, cell].map(|cell| start.shape().index(cell));
            write!(out, " {reply} {cell} {number}")?;
        }
        writeln!(out)
    }
}
