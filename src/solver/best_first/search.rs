//! One visit to the tree: down its most promising branch, to the next position that needs advice.

use super::advice::{Adviser, SURE};
use super::leaves::{Leaves, Means};
use super::replies::Replies;
use super::strategies::{StrategyId, Win};
use super::tree::{Attack, Defence};
use crate::budget::{Meter, Spent};
use crate::eval::patterns::Point;
use crate::rules::Mark;
use crate::solver::journal::{Journal, Kind, Token};
use std::collections::HashMap;

/// The guide's nodes for a move. They grow with what the moves before it have cost, up to the most.
const ADVICE_NODES: u64 = 40_000;
const MOST_ADVICE_NODES: u64 = 1_000_000;
/// The guide's nodes for choosing the reply to take next.
const REPLY_NODES: u64 = 5_000;
/// The most nodes for following one model, and for a win by threats, and the most of those.
const MODEL_NODES: u64 = 5_000;
const THREAT_NODES: u64 = 2_000;
const THREATS: u8 = 2;
/// How many models of other positions are tried on a reply: at first, and before it takes advice.
const FIRST_MODELS: usize = 1;
const LAST_MODELS: usize = 3;
/// A quick win that took this many nodes becomes a model.
const MODEL_EFFORT: u64 = 30;
/// A strategy that took this many nodes keeps its needs.
const LARGE_EFFORT: u64 = 200_000;
/// A line that is longer than this with no end in sight is less likely to have one than its score says.
const EARLY_PLIES: usize = 14;
const COST_OF_A_LATE_PLY: i32 = 40;
/// Bounds the stack.
const MOST_PLIES: usize = 100;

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

pub(super) struct Search<'a> {
    pub leaves: Leaves<'a>,
    pub adviser: Adviser<'a>,
    pub journal: Option<&'a Journal>,
    /// By hash, the wins of the tree's positions. One is taken only if its needs are met.
    pub won: HashMap<u64, Win>,
}

