//! Loads the strategies, the wins and the advice of an earlier run.

use super::leaves::LeafSearch;
use super::plans::Win;
use crate::eval::patterns::Point;
use crate::solver::journal::{Journal, Kind, Token};
use std::collections::HashMap;

/// Whatever exceeds `max_bytes` is left out, and the search then soon stops for lack of memory.
pub(super) fn restore(leaves: &LeafSearch, journal: &Journal, max_bytes: usize) {
    let Some(strategies) = &leaves.strategies else {
        return;
    };
    let (mut plans, mut wins) = (strategies.plans.lock(), leaves.wins.lock());
    let mut answers = leaves.adviser.cache.lock();
    let mut known = HashMap::new();
    journal.replay(|kind, step, tokens| match (kind, step, tokens) {
        _ if plans.bytes() + answers.bytes() > max_bytes => {}
        (_, Some(step), _) => {
            let strategy = plans.restore((kind, step, tokens), &known, &strategies.resources);
            known.extend(strategy.map(|id| (step, id)));
        }
        (Kind::Advice, ..) => answers.restore(tokens),
        (Kind::Won, _, &[Token::Set(hash), Token::Number(point), Token::Step(step)]) => {
            if let Some((point, &strategy)) = Point::from_bits(point).zip(known.get(&step)) {
                let win = Win { point, strategy };
                wins.with_strategy.insert(hash as u64, win);
            }
        }
        _ => {}
    });
}
