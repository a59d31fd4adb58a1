//! The wins of the positions that have been proven, which all threads share.
//! `mod.rs` defines win and needs.

use super::leaves::LeafSearch;
use super::plans::{BLOCK_BYTES, Win};
use crate::eval::patterns::{Grid, Point};
use crate::solver::journal::{Kind, Token};
use rustc_hash::FxHashMap;
use tictactoe_rules::Mark;

/// The marks that the search has added to its root position.
type AddedMarks = Box<[(Point, Option<Mark>)]>;

/// Positions are found by hash, so each win is tested before it is used.
#[derive(Default)]
pub(super) struct KnownWins {
    /// A win in freestyle holds wherever its needs are met.
    pub with_strategy: FxHashMap<u64, Win>,
    /// Any other win holds only with exactly the same marks.
    with_marks: FxHashMap<u64, (Win, AddedMarks)>,
    block_bytes: usize,
}

impl KnownWins {
    pub fn bytes(&self) -> usize {
        2 * self.with_strategy.capacity() * size_of::<(u64, Win)>()
            + 2 * self.with_marks.capacity() * size_of::<(u64, (Win, AddedMarks))>()
            + self.block_bytes
    }
}

impl LeafSearch<'_> {
    /// The win that is known here, with `attacker` to move.
    pub fn recall(&mut self, attacker: Mark) -> Option<Win> {
        let hash = self.grid().hash(attacker);
        if self.strategies.is_some() {
            let win = *self.wins.lock().with_strategy.get(&hash)?;
            return self.works(attacker, win).then_some(win);
        }
        let wins = self.wins.lock();
        let (win, marks) = wins.with_marks.get(&hash)?;
        has_exactly(self.grid(), marks).then_some(*win)
    }

    /// Records a win of this position. In freestyle it also becomes a template.
    pub fn remember(&mut self, attacker: Mark, win: Win) -> Win {
        let grid = &self.threats.grid;
        let hash = grid.hash(attacker);
        let Some(strategies) = &mut self.strategies else {
            let marks: AddedMarks = (grid.played().map(|p| (p, grid.mark_at(p)))).collect();
            let mut wins = self.wins.lock();
            wins.block_bytes += size_of_val(&marks[..]) + BLOCK_BYTES;
            wins.with_marks.insert(hash, (win, marks));
            return win;
        };
        strategies.add_template(win);
        self.wins.lock().with_strategy.insert(hash, win);
        if let Some((journal, step)) = self.journal.zip(strategies.step(win.strategy)) {
            let point = Token::Number(win.point.to_bits());
            journal.note(
                Kind::Won,
                [Token::Set(hash.into()), point, Token::Step(step)],
            );
        }
        win
    }
}

fn has_exactly(grid: &Grid, marks: &[(Point, Option<Mark>)]) -> bool {
    let is_there = |&(point, mark): &(Point, Option<Mark>)| grid.mark_at(point) == mark;
    marks.len() == grid.played().len() && marks.iter().all(is_there)
}
