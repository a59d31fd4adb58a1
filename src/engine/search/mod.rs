//! The heuristic search: iterative deepening at the root, on one thread or several over a shared table.

mod moves;
mod node;
mod params;
mod score;
mod state;
mod tt;
mod window;

pub(crate) use score::{Eval, MATE_THRESHOLD};
#[cfg(feature = "tune")]
pub(crate) use state::MoveFeatures;
pub(crate) use state::SearchState;
pub(crate) use tt::TranspositionTable;

use crate::budget::{Meter, Spent};
use crate::eval::patterns::{MoveKind, Point};
use crate::rules::Cell;
use node::Searcher;
use params::PLY;
use score::MATE;
use window::Window;

const MAX_DEPTH: i32 = 60;
const ASPIRATION_DELTA: Eval = 30;
const MAX_PV_LENGTH: usize = 12;

/// The search's opinion.
pub(super) struct SearchResult {
    /// The expected play of both sides. It is never empty.
    pub line: Vec<Cell>,
    pub score: Eval,
}

/// The best of `cells`, which must be empty cells and at least one. Among equals the earlier is preferred.
pub(super) fn search(
    state: &SearchState,
    cells: &[Cell],
    tt: &TranspositionTable,
    threads: usize,
    meter: &mut Meter,
) -> SearchResult {
    let mut moves: Vec<Point> = cells.iter().map(|&cell| state.grid.point(cell)).collect();
    let faces_fork = state.faces_fork();
    moves.sort_by_cached_key(|&point| -state.policy_score(point, faces_fork));
    let mut results = meter.in_parallel(threads, |number, meter| {
        let searcher = Searcher::new(state.clone(), tt, meter);
        let mut root = Root {
            searcher,
            moves: moves.clone(),
            score: state.evaluate(),
            depth: 0,
        };
        _ = root.deepen(number);
        (root.score >= MATE_THRESHOLD, root.depth, root.result())
    });
    results.sort_by_key(|&(won, depth, _)| std::cmp::Reverse((won, depth)));
    results.swap_remove(0).2
}

struct Root<'a> {
    searcher: Searcher<'a>,
    /// The best so far first.
    moves: Vec<Point>,
    score: Eval,
    /// The last depth completed.
    depth: i32,
}

impl Root<'_> {
    fn deepen(&mut self, thread: usize) -> Result<(), Spent> {
        let mut decided_for = 0;
        // Helpers skip depths in different rhythms, so that they fill the table ahead of the main thread.
        for depth in (1..=MAX_DEPTH)
            .filter(|&depth| thread == 0 || !(depth as usize + thread).is_multiple_of(3))
        {
            let mut reach = if depth < 4 || self.score.abs() >= MATE_THRESHOLD {
                2 * MATE
            } else {
                ASPIRATION_DELTA
            };
            let (mut alpha, mut beta) = (
                (self.score - reach).max(-MATE),
                (self.score + reach).min(MATE),
            );
            loop {
                let score = self.try_moves(Window {
                    alpha,
                    beta,
                    depth: depth * PLY,
                    ply: 0,
                    cut_node: false,
                })?;
                reach *= 2;
                match score {
                    _ if score <= alpha && alpha > -MATE => alpha = (score - reach).max(-MATE),
                    _ if score >= beta && beta < MATE => beta = (score + reach).min(MATE),
                    _ => break self.score = score,
                }
            }
            self.depth = depth;
            // A few more rounds after a result is seen find a shorter win, or a longer defence.
            decided_for = if self.score.abs() >= MATE_THRESHOLD {
                decided_for + 1
            } else {
                0
            };
            if decided_for > 4 {
                break;
            }
        }
        Ok(())
    }

    fn try_moves(&mut self, mut window: Window) -> Result<Eval, Spent> {
        let (mut best, depth) = (-MATE, window.depth - PLY);
        for count in 0..self.moves.len() {
            let point = self.moves[count];
            let mut score = MATE;
            if self
                .searcher
                .state
                .grid
                .is(point, self.searcher.state.turn, MoveKind::Five)
            {
                score = MATE - 1;
            } else {
                if count > 0 {
                    let reduction = params::root_reduction(window.depth, count);
                    let null_window = window.null_window(window.alpha);
                    score = self.searcher.try_move(
                        point,
                        null_window.child((depth - reduction).max(depth.min(1))),
                    )?;
                    if score > window.alpha && reduction > 0 {
                        score = self.searcher.try_move(point, null_window.child(depth))?;
                    }
                }
                if count == 0 || score > window.alpha && score < window.beta {
                    score = self.searcher.try_move(point, window.child(depth))?;
                }
            }
            best = best.max(score);
            if score > window.alpha {
                self.moves[..=count].rotate_right(1);
                self.score = score;
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        Ok(best)
    }

    /// Follows the table and the forced blocks from the best move.
    fn result(mut self) -> SearchResult {
        let state = &mut self.searcher.state;
        let mut line = Vec::new();
        let mut next = Some(self.moves[0]);
        while let Some(point) =
            next.filter(|&point| state.grid.is_free(point) && line.len() < MAX_PV_LENGTH)
        {
            line.push(state.grid.cell(point));
            if state.grid.is(point, state.turn, MoveKind::Five) {
                break;
            }
            state.play(point);
            let forced = [
                (state.turn, MoveKind::Five),
                (state.turn.other(), MoveKind::Five),
                (state.turn, MoveKind::Fork),
            ];
            let forced = forced
                .into_iter()
                .find_map(|(mark, kind)| state.grid.moves(mark, kind).first());
            next = forced.or_else(|| self.searcher.tt.probe(state.hash(), 0)?.best_move);
        }
        SearchResult {
            line,
            score: self.score,
        }
    }
}
