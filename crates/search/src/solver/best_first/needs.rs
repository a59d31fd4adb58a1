//! Works out a strategy's needs from those of the strategies that it leads to. `docs/proofs.md`
//! gives the rule, and why it is enough. `mod.rs` defines the terms.

use super::plans::{Answer, Needs, Plan, StrategyId};
use super::resources::{FREE, OWN, Resources};
use crate::eval::patterns::Point;

/// The empty cells that each of the defender's lines needs, so that one move completes none.
const MIN_GAPS: u8 = 2;

/// Returns the strategies that `plan` depends on. For `Plan::Answers` that is one for each run of
/// named moves with the same win, and then that of the usual win.
pub(super) fn parts(plan: &Plan) -> Vec<StrategyId> {
    match plan {
        Plan::Line(_) => Vec::new(),
        Plan::Answers(answers) => by_win(answers)
            .map(|same_win| same_win[0].1.strategy)
            .chain([answers[0].1.strategy])
            .collect(),
        Plan::Mirror(original, _) => vec![*original],
    }
}

/// The needs of `plan`, given those of its [`parts`].
pub(super) fn of_plan(plan: &Plan, of_parts: &[Needs], resources: &mut Resources) -> Needs {
    match plan {
        Plan::Line(line) => {
            let mut needs = vec![0; resources.items()];
            for point in resources.points_of(*line) {
                needs[point.index()] = OWN;
            }
            needs.into()
        }
        Plan::Answers(answers) => of_answers(answers, of_parts, resources).into(),
        &Plan::Mirror(_, transform) => resources.mirrored(&of_parts[0], transform).into(),
    }
}

fn of_answers(answers: &[Answer], of_parts: &[Needs], resources: &Resources) -> Vec<u8> {
    let first_line = resources.first_line();
    let mut all = vec![0; resources.items()];
    all[first_line..].fill(MIN_GAPS);
    // By item, how many of the named moves lie on it.
    let mut named = vec![0u8; all.len()];
    let mut needs = all.clone();
    for (same_win, after) in by_win(answers).zip(of_parts) {
        needs.copy_from_slice(after);
        for point in same_win.iter().filter_map(|answer| answer.0) {
            needs[point.index()] = FREE;
            named[point.index()] = 1;
            for &line in resources.lines_through(point) {
                needs[line] = after[line].saturating_add(1);
                named[line] = named[line].saturating_add(1);
            }
        }
        include(&mut all, &mut needs, same_win[0].1.point, resources);
    }
    // A reply that is not named can lower an item's value by one, so the usual win needs one more.
    // That is unnecessary where the named replies on the item are as many as its need.
    needs.copy_from_slice(&of_parts[of_parts.len() - 1]);
    for (need, named) in needs.iter_mut().zip(named) {
        *need = need.saturating_add(u8::from(named < *need));
    }
    for need in &mut needs[..first_line] {
        *need = OWN.min(*need);
    }
    include(&mut all, &mut needs, answers[0].1.point, resources);
    all
}

/// Raises `all` so that the attacker can play `point` and then meet `needs`, which is changed.
fn include(all: &mut [u8], needs: &mut [u8], point: Point, resources: &Resources) {
    needs[point.index()] = FREE;
    for &line in resources.lines_through(point) {
        needs[line] = 0;
    }
    for (max, need) in all.iter_mut().zip(needs) {
        *max = (*need).max(*max);
    }
}

/// The named moves, in runs that share a win.
fn by_win(answers: &[Answer]) -> impl Iterator<Item = &[Answer]> {
    answers[1..].chunk_by(|a, b| a.1 == b.1)
}
