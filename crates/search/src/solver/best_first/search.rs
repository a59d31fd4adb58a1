//! One visit to the tree: down its most promising branch, to the next position that needs advice.
//! `mod.rs` defines the terms.

use super::advice::{Adviser, SURE_SCORE};
use super::leaves::LeafSearch;
use super::quick::Effort;
use super::strategies::{StrategyId, Win};
use super::tree::{AttackerNode, DefenderNode, nodes_for_score};
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::Point;
use crate::solver::journal::{Journal, Kind, Token};
use std::collections::HashMap;
use tictactoe_rules::Mark;

/// The guide's search for the next reply gets the nodes for the attacker's move divided by
/// `REPLY_NODES_DIVISOR`, but at least this many.
const MIN_REPLY_NODES: u64 = 5_000;
const REPLY_NODES_DIVISOR: u64 = 50;
/// The needs of a strategy that took this many nodes are never dropped from the cache.
const MIN_NODES_TO_KEEP_NEEDS: u64 = 200_000;
/// Each ply beyond this lowers a move's score, since long lines without a forced win tend to fail.
const EARLY_PLIES: usize = 14;
const LATE_PLY_COST: i32 = 40;
/// How much the current reply can raise a move's score. It says little about the other replies.
const MAX_GAIN: i32 = 300;
/// This bounds the depth of the recursion.
const MAX_PLIES: usize = 100;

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
    pub adviser: Adviser<'a>,
    pub journal: Option<&'a Journal>,
    /// The wins of the tree's positions, by hash. A win is reused only if its needs are met.
    pub won: HashMap<u64, Win>,
}

impl TreeSearch<'_> {
    pub fn attack(
        &mut self,
        node: &mut AttackerNode,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<Win>, OutOfBudget> {
        if let Some(win) = self.recall(attacker) {
            return Ok(Progress::Won(win));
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
                Progress::Won(self.remember(attacker, Win { point, strategy }))
            }
            Progress::Failed => {
                node.children.remove(best);
                Progress::Open
            }
            Progress::Open => Progress::Open,
        })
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
        moves.retain(|point| !node.tried.contains(point));
        let (grid, nodes) = (self.leaves.grid(), node.advice_nodes());
        let Some(advice) = self.adviser.ask(grid, attacker, &moves, nodes, meter)? else {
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
                self.leaves.place(*reply, attacker.other());
                let progress = self.attack(attack, attacker, meter);
                self.leaves.undo(*reply, attacker.other());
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
            let expected = node.expected.take();
            let score = node.advised_score;
            let reply = if replies.answers.is_empty() && !node.is_forced && !replies.is_done() {
                match expected.filter(|point| replies.open.contains(point)) {
                    None => Some(self.hardest(attacker, &replies.open, score, meter)?),
                    expected => expected,
                }
            } else if replies.usual().is_none() && self.leaves.strategies.is_some() {
                None
            } else {
                self.answer_quickly(attacker, replies, meter)?;
                match replies.postponed[..] {
                    [] => return Ok(Progress::Won(self.leaves.join(replies))),
                    [first, ..] if node.is_forced => Some(first),
                    _ => Some(self.hardest(attacker, &replies.postponed, score, meter)?),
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

    /// The guide's choice among `replies`, which must not be empty. `score` is the attacker's.
    fn hardest(
        &mut self,
        attacker: Mark,
        replies: &[Point],
        score: i32,
        meter: &mut Meter,
    ) -> Result<Point, OutOfBudget> {
        if let [only] = replies {
            return Ok(*only);
        }
        let mut moves = replies.to_vec();
        moves.sort_unstable();
        let (grid, defender) = (self.leaves.grid(), attacker.other());
        let nodes =
            MIN_REPLY_NODES.max(nodes_for_score(score, grid.played().len()) / REPLY_NODES_DIVISOR);
        let advice = self.adviser.ask(grid, defender, &moves, nodes, meter)?;
        Ok(advice.map_or(replies[0], |advice| advice.point))
    }

    /// The nodes so far, including what the cached advice originally cost.
    fn work_done(&self, meter: &Meter) -> u64 {
        meter.nodes() + self.adviser.recalled_nodes
    }

    pub fn recall(&mut self, attacker: Mark) -> Option<Win> {
        let win = *self.won.get(&self.leaves.grid().hash(attacker))?;
        self.leaves.works(attacker, win).then_some(win)
    }

    pub fn remember(&mut self, attacker: Mark, win: Win) -> Win {
        let hash = self.leaves.grid().hash(attacker);
        let Some(strategies) = &mut self.leaves.strategies else {
            return win;
        };
        strategies.add_template(win);
        self.won.insert(hash, win);
        if let Some((journal, step)) = self.journal.zip(strategies.step(win.strategy)) {
            let point = Token::Number(win.point.to_bits());
            journal.note(
                Kind::Won,
                [Token::Set(hash.into()), point, Token::Step(step)],
            );
        }
        win
    }
}
