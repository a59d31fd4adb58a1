//! Wins that can always be found again. If a position has one, then so has the position after its
//! move and any reply, whatever the budget and whichever engine is asked. Only such a win is worth
//! leaving the Erdős–Selfridge bound for.
//! `solver/mod.rs` defines the bound and live cells, and `eval/patterns/mod.rs` defines a four.

use crate::budget::{Budget, Meter};
use crate::solver::{Query, exact};
use tictactoe_rules::{Board, Cell, Mark, Position};

/// The maximum number of fours that are tried.
const MAX_FOURS: usize = 2_000;
const TABLE_BYTES: usize = 8 << 20;

/// The move of a sure win in an unfinished freestyle position, `preferred` if that is one.
pub(super) fn sure_win(position: &Position, preferred: Cell) -> Option<Cell> {
    let budget = Budget::unlimited().with_memory(TABLE_BYTES);
    let Some(solver) = exact(position, &budget).filter(|solver| solver.is_quick()) else {
        return run_of_fours(position, preferred, MAX_FOURS);
    };
    // The number of live cells only falls, so every later position qualifies for this search too.
    // It runs without a limit, so its answer cannot depend on the budget.
    let ask = |after| {
        let query = Query::win_of(position.turn(), after);
        let answer = solver.ask(query, &mut Meter::start(&budget)).ok();
        answer.filter(|answer| answer.attacker_wins)
    };
    let found = ask(None)?.cell?;
    let is_as_good = position
        .after(preferred)
        .is_ok_and(|after| match after.outcome() {
            Some(_) => after.board().winner().is_some(),
            None => ask(Some(preferred)).is_some(),
        });
    Some(if is_as_good { preferred } else { found })
}

/// Finds a win by continuous fours. The search has no table, and its order depends only on the
/// position. So the search of the next position is a part of this one, and fits the same limit.
fn run_of_fours(position: &Position, preferred: Cell, max_fours: usize) -> Option<Cell> {
    let search = || Fours {
        board: position.board().clone(),
        attacker: position.turn(),
        left: max_fours,
    };
    if search().wins_by(preferred) {
        return Some(preferred);
    }
    search().first_move()
}

struct Fours {
    board: Board,
    attacker: Mark,
    left: usize,
}

impl Fours {
    fn first_move(&mut self) -> Option<Cell> {
        if let Some(&cell) = self.board.winning_moves(self.attacker).first() {
            return Some(cell);
        }
        let threes = self.board.lines_lacking(self.attacker, 2).into_iter();
        let mut gaps: Vec<usize> = threes.flat_map(|line| self.board.gaps(line)).collect();
        gaps.sort_unstable();
        gaps.dedup();
        let shape = self.board.shape();
        let mut cells = gaps.into_iter().map(|gap| shape.cell(gap));
        cells.find(|&cell| self.wins_by(cell))
    }

    fn wins_by(&mut self, cell: Cell) -> bool {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if self.left == 0 {
            return false;
        }
        self.left -= 1;
        self.with_move(cell, attacker, |search| {
            let board = &search.board;
            match board.winning_moves(attacker)[..] {
                _ if board.winner().is_some() => true,
                _ if !board.winning_moves(defender).is_empty() => false,
                [] => false,
                [block] => {
                    search.with_move(block, defender, |search| search.first_move().is_some())
                }
                _ => true,
            }
        })
    }

    fn with_move(&mut self, cell: Cell, mark: Mark, wins: impl FnOnce(&mut Fours) -> bool) -> bool {
        self.board.place(cell, mark).expect("the cell is empty");
        let wins = wins(self);
        self.board.remove(cell);
        wins
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::RngExt;
    use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
    use tictactoe_rules::{Outcome, Shape};

    /// A full-line game in which x has most of some lines, and o of a few others.
    fn late_position(rng: &mut ChaCha8Rng) -> Position {
        let side = rng.random_range(5..=10);
        let shape = Shape::new(side, side).unwrap();
        let mut board = Board::empty(shape);
        for line in shape.lines() {
            let mark = match rng.random_range(0..10) {
                0..5 => Mark::X,
                5 => Mark::O,
                _ => continue,
            };
            for cell in line.cells(shape) {
                let is_placed = rng.random_bool(0.6) && board.place(cell, mark).is_ok();
                if is_placed && !board.winning_moves(mark).is_empty() {
                    board.remove(cell);
                }
            }
        }
        Position::new(board, Mark::X)
    }

    /// Follows `find` to the end. Each position on the way must have a win after every reply.
    fn plies_won(mut position: Position, find: impl Fn(&Position, Cell) -> Option<Cell>) -> usize {
        let find = |position: &Position| find(position, position.legal_moves().next().unwrap());
        let mut plies = 0;
        while let Some(cell) = find(&position) {
            position.play(cell).unwrap();
            if position.outcome() == Some(Outcome::Win(Mark::X)) {
                return plies + 1;
            }
            for reply in position.legal_moves() {
                let next = position.after(reply).unwrap();
                assert!(next.outcome().is_none() && find(&next).is_some(), "{next}");
            }
            let block = position.board().obvious_move(Mark::O);
            let reply = block.or(position.legal_moves().next()).unwrap();
            position.play(reply).unwrap();
            plies += 2;
        }
        0
    }

    #[test]
    fn a_sure_win_is_found_again_after_every_reply() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let (mut long_wins, mut long_runs) = (0, 0);
        for round in 0..300 {
            let position = late_position(&mut rng);
            // The limit is low enough to be reached, which tests that the next search stays within
            // it.
            let few_fours = |position: &Position, cell| run_of_fours(position, cell, 2 + round % 8);
            long_runs += usize::from(plies_won(position.clone(), few_fours) >= 5);
            long_wins += usize::from(plies_won(position, sure_win) >= 5);
        }
        assert!(
            long_runs >= 10 && long_wins > long_runs,
            "{long_runs} {long_wins}"
        );
    }
}
