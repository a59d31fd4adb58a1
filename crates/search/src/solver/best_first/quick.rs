//! Finds quick wins, which answer a reply without adding a node to the tree.
//! `mod.rs` defines the terms.

use super::forcing::AttackOptions;
use super::replies::Replies;
use super::search::TreeSearch;
use super::strategies::Win;
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::Point;
use tictactoe_rules::Mark;

/// The node limits for replaying one template, and for confirming the guide's threats.
const MAX_REPLAY_NODES: u64 = 5_000;
const MAX_HINTED_NODES: u64 = 100_000;
/// The depth of the search for threats where the guide's hints end. Outside freestyle there are no
/// hints, and that search gets this many nodes.
const MAX_THREATS: u8 = 2;
const MAX_THREAT_NODES: u64 = 2_000;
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

    /// The node limit of the guide's search for threats.
    fn nodes(self) -> u64 {
        match self {
            Effort::Low => 1_000,
            Effort::High => 50_000,
        }
    }
}

impl TreeSearch<'_> {
    /// Answers each untried reply that has a quick win, and postpones the others.
    pub fn answer_quickly(
        &mut self,
        attacker: Mark,
        replies: &mut Replies,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        while let Some(&point) = replies.open.last() {
            match self.quick_win(attacker, Some(point), replies, Effort::Low, meter)? {
                Some(win) => self
                    .leaves
                    .record_with_images(attacker, replies, (Some(point), win)),
                None => replies.postponed.extend(replies.open.pop()),
            }
        }
        Ok(())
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
        self.leaves.place(reply, attacker.other());
        let win = match self.recall(attacker) {
            // After a pass, threats come first, because such a win needs the fewest cells.
            None if reply.is_none() => self
                .win_by_threats(attacker, replies, effort, meter)
                .or_else(|| self.win_by_template(attacker, replies, effort, meter)),
            None => self
                .win_by_template(attacker, replies, effort, meter)
                .or_else(|| self.win_by_threats(attacker, replies, effort, meter)),
            known => known,
        };
        self.leaves.undo(reply, attacker.other());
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
        let options = AttackOptions {
            siblings: &replies.answers,
            threats: MAX_THREATS,
            ..AttackOptions::default()
        };
        // Outside freestyle there are no strategies to check the guide's moves with, so it is not
        // asked.
        if self.leaves.strategies.is_none() {
            return self.try_attack(attacker, options, MAX_THREAT_NODES, meter);
        }
        let (grid, nodes) = (self.leaves.grid(), effort.nodes());
        let hints = self.adviser.ask_for_threats(grid, attacker, nodes, meter);
        let hints = Some(&hints.ok()??);
        let options = AttackOptions { hints, ..options };
        self.try_attack(attacker, options, MAX_HINTED_NODES, meter)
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
            self.remember(attacker, win);
        }
        Some(win)
    }
}
