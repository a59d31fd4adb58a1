//! Quick wins: the answers to a reply that need no place in the tree.

use super::forcing::Means;
use super::replies::Replies;
use super::search::Search;
use super::strategies::Win;
use crate::budget::{Meter, Spent};
use crate::eval::patterns::Point;
use tictactoe_rules::Mark;

/// The most nodes for following one model, and for confirming the guide's threats.
const MODEL_NODES: u64 = 5_000;
const HINTED_NODES: u64 = 100_000;
/// The threats that are looked for where the hints run out. The other rules have only these, with
/// this many nodes.
const THREATS: u8 = 2;
const THREAT_NODES: u64 = 2_000;
/// A quick win that took this many nodes is remembered, and becomes a model.
const MODEL_EFFORT: u64 = 30;

/// The first goes over all open replies. The second comes before one takes a place in the tree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    First,
    Second,
}

impl Look {
    /// How many wins of other positions are tried.
    fn models(self) -> usize {
        match self {
            Look::First => 1,
            Look::Second => 3,
        }
    }

    /// For the guide's search for threats.
    fn nodes(self) -> u64 {
        match self {
            Look::First => 1_000,
            Look::Second => 50_000,
        }
    }
}

impl Search<'_> {
    /// Postpones the open replies that have no quick win.
    pub fn answer_quickly(
        &mut self,
        attacker: Mark,
        replies: &mut Replies,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        while let Some(&point) = replies.open.last() {
            match self.quick_win(attacker, Some(point), replies, Look::First, meter)? {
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
        look: Look,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        self.leaves.place(reply, attacker.other());
        let win = match self.recall(attacker) {
            // The win after a pass should need as little as it can, which threats do.
            None if reply.is_none() => self
                .win_by_threats(attacker, replies, look, meter)
                .or_else(|| self.win_by_model(attacker, replies, look, meter)),
            None => self
                .win_by_model(attacker, replies, look, meter)
                .or_else(|| self.win_by_threats(attacker, replies, look, meter)),
            known => known,
        };
        self.leaves.undo(reply, attacker.other());
        meter.tick()?;
        Ok(win)
    }

    fn win_by_model(
        &mut self,
        attacker: Mark,
        replies: &Replies,
        look: Look,
        meter: &mut Meter,
    ) -> Option<Win> {
        let strategies = self.leaves.strategies.as_ref()?;
        let mut models = strategies.models(attacker, look.models());
        models.extend(replies.usual().filter(|_| look == Look::First));
        models.into_iter().find_map(|model| {
            let means = Means {
                model: Some(model),
                siblings: &replies.answers,
                ..Means::default()
            };
            self.try_means(attacker, means, MODEL_NODES, meter)
        })
    }

    fn win_by_threats(
        &mut self,
        attacker: Mark,
        replies: &Replies,
        look: Look,
        meter: &mut Meter,
    ) -> Option<Win> {
        let means = Means {
            siblings: &replies.answers,
            threats: THREATS,
            ..Means::default()
        };
        // Only strategies can confirm what the guide says.
        if self.leaves.strategies.is_none() {
            return self.try_means(attacker, means, THREAT_NODES, meter);
        }
        let (grid, nodes) = (self.leaves.grid(), look.nodes());
        let hints = self.adviser.ask_for_threats(grid, attacker, nodes, meter);
        let hints = Some(&hints.ok()??);
        self.try_means(attacker, Means { hints, ..means }, HINTED_NODES, meter)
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
        if meter.nodes() - before > MODEL_EFFORT {
            self.remember(attacker, win);
        }
        Some(win)
    }
}
