//! Move ordering: the TT move first, and the rest by policy and history.
//! `mod.rs` defines policy score and rating.

use super::moves::NodeInfo;
use super::params::{MAX_HISTORY, Params, history_bonus};
use super::state::SearchState;
use crate::eval::conv::{ConvNet, Evaluator};
use crate::eval::patterns::Point;
use crate::eval::weights::Policy;
use std::ops::Range;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use tictactoe_rules::Mark;

/// The TT move's score, which is above every sum of policy and history.
const TT_MOVE_SCORE: i32 = 30_000;
/// Keeps the convolutional network's rating well below `TT_MOVE_SCORE`.
const MAX_RATING: i32 = 10_000;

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
    pub fn is_tt_move(self) -> bool {
        self.score() == TT_MOVE_SCORE
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_bits(self.0 as u16).expect("it was made from a point")
    }
}

/// The history heuristic: by point and mark, how well the move has done in causing cutoffs. Threads
/// may overwrite each other's updates, which does no harm.
pub(super) struct History(Vec<[AtomicI32; 2]>);

impl History {
    pub fn new(state: &SearchState) -> History {
        History((0..state.grid.size()).map(|_| Default::default()).collect())
    }

    #[inline]
    fn of(&self, point: Point, mark: Mark) -> &AtomicI32 {
        &self.0[point.index()][mark.index()]
    }
}

/// The moves of every node on the current path, in one stack. A node knows its own by their range.
pub(super) struct MovePicker<'a> {
    /// The policy tables, indexed by the mark to move and by whether it faces a fork.
    policies: [&'a [Policy; 2]; 2],
    params: &'a Params,
    stack: Vec<ScoredMove>,
    history: &'a History,
    /// By point and mark, the last answer to a move there that caused a cutoff.
    counter_moves: Vec<[Option<Point>; 2]>,
}

