//! The alpha-beta search below the root.

use super::margins;
use super::moves::Outlook;
use super::score::{DECIDED, Score, win_at};
use super::state::State;
use super::table::{Bound, Entry, Table};
use super::window::Window;
use crate::budget::{Meter, Spent};
use crate::eval::patterns::{Kind, Point};
use crate::solver::Fours;

const MAX_PLY: usize = 120;

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub state: State<'a>,
    pub table: &'a Table,
    pub meter: &'a mut Meter,
    fours: Fours,
    /// A stack of each level's moves: the rank above the low 16 bits, and the point in them.
    pub moves: Vec<i32>,
    /// By point and mark, how well the move has done.
    pub history: Vec<[i32; 2]>,
    evaluations: [Score; MAX_PLY + 1],
}

impl<'a> Searcher<'a> {
    pub fn new(state: State<'a>, table: &'a Table, meter: &'a mut Meter) -> Searcher<'a> {
        let history = vec![[0; 2]; state.grid.size()];
        Searcher {
            state,
            table,
            meter,
            fours: Fours::new(),
            moves: Vec::new(),
            history,
            evaluations: [0; MAX_PLY + 1],
        }
    }

    /// The score of playing `point`, where `child` is the window of the node that it leads to.
    #[inline]
    pub fn try_move(&mut self, point: Point, child: Window) -> Result<Score, Spent> {
        self.state.play(point);
        let score = self.search(child, 0);
        self.state.undo();
        Ok(-score?)
    }

    /// `excluded` is a move to leave out, or 0.
    pub fn search(&mut self, mut window: Window, excluded: Point) -> Result<Score, Spent> {
        self.meter.tick()?;
        let (ply, mover, grid) = (window.ply, self.state.turn, &self.state.grid);

        // 1. Wins that need no search, and forced blocks, which cost no depth.
        if !grid.moves(mover, Kind::Five).is_empty() {
            return Ok(win_at(ply + 1));
        }
        if ply >= MAX_PLY {
            return Ok(self.state.evaluate());
        }
        let fives = grid.moves(mover.other(), Kind::Five);
        if let Some(block) = fives.first() {
            if fives.len() > 1 {
                return Ok(-win_at(ply + 2));
            }
            self.evaluations[ply] = -self.evaluations[ply - 1];
            return self.try_move(block, window.child(window.depth));
        }
        if let Some(plies) = self.state.plain_win() {
            return Ok(win_at(ply + plies));
        }
        if window.alpha >= win_at(ply + 5) {
            return Ok(window.alpha);
        }

        // 2. At the horizon, only a run of fours can change the evaluation.
        let evaluation = self.state.evaluate();
        self.evaluations[ply] = evaluation;
        if window.depth <= 0 {
            return if evaluation >= window.beta {
                Ok(evaluation)
            } else {
                Ok(self.fours_win(ply)?.unwrap_or(evaluation))
            };
        }

        // 3. The table.
        let hash = self.state.hash();
        let known = self.table.get(hash, ply).filter(|_| excluded == 0);
        if let Some(entry) = known
            && !window.is_principal()
            && (entry.depth >= window.depth || entry.score.abs() >= DECIDED)
            && entry.decides(window.beta)
        {
            return Ok(entry.score);
        }
        if known.is_none()
            && excluded == 0
            && let Some(score) = self.fours_win(ply)?
        {
            return Ok(score);
        }

        // 4. Far outside the window, trust the evaluation.
        let faces_fork = self.state.faces_fork();
        let improving = ply >= 2 && evaluation > self.evaluations[ply - 2];
        let hope = known
            .filter(|entry| entry.decides(evaluation))
            .map_or(evaluation, |entry| entry.score);
        let prunable = !window.is_principal() && excluded == 0 && window.beta.abs() < DECIDED;
        if prunable && hope + margins::hopeless(window.depth) < window.alpha {
            return Ok(hope);
        }
        let defences = if faces_fork { None } else { self.defences()? };
        let threatened = faces_fork || defences.is_some();
        if prunable
            && hope - margins::safe(window.depth, improving, threatened) >= window.beta
            && hope < DECIDED
        {
            return Ok(hope);
        }

        // 5. If even a pass holds, a move will.
        if prunable
            && !threatened
            && hope >= window.beta - margins::PASS_MARGIN
            && window.depth >= margins::PASS_DEPTH
            && self.state.last_move() != 0
        {
            let score = self.try_move(0, window.child(margins::depth_after_pass(window.depth)))?;
            if score >= window.beta {
                return Ok(score.min(DECIDED - 1).min(hope.max(window.beta)));
            }
        }
        if known.is_none_or(|entry| entry.point == 0)
            && excluded == 0
            && window.depth >= margins::UNGUIDED_DEPTH
            && !threatened
        {
            window.depth -= margins::UNGUIDED_REDUCTION;
        }

        // 6. The moves.
        let first = self.moves.len();
        self.push_moves(
            defences,
            faces_fork,
            known.map_or(0, |entry| entry.point),
            excluded,
        );
        let result = self.try_moves(
            first,
            window,
            &Outlook {
                known,
                evaluation,
                threatened,
                improving,
            },
        );
        self.moves.truncate(first);
        let (score, point) = result?;
        if excluded == 0 {
            let bound = match point {
                0 => Bound::Upper,
                _ if score >= window.beta => Bound::Lower,
                _ => Bound::Exact,
            };
            self.table.put(
                hash,
                ply,
                Entry {
                    point,
                    score,
                    depth: window.depth,
                    bound,
                },
            );
        }
        Ok(score)
    }

    #[inline]
    fn fours_win(&mut self, ply: usize) -> Result<Option<Score>, Spent> {
        let win = self
            .fours
            .connected(&mut self.state.grid, self.state.turn, self.meter)?;
        Ok(win.map(|win| win_at(ply + win.plies)))
    }

    /// If a pass would lose to a run of fours, the moves that might stop it.
    fn defences(&mut self) -> Result<Option<Vec<Point>>, Spent> {
        let threat =
            self.fours
                .connected(&mut self.state.grid, self.state.turn.other(), self.meter)?;
        Ok(threat.map(|_| self.fours.zone(&self.state.grid)))
    }
}
