//! The loop over a node's moves: which are pruned, extended and reduced. The steps are numbered on
//! from those in `node.rs`. `mod.rs` defines policy gap, rating, upside and threatened.

use super::deferred::Deferred;
use super::node::Searcher;
use super::params::{self, PLY, Params};
use super::score::{Eval, MATE, MATE_THRESHOLD, is_mate, mated_in};
use super::tt::{Bound, TtEntry};
use super::window::Window;
use crate::budget::OutOfBudget;
use crate::busy::Reservation;
use crate::eval::conv::Swing;
use crate::eval::patterns::{MoveKind, Pattern, Point};
use std::ops::Range;

/// What a node knows before it searches its moves.
pub(super) struct NodeInfo {
    pub tt_entry: Option<TtEntry>,
    pub static_eval: Eval,
    pub swing: Swing,
    /// Whether a pass would lose, so that the moves are only the possible defences.
    pub threatened: bool,
    pub faces_fork: bool,
    /// The mover's last move, if that was a four which still needs a sequel.
    pub last_four: Option<Point>,
    /// Whether the static evaluation is higher than at the mover's last turn.
    pub improving: bool,
    /// Whether only the TT move has been pushed. It often cuts off, and then the other moves need
    /// not be generated.
    pub is_staged: bool,
    /// The TT move, or the move that a singular search leaves out.
    pub skipped: Option<Point>,
}

/// A node's progress through its moves.
struct MoveList<'a> {
    /// The indices of the untried moves on the picker's stack.
    untried: Range<usize>,
    count_limit: usize,
    /// The number of legal moves picked so far.
    legal_moves: usize,
    /// The highest ordering score of any move other than the TT move.
    top_policy: Option<i32>,
    /// Whether the convolutional network's ratings have been added to the ordering scores.
    is_rated: bool,
    /// The skipped move's ordering score, if it is known.
    skipped_policy: Option<i32>,
    deferred: Deferred<'a, Candidate>,
}

/// A move that is to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    point: Point,
    /// The move's index on the picker's stack.
    place: usize,
    /// The number of legal moves that are ordered before it.
    count: usize,
    /// How far its ordering score is below that of the best move other than the TT move.
    policy_gap: i32,
}

