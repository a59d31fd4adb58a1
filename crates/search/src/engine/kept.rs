//! Tables that outlive their engine, for a host that makes a new engine for each move.

use super::search::TranspositionTable;
use super::{Engine, Level};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tictactoe_rules::{Board, Position};

/// The tables of the last few games in which an engine moved.
pub struct KeptTables {
    most: usize,
    /// Each with the board that it was last used on, the oldest first.
    tables: Mutex<Vec<(Board, TranspositionTable)>>,
}

impl KeptTables {
    pub const fn new(most: usize) -> KeptTables {
        KeptTables {
            most,
            tables: Mutex::new(Vec::new()),
        }
    }

    /// Runs `work` with the table of the game that led to `position`, and keeps it for the next move.
    pub fn lend<T>(
        &self,
        engine: &mut Engine,
        position: &Position,
        work: impl FnOnce(&mut Engine) -> T,
    ) -> T {
        // The weaker levels start afresh for each move.
        if engine.level != Level::Best {
            return work(engine);
        }
        let board = position.board();
        if let Some(table) = self.take(board) {
            engine.table = table;
        }
        let result = work(engine);
        if engine.table.is_in_use() {
            let mut tables = self.lock();
            tables.push((board.clone(), std::mem::take(&mut engine.table)));
            if tables.len() > self.most {
                tables.remove(0);
            }
        }
        result
    }

    pub fn clear(&self) {
        self.lock().clear();
    }

    fn take(&self, board: &Board) -> Option<TranspositionTable> {
        let mut tables = self.lock();
        let place = tables
            .iter()
            .rposition(|(earlier, _)| leads_to(earlier, board))?;
        Some(tables.remove(place).1)
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Board, TranspositionTable)>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether a move, or a move and its answer, makes `later` of `earlier`.
fn leads_to(earlier: &Board, later: &Board) -> bool {
    earlier.shape() == later.shape()
        && matches!(
            earlier.empty_count().checked_sub(later.empty_count()),
            Some(1 | 2)
        )
        && earlier
            .marks()
            .all(|(cell, mark)| later.get(cell) == Some(mark))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use tictactoe_rules::{Cell, Mark, Shape};

    fn engine() -> Engine {
        Engine::new(Level::Best, 1).with_budget(Budget::unlimited().with_nodes(5_000))
    }

    /// A quiet opening, with its first mark in this column.
    fn opening(col: usize) -> Position {
        let mut position =
            Position::start(Shape::new(15, 15).unwrap().with_line(5).unwrap(), Mark::X);
        for cell in [Cell::new(1, col), Cell::new(2, col + 1)] {
            position.play(cell).unwrap();
        }
        position
    }

    #[test]
    fn a_new_engine_with_a_kept_table_searches_as_the_old_one_would() {
        let (kept, mut steady) = (KeptTables::new(2), engine());
        let mut position = opening(2);
        let mut differs_from_a_fresh_one = false;
        for _ in 0..6 {
            let (mut lent, mut fresh) = (engine(), engine());
            steady.rng = engine().rng;
            let cell = kept.lend(&mut lent, &position, |engine| engine.choose(&position));
            assert_eq!(cell, steady.choose(&position));
            assert_eq!(lent.last_search(), steady.last_search());
            fresh.choose(&position);
            differs_from_a_fresh_one |= fresh.last_search() != steady.last_search();
            position.play(cell.unwrap()).unwrap();
        }
        assert!(differs_from_a_fresh_one);
    }

    #[test]
    fn only_the_last_games_keep_their_tables() {
        let kept = KeptTables::new(2);
        let next = [1, 5, 9].map(|col| {
            let position = opening(col);
            let cell = kept.lend(&mut engine(), &position, |engine| engine.choose(&position));
            position.after(cell.unwrap()).unwrap()
        });
        assert_eq!(
            next.map(|position| kept.take(position.board()).is_some()),
            [false, true, true]
        );
    }
}
