//! The alpha-beta search below the root.

use super::moves::NodeInfo;
use super::params;
use super::score::{Eval, MATE_THRESHOLD, mate_in};
use super::state::SearchState;
use super::tt::{Bound, TranspositionTable, TtEntry};
use super::window::Window;
use crate::budget::{Meter, Spent};
use crate::eval::patterns::{MoveKind, Point};
use crate::solver::Vcf;

const MAX_PLY: usize = 120;

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub state: SearchState<'a>,
    pub tt: &'a TranspositionTable,
    pub meter: &'a mut Meter,
    vcf: Vcf,
    /// A stack of each level's moves: the rank above the low 16 bits, and the point in them.
    pub moves: Vec<i32>,
    /// By point and mark, how well the move has done.
    pub history: Vec<[i32; 2]>,
    static_evals: [Eval; MAX_PLY + 1],
}

impl<'a> Searcher<'a> {
    pub fn new(
        state: SearchState<'a>,
        tt: &'a TranspositionTable,
        meter: &'a mut Meter,
    ) -> Searcher<'a> {
        let history = vec![[0; 2]; state.grid.size()];
        Searcher {
            state,
            tt,
            meter,
            vcf: Vcf::new(),
            moves: Vec::new(),
            history,
            static_evals: [0; MAX_PLY + 1],
        }
    }

    /// The score of playing `point`, where `child` is the window of the node that it leads to.
    #[inline]
    pub fn try_move(&mut self, point: Point, child: Window) -> Result<Eval, Spent> {
        self.state.play(point);
        let score = self.search(child, None);
        self.state.undo();
        Ok(-score?)
    }

    /// `excluded` is a move to leave out.
    pub fn search(&mut self, mut window: Window, excluded: Option<Point>) -> Result<Eval, Spent> {
        self.meter.tick()?;
        let (ply, mover, grid) = (window.ply, self.state.turn, &self.state.grid);

        // 1. Wins that need no search, and forced blocks, which cost no depth.
        if !grid.moves(mover, MoveKind::Five).is_empty() {
            return Ok(mate_in(ply + 1));
        }
        if ply >= MAX_PLY {
            return Ok(self.state.evaluate());
        }
        let fives = grid.moves(mover.other(), MoveKind::Five);
        if let Some(block) = fives.first() {
            if fives.len() > 1 {
                return Ok(-mate_in(ply + 2));
            }
            self.static_evals[ply] = -self.static_evals[ply - 1];
            return self.try_move(block, window.child(window.depth));
        }
        if let Some(plies) = self.state.static_win() {
            return Ok(mate_in(ply + plies));
        }
        if window.alpha >= mate_in(ply + 5) {
            return Ok(window.alpha);
        }

        // 2. At the horizon, only a run of fours can change the evaluation.
        let static_eval = self.state.evaluate();
        self.static_evals[ply] = static_eval;
        if window.depth <= 0 {
            return if static_eval >= window.beta {
                Ok(static_eval)
            } else {
                Ok(self.quiescence(ply)?.unwrap_or(static_eval))
            };
        }

        // 3. The table.
        let hash = self.state.hash();
        let tt_entry = self.tt.probe(hash, ply).filter(|_| excluded.is_none());
        if let Some(entry) = tt_entry
            && !window.is_pv()
            && (entry.depth >= window.depth || entry.score.abs() >= MATE_THRESHOLD)
            && entry.decides(window.beta)
        {
            return Ok(entry.score);
        }
        if tt_entry.is_none()
            && excluded.is_none()
            && let Some(score) = self.quiescence(ply)?
        {
            return Ok(score);
        }

        // 4. Far outside the window, trust the evaluation.
        let faces_fork = self.state.faces_fork();
        let improving = ply >= 2 && static_eval > self.static_evals[ply - 2];
        let eval = tt_entry
            .filter(|entry| entry.decides(static_eval))
            .map_or(static_eval, |entry| entry.score);
        let prunable = !window.is_pv() && excluded.is_none() && window.beta.abs() < MATE_THRESHOLD;
        if prunable && eval + params::razoring_margin(window.depth) < window.alpha {
            return Ok(eval);
        }
        let defences = if faces_fork { None } else { self.defences()? };
        let threatened = faces_fork || defences.is_some();
        if prunable
            && eval - params::reverse_futility_margin(window.depth, improving, threatened)
                >= window.beta
            && eval < MATE_THRESHOLD
        {
            return Ok(eval);
        }

        // 5. If even a pass holds, a move will.
        if prunable
            && !threatened
            && eval >= window.beta - params::NULL_MOVE_MARGIN
            && window.depth >= params::NULL_MOVE_DEPTH
            && self.state.last_move().is_some()
        {
            self.state.play_null();
            let score = self.search(window.child(params::null_move_depth(window.depth)), None);
            self.state.undo();
            let score = -score?;
            if score >= window.beta {
                return Ok(score.min(MATE_THRESHOLD - 1).min(eval.max(window.beta)));
            }
        }
        if tt_entry.is_none_or(|entry| entry.best_move.is_none())
            && excluded.is_none()
            && window.depth >= params::IIR_DEPTH
            && !threatened
        {
            window.depth -= params::IIR_REDUCTION;
        }

        // 6. The moves.
        let first = self.moves.len();
        self.push_moves(
            defences,
            faces_fork,
            tt_entry.and_then(|entry| entry.best_move),
            excluded,
        );
        let result = self.try_moves(
            first,
            window,
            &NodeInfo {
                tt_entry,
                static_eval,
                threatened,
                improving,
            },
        );
        self.moves.truncate(first);
        let (score, point) = result?;
        if excluded.is_none() {
            let bound = match point {
                None => Bound::Upper,
                _ if score >= window.beta => Bound::Lower,
                _ => Bound::Exact,
            };
            self.tt.store(
                hash,
                ply,
                TtEntry {
                    best_move: point,
                    score,
                    depth: window.depth,
                    bound,
                },
            );
        }
        Ok(score)
    }

    #[inline]
    fn quiescence(&mut self, ply: usize) -> Result<Option<Eval>, Spent> {
        let win = self
            .vcf
            .connected(&mut self.state.grid, self.state.turn, self.meter)?;
        Ok(win.map(|win| mate_in(ply + win.plies)))
    }

    /// If a pass would lose to a run of fours, the moves that might stop it.
    fn defences(&mut self) -> Result<Option<Vec<Point>>, Spent> {
        let threat =
            self.vcf
                .connected(&mut self.state.grid, self.state.turn.other(), self.meter)?;
        Ok(threat.map(|_| self.vcf.zone(&self.state.grid)))
    }
}
