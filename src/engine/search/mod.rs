//! The heuristic search: iterative deepening at the root, on one thread or several over a shared table.

mod margins;
mod moves;
mod node;
mod score;
mod state;
mod table;
mod window;

pub(crate) use score::{DECIDED, Score};
pub(crate) use state::State;
pub(crate) use table::Table;

use crate::budget::{Meter, Spent};
use crate::eval::patterns::{Kind, Point};
use crate::rules::Cell;
use margins::PLY;
use node::Searcher;
use score::WIN;
use window::Window;

const MAX_DEPTH: i32 = 60;
const FIRST_WINDOW: Score = 30;
const LONGEST_LINE: usize = 12;

/// The search's opinion.
pub(super) struct Opinion {
    /// The expected play of both sides. It is never empty.
    pub line: Vec<Cell>,
    pub score: Score,
}

/// The best of `cells`, which must be empty cells and at least one. Among equals the earlier is preferred.
pub(super) fn search(
    state: &State,
    cells: &[Cell],
    table: &Table,
    threads: usize,
    meter: &mut Meter,
) -> Opinion {
    let mut moves: Vec<Point> = cells.iter().map(|&cell| state.grid.point(cell)).collect();
    let faces_fork = state.faces_fork();
    moves.sort_by_cached_key(|&point| -state.rank(point, faces_fork));
    let mut results = meter.team(threads, |number, meter| {
        let searcher = Searcher::new(state.clone(), table, meter);
        let mut root = Root {
            searcher,
            moves: moves.clone(),
            score: state.evaluate(),
            depth: 0,
        };
        _ = root.deepen(number);
        (root.score >= DECIDED, root.depth, root.opinion())
    });
    results.sort_by_key(|&(won, depth, _)| std::cmp::Reverse((won, depth)));
    results.swap_remove(0).2
}

struct Root<'a> {
    searcher: Searcher<'a>,
    /// The best so far first.
    moves: Vec<Point>,
    score: Score,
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
            let mut reach = if depth < 4 || self.score.abs() >= DECIDED {
                2 * WIN
            } else {
                FIRST_WINDOW
            };
            let (mut alpha, mut beta) = (
                (self.score - reach).max(-WIN),
                (self.score + reach).min(WIN),
            );
            loop {
                let score = self.try_moves(Window {
                    alpha,
                    beta,
                    depth: depth * PLY,
                    ply: 0,
                    cut: false,
                })?;
                reach *= 2;
                match score {
                    _ if score <= alpha && alpha > -WIN => alpha = (score - reach).max(-WIN),
                    _ if score >= beta && beta < WIN => beta = (score + reach).min(WIN),
                    _ => break self.score = score,
                }
            }
            self.depth = depth;
            // A few more rounds after a result is seen find a shorter win, or a longer defence.
            decided_for = if self.score.abs() >= DECIDED {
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

    fn try_moves(&mut self, mut window: Window) -> Result<Score, Spent> {
        let (mut best, depth) = (-WIN, window.depth - PLY);
        for count in 0..self.moves.len() {
            let point = self.moves[count];
            let mut score = WIN;
            if self
                .searcher
                .state
                .grid
                .is(point, self.searcher.state.turn, Kind::Five)
            {
                score = WIN - 1;
            } else {
                if count > 0 {
                    let reduction = margins::root_reduction(window.depth, count);
                    let scout = window.scout(window.alpha);
                    score = self
                        .searcher
                        .try_move(point, scout.child((depth - reduction).max(depth.min(1))))?;
                    if score > window.alpha && reduction > 0 {
                        score = self.searcher.try_move(point, scout.child(depth))?;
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
    fn opinion(mut self) -> Opinion {
        let state = &mut self.searcher.state;
        let mut line = Vec::new();
        let mut next = Some(self.moves[0]);
        while let Some(point) =
            next.filter(|&point| state.grid.is_free(point) && line.len() < LONGEST_LINE)
        {
            line.push(state.grid.cell(point));
            if state.grid.is(point, state.turn, Kind::Five) {
                break;
            }
            state.play(point);
            let forced = [
                (state.turn, Kind::Five),
                (state.turn.other(), Kind::Five),
                (state.turn, Kind::Fork),
            ];
            let forced = forced
                .into_iter()
                .find_map(|(mark, kind)| state.grid.moves(mark, kind).first());
            next = forced.or_else(|| Some(self.searcher.table.get(state.hash(), 0)?.point));
        }
        Opinion {
            line,
            score: self.score,
        }
    }
}
