//! The alpha-beta search below the root, up to the loop over a node's moves.
//! `mod.rs` defines the terms, or says where they are defined.

use super::cached_evaluator::CachedEvaluator;
use super::correction::CorrectionHistory;
use super::moves::NodeInfo;
use super::ordering::MovePicker;
use super::params::{self, Params};
use super::score::{Eval, MATE_THRESHOLD, is_mate, mate_in, mated_in};
use super::shared::Shared;
use super::state::SearchState;
use super::tt::{Bound, TtEntry};
use super::window::Window;
use crate::budget::{Meter, OutOfBudget};
use crate::eval::conv::ConvNet;
use crate::eval::patterns::{MoveKind, Point};
use crate::solver::Vcf;

const MAX_PLY: usize = 120;

/// What is known about one node of the current path.
#[derive(Clone, Copy, Default)]
pub(super) struct PlyInfo {
    static_eval: Eval,
    /// Whether the mover is threatened, once step 7 has found out.
    pub threatened: Option<bool>,
    /// The move that is being searched, if it makes a four.
    pub four: Option<Point>,
    /// The last move that caused a cutoff at this ply.
    pub killer: Option<Point>,
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub state: SearchState<'a>,
    pub shared: &'a Shared<'a>,
    pub picker: MovePicker<'a>,
    /// Without the convolutional network, the small one evaluates every position.
    pub conv_evaluator: Option<CachedEvaluator<'a>>,
    pub params: &'static Params,
    pub meter: &'a mut Meter,
    pub vcf: Vcf,
    corrections: CorrectionHistory,
    pub path: [PlyInfo; MAX_PLY + 1],
}

