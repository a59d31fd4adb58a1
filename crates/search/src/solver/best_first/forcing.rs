//! Finds wins without building a tree, by forcing moves or by replaying the win of a similar
//! position. Each win comes with its whole strategy, except outside freestyle.
//! `mod.rs` defines strategy, needs, template and answer.

use super::leaves::{LeafSearch, RECENT_SLOTS};
use super::plans::{Answer, StrategyId, Win};
use crate::budget::{Meter, OutOfBudget};
use crate::eval::patterns::{MoveKind, Point};
use std::ops::RangeInclusive;
use tictactoe_rules::Mark;

/// Going through this many of a strategy's needs counts as one node. Four times as many count as two.
const ITEMS_PER_NODE: usize = 512;

/// What a search for a quick win may use.
#[derive(Clone, Copy, Default)]
pub(super) struct AttackOptions<'m> {
    /// The win of a similar position, to be replayed here as far as it works.
    pub template: Option<Win>,
    /// The answers to the defender's other moves, which may still work once a four is blocked.
    pub siblings: &'m [Answer],
    /// If it is set, the guide's hints are followed, and it gets this many nodes where it has none.
    pub hint_nodes: Option<u64>,
    /// The maximum number of threats before a closing VCF.
    pub threats: u8,
    /// The node limit for a VCF search that tries every four. It runs if the quick one finds no
    /// win.
    pub all_fours_nodes: u64,
}