impl<'a> MovePicker<'a> {
    pub fn new(
        state: &SearchState<'a>,
        conv: Option<&'a ConvNet>,
        params: &'a Params,
        history: &'a History,
    ) -> MovePicker<'a> {
        MovePicker {
            policies: conv.map_or([&state.weights.policies; 2], |network| {
                Mark::BOTH.map(|mover| network.policies(state.grid.rule, mover))
            }),
            params,
            stack: Vec::new(),
            history,
            counter_moves: vec![[None; 2]; state.grid.size()],
        }
    }

    /// The part of a move's policy score that comes from lookup tables.
    pub fn policy_score(&self, state: &SearchState, point: Point) -> i32 {
        state.policy_score_with(self.policy(state), point)
    }

    #[inline]
    fn policy(&self, state: &SearchState) -> &'a Policy {
        &self.policies[state.turn.index()][usize::from(state.faces_fork())]
    }

    /// Pushes `defences` if it is `Some`, or else the position's candidate moves. Returns their
    /// range.
    #[inline]
    pub fn push_moves(
        &mut self,
        state: &SearchState,
        defences: Option<Vec<Point>>,
        tt_move: Option<Point>,
        excluded: Option<Point>,
    ) -> Range<usize> {
        let start = self.stack.len();
        // The points are pushed first and scored afterwards, since two plain loops are faster than
        // one.
        let mut push = |point: Point| {
            if Some(point) != excluded {
                self.stack.push(ScoredMove::new(point, 0));
            }
        };
        match defences {
            Some(defences) => defences.into_iter().for_each(&mut push),
            None => state.for_each_candidate(push),
        }
        let policy = self.policy(state);
        for scored in &mut self.stack[start..] {
            let point = scored.point();
            let score = if Some(point) == tt_move {
                TT_MOVE_SCORE
            } else {
                let history = self.history.of(point, state.turn).load(Relaxed);
                state.policy_score_with(policy, point) + history / self.params.history_divisor
            };
            *scored = ScoredMove::new(point, score);
        }
        start..self.stack.len()
    }

    /// Pushes the TT move alone, if there is one.
    #[inline]
    pub fn push_tt_move(&mut self, state: &SearchState, tt_move: Option<Point>) -> Range<usize> {
        let start = self.stack.len();
        // A collision in the table can give any point.
        let free = tt_move.filter(|&point| state.grid.is_free(point));
        self.stack
            .extend(free.map(|point| ScoredMove::new(point, TT_MOVE_SCORE)));
        start..self.stack.len()
    }

    /// Pushes the active points but the node's skipped move, with their whole scores. Returns the
    /// new end of the stack, and the score of the skipped move if it is active.
    #[inline]
    pub fn push_active_moves(
        &mut self,
        state: &SearchState,
        evaluator: &mut Evaluator,
        node: &NodeInfo,
        killer: Option<Point>,
    ) -> (usize, Option<i32>) {
        let (start, policy, history) = (self.stack.len(), self.policy(state), self.history);
        let unscored = evaluator.active_points(&state.grid, state.turn);
        self.stack
            .extend(unscored.map(|point| ScoredMove::new(point, 0)));
        let params = self.params;
        let counter_move = state
            .last_move()
            .and_then(|last| self.counter_moves[last.index()][state.turn.index()]);
        let moves = &mut self.stack[start..];
        evaluator.rate_moves(
            &state.grid,
            state.turn,
            moves,
            |scored| scored.point(),
            #[inline(always)]
            |scored: &mut ScoredMove, rating: i32| {
                let point = scored.point();
                let history = history.of(point, state.turn).load(Relaxed);
                let score = state.policy_score_with(policy, point)
                    + rating.clamp(-MAX_RATING, MAX_RATING)
                    + ((history * params.history_weight) >> 10)
                    + params.killer_bonus * i32::from(Some(point) == killer)
                    + params.counter_move_bonus * i32::from(Some(point) == counter_move);
                *scored = ScoredMove::new(point, score);
            },
        );
        if let Some(four) = node.last_four {
            for scored in moves.iter_mut() {
                let is_sequel = state.grid.builds_on(scored.point(), four, state.turn);
                let score = scored.score() + params.sequel_bonus * i32::from(is_sequel);
                *scored = ScoredMove::new(scored.point(), score);
            }
        }
        let place = node
            .skipped
            .and_then(|point| moves.iter().position(|scored| scored.point() == point));
        let score = place.map(|place| self.stack.swap_remove(start + place).score());
        (self.stack.len(), score)
    }

    /// Adds the convolutional network's part to the scores of `moves`. The TT move is not among them.
    #[inline]
    pub fn add_ratings(
        &mut self,
        moves: Range<usize>,
        state: &SearchState,
        evaluator: &mut Evaluator,
    ) {
        let add = |scored: &mut ScoredMove, rating: i32| {
            let score = scored.score() + rating.clamp(-MAX_RATING, MAX_RATING);
            *scored = ScoredMove::new(scored.point(), score);
        };
        let moves = &mut self.stack[moves];
        evaluator.rate_moves(&state.grid, state.turn, moves, |scored| scored.point(), add);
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

    /// Raises the history score of the last of `tried`, which caused a cutoff, and lowers the
    /// others. It also becomes the counter move.
    pub fn update_history(&mut self, tried: Range<usize>, state: &SearchState, depth: i32) {
        let bonus = history_bonus(depth);
        let (last, mover) = (tried.end - 1, state.turn);
        if let Some(before) = state.last_move() {
            self.counter_moves[before.index()][mover.index()] = Some(self.stack[last].point());
        }
        for place in tried {
            let change = if place == last { bonus } else { -bonus };
            let history = self.history.of(self.stack[place].point(), mover);
            let old = history.load(Relaxed);
            // History gravity: the nearer a score is to its limit, the less it grows.
            history.store(old + change - old * bonus / MAX_HISTORY, Relaxed);
        }
    }
}
