//! A node's moves: their order, and how deeply each is searched.

use super::node::Searcher;
use super::params::{self, PLY};
use super::score::{Eval, MATE, MATE_THRESHOLD, mated_in};
use super::tt::{Bound, TtEntry};
use super::window::Window;
use crate::budget::Spent;
use crate::eval::patterns::{MoveKind, Point};

const MAX_HISTORY: i32 = 8192;

/// What a node knows before it tries its moves.
pub(super) struct NodeInfo {
    pub tt_entry: Option<TtEntry>,
    pub static_eval: Eval,
    /// Whether a pass would lose, so that the moves are only the possible defences.
    pub threatened: bool,
    pub improving: bool,
}

impl Searcher<'_> {
    pub fn push_moves(
        &mut self,
        defences: Option<Vec<Point>>,
        faces_fork: bool,
        tt_move: Option<Point>,
        excluded: Option<Point>,
    ) {
        let Searcher {
            state,
            moves,
            history,
            ..
        } = self;
        let push = |point: Point| {
            if Some(point) != excluded {
                let rank = state.policy_score(point, faces_fork)
                    + history[point.index()][state.turn.index()] / params::HISTORY_DIVISOR;
                moves.push(
                    if Some(point) == tt_move { 30_000 } else { rank } << 16
                        | i32::from(point.to_bits()),
                );
            }
        };
        match defences {
            Some(defences) => defences.into_iter().for_each(push),
            None => state.for_each_candidate(push),
        }
    }

    /// Swaps the best of the moves from `next` on to that place, and returns its rank and point.
    #[inline]
    fn pick(&mut self, next: usize) -> (i32, Point) {
        let rest = &mut self.moves[next..];
        let best = rest.iter().copied().max().unwrap_or(0);
        if let Some(place) = rest.iter().position(|&entry| entry == best) {
            rest.swap(0, place);
        }
        (best >> 16, Point::from_bits(best as u16).expect("a move"))
    }

    /// The best score, and its move if that beat alpha.
    pub fn try_moves(
        &mut self,
        first: usize,
        mut window: Window,
        node: &NodeInfo,
    ) -> Result<(Eval, Option<Point>), Spent> {
        let (end, depth, mover) = (self.moves.len(), window.depth, self.state.turn);
        if first == end {
            return Ok((
                if node.threatened {
                    mated_in(window.ply + 4)
                } else {
                    0
                },
                None,
            ));
        }
        let pv_node = window.is_pv();
        let move_count_limit = params::move_count_limit(depth, node.improving);
        let (mut best, mut best_point, mut top_rank) = (-MATE, None, None);
        for (count, next) in (first..end).enumerate() {
            let (rank, point) = self.pick(next);
            let tt_move = node.tt_entry.filter(|entry| entry.best_move == Some(point));
            let policy_gap = if tt_move.is_some() {
                0
            } else {
                *top_rank.get_or_insert(rank) - rank
            };
            let is_four = self.state.grid.is(point, mover, MoveKind::Four);

            // Until some move avoids a loss, none may be skipped, so that a loss is believed only when it is real.
            if best > -MATE_THRESHOLD {
                if count >= move_count_limit || policy_gap > params::policy_gap_limit(depth) {
                    break;
                }
                let delaying_four =
                    is_four && !self.state.grid.code(point, mover).has_second_line();
                if delaying_four && node.threatened && depth < params::DELAYING_FOUR_DEPTH {
                    continue;
                }
            }

            let mut new_depth = depth
                - if node.threatened {
                    params::DEFENCE_COST
                } else {
                    PLY
                };
            if let Some(entry) = tt_move
                && depth >= params::SINGULAR_DEPTH
                && entry.bound != Bound::Upper
                && entry.depth >= depth - 3 * PLY
                && entry.score.abs() < MATE_THRESHOLD
            {
                // A move that stands far above all the others is worth a deeper look.
                let singular_beta = entry.score - params::singular_margin(depth);
                let others = self.search(
                    Window {
                        depth: depth / 2,
                        ..window.null_window(singular_beta - 1)
                    },
                    Some(point),
                )?;
                if others < singular_beta {
                    new_depth = depth;
                } else if singular_beta >= window.beta {
                    return Ok((singular_beta, Some(point)));
                }
            }

            let mut score = MATE;
            if count > 0 {
                let deficit = window.alpha - node.static_eval;
                let reduction = params::late_move_reduction(depth, count, policy_gap)
                    + params::node_reduction(window.cut_node, pv_node, node.improving, deficit);
                let reduced = new_depth - reduction.max(0);
                let null_window = window.null_window(window.alpha);
                score = self.try_move(
                    point,
                    Window {
                        cut_node: true,
                        ..null_window.child(reduced)
                    },
                )?;
                if score > window.alpha && reduced.max(0) < new_depth {
                    score = self.try_move(point, null_window.child(new_depth))?;
                }
            }
            if count == 0 || pv_node && score > window.alpha && score < window.beta {
                score = self.try_move(point, window.child(new_depth))?;
            }

            best = best.max(score);
            if score > window.alpha {
                best_point = Some(point);
                if score >= window.beta {
                    self.update_history(first, next, depth);
                    break;
                }
                window.alpha = score;
                if score >= MATE_THRESHOLD {
                    break;
                }
            }
        }
        Ok((best, best_point))
    }

    /// Credits the move at `winner` in the stack, and debits those tried before it.
    fn update_history(&mut self, first: usize, winner: usize, depth: i32) {
        let bonus = (depth * depth * 2).min(MAX_HISTORY / 4);
        for place in first..=winner {
            let record =
                &mut self.history[(self.moves[place] & 0xffff) as usize][self.state.turn.index()];
            *record += if place == winner { bonus } else { -bonus } - *record * bonus / MAX_HISTORY;
        }
    }
}