impl Searcher<'_> {
    /// Returns the best score, and its move unless the node fails low.
    pub fn search_moves(
        &mut self,
        moves: Range<usize>,
        mut window: Window,
        node: &NodeInfo,
    ) -> Result<(Eval, Option<Point>), OutOfBudget> {
        let (depth, params) = (window.depth, self.params);
        // Raising alpha can close the window, but does not change the type of the node.
        let pv_node = window.is_pv();

        let mut best_score = -MATE;
        let mut best_move = None;
        let mut list = MoveList {
            untried: moves.clone(),
            count_limit: params.move_count_limit(depth, node),
            legal_moves: 0,
            top_policy: None,
            is_rated: false,
            skipped_policy: None,
            deferred: Deferred::new(self.shared.busy.as_ref(), self.state.hash()),
        };

        while let Some(candidate) = list
            .deferred
            .take_finished()
            .or_else(|| self.next_move(&mut list, node, window, best_score))
            .or_else(|| list.deferred.take_any())
        {
            let Candidate {
                point,
                place,
                count,
                policy_gap,
            } = candidate;
            let own_entry = node.tt_entry.filter(|entry| entry.best_move == Some(point));

            // Step 12. Singular extension, if no other move comes near the TT move's score, and
            // multi-cut, if another fails high too. A TT move with a close rival is reduced.
            let strongest = self.state.grid.code(point, self.state.turn).patterns()[0];
            let mut new_depth = depth - self.move_cost(point, strongest, node);
            if let Some(singular_beta) =
                own_entry.and_then(|entry| singular_beta(entry, depth, params))
            {
                let mut others = window.null_window(singular_beta - 1);
                others.depth = depth / 2;
                if self.search(others, Some(point))? < singular_beta {
                    new_depth = depth;
                } else if singular_beta >= window.beta {
                    return Ok((singular_beta, Some(point)));
                } else if !pv_node {
                    new_depth -= params.rivalled_reduction;
                }
            }

            let score = if count == 0 {
                self.search_child(point, window.child(new_depth))?
            } else {
                // Step 13. Late move reductions.
                let deficit = window.alpha - node.static_eval;
                let reduction = params.late_move_reduction(depth, count, policy_gap)
                    + params.node_reduction(window.cut_node, pv_node, node.improving, deficit)
                    + params.threat_reduction(node.threatened, strongest)
                    - params.upside_extension(node.swing.up());
                // Step 14. Principal variation search.
                let reservation = list.deferred.reserve(point);
                self.search_late_move(point, window, new_depth, reduction.max(0), reservation)?
            };

            // Step 15. A new best move, and on a beta cutoff the history update.
            best_score = best_score.max(score);
            if score > window.alpha {
                best_move = Some(point);
                if score >= window.beta {
                    let tried = moves.start..place + 1;
                    self.path[window.ply].killer = Some(point);
                    self.picker.update_history(tried, &self.state, depth);
                    break;
                }
                if score >= MATE_THRESHOLD {
                    break;
                }
                window.alpha = score;
            }
        }
        if list.legal_moves == 0 {
            best_score = if node.threatened {
                mated_in(window.ply + 4)
            } else if list.untried.end > moves.start && !self.state.grid.can_move(self.state.turn) {
                self.search_pass(window.child(depth - PLY))?
            } else {
                0
            };
        }
        Ok((best_score, best_move))
    }

    /// The depth that a move costs before any reduction. `strongest` is the best pattern that it makes.
    #[inline]
    fn move_cost(&self, point: Point, strongest: Pattern, node: &NodeInfo) -> i32 {
        let (grid, params) = (&self.state.grid, self.params);
        let is_sequel = |four| grid.builds_on(point, four, self.state.turn);
        let cost = match node.threatened {
            true if node.faces_fork || strongest >= Pattern::Four => params.defence_cost,
            true => params.vcf_defence_cost,
            false if strongest >= Pattern::OpenThree => PLY,
            false => params.quiet_cost,
        };
        let follows_up = !node.threatened && node.last_four.is_some_and(is_sequel);
        (cost
            - i32::from(follows_up) * params.sequel_extension
            - params.swing_extension(node.swing))
        .max(1)
    }

    /// The best untried move that is legal, is not pruned and is not being searched by another
    /// thread.
    #[inline(always)]
    fn next_move(
        &mut self,
        list: &mut MoveList,
        node: &NodeInfo,
        window: Window,
        best_score: Eval,
    ) -> Option<Candidate> {
        let (depth, params) = (window.depth, self.params);
        loop {
            if node.is_staged
                && !list.is_rated
                && list.untried.is_empty()
                && let Some(conv_evaluator) = &mut self.conv_evaluator
            {
                let (evaluator, killer) =
                    (&mut conv_evaluator.evaluator, self.path[window.ply].killer);
                (list.untried.end, list.skipped_policy) =
                    self.picker
                        .push_active_moves(&self.state, evaluator, node, killer);
                list.is_rated = true;
            }
            let place = list.untried.next()?;
            let untried = place..list.untried.end;
            let mut picked = self.picker.pick(untried.clone());
            // The TT move often cuts off, and then the network need not be asked about the others.
            if !list.is_rated
                && !picked.is_tt_move()
                && untried.len() > 1
                && let Some(conv_evaluator) = &mut self.conv_evaluator
            {
                self.picker.add_ratings(
                    untried.clone(),
                    &self.state,
                    &mut conv_evaluator.evaluator,
                );
                picked = self.picker.pick(untried);
                list.is_rated = true;
            }
            let point = picked.point();
            // Most moves are never reached, so legality is checked late.
            if !self.state.grid.allows(point, self.state.turn) {
                continue;
            }
            let count = list.legal_moves;
            list.legal_moves += 1;
            let policy_gap = if picked.is_tt_move() {
                0
            } else {
                let lead = list
                    .skipped_policy
                    .map_or(0, |score| score - picked.score());
                let top = picked.score() + params.tt_move_lead(lead);
                *list.top_policy.get_or_insert(top) - picked.score()
            };

            // Step 11. Late move pruning and policy pruning. Nothing is pruned until some move
            // avoids a loss, so that a loss is believed only when it is real.
            if best_score > -MATE_THRESHOLD {
                if count >= list.count_limit || policy_gap > params.policy_gap_limit(depth) {
                    list.untried.end = place;
                    return None;
                }
                if node.threatened && depth < params.delaying_four_depth && self.only_delays(point)
                {
                    continue;
                }
            }

            let candidate = Candidate {
                point,
                place,
                count,
                policy_gap,
            };
            // Every thread searches the first move, which most often decides the node.
            if count == 0 || !list.deferred.defer_if_busy(point, candidate) {
                return Some(candidate);
            }
        }
    }

    /// Tries a null window at the reduced depth. Only while the move beats alpha is it searched
    /// again: at the full depth, and then with the full window.
    #[inline]
    fn search_late_move(
        &mut self,
        point: Point,
        window: Window,
        depth: i32,
        reduction: i32,
        reservation: Option<Reservation>,
    ) -> Result<Eval, OutOfBudget> {
        let null_window = window.null_window(window.alpha);
        let mut reduced = null_window.child(depth - reduction);
        reduced.cut_node = true;
        let mut score = self.search_child(point, reduced)?;
        // A move that beats alpha is worth every thread's time.
        drop(reservation);
        // A move that only just beats alpha is searched again a little less deeply.
        let is_narrow = reduction > 0 && score < window.alpha + params::NARROW_LEAD;
        let depth = depth - i32::from(is_narrow) * self.params.narrow_lead_reduction;
        if score > window.alpha && reduced.depth.max(0) < depth {
            score = self.search_child(point, null_window.child(depth))?;
        }
        if window.contains(score) {
            score = self.search_child(point, window.child(depth))?;
        }
        Ok(score)
    }

    /// Whether the move is a four that builds nothing else, and so only puts a threat off.
    #[inline]
    fn only_delays(&self, point: Point) -> bool {
        let grid = &self.state.grid;
        let mover = self.state.turn;
        grid.is(point, mover, MoveKind::Four) && !grid.code(point, mover).has_second_line()
    }
}

/// The score that the other moves must all stay below for the entry's move to be singular. `None`
/// if the node is too shallow or the entry too weak for the test.
#[inline]
fn singular_beta(entry: TtEntry, depth: i32, params: &Params) -> Option<Eval> {
    let worth_testing = depth >= params.singular_depth
        && entry.bound != Bound::Upper
        && entry.depth >= depth - params::SINGULAR_DEPTH_SLACK
        && !is_mate(entry.score);
    worth_testing.then(|| entry.score - params.singular_margin(depth))
}
