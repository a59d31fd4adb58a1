//! Confirms the guide's hints outside freestyle, where there are no strategies, and so every reply
//! has to be tried. `mod.rs` defines the terms.

use super::leaves::{LeafSearch, MAX_PLIES};
use super::plans::{StrategyId, Win};
use crate::budget::{Meter, OutOfBudget};
use tictactoe_rules::Mark;

impl LeafSearch<'_> {
    /// A win by fours, or by the guide's threats. Where the guide has no hint yet, it is asked for
    /// one by a search of `hint_nodes`.
    pub fn attack_without_zones(
        &mut self,
        attacker: Mark,
        hint_nodes: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Option<Win>, OutOfBudget> {
        let strategy = StrategyId::default();
        if let Some(run) = self.threats.attack(attacker, 0, meter)? {
            return Ok(run.point.map(|point| Win { point, strategy }));
        }
        if let Some(win) = self.recall(attacker) {
            return Ok(Some(win));
        }
        let Some(point) = self.hinted_threat(attacker, hint_nodes, meter)? else {
            return Ok(None);
        };
        self.place(Some(point), attacker);
        let wins = self.beats_every_reply(attacker, hint_nodes, meter);
        self.undo(Some(point), attacker);
        Ok(wins?.then(|| self.remember(attacker, Win { point, strategy })))
    }

    fn beats_every_reply(
        &mut self,
        attacker: Mark,
        hint_nodes: Option<u64>,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let is_short = self.grid().played().len() <= MAX_PLIES;
        let Some(replies) = self.all_replies(attacker).filter(|_| is_short) else {
            return Ok(false);
        };
        for &reply in replies.open.iter().rev() {
            meter.tick()?;
            self.place(Some(reply), attacker.other());
            let win = self.attack_without_zones(attacker, hint_nodes, meter);
            self.undo(Some(reply), attacker.other());
            if win?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
