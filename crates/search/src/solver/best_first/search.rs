//! One visit to the tree: down its most promising branch, to the next position that needs advice.
//! `mod.rs` defines the terms.

use super::advice::SURE_SCORE;
use super::busy::{BusyReplies, reply_key};
use super::leaves::{LeafSearch, MAX_PLIES};
use super::plans::{StrategyId, Win};
use super::quick::Effort;
use super::tree::{AttackerNode, DefenderNode, nodes_for_score};
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::Point;
use crate::geometry::nearest_centre;
use tictactoe_rules::Mark;

/// The guide's search for the next reply gets the nodes for the attacker's move divided by
/// `REPLY_NODES_DIVISOR`, but at least this many.
const MIN_REPLY_NODES: u64 = 1_000;
const REPLY_NODES_DIVISOR: u64 = 50;
/// The score of the move of a hint. It is less than that of most wins that the engine has searched to
/// their end, since a hint leaves out unlikely replies.
const HINT_SCORE: i32 = SURE_SCORE + 100;
/// The score of the centre of an empty board.
const CENTRE_SCORE: i32 = SURE_SCORE - 100;
/// The needs of a strategy that took this many nodes are never dropped from the cache.
const MIN_NODES_TO_KEEP_NEEDS: u64 = 200_000;
/// Each ply beyond this lowers a move's score, since long lines without a forced win tend to fail.
const EARLY_PLIES: usize = 14;
const LATE_PLY_COST: i32 = 40;
/// How much the current reply can raise a move's score. It says little about the other replies.
const MAX_GAIN: i32 = 300;
/// A win by threats needs this many empty cells in each of the defender's lines.
const GAPS_FOR_THREATS: u8 = 3;

pub(super) enum Progress<T> {
    Won(T),
    /// Nothing is left to try. That proves nothing.
    Failed,
    Open,
}

impl<T> Progress<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Progress::Won(won) => Progress::Won(change(won)),
            Progress::Failed => Progress::Failed,
            Progress::Open => Progress::Open,
        }
    }
}

pub(super) struct TreeSearch<'a> {
    pub leaves: LeafSearch<'a>,
    pub busy: BusyReplies,
}

