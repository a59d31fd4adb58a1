//! The root of one thread's search: iterative deepening with aspiration windows.

use super::SearchResult;
use super::deferred::Deferred;
use super::node::Searcher;
use super::params::{self, PLY};
use super::score::{Eval, MATE, MATE_THRESHOLD, is_mate, mate_in};
use super::timing::IterationStats;
use super::window::Window;
use crate::budget::{Budget, OutOfBudget};
use crate::busy::Reservation;
use crate::eval::patterns::{MoveKind, Point};
use std::cmp::Reverse;

const MAX_ITERATIONS: u32 = 60;
/// After a mate is seen, this many more iterations look for a shorter win or a longer defence.
const ITERATIONS_AFTER_MATE: u32 = 4;
const MAX_PV_LENGTH: usize = 12;
const NON_CANDIDATE_PENALTY: i32 = 1000;

struct RootMove {
    point: Point,
    /// How far its policy score is below the best.
    policy_gap: i32,
    /// The nodes spent on the move in all iterations.
    nodes: u64,
    /// The score of its last search, which is only an upper bound unless it was the best move.
    score: Option<Eval>,
}

impl RootMove {
    fn loses(&self) -> bool {
        self.score.is_some_and(|score| score <= -MATE_THRESHOLD)
    }
}

pub(super) struct Root<'a> {
    searcher: Searcher<'a>,
    /// The moves, with the best so far first. The list is never empty.
    moves: Vec<RootMove>,
    /// The score of `moves[0]`, which an unfinished iteration may have improved.
    score: Eval,
    /// The depth of the search that gave `score`.
    score_depth: i32,
    completed_iteration: i32,
    /// The best move and the score of each iteration completed.
    history: Vec<(Point, Eval)>,
}

