//! A node's moves: their order, and how deeply each is searched.

use super::margins::{self, PLY};
use super::node::Searcher;
use super::score::{DECIDED, Score, WIN, win_at};
use super::table::{Bound, Entry};
use super::window::Window;
use crate::budget::Spent;
use crate::eval::patterns::{Kind, Pattern, Point};

const MAX_HISTORY: i32 = 8192;

/// What a node knows before it tries its moves.
pub(super) struct Outlook {
    pub known: Option<Entry>,
    pub evaluation: Score,
    /// Whether a pass would lose, so that the moves are only the possible defences.
    pub threatened: bool,
    pub improving: bool,
}

impl Searcher<'_> {
    pub fn push_moves(
        &mut self,
        defences: Option<Vec<Point>>,
        faces_fork: bool,
        favourite: Point,
        excluded: Point,
    ) {
        let Searcher {
            state,
            moves,
            history,
            ..
        } = self;
        let push = |point: Point| {
            if point != excluded {
                let rank = state.rank(point, faces_fork)
                    + history[point][state.turn.index()] / margins::HISTORY_DIVISOR;
                moves.push(if point == favourite { 30_000 } else { rank } << 16 | point as i32);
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
        (best >> 16, (best & 0xffff) as Point)
    }

    /// The best score, and its move if that beat alpha.
    pub fn try_moves(
        &mut self,
        first: usize,
        mut window: Window,
        outlook: &Outlook,
    ) -> Result<(Score, Point), Spent> {
        let (end, depth, mover) = (self.moves.len(), window.depth, self.state.turn);
        if first == end {
            return Ok((
                if outlook.threatened {
                    -win_at(window.ply + 4)
                } else {
                    0
                },
                0,
            ));
        }
        let principal = window.is_principal();
        let most_moves = margins::most_moves(depth, outlook.improving);
        let (mut best, mut best_point, mut top_rank) = (-WIN, 0, None);
        for (count, next) in (first..end).enumerate() {
            let (rank, point) = self.pick(next);
            let favourite = outlook.known.filter(|entry| entry.point == point);
            let doubt = if favourite.is_some() {
                0
            } else {
                *top_rank.get_or_insert(rank) - rank
            };
            let is_four = self.state.grid.is(point, mover, Kind::Four);

            // Until some move avoids a loss, none may be skipped, so that a loss is believed only when it is real.
            if best > -DECIDED {
                if count >= most_moves || doubt > margins::most_doubt(depth) {
                    break;
                }
                let idle_four =
                    is_four && self.state.grid.code(point, mover).patterns()[1] < Pattern::Two;
                if idle_four && outlook.threatened && depth < margins::IDLE_FOUR_DEPTH {
                    continue;
                }
            }

            let mut new_depth = depth
                - if outlook.threatened {
                    margins::DEFENCE_COST
                } else {
                    PLY
                };
            if let Some(entry) = favourite
                && depth >= margins::SINGULAR_DEPTH
                && entry.bound != Bound::Upper
                && entry.depth >= depth - 3 * PLY
                && entry.score.abs() < DECIDED
            {
                // A move that stands far above all the others is worth a deeper look.
                let bar = entry.score - margins::singular(depth);
                let others = self.search(
                    Window {
                        depth: depth / 2,
                        ..window.scout(bar - 1)
                    },
                    point,
                )?;
                if others < bar {
                    new_depth = depth;
                } else if bar >= window.beta {
                    return Ok((bar, point));
                }
            }

            let mut score = WIN;
            if count > 0 {
                let deficit = window.alpha - outlook.evaluation;
                let reduction = margins::move_reduction(depth, count, doubt)
                    + margins::node_reduction(window.cut, principal, outlook.improving, deficit);
                let reduced = new_depth - reduction.max(0);
                let scout = window.scout(window.alpha);
                score = self.try_move(
                    point,
                    Window {
                        cut: true,
                        ..scout.child(reduced)
                    },
                )?;
                if score > window.alpha && reduced.max(0) < new_depth {
                    score = self.try_move(point, scout.child(new_depth))?;
                }
            }
            if count == 0 || principal && score > window.alpha && score < window.beta {
                score = self.try_move(point, window.child(new_depth))?;
            }

            best = best.max(score);
            if score > window.alpha {
                best_point = point;
                if score >= window.beta {
                    self.reward(first, next, depth);
                    break;
                }
                window.alpha = score;
                if score >= DECIDED {
                    break;
                }
            }
        }
        Ok((best, best_point))
    }

    /// Credits the move at `winner` in the stack, and debits those tried before it.
    fn reward(&mut self, first: usize, winner: usize, depth: i32) {
        let bonus = (depth * depth * 2).min(MAX_HISTORY / 4);
        for place in first..=winner {
            let record =
                &mut self.history[(self.moves[place] & 0xffff) as Point][self.state.turn.index()];
            *record += if place == winner { bonus } else { -bonus } - *record * bonus / MAX_HISTORY;
        }
    }
}
