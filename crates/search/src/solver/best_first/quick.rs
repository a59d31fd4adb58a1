//! Finds quick wins, which answer a reply without adding a node to the tree.
//! `mod.rs` defines the terms.

use super::busy::reply_key;
use super::forcing::AttackOptions;
use super::plans::Win;
use super::replies::Replies;
use super::search::TreeSearch;
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::Point;
use tictactoe_rules::Mark;

/// The node limits for replaying one template, and for confirming the guide's hints.
const MAX_REPLAY_NODES: u64 = 5_000;
const MAX_HINTED_NODES: u64 = 100_000;
/// While hints are confirmed, the guide gets this many nodes for each reply that it had left out.
const MISSING_HINT_NODES: u64 = 1_200;
/// A quick win that took more nodes than this is cached, and becomes a template.
const MIN_TEMPLATE_NODES: u64 = 30;

/// How hard to look for a quick win. Every untried reply gets a low effort, and a reply gets a high
/// effort before it is added to the tree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    Low,
    High,
}

impl Effort {
    /// How many wins of other positions are tried.
    fn templates(self) -> usize {
        match self {
            Effort::Low => 1,
            Effort::High => 3,
        }
    }

    /// The node limit of the guide's search for a hint.
    pub fn nodes(self) -> u64 {
        match self {
            Effort::Low => 1_900,
            Effort::High => 50_000,
        }
    }
}

impl TreeSearch<'_> {
    /// Answers each untried reply that has a quick win. It postpones the others, and those that
    /// another thread is working on.
    pub fn answer_quickly(
        &mut self,
        attacker: Mark,
        replies: &mut Replies,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        while let Some(&point) = replies.open.last() {
            let reply = Some(point);
            let is_busy = (self.busy).contains(reply_key(self.leaves.grid(), attacker, reply));
            if !is_busy
                && let Some(win) = self.quick_win(attacker, reply, replies, Effort::Low, meter)?
            {
                self.leaves
                    .record_with_images(attacker, replies, (reply, win));
            } else {
                replies.postponed.extend(replies.open.pop());
            }
        }
        Ok(())
    }

    /// Answers each postponed reply that has been beaten since, usually by another thread.
    pub fn answer_known(&mut self, attacker: Mark, replies: &mut Replies) {
        for point in replies.postponed.clone() {
            let reply = Some(point);
            if replies.postponed.contains(&point)
                && let Some(win) = self.after(attacker, reply, |own| own.leaves.recall(attacker))
            {
                self.leaves
                    .record_with_images(attacker, replies, (reply, win));
            }
        }
    }

    /// A win after `reply`, which is one of `replies` or a pass.
    pub fn quick_win(
        &mut self,
        attacker: Mark,
        reply: Option<Point>,
        replies: &Replies,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<Option<Win>, OutOfBudget> {
        let win = self.after(attacker, reply, |own| match own.leaves.recall(attacker) {
            // After a pass, threats come first, because such a win needs the fewest cells.
            None if reply.is_none() => own
                .win_by_threats(attacker, replies, effort, meter)
                .or_else(|| own.win_by_template(attacker, replies, effort, meter)),
            None => own
                .win_by_template(attacker, replies, effort, meter)
                .or_else(|| own.win_by_threats(attacker, replies, effort, meter)),
            known => known,
        });
        meter.tick()?;
        Ok(win)
    }

    fn win_by_template(
        &mut self,
        attacker: Mark,
        replies: &Replies,
        effort: Effort,
        meter: &mut Meter,
    ) -> Option<Win> {
        let strategies = self.leaves.strategies.as_ref()?;
        let mut templates = strategies.templates(attacker, effort.templates());
        templates.extend(replies.usual().filter(|_| effort == Effort::Low));
        templates.into_iter().find_map(|template| {
            let options = AttackOptions {
                template: Some(template),
                siblings: &replies.answers,
                ..AttackOptions::default()
            };
            self.try_attack(attacker, options, MAX_REPLAY_NODES, meter)
        })
    }

    fn win_by_threats(
        &mut self,
        attacker: Mark,
        replies: &Replies,
        effort: Effort,
        meter: &mut Meter,
    ) -> Option<Win> {
        let leaves = &mut self.leaves;
        let hint =
            (leaves.adviser).ask_for_hint(&leaves.threats.grid, attacker, effort.nodes(), meter);
        let Some(hint) = hint.ok()? else {
            // There may still be a win by fours alone.
            return self.try_attack(attacker, AttackOptions::default(), MAX_HINTED_NODES, meter);
        };
        if hint.is_large {
            return None;
        }
        let options = AttackOptions {
            siblings: &replies.answers,
            hint_nodes: Some(MISSING_HINT_NODES),
            ..AttackOptions::default()
        };
        let win = self.try_attack(attacker, options, MAX_HINTED_NODES, meter);
        if win.is_none() && meter.check().is_ok() {
            (self.leaves.adviser).save_large_hint(self.leaves.grid(), attacker, hint.point);
        }
        win
    }

    fn try_attack(
        &mut self,
        attacker: Mark,
        options: AttackOptions,
        nodes: u64,
        meter: &mut Meter,
    ) -> Option<Win> {
        let before = meter.nodes();
        let win = meter
            .capped(nodes, |meter| self.leaves.attack(attacker, options, meter))
            .ok()??;
        if meter.nodes() - before > MIN_TEMPLATE_NODES {
            self.leaves.remember(attacker, win);
        }
        Some(win)
    }
}