impl Search<'_> {
    pub fn attack(
        &mut self,
        node: &mut Attack,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<Win>, Spent> {
        if let Some(win) = self.recall(attacker) {
            return Ok(Progress::Won(win));
        }
        let Some(best) = node.best_try() else {
            return self.add_move(node, attacker, meter);
        };
        let (point, defence) = &mut node.tries[best];
        let point = *point;
        self.leaves.place(Some(point), attacker);
        let progress = self.defend(defence, attacker, meter);
        self.leaves.undo(Some(point), attacker);
        Ok(match progress? {
            Progress::Won(strategy) => {
                Progress::Won(self.remember(attacker, Win { point, strategy }))
            }
            Progress::Failed => {
                node.tries.remove(best);
                Progress::Open
            }
            Progress::Open => Progress::Open,
        })
    }

    fn add_move(
        &mut self,
        node: &mut Attack,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<Win>, Spent> {
        if node.untried.is_none() || self.leaves.grid().played().len() > MOST_PLIES {
            return Ok(Progress::Failed);
        }
        let mut moves = self.leaves.moves(attacker);
        moves.retain(|point| !node.taken.contains(point));
        let nodes = (node.effort() / 16).clamp(ADVICE_NODES, MOST_ADVICE_NODES);
        match self
            .adviser
            .ask(self.leaves.grid(), attacker, &moves, nodes, meter)?
        {
            Some(advice) => {
                let late_plies = self
                    .leaves
                    .grid()
                    .played()
                    .len()
                    .saturating_sub(EARLY_PLIES);
                let doubt = if advice.score > SURE {
                    0
                } else {
                    COST_OF_A_LATE_PLY * late_plies as i32
                };
                node.add(
                    advice.point,
                    Defence::new(advice.score - doubt, advice.reply),
                );
            }
            None => node.untried = None,
        }
        Ok(Progress::Open)
    }

    pub fn defend(
        &mut self,
        node: &mut Defence,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<StrategyId>, Spent> {
        let before = self.work_done(meter);
        let progress = self.work_on_replies(node, attacker, meter);
        node.effort += self.work_done(meter) - before;
        if let (Ok(Progress::Won(strategy)), Some(strategies)) =
            (&progress, &mut self.leaves.strategies)
            && node.effort >= LARGE_EFFORT
        {
            strategies.keep_needs(*strategy);
        }
        progress
    }

    fn work_on_replies(
        &mut self,
        node: &mut Defence,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Progress<StrategyId>, Spent> {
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
                node.score = attack.score();
                match progress? {
                    Progress::Won(win) => self.leaves.record(attacker, replies, (*reply, win)),
                    Progress::Failed => return Ok(Progress::Failed),
                    Progress::Open => return Ok(Progress::Open),
                }
                node.current = None;
            }

            // The hardest reply, then the pass, whose win answers most moves, and then the rest.
            let expected = node
                .expected
                .take()
                .filter(|point| replies.open.contains(point));
            let reply = if replies.answers.is_empty() && !node.is_forced && !replies.is_done() {
                match expected {
                    Some(expected) => Some(expected),
                    None => Some(self.hardest(attacker, &replies.open, meter)?),
                }
            } else if replies.usual().is_none() && self.leaves.strategies.is_some() {
                None
            } else {
                self.answer_quickly(attacker, replies, meter)?;
                match replies.postponed[..] {
                    [] => return Ok(Progress::Won(self.leaves.join(replies))),
                    [first, ..] if node.is_forced => Some(first),
                    _ => Some(self.hardest(attacker, &replies.postponed, meter)?),
                }
            };
            match self.quick_win(attacker, reply, replies, LAST_MODELS, meter)? {
                Some(win) => self.leaves.record(attacker, replies, (reply, win)),
                None => node.current = Some((reply, Attack::new(node.score))),
            }
        }
    }

    /// Postpones the open replies that have no quick win.
    fn answer_quickly(
        &mut self,
        attacker: Mark,
        replies: &mut Replies,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        while let Some(&point) = replies.open.last() {
            match self.quick_win(attacker, Some(point), replies, FIRST_MODELS, meter)? {
                Some(win) => self.leaves.record(attacker, replies, (Some(point), win)),
                None => replies.postponed.extend(replies.open.pop()),
            }
        }
        Ok(())
    }

    /// One of `replies`, of which there must be some.
    fn hardest(
        &mut self,
        attacker: Mark,
        replies: &[Point],
        meter: &mut Meter,
    ) -> Result<Point, Spent> {
        if let [only] = replies {
            return Ok(*only);
        }
        let mut moves = replies.to_vec();
        moves.sort_unstable();
        let advice = self.adviser.ask(
            self.leaves.grid(),
            attacker.other(),
            &moves,
            REPLY_NODES,
            meter,
        )?;
        Ok(advice.map_or(replies[0], |advice| advice.point))
    }

    /// A win after `reply` that takes no advice.
    fn quick_win(
        &mut self,
        attacker: Mark,
        reply: Option<Point>,
        replies: &Replies,
        models: usize,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        self.leaves.place(reply, attacker.other());
        let win = self.recall(attacker).or_else(|| {
            let strategies = self.leaves.strategies.as_ref();
            let mut wins = strategies.map_or(Vec::new(), |all| all.models(attacker, models));
            wins.extend(replies.usual().filter(|_| models == FIRST_MODELS));
            let by_model = wins.into_iter().map(|win| (Some(win), 0, MODEL_NODES));
            let mut tries: Vec<_> = by_model.collect();
            // The win after a pass should need as little as it can, which threats do.
            let place = if reply.is_none() { 0 } else { tries.len() };
            tries.insert(place, (None, THREATS, THREAT_NODES));
            tries.into_iter().find_map(|(model, threats, nodes)| {
                let siblings = &replies.answers;
                self.try_means(
                    attacker,
                    Means {
                        model,
                        siblings,
                        threats,
                        any_fours: 0,
                    },
                    nodes,
                    meter,
                )
            })
        });
        self.leaves.undo(reply, attacker.other());
        meter.tick()?;
        Ok(win)
    }

    fn try_means(
        &mut self,
        attacker: Mark,
        means: Means,
        nodes: u64,
        meter: &mut Meter,
    ) -> Option<Win> {
        let before = meter.nodes();
        let win = meter
            .capped(nodes, |meter| self.leaves.attack(attacker, means, meter))
            .ok()??;
        if let Some(strategies) = &mut self.leaves.strategies
            && meter.nodes() - before > MODEL_EFFORT
        {
            strategies.add_model(win);
        }
        Some(win)
    }

    /// The nodes so far, with those of the advice that was remembered.
    fn work_done(&self, meter: &Meter) -> u64 {
        meter.nodes() + self.adviser.recalled_nodes
    }

    fn recall(&mut self, attacker: Mark) -> Option<Win> {
        let win = *self.won.get(&self.leaves.grid().hash(attacker))?;
        self.leaves.works(attacker, win).then_some(win)
    }

    fn remember(&mut self, attacker: Mark, win: Win) -> Win {
        let hash = self.leaves.grid().hash(attacker);
        let Some(strategies) = &mut self.leaves.strategies else {
            return win;
        };
        strategies.add_model(win);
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
