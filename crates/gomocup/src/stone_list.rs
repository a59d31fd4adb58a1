//! A command that is followed by one stone on each line, up to `DONE`.

use super::stones::{OWN, Stones, THEIRS, is_pass, numbers};
use std::time::Instant;
use tictactoe_rules::{Cell, Mark};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListKind {
    /// `BOARD`
    Move,
    /// `YXBOARD`
    SetUp,
    /// `SWAP2BOARD`, whose stones have no owner.
    Swap2,
}

pub(super) struct StoneList {
    pub kind: ListKind,
    pub began: Instant,
    /// The new board, or the first thing that is wrong with it.
    pub stones: Result<Stones, String>,
    pub order: Vec<Cell>,
}

impl StoneList {
    pub fn add(&mut self, line: &str) {
        if let Err(problem) = self.try_add(line) {
            self.stones = Err(problem);
        }
    }

    fn try_add(&mut self, line: &str) -> Result<(), String> {
        let stones = self.stones.as_mut().map_err(|problem| problem.clone())?;
        if self.kind != ListKind::Swap2
            && let Some((cell, who)) = line.rsplit_once(',')
            && is_pass(cell)
        {
            let [who] = numbers(who, "1 or 2")?;
            return stones.play(None, owner_of(who)?);
        }
        let (pair, owner) = if self.kind == ListKind::Swap2 {
            (numbers(line, "x,y or DONE")?, stones.to_move)
        } else {
            let [first, second, who] = numbers(line, "x,y,who or DONE")?;
            ([first, second], owner_of(who)?)
        };
        let cell = stones.axes.cell(pair);
        stones.add(cell, owner)?;
        self.order.push(cell);
        Ok(())
    }
}

fn owner_of(who: usize) -> Result<Mark, String> {
    match who {
        1 => Ok(OWN),
        2 => Ok(THEIRS),
        _ => Err(format!(
            "a stone is 1 or 2, not {who}: the continuous game is not supported"
        )),
    }
}
