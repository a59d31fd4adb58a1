//! Playing for a win in a proven draw, by leaving the opponent as many losing replies as possible.

use crate::budget::{Budget, Meter};
use crate::solver::{Portfolio, Query, Value, exact};
use tictactoe_rules::{Cell, Position};

/// How many drawing moves are compared.
const CANDIDATES: usize = 6;
/// The nodes for judging one reply.
const REPLY_NODES: u64 = 500;

/// Among the first few of `cells` that are proven to keep the draw, picks the one with the most
/// losing replies. If counting replies is too slow, it picks the first.
pub(super) fn best_drawing_move(
    portfolio: &mut Portfolio,
    position: &Position,
    cells: &[Cell],
    budget: &Budget,
    meter: &mut Meter,
) -> Option<Cell> {
    let mut best = None;
    let mut most_traps = 0;
    let mut compared = 0;
    for &cell in cells {
        let value = meter.share(0.3, |meter| portfolio.solve_move(cell, meter));
        if value == Value::Draw {
            if !portfolio.is_quick() {
                return Some(cell);
            }
            let traps = losing_replies(position, cell, budget, meter);
            if best.is_none() || traps > most_traps {
                best = Some(cell);
                most_traps = traps;
            }
            compared += 1;
        }
        if compared == CANDIDATES || (best.is_some() && meter.check().is_err()) {
            break;
        }
    }
    best
}

/// How many replies to `cell` are quickly proven to lose.
fn losing_replies(position: &Position, cell: Cell, budget: &Budget, meter: &mut Meter) -> usize {
    let Ok(next) = position.after(cell) else {
        return 0;
    };
    // There is no trap if x has to pass, or after a threat that anyone would block.
    let has_obvious_reply = next.board().obvious_move(next.turn()).is_some();
    if next.outcome().is_some() || next.turn() == position.turn() || has_obvious_reply {
        return 0;
    }
    let Some(solver) = exact(&next, budget) else {
        return 0;
    };
    let loses = |&reply: &Cell| {
        let query = Query::win_of(position.turn(), Some(reply));
        let answer = meter.capped(REPLY_NODES, |meter| solver.ask(query, meter));
        answer.is_ok_and(|answer| answer.attacker_wins)
    };
    next.legal_moves().filter(loses).count()
}