impl<'a> Root<'a> {
    pub fn new(mut searcher: Searcher<'a>, points: &[Point]) -> Root<'a> {
        let moves = by_policy(&mut searcher, points);
        Root {
            score: searcher.state.evaluate(),
            searcher,
            moves,
            score_depth: 0,
            completed_iteration: 0,
            history: Vec::new(),
        }
    }

    pub fn iterative_deepening(
        &mut self,
        thread: usize,
        budget: &Budget,
        on_depth: &mut dyn FnMut(&Root),
    ) -> Result<(), OutOfBudget> {
        let mut mates_in_a_row = 0;
        let iterations = budget.depth.unwrap_or(u32::MAX).min(MAX_ITERATIONS) as i32;
        for iteration in 1..=iterations {
            // The other threads skip depths in different rhythms, so that they fill the table
            // ahead of thread 0.
            if thread > 0 && (iteration as usize + thread).is_multiple_of(3) {
                continue;
            }
            self.score = self.aspiration_search(iteration * PLY)?;
            self.completed_iteration = iteration;
            self.history.push((self.moves[0].point, self.score));
            on_depth(self);
            if is_mate(self.score) {
                mates_in_a_row += 1;
            } else {
                mates_in_a_row = 0;
            }
            if mates_in_a_row > ITERATIONS_AFTER_MATE
                || (mates_in_a_row > 0 && budget.stops_at_first_mate)
                || (thread == 0 && self.is_time_to_stop())
            {
                break;
            }
        }
        Ok(())
    }

    /// Whether to stop early and save time, which is worth doing only under a match clock.
    fn is_time_to_stop(&self) -> bool {
        let Some(time_used) = self.searcher.meter.usual_time_used() else {
            return false;
        };
        let (best, others) = (&self.moves[0], &self.moves[1..]);
        let earlier = || self.history.iter().rev().skip(1);
        let nodes: u64 = self.moves.iter().map(|root_move| root_move.nodes).sum();
        let iteration = IterationStats {
            stability: earlier()
                .take_while(|&&(point, _)| point == best.point)
                .count() as u32,
            best_move_node_share: best.nodes as f64 / nodes.max(1) as f64,
            score_drop: earlier().nth(1).map_or(0, |&(_, score)| score - self.score),
            is_only_move: !best.loses() && others.iter().all(RootMove::loses),
        };
        time_used >= iteration.time_wanted()
    }

    /// Starts with a narrow window round the last score, and widens the side that fails.
    fn aspiration_search(&mut self, depth: i32) -> Result<Eval, OutOfBudget> {
        let mut delta = if depth < params::ASPIRATION_DEPTH || is_mate(self.score) {
            2 * MATE
        } else {
            self.searcher.params.aspiration_delta
        };
        let mut window = Window {
            alpha: (self.score - delta).max(-MATE),
            beta: (self.score + delta).min(MATE),
            depth,
            ply: 0,
            cut_node: false,
        };
        loop {
            let score = self.search_moves(window)?;
            delta *= 2;
            if score <= window.alpha && window.alpha > -MATE {
                window.alpha = (score - delta).max(-MATE);
            } else if score >= window.beta && window.beta < MATE {
                window.beta = (score + delta).min(MATE);
                // The move is good enough to keep, so its exact score may cost a little less.
                if !is_mate(score) {
                    let reduced = window.depth - self.searcher.params.aspiration_reduction;
                    window.depth = reduced.max(depth - 3 * PLY).max(PLY);
                }
            } else {
                return Ok(score);
            }
        }
    }

    /// Returns the best score. Each move that raises alpha goes to the front at once.
    fn search_moves(&mut self, mut window: Window) -> Result<Eval, OutOfBudget> {
        let mut best_score = -MATE;
        let count_limit = self.searcher.params.root_move_count_limit(window.depth);
        let busy = self.searcher.shared.busy.as_ref();
        let mut deferred = Deferred::new(busy, self.searcher.state.hash());
        let points: Vec<Point> = self.moves.iter().map(|root_move| root_move.point).collect();
        let mut untried = points.into_iter().enumerate();
        let mut next_move = |deferred: &mut Deferred<(usize, Point)>| {
            untried.find(|&(count, point)| {
                count == 0 || !deferred.defer_if_busy(point, (count, point))
            })
        };
        while let Some((count, point)) = deferred
            .take_finished()
            .or_else(|| next_move(&mut deferred))
            .or_else(|| deferred.take_any())
        {
            if count >= count_limit && best_score > -MATE_THRESHOLD {
                break;
            }
            let place = self.place_of(point);
            let reservation = deferred.reserve(point);
            let nodes_before = self.searcher.meter.nodes();
            let score = self.search_move(place, count, window, reservation)?;
            self.moves[place].nodes += self.searcher.meter.nodes() - nodes_before;
            self.moves[place].score = Some(score);
            best_score = best_score.max(score);
            if score > window.alpha {
                self.moves[..=place].rotate_right(1);
                self.score = score;
                self.score_depth = window.depth;
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        Ok(best_score)
    }

    pub fn nodes(&self) -> u64 {
        self.searcher.meter.nodes()
    }

    fn place_of(&self, point: Point) -> usize {
        let place = self.moves.iter().position(|other| other.point == point);
        place.expect("it is a root move")
    }

    /// Principal variation search of `moves[place]`, reduced for the `count` moves ordered before it.
    fn search_move(
        &mut self,
        place: usize,
        count: usize,
        window: Window,
        reservation: Option<Reservation>,
    ) -> Result<Eval, OutOfBudget> {
        let RootMove {
            point, policy_gap, ..
        } = self.moves[place];
        let searcher = &mut self.searcher;
        if searcher
            .state
            .grid
            .is(point, searcher.state.turn, MoveKind::Five)
        {
            return Ok(mate_in(1));
        }
        let depth = window.depth - PLY;
        if count > 0 {
            let reduction = searcher
                .params
                .root_reduction(window.depth, count, policy_gap);
            // A reduction alone never drops a move into the quiescence search.
            let reduced = (depth - reduction).max(depth.min(1));
            let null_window = window.null_window(window.alpha);
            let mut score = searcher.search_child(point, null_window.child(reduced))?;
            drop(reservation);
            if score > window.alpha && reduction > 0 {
                score = searcher.search_child(point, null_window.child(depth))?;
            }
            if !window.contains(score) {
                return Ok(score);
            }
        }
        searcher.search_child(point, window.child(depth))
    }

    /// Rebuilds the principal variation from the best move, the forced moves and the table.
    pub fn result(&self) -> SearchResult {
        let (mut state, shared) = (self.searcher.state.clone(), self.searcher.shared);
        let mut pv = Vec::new();
        let mut next = Some(self.moves[0].point);
        while let Some(point) = next {
            // A collision in the table can give any point.
            if !state.grid.is_free(point)
                || !state.grid.allows(point, state.turn)
                || pv.len() == MAX_PV_LENGTH
            {
                break;
            }
            pv.push(state.grid.cell(point));
            if state.grid.is(point, state.turn, MoveKind::Five) {
                break;
            }
            state.play(point);
            let first = |mark, kind| state.grid.moves(mark, kind).first();
            next = first(state.turn, MoveKind::Five)
                .or_else(|| first(state.turn.other(), MoveKind::Five))
                .or_else(|| state.grid.forks(state.turn).next())
                .or_else(|| shared.tt.probe(state.hash(), 0)?.best_move);
        }
        let others = self.moves[1..].iter();
        let others = others.filter_map(|other| Some((state.grid.cell(other.point), other.score?)));
        SearchResult {
            other_moves: others.collect(),
            pv,
            score: self.score,
            depth: self.completed_iteration,
            score_depth: self.score_depth,
        }
    }
}

/// Orders the root moves by policy score. Equal moves keep the order given.
fn by_policy(searcher: &mut Searcher, points: &[Point]) -> Vec<RootMove> {
    let state = &mut searcher.state;
    let with_score = |&point: &Point| (point, searcher.picker.policy_score(state, point));
    let mut scored: Vec<(Point, i32)> = points.iter().map(with_score).collect();
    if let Some(conv_evaluator) = &mut searcher.conv_evaluator {
        conv_evaluator.evaluate(state);
        let point_of = |&(point, _): &(Point, i32)| point;
        let add = |(_, score): &mut (Point, i32), rating| *score += rating;
        let evaluator = &mut conv_evaluator.evaluator;
        evaluator.rate_moves(&state.grid, state.turn, &mut scored, point_of, add);
        // The policy is fitted to the candidates alone, so the other moves go last.
        let mut candidates = Vec::new();
        state.for_each_candidate(|point| candidates.push(point));
        for (point, score) in &mut scored {
            *score -= i32::from(!candidates.contains(point)) * NON_CANDIDATE_PENALTY;
        }
    }
    scored.sort_by_key(|&(_, score)| Reverse(score));
    let root_move = |&(point, score): &(Point, i32)| RootMove {
        point,
        policy_gap: scored[0].1 - score,
        nodes: 0,
        score: None,
    };
    scored.iter().map(root_move).collect()
}
