//! Wins without a tree: by forcing moves, or by playing the way that won a like position. In
//! freestyle each comes with its whole strategy.

use super::advice::Hints;
use super::leaves::{Leaves, RECENT_SLOTS};
use super::strategies::{Answer, StrategyId, Win};
use crate::budget::{Meter, Spent};
use crate::eval::patterns::{MoveKind, Point};
use std::ops::RangeInclusive;
use tictactoe_rules::Mark;

/// Going through this many of a strategy's needs counts as one node.
const ITEMS_A_NODE: usize = 512;

/// What a search for a quick win may use.
#[derive(Clone, Copy, Default)]
pub(super) struct Means<'m> {
    /// The win of a like position, to play here as far as it goes.
    pub model: Option<Win>,
    /// The answers to the defender's other moves. They still serve once a four is blocked.
    pub siblings: &'m [Answer],
    /// The guide's moves for a win by threats.
    pub hints: Option<&'m Hints>,
    /// The most threats before a closing VCF.
    pub threats: u8,
    /// The nodes for a run of any fours, where none is found in which each follows from the last.
    pub any_fours: u64,
}

impl Leaves<'_> {
    /// An OR node: the attacker is to move.
    pub fn attack(
        &mut self,
        attacker: Mark,
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        let Some(strategies) = &mut self.strategies else {
            return self.by_threats(attacker, 0..=means.threats, means, meter);
        };
        meter.charge(1 + (strategies.standing.items() / ITEMS_A_NODE) as u64)?;

        // Step 1. A five.
        if let Some(point) = self.threats.grid.moves(attacker, MoveKind::Five).first() {
            return Ok(strategies.five(attacker, point));
        }

        // Step 2. A strategy that works as it is.
        let hash = self.grid().hash(attacker);
        let slot = hash as usize % RECENT_SLOTS;
        let recent = self.recent[slot].filter(|&(known, _)| known == hash);
        let mut known = recent.map(|(_, win)| win).into_iter().chain(means.model);
        if let Some(win) = known.find(|&win| self.works(attacker, win)) {
            return Ok(Some(win));
        }

        // Step 3. A run of fours.
        let mut found = self.by_threats(attacker, 0..=0, means, meter)?;
        if found.is_none() && means.any_fours > 0 {
            let search = |meter: &mut Meter| self.threats.prove(attacker, attacker, 0, meter);
            if let Ok(Some(run)) = meter.capped(means.any_fours, search)
                && let Some(point) = run.point
            {
                found = self.try_move(attacker, point, &[], means, meter)?;
            }
        }

        // Step 4. The guide's move.
        if found.is_none()
            && let Some(&point) = means.hints.and_then(|hints| hints.get(&hash))
            && self.grid().is_free(point)
        {
            found = self.try_move(attacker, point, &[], means, meter)?;
        }

        // Step 5. The model's moves, each of which is proven afresh where its needs are not met.
        if found.is_none() {
            found = self.follow_model(attacker, means, meter)?;
        }

        // Step 6. Threats.
        if found.is_none() {
            found = self.by_threats(attacker, 1..=means.threats, means, meter)?;
        }
        if let Some(win) = found {
            self.recent[slot] = Some((hash, win));
        }
        Ok(found)
    }

    /// A win by the fewest `threats`.
    fn by_threats(
        &mut self,
        attacker: Mark,
        threats: RangeInclusive<u8>,
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        for depth in threats {
            let found = self.threats.attack(attacker, depth, meter)?;
            let Some(point) = found.and_then(|win| win.point) else {
                continue;
            };
            if self.strategies.is_some() {
                return self.try_move(attacker, point, &[], means, meter);
            }
            let strategy = StrategyId::default();
            return Ok(Some(Win { point, strategy }));
        }
        Ok(None)
    }

    fn follow_model(
        &mut self,
        attacker: Mark,
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        let block = match self.grid().parries(attacker.other()) {
            Some(parries) if parries.is_empty() => return Ok(None),
            parries => parries.and_then(|parries| parries.iter().next()),
        };
        let is_playable = |model: &Win| {
            self.grid().is_free(model.point) && block.is_none_or(|block| block == model.point)
        };
        // Threats would mend more, and cost more than that saves.
        let means = Means {
            threats: 0,
            ..means
        };
        let answers_of = |model: Win| self.strategies.as_ref()?.answers(model.strategy);
        match (means.model.filter(is_playable), block) {
            (Some(model), _) => match answers_of(model) {
                Some(answers) => self.try_move(attacker, model.point, &answers, means, meter),
                None => Ok(None),
            },
            (None, Some(block)) if !means.siblings.is_empty() => {
                self.try_move(attacker, block, means.siblings, means, meter)
            }
            _ => Ok(None),
        }
    }

    /// `point` must complete no line.
    pub fn try_move(
        &mut self,
        attacker: Mark,
        point: Point,
        models: &[Answer],
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<Win>, Spent> {
        self.place(Some(point), attacker);
        let strategy = self.defend(attacker, models, means, meter);
        self.undo(Some(point), attacker);
        Ok(strategy?.map(|strategy| Win { point, strategy }))
    }

    /// An AND node in freestyle: the defender is to move. `models` are a like position's answers.
    pub fn defend(
        &mut self,
        attacker: Mark,
        models: &[Answer],
        means: Means,
        meter: &mut Meter,
    ) -> Result<Option<StrategyId>, Spent> {
        let defender = attacker.other();
        if self.grid().has(defender, MoveKind::Five) {
            return Ok(None);
        }
        let means_for = |reply| {
            let same = models.iter().find(|answer| answer.0 == reply);
            Means {
                model: same.or(models.first()).map(|answer| answer.1),
                siblings: &[],
                ..means
            }
        };
        let usual = self.attack(attacker, means_for(None), meter)?;
        let (Some(usual), Some(strategies)) = (usual, &mut self.strategies) else {
            return Ok(None);
        };
        let spoilers = strategies.spoilers(attacker, usual);
        let mut replies = self.replies_among(spoilers, attacker);
        replies.answers.push((None, usual));
        while let Some(&point) = replies.open.last() {
            let reply = Some(point);
            let means = Means {
                siblings: &replies.answers,
                ..means_for(reply)
            };
            self.place(reply, defender);
            let mut others = models.chunk_by(|a, b| a.1 == b.1).map(|same| same[0].1);
            let win = match others.find(|&win| self.works(attacker, win)) {
                None => self.attack(attacker, means, meter),
                known => Ok(known),
            };
            self.undo(reply, defender);
            match win? {
                Some(win) => self.record(attacker, &mut replies, (reply, win)),
                None => return Ok(None),
            }
        }
        Ok(Some(self.join(&replies)))
    }
}