impl LeafSearch<'_> {
    /// An OR node: the attacker is to move.
    pub fn attack(
        &mut self,
        attacker: Mark,
        options: AttackOptions,
        meter: &mut Meter,
    ) -> Result<Option<Win>, OutOfBudget> {
        let Some(strategies) = &mut self.strategies else {
            return self.attack_without_zones(attacker, options.hint_nodes, meter);
        };
        meter.charge(1 + (strategies.resources.items() / ITEMS_PER_NODE).isqrt() as u64)?;

        // Step 1. A five.
        if let Some(point) = self.threats.grid.moves(attacker, MoveKind::Five).first() {
            return Ok(strategies.five(attacker, point));
        }

        // Step 2. A strategy that works as it is.
        let hash = self.grid().hash(attacker);
        let slot = hash as usize % RECENT_SLOTS;
        let recent = self.recent[slot].filter(|&(known, _)| known == hash);
        let mut known = recent
            .map(|(_, win)| win)
            .into_iter()
            .chain(options.template);
        if let Some(win) = known.find(|&win| self.works(attacker, win)) {
            return Ok(Some(win));
        }

        // Step 3. A run of fours.
        let mut found = self.by_threats(attacker, 0..=0, options, meter)?;
        if found.is_none() && options.all_fours_nodes > 0 {
            let search = |meter: &mut Meter| self.threats.prove(attacker, attacker, 0, meter);
            if let Ok(Some(run)) = meter.capped(options.all_fours_nodes, search)
                && let Some(point) = run.point
            {
                found = self.try_move(attacker, point, &[], options, meter)?;
            }
        }

        // Step 4. The move that the guide already knows.
        let wants_hint = found.is_none() && options.hint_nodes.is_some();
        let known = wants_hint
            .then(|| self.adviser.known_hint(self.grid(), attacker))
            .flatten();
        if let Some(hint) = known.filter(|hint| !hint.is_large) {
            found = self.try_move(attacker, hint.point, &[], options, meter)?;
        }

        // Step 5. The template's moves. Each is proven again where its needs are not met.
        if found.is_none() {
            found = self.follow_template(attacker, options, meter)?;
        }

        // Step 6. A new hint.
        if found.is_none()
            && known.is_none()
            && let Some(point) = self.hinted_threat(attacker, options.hint_nodes, meter)?
        {
            found = self.try_move(attacker, point, &[], options, meter)?;
        }

        // Step 7. Threats.
        if found.is_none() {
            found = self.by_threats(attacker, 1..=options.threats, options, meter)?;
        }
        if let Some(win) = found {
            self.recent[slot] = Some((hash, win));
        }
        Ok(found)
    }

    /// The first move of a win without a quiet move, if the guide finds one within `nodes`.
    pub fn hinted_threat(
        &mut self,
        attacker: Mark,
        nodes: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Option<Point>, OutOfBudget> {
        let grid = &self.threats.grid;
        let hint = match nodes {
            None | Some(0) => None,
            Some(nodes) => self.adviser.ask_for_hint(grid, attacker, nodes, meter)?,
        };
        Ok(hint.filter(|hint| !hint.is_large).map(|hint| hint.point))
    }

    /// Looks for a win at each depth in `threats`, the lowest first.
    fn by_threats(
        &mut self,
        attacker: Mark,
        threats: RangeInclusive<u8>,
        options: AttackOptions,
        meter: &mut Meter,
    ) -> Result<Option<Win>, OutOfBudget> {
        for depth in threats {
            let found = self.threats.attack(attacker, depth, meter)?;
            if let Some(point) = found.and_then(|win| win.point) {
                return self.try_move(attacker, point, &[], options, meter);
            }
        }
        Ok(None)
    }

    fn follow_template(
        &mut self,
        attacker: Mark,
        options: AttackOptions,
        meter: &mut Meter,
    ) -> Result<Option<Win>, OutOfBudget> {
        let block = match self.grid().parries(attacker.other()) {
            Some(parries) if parries.is_empty() => return Ok(None),
            parries => parries.and_then(|parries| parries.iter().next()),
        };
        let is_playable = |template: &Win| {
            self.grid().is_free(template.point) && block.is_none_or(|block| block == template.point)
        };
        // Threats would repair more templates, but they cost more nodes than they save.
        let options = AttackOptions {
            threats: 0,
            hint_nodes: options.hint_nodes.and(Some(0)),
            ..options
        };
        let answers_of = |template: Win| self.strategies.as_ref()?.answers(template.strategy);
        match (options.template.filter(is_playable), block) {
            (Some(template), _) => match answers_of(template) {
                Some(answers) => self.try_move(attacker, template.point, &answers, options, meter),
                None => Ok(None),
            },
            (None, Some(block)) if !options.siblings.is_empty() => {
                self.try_move(attacker, block, options.siblings, options, meter)
            }
            _ => Ok(None),
        }
    }

    /// Tries to win by playing `point`, which must not complete a line.
    pub fn try_move(
        &mut self,
        attacker: Mark,
        point: Point,
        templates: &[Answer],
        options: AttackOptions,
        meter: &mut Meter,
    ) -> Result<Option<Win>, OutOfBudget> {
        self.place(Some(point), attacker);
        let strategy = self.defend(attacker, templates, options, meter);
        self.undo(Some(point), attacker);
        Ok(strategy?.map(|strategy| Win { point, strategy }))
    }

    /// An AND node: the defender is to move, and every reply needs an answer. It works only in
    /// freestyle. `templates` are the answers from a similar position.
    pub fn defend(
        &mut self,
        attacker: Mark,
        templates: &[Answer],
        options: AttackOptions,
        meter: &mut Meter,
    ) -> Result<Option<StrategyId>, OutOfBudget> {
        let defender = attacker.other();
        if self.grid().has(defender, MoveKind::Five) || self.far_gaps() == Some(0) {
            return Ok(None);
        }
        let options_for = |reply| {
            let same = templates.iter().find(|answer| answer.0 == reply);
            AttackOptions {
                template: same.or(templates.first()).map(|answer| answer.1),
                siblings: &[],
                ..options
            }
        };
        let usual = self.attack(attacker, options_for(None), meter)?;
        let (Some(usual), Some(strategies)) = (usual, &mut self.strategies) else {
            return Ok(None);
        };
        let refutations = strategies.refutations(attacker, usual);
        let mut replies = self.replies_among(refutations, attacker);
        replies.answers.push((None, usual));
        while let Some(&point) = replies.open.last() {
            let reply = Some(point);
            let options = AttackOptions {
                siblings: &replies.answers,
                ..options_for(reply)
            };
            self.place(reply, defender);
            let mut others = templates.chunk_by(|a, b| a.1 == b.1).map(|same| same[0].1);
            let win = match others.find(|&win| self.works(attacker, win)) {
                None => self.attack(attacker, options, meter),
                known => Ok(known),
            };
            self.undo(reply, defender);
            match win? {
                Some(win) => self.record(attacker, &mut replies, (reply, win)),
                None => return Ok(None),
            }
        }
        Ok(self.join(&replies))
    }
}