impl<'a> Searcher<'a> {
    pub fn new(
        state: SearchState<'a>,
        conv: Option<&'a ConvNet>,
        shared: &'a Shared<'a>,
        meter: &'a mut Meter,
    ) -> Searcher<'a> {
        let params = if conv.is_some() {
            &params::CONV
        } else {
            &params::SMALL
        };
        Searcher {
            picker: MovePicker::new(&state, conv, params, &shared.history),
            params,
            conv_evaluator: conv
                .map(|network| CachedEvaluator::new(network, &shared.evaluations, &state)),
            state,
            shared,
            meter,
            vcf: Vcf::new(),
            corrections: CorrectionHistory::new(params.correction_weight),
            path: [PlyInfo::default(); MAX_PLY + 1],
        }
    }

    /// The mover's score for playing `point`. `child` is the window of the node that it leads to.
    #[inline]
    pub fn search_child(&mut self, point: Point, child: Window) -> Result<Eval, OutOfBudget> {
        let makes_four = self.state.grid.is(point, self.state.turn, MoveKind::Four);
        self.path[child.ply - 1].four = makes_four.then_some(point);
        self.state.play(point);
        let score = self.search(child, None);
        self.state.undo();
        Ok(-score?)
    }

    /// The mover's score for passing.
    #[inline]
    pub fn search_pass(&mut self, child: Window) -> Result<Eval, OutOfBudget> {
        self.path[child.ply - 1].four = None;
        self.state.play_null();
        let score = self.search(child, None);
        self.state.undo();
        Ok(-score?)
    }

    /// The score for the side to move, below the root and with no line complete.
    ///
    /// `excluded` is the move that a singular search leaves out. The node is then not the position
    /// that the table knows, so it neither reads nor writes there, and is not pruned.
    pub fn search(
        &mut self,
        mut window: Window,
        excluded: Option<Point>,
    ) -> Result<Eval, OutOfBudget> {
        self.meter.tick()?;
        let (ply, params) = (window.ply, self.params);
        self.path[ply].threatened = None;

        // Step 1. Immediate wins and losses, and forced blocks.
        if let Some(score) = self.resolve_tactics(window)? {
            return Ok(score);
        }

        // Step 2. Mate distance pruning. Step 1 has ruled out every win in under five plies.
        if window.alpha >= mate_in(ply + 5) {
            return Ok(window.alpha);
        }

        // Step 3. At the horizon, the quiescence search.
        if window.depth <= 0 {
            return self.quiescence(window);
        }

        // Step 4. Transposition table cutoff. A mate holds at any depth.
        let hash = self.state.hash();
        let tt_entry = self
            .shared
            .tt
            .probe(hash, ply)
            .filter(|_| excluded.is_none());
        if let Some(entry) = tt_entry
            && !window.is_pv()
            && (entry.depth >= window.depth || is_mate(entry.score))
            && entry.decides(window.beta)
        {
            return Ok(entry.score);
        }

        // Step 5. VCF, on the first visit to the position.
        if tt_entry.is_none()
            && excluded.is_none()
            && let Some(score) = self.vcf_score(ply)?
        {
            return Ok(score);
        }

        let may_prune = !window.is_pv() && excluded.is_none() && !is_mate(window.beta);
        if may_prune && tt_entry.is_none() && self.is_lazily_pruned(window) {
            return Ok(self.state.evaluate());
        }
        if let Some(conv_evaluator) = &mut self.conv_evaluator {
            conv_evaluator.evaluate(&mut self.state);
        }
        let static_eval = self.state.evaluate() + self.corrections.get(&self.state);
        let swing = self.state.swing();
        self.path[ply].static_eval = static_eval;
        // The table's score is the better estimate if it is exact, a lower bound above the static
        // evaluation, or an upper bound below it.
        let eval = match tt_entry {
            Some(entry) if entry.decides(static_eval) => entry.score,
            _ => static_eval,
        };
        let improving = ply >= 2 && static_eval > self.path[ply - 2].static_eval;

        // Step 6. Razoring.
        if may_prune && eval + params.razoring_margin(window.depth, swing.up()) < window.alpha {
            return Ok(eval);
        }

        // Step 8 comes early if it would cut off even under a threat, which saves step 7.
        let is_futile = |threatened| {
            let margin =
                params.reverse_futility_margin(window.depth, swing.down(), improving, threatened);
            may_prune && eval - margin >= window.beta && eval < MATE_THRESHOLD
        };
        if is_futile(true) {
            return Ok(eval);
        }

        // Step 7. Threat detection. Being threatened plays the part that check does in chess.
        let faces_fork = self.state.faces_fork();
        let defences = if faces_fork {
            None
        } else {
            self.vcf_defences()?
        };
        let threatened = faces_fork || defences.is_some();
        self.path[ply].threatened = Some(threatened);

        // Step 8. Reverse futility pruning.
        if is_futile(threatened) {
            return Ok(eval);
        }

        // Step 9. Null move pruning.
        if may_prune
            && !threatened
            && let Some(score) = self.null_move_cutoff(window, eval)?
        {
            return Ok(score);
        }

        // Step 10. Internal iterative reduction: without a TT move, the ordering is poor.
        let tt_move = tt_entry.and_then(|entry| entry.best_move);
        if tt_move.is_none()
            && excluded.is_none()
            && !threatened
            && window.depth >= params.iir_depth
        {
            window.depth -= params.iir_reduction;
        }

        // A node that stands well above beta is reduced too.
        if may_prune && !threatened {
            window.depth -= params.fail_high_reduction(eval - window.beta);
        }

        // Steps 11 to 15. The moves.
        let node = NodeInfo {
            tt_entry,
            static_eval,
            swing,
            threatened,
            faces_fork,
            last_four: self.unfinished_four(ply, threatened),
            improving,
            is_staged: self.conv_evaluator.is_some() && !threatened,
            skipped: excluded.or(tt_move),
        };
        let moves = if node.is_staged {
            self.picker.push_tt_move(&self.state, tt_move)
        } else {
            self.picker
                .push_moves(&self.state, defences, tt_move, excluded)
        };
        let result = self.search_moves(moves.clone(), window, &node);
        self.picker.pop_moves(moves);
        let (mut score, best_move) = result?;
        if score >= window.beta && !is_mate(score) && !is_mate(window.beta) {
            score -= params.fail_high_discount(score - window.beta, window.depth);
        }

        // Step 16. Store the result, and learn how far it is from the static evaluation.
        if excluded.is_none() {
            let bound = match best_move {
                None => Bound::Upper,
                Some(_) if score >= window.beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            let entry = TtEntry {
                best_move,
                score,
                depth: window.depth,
                bound,
            };
            self.shared.tt.store(hash, ply, entry);
            if entry.decides(static_eval) {
                self.corrections
                    .update(&self.state, score - static_eval, window.depth);
            }
        }
        Ok(score)
    }

    /// Returns the score if the node needs no ordinary search: the patterns show a win or a loss, a
    /// four has to be blocked, or the path has reached `MAX_PLY`.
    #[inline(always)]
    fn resolve_tactics(&mut self, mut window: Window) -> Result<Option<Eval>, OutOfBudget> {
        let ply = window.ply;
        let mover = self.state.turn;
        if self.state.grid.has(mover, MoveKind::Five) {
            return Ok(Some(mate_in(ply + 1)));
        }
        if ply >= MAX_PLY {
            return Ok(Some(self.state.evaluate()));
        }
        let Some(parries) = self.state.grid.parries(mover.other()) else {
            return Ok(self.state.static_win().map(|plies| mate_in(ply + plies)));
        };
        // One-reply extension: a forced block costs no depth.
        self.path[ply].static_eval = -self.path[ply - 1].static_eval;
        let mut best_score = mated_in(ply + 2);
        for block in parries.iter() {
            best_score = best_score.max(self.search_child(block, window.child(window.depth))?);
            if best_score >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best_score);
        }
        Ok(Some(best_score))
    }

    /// Lazy evaluation: whether step 6 or 8 would cut off by so much that the convolutional network
    /// need not be asked.
    #[inline]
    fn is_lazily_pruned(&self, window: Window) -> bool {
        if self.conv_evaluator.is_none() {
            return false;
        }
        let (params, rough, swing) = (self.params, self.state.evaluate(), self.state.swing());
        let below = params.razoring_margin(window.depth, swing.up());
        let above = params.reverse_futility_margin(window.depth, swing.down(), false, true);
        rough + params.lazy_margin + below < window.alpha
            || rough - params.lazy_margin - above >= window.beta
    }

    /// Returns the static evaluation, unless the mover wins by continuous fours (VCF).
    #[inline]
    fn quiescence(&mut self, window: Window) -> Result<Eval, OutOfBudget> {
        let mut static_eval = self.state.evaluate();
        let margin = self.params.lazy_leaf_margin;
        if let Some(conv_evaluator) = &mut self.conv_evaluator
            && window.alpha - margin < static_eval
            && static_eval < window.beta + margin
        {
            conv_evaluator.evaluate(&mut self.state);
            static_eval = self.state.evaluate() + self.corrections.get(&self.state);
        }
        let is_hopeless = self.conv_evaluator.is_some()
            && static_eval + self.params.vcf_margin(self.state.swing().up()) < window.alpha;
        if static_eval >= window.beta || is_hopeless {
            return Ok(static_eval);
        }
        Ok(self.vcf_score(window.ply)?.unwrap_or(static_eval))
    }

    /// If even a pass fails high, a move will. An extra mark hardly ever hurts, and in
    /// freestyle never, so there is no zugzwang worth verifying against.
    #[inline]
    fn null_move_cutoff(
        &mut self,
        window: Window,
        eval: Eval,
    ) -> Result<Option<Eval>, OutOfBudget> {
        let follows_null_move = self.state.last_move().is_none();
        if follows_null_move
            || window.depth < self.params.null_move_depth
            || eval < window.beta - self.params.null_move_margin
        {
            return Ok(None);
        }
        let child = window.child(self.params.depth_after_null_move(window.depth));
        let score = self.search_pass(child)?;
        if score < window.beta {
            return Ok(None);
        }
        // The search after a pass is shallow, so its score is capped: it may not claim a mate, or
        // exceed both the evaluation and beta.
        let ceiling = eval.max(window.beta).min(MATE_THRESHOLD - 1);
        Ok(Some(score.min(ceiling)))
    }

    /// The mate score, if the mover wins by continuous fours.
    #[inline]
    fn vcf_score(&mut self, ply: usize) -> Result<Option<Eval>, OutOfBudget> {
        // If the opponent could have passed, its move has not given the mover a VCF either.
        if self.path[ply - 1].threatened == Some(false) {
            return Ok(None);
        }
        let (grid, mover) = (&mut self.state.grid, self.state.turn);
        let win = self.vcf.connected(grid, mover, self.meter)?;
        Ok(win.map(|win| mate_in(ply + win.plies)))
    }

    /// The mover's last move, if that was a four of its own choice and has left it as threatened as
    /// it was. Such a four is of use only with a sequel.
    #[inline]
    fn unfinished_four(&self, ply: usize, threatened: bool) -> Option<Point> {
        let before = self.path[ply.checked_sub(2)?];
        before
            .four
            .filter(|_| before.threatened == Some(threatened))
    }

    /// If a pass would lose to a VCF, the moves that might stop it.
    fn vcf_defences(&mut self) -> Result<Option<Vec<Point>>, OutOfBudget> {
        let (grid, opponent) = (&mut self.state.grid, self.state.turn.other());
        let threat = self.vcf.connected(grid, opponent, self.meter)?;
        Ok(threat.map(|_| self.vcf.zone(&mut self.state.grid)))
    }
}