impl TreeSearch<'_> {
    pub fn attack(
        &mut self,
        node: &mut AttackerNode,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<Win>, OutOfBudget> {
        if let Some(win) = self.leaves.recall(attacker) {
            return Ok(Progress::Won(win));
        }
        if self.allows_threats_only() {
            return Ok(Progress::Failed);
        }
        let Some(best) = node.best_child() else {
            return self.add_move(node, attacker, meter);
        };
        let (point, defence) = &mut node.children[best];
        let point = *point;
        self.leaves.place(Some(point), attacker);
        let progress = self.defend(defence, attacker, meter);
        self.leaves.undo(Some(point), attacker);
        Ok(match progress? {
            Progress::Won(strategy) => {
                Progress::Won(self.leaves.remember(attacker, Win { point, strategy }))
            }
            Progress::Failed => {
                node.children.remove(best);
                Progress::Open
            }
            Progress::Open => Progress::Open,
        })
    }

    /// Whether a quiet move would come too late, because of the far line of the unbounded board. With
    /// the defender to move, it tells whether that holds after a pass.
    fn allows_threats_only(&self) -> bool {
        let line = self.leaves.grid().shape.line();
        (self.leaves.far_gaps())
            .is_some_and(|gaps| gaps <= GAPS_FOR_THREATS && usize::from(gaps) < line)
    }

    fn add_move(
        &mut self,
        node: &mut AttackerNode,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<Win>, OutOfBudget> {
        if node.untried.is_none() || self.leaves.grid().played().len() > MAX_PLIES {
            return Ok(Progress::Failed);
        }
        let mut moves = self.leaves.moves(attacker);
        let grid = &self.leaves.threats.grid;
        if moves.len() == grid.shape.area() && node.tried.is_empty() {
            // The centre is best on an empty board, and its symmetry saves most of the work. Other moves
            // are tried only if it looks lost.
            let cells: Vec<_> = grid.shape.cells().collect();
            let centre = grid.point(nearest_centre(grid.shape, &cells));
            node.add(centre, DefenderNode::new(CENTRE_SCORE, None));
            node.untried = Some(-SURE_SCORE);
            return Ok(Progress::Open);
        }
        moves.retain(|point| !node.tried.contains(point));
        let (adviser, nodes) = (&mut self.leaves.adviser, node.advice_nodes());
        // This usually repeats the question for a quick win, whose answer is cached.
        let hint_nodes = nodes.max(Effort::High.nodes());
        let hint = adviser.ask_for_hint(grid, attacker, hint_nodes, meter)?;
        if let Some(hint) = hint.filter(|hint| moves.contains(&hint.point)) {
            node.add(hint.point, DefenderNode::new(HINT_SCORE, None));
            return Ok(Progress::Open);
        }
        let Some(advice) = adviser.ask(grid, attacker, &moves, nodes, meter)? else {
            node.untried = None;
            return Ok(Progress::Open);
        };
        let plies = grid.played().len();
        let score = if advice.score > SURE_SCORE {
            advice.score
        } else {
            advice.score - LATE_PLY_COST * plies.saturating_sub(EARLY_PLIES) as i32
        };
        if moves.len() > 1 && 2 * nodes < nodes_for_score(advice.score, plies) {
            node.ask_deeper(score);
        } else {
            node.add(advice.point, DefenderNode::new(score, advice.reply));
        }
        Ok(Progress::Open)
    }

    pub fn defend(
        &mut self,
        node: &mut DefenderNode,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<StrategyId>, OutOfBudget> {
        let before = self.work_done(meter);
        let progress = self.work_on_replies(node, attacker, meter);
        node.effort += self.work_done(meter) - before;
        if let (Ok(Progress::Won(strategy)), Some(strategies)) =
            (&progress, &mut self.leaves.strategies)
            && node.effort >= MIN_NODES_TO_KEEP_NEEDS
        {
            strategies.keep_needs(*strategy);
        }
        progress
    }

    fn work_on_replies(
        &mut self,
        node: &mut DefenderNode,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<StrategyId>, OutOfBudget> {
        if node.replies.is_none() {
            node.replies = self.leaves.all_replies(attacker);
        }
        let Some(replies) = &mut node.replies else {
            return Ok(Progress::Failed);
        };
        loop {
            if let Some((reply, attack)) = &mut node.current {
                let progress =
                    self.after(attacker, *reply, |own| own.attack(attack, attacker, meter));
                node.score = attack.score().min(node.advised_score + MAX_GAIN);
                match progress? {
                    Progress::Won(win) => {
                        self.leaves
                            .record_with_images(attacker, replies, (*reply, win))
                    }
                    Progress::Failed => return Ok(Progress::Failed),
                    Progress::Open => return Ok(Progress::Open),
                }
                node.current = None;
            }

            // Take the hardest reply, then the pass, whose win answers most moves, then the rest.
            // Where the pass has to lose to threats, it is the hardest.
            let expected = node.expected.take();
            let score = node.advised_score;
            let pass = reply_key(self.leaves.grid(), attacker, None);
            let reply = if replies.answers.is_empty()
                && !node.is_forced
                && !replies.is_done()
                && !self.allows_threats_only()
            {
                let choices = self.choices(attacker, &replies.open);
                match expected.filter(|point| choices.contains(point)) {
                    None => Some(self.hardest(attacker, choices, score, meter)?),
                    expected => expected,
                }
            } else if replies.usual().is_none() && self.leaves.strategies.is_some() {
                let idle = (self.busy.contains(pass)).then(|| self.idle(attacker, &replies.open));
                match idle.filter(|idle| !idle.is_empty()) {
                    Some(idle) => Some(self.hardest(attacker, idle, score, meter)?),
                    None => None,
                }
            } else {
                self.answer_quickly(attacker, replies, meter)?;
                self.answer_known(attacker, replies);
                let choices = self.choices(attacker, &replies.postponed);
                match choices[..] {
                    [] => {
                        return Ok(self
                            .leaves
                            .join(replies)
                            .map_or(Progress::Failed, Progress::Won));
                    }
                    [first, ..] if node.is_forced => Some(first),
                    _ => Some(self.hardest(attacker, choices, score, meter)?),
                }
            };
            match self.quick_win(attacker, reply, replies, Effort::High, meter)? {
                Some(win) => self
                    .leaves
                    .record_with_images(attacker, replies, (reply, win)),
                None => node.current = Some((reply, AttackerNode::new(node.advised_score))),
            }
        }
    }

    /// Runs `work` on the position after `reply`, which counts as busy meanwhile.
    pub fn after<T>(
        &mut self,
        attacker: Mark,
        reply: Option<Point>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let key = reply_key(self.leaves.grid(), attacker, reply);
        self.busy.enter(key);
        self.leaves.place(reply, attacker.other());
        let result = work(self);
        self.leaves.undo(reply, attacker.other());
        self.busy.leave(key);
        result
    }

    /// Those of `replies` that no other thread is working on, not even in a mirror image.
    fn idle(&self, attacker: Mark, replies: &[Point]) -> Vec<Point> {
        let busy = self.busy.among(self.leaves.grid(), attacker, replies);
        let mut idle = replies.to_vec();
        if !busy.is_empty() {
            idle.retain(|point| !busy.contains(point));
            for transform in self.leaves.symmetries() {
                let image = |&point: &Point| self.leaves.image(point, transform);
                idle.retain(|&other| !busy.iter().map(image).any(|same| same == other));
            }
        }
        idle
    }

    /// The idle ones among `replies`. If there are none it gives the busy ones, so that this thread joins
    /// another and helps it further down.
    fn choices(&self, attacker: Mark, replies: &[Point]) -> Vec<Point> {
        let mut choices = self.idle(attacker, replies);
        if choices.is_empty() {
            choices = self.busy.among(self.leaves.grid(), attacker, replies);
        }
        // The other threads may have moved on meanwhile.
        if choices.is_empty() {
            choices = replies.to_vec();
        }
        choices
    }

    /// The guide's choice among `replies`, which must not be empty. `score` is the attacker's.
    fn hardest(
        &mut self,
        attacker: Mark,
        mut replies: Vec<Point>,
        score: i32,
        meter: &mut Meter,
    ) -> Result<Point, OutOfBudget> {
        let first = replies[0];
        if replies.len() == 1 {
            return Ok(first);
        }
        replies.sort_unstable();
        let (grid, defender) = (&self.leaves.threats.grid, attacker.other());
        let nodes =
            MIN_REPLY_NODES.max(nodes_for_score(score, grid.played().len()) / REPLY_NODES_DIVISOR);
        let advice = (self.leaves.adviser).ask(grid, defender, &replies, nodes, meter)?;
        Ok(advice.map_or(first, |advice| advice.point))
    }

    /// The nodes so far, including what the cached advice originally cost.
    fn work_done(&self, meter: &Meter) -> u64 {
        meter.nodes() + self.leaves.adviser.recalled_nodes
    }
}
