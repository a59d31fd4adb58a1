//! Move ordering: the TT move first, and the rest by policy and history.

use super::params::{HISTORY_DIVISOR, MAX_HISTORY, history_bonus};
use super::state::SearchState;
use crate::eval::patterns::Point;
use crate::rules::Mark;
use std::ops::Range;

/// Above every sum of policy and history.
const TT_MOVE_SCORE: i32 = 30_000;

/// A move with its ordering score, packed so that the greater integer is the better move.
///
/// ```text
/// bits          31..16  15..0
///       score (signed)  point
/// ```
#[derive(Clone, Copy)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    #[inline]
    fn new(point: Point, score: i32) -> ScoredMove {
        ScoredMove((score << 16) | i32::from(point.to_bits()))
    }

    #[inline]
    pub fn score(self) -> i32 {
        self.0 >> 16
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_bits(self.0 as u16).expect("it was made from a point")
    }
}

/// The moves of every node on the current path, in one stack. A node knows its own by their range.
pub(super) struct MovePicker {
    stack: Vec<ScoredMove>,
    /// The history heuristic: by point and mark, how well the move has done in causing cutoffs.
    history: Vec<[i32; 2]>,
}

impl MovePicker {
    pub fn new(state: &SearchState) -> MovePicker {
        MovePicker {
            stack: Vec::new(),
            history: vec![[0; 2]; state.grid.size()],
        }
    }

    /// Pushes a node's moves: `defences` if there are any to give, or else its candidates.
    #[inline]
    pub fn push_moves(
        &mut self,
        state: &SearchState,
        defences: Option<Vec<Point>>,
        tt_move: Option<Point>,
        excluded: Option<Point>,
    ) -> Range<usize> {
        let start = self.stack.len();
        let faces_fork = state.faces_fork();
        // The points first and their scores after, since two plain loops are faster than one.
        let mut push = |point: Point| {
            if Some(point) != excluded {
                self.stack.push(ScoredMove::new(point, 0));
            }
        };
        match defences {
            Some(defences) => defences.into_iter().for_each(&mut push),
            None => state.for_each_candidate(push),
        }
        for scored in &mut self.stack[start..] {
            let point = scored.point();
            let score = if Some(point) == tt_move {
                TT_MOVE_SCORE
            } else {
                let history = self.history[point.index()][state.turn.index()];
                state.policy_score(point, faces_fork) + history / HISTORY_DIVISOR
            };
            *scored = ScoredMove::new(point, score);
        }
        start..self.stack.len()
    }

    /// `moves` must be the last pushed.
    pub fn pop_moves(&mut self, moves: Range<usize>) {
        self.stack.truncate(moves.start);
    }

    /// One step of a selection sort: swaps the best of `untried`, which must not be empty, to its
    /// front and returns it.
    #[inline]
    pub fn pick(&mut self, untried: Range<usize>) -> ScoredMove {
        let untried = &mut self.stack[untried];
        // Two passes are faster than one, because the first is vectorised.
        let best = untried.iter().map(|scored| scored.0).max();
        if let Some(place) = untried.iter().position(|scored| Some(scored.0) == best) {
            untried.swap(0, place);
        }
        untried[0]
    }

    /// The last of `tried` caused a cutoff. It gets a bonus, and those before it a malus.
    pub fn update_history(&mut self, tried: Range<usize>, mover: Mark, depth: i32) {
        let bonus = history_bonus(depth);
        let last = tried.end - 1;
        for place in tried {
            let change = if place == last { bonus } else { -bonus };
            let history = &mut self.history[self.stack[place].point().index()][mover.index()];
            // History gravity: the nearer a score is to its limit, the less it grows.
            *history += change - *history * bonus / MAX_HISTORY;
        }
    }
}
